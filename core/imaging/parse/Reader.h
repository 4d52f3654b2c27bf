#pragma once

// Everything in parse/ runs in the helper process, on files that nobody has vouched for.

#include "core/imaging/Decoder.h"

#include <memory>

namespace sonograde {

/// A file to read: where its bytes are, and what to call it in messages.
struct Input
{
    std::filesystem::path path;
    std::string name;
};

/// One open file, of any format.
class Reader
{
public:
    virtual ~Reader() = default;

    const Description &description() const { return m_description; }
    /// 8-bit grey or BGR. The caller has checked `index` against the description.
    virtual cv::Mat frame(int index) = 0;

protected:
    Description m_description;
};

std::unique_ptr<Reader> openDicom(const Input &input);
Header readAttributes(const Input &input);
std::unique_ptr<Reader> openPicture(const Input &input, Format format);
/// Without `frames`, it counts them by decoding the whole video.
std::unique_ptr<Reader> openVideo(const Input &input, std::optional<int> frames = {});

/// Throws unless a frame of this size, and this many of them, are within the limits.
void requireWithinLimits(const std::string &name, std::int64_t width, std::int64_t height,
                         std::int64_t frames);

} // namespace sonograde
