#pragma once

#include "core/imaging/FrameSource.h"

#include <functional>
#include <map>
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
    /// What a DICOMDIR says of each image that it lists: its location, identity, modality and UID.
    std::vector<Image> listed;

    static void fields(auto &self, auto &&field)
    {
        field("image", self.image);
        field("contents", self.contents);
        field("listed", self.listed);
    }
};

/// Values as UTF-8 text, by group and element.
using Attributes = std::map<std::uint32_t, std::string>;

/// A DICOM file's standard attributes that are text or numbers, without its sequences.
struct Header
{
    std::string transferSyntax;
    Attributes attributes;
    /// The items of the Sequence of Ultrasound Regions.
    std::vector<Attributes> regions;
};

/// Reads files through the helper process `sonograde-decode`, so that one which crashes a codec or
/// exhausts its memory costs only itself. Use each Decoder from one thread.
class Decoder : public FrameSource
{
public:
    Decoder();
    ~Decoder() override;

    /// Lets the helper load while the caller does something else. Any request starts it anyway.
    void start();
    /// A file that cannot be read is described by its reason. Throws only DecoderMissing.
    Description describe(const Location &location);
    cv::Mat frame(const Image &image, int index) override;
    /// Of any DICOM file, an image or not.
    Header header(const Location &location);
    /// Hands `take` a file in pieces: with no `syntax`, all of it; otherwise the DICOM data set in
    /// that transfer syntax. Its own gives the stored bytes, and only uncompressed ones convert.
    void stream(const Location &location, const std::string &syntax,
                const std::function<void(std::string_view piece, bool last)> &take);

private:
    struct Request;
    struct Reply;
    Reply ask(const Location &location, Request request);
    /// The same, but throws the reason for a failure.
    Reply demand(const Location &location, Request request);
    void stop();

    std::unique_ptr<QProcess> m_helper;
};

} // namespace sonograde
