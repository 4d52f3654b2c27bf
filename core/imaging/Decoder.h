#pragma once

#include "core/imaging/FrameSource.h"

#include <memory>

class QProcess;

namespace sonograde {

/// What one file turned out to be.
struct Description
{
    /// As much as is known, also when it is not an ultrasound image.
    Image image;
    /// Why it is not to be scored.
    std::optional<Reason> skipped;
    /// The files that an archive holds, or that a DICOMDIR lists.
    std::vector<Location> contents;

    static void fields(auto &self, auto &&field)
    {
        field("image", self.image);
        field("contents", self.contents);
    }
};

/// Reads files through the helper process `sonograde-decode`, so that one which crashes a codec or
/// exhausts its memory costs only itself. Use each Decoder from one thread.
class Decoder : public FrameSource
{
public:
    Decoder();
    ~Decoder() override;

    /// A file that cannot be read is described by its reason. Throws only DecoderMissing.
    Description describe(const Location &location);
    cv::Mat frame(const Image &image, int index) override;

private:
    struct Reply;
    Reply ask(const Location &location, std::optional<int> frame);
    void stop();

    std::unique_ptr<QProcess> m_helper;
};

} // namespace sonograde
