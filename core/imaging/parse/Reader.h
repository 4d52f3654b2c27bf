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
    /// A stored pixel's width over its height. The Parser makes them square.
    double pixelAspect() const { return m_pixelAspect; }
    /// 8-bit grey or BGR. The caller has checked `index` against the description.
    virtual cv::Mat frame(int index) = 0;
    /// What its fingerprint is taken from. Libraries and models hold fingerprints, so this must not
    /// change when frame() is improved.
    virtual cv::Mat fingerprintFrame(int index) { return frame(index); }

protected:
    Description m_description;
    double m_pixelAspect = 1;
};

std::unique_ptr<Reader> openDicom(const Input &input);
Header readAttributes(const Input &input);
/// The identity, modality and UID of a DICOM file, as far as it can be read.
Image identifyDicom(const Input &input);
std::unique_ptr<Reader> openPicture(const Input &input, Format format);
std::unique_ptr<Reader> openAnimatedWebp(const Input &input, std::string bytes);
std::unique_ptr<Reader> openHeif(const Input &input);
std::unique_ptr<Reader> openVideo(const Input &input, Format format);
/// Empty unless it is a clip that openVideo() takes. A few rare containers have no Format of their
/// own, and are Unknown.
std::optional<Format> clipFormatOf(const Input &input);

/// Up to five of a file's frames, evenly from the first to the last.
std::vector<int> spreadFrames(int frames);

/// Throws unless a frame of this size, and this many of them, are within the limits.
void requireWithinLimits(const std::string &name, std::int64_t width, std::int64_t height,
                         std::int64_t frames);

} // namespace sonograde
