#pragma once

#include "core/base/Progress.h"

#include <optional>

namespace sonograde {

/// Fetches `url` into `file`, which appears only when it is whole and has the expected SHA-256.
void download(const std::string &url, const std::filesystem::path &file,
              const std::optional<std::string> &sha256, const Progress &progress);

/// The cached `model.safetensors` of a Hugging Face repository such as `timm/resnet18.tv_in1k`,
/// downloaded first if need be. It is checked against our own checksum or else the hub's, and again
/// at each use. HF_ENDPOINT names a mirror.
std::filesystem::path hubWeights(const std::string &repository, const Progress &progress);

} // namespace sonograde
