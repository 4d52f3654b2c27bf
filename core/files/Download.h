#pragma once

#include "core/base/Progress.h"

#include <memory>
#include <optional>

class QNetworkAccessManager;

namespace sonograde {

/// Keeps its connections open from one file to the next. Use it from one thread.
class Downloader
{
public:
    Downloader();
    ~Downloader();
    Downloader(const Downloader &) = delete;
    Downloader &operator=(const Downloader &) = delete;

    /// `file` appears only when it is whole and has the expected SHA-256. Until then its bytes are
    /// in `file.part`, where a later call goes on from.
    void fetch(const std::string &url, const std::filesystem::path &file,
               const std::optional<std::string> &sha256, const Progress &progress);

private:
    std::unique_ptr<QNetworkAccessManager> m_network;
};

/// The cached `model.safetensors` of a Hugging Face repository such as `timm/resnet18.tv_in1k`,
/// downloaded first if need be. It is checked against our own checksum or else the hub's, and again
/// at each use. HF_ENDPOINT names a mirror.
std::filesystem::path hubWeights(const std::string &repository, const Progress &progress);

} // namespace sonograde
