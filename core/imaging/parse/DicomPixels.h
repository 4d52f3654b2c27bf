#pragma once

#include "core/imaging/parse/Colours.h"
#include "core/imaging/parse/DicomFile.h"
#include "core/imaging/parse/Fragments.h"

class DcmPixelData;

namespace sonograde {

/// Decodes a DICOM image one frame at a time. Each frame takes the same path however many there
/// are, and none is kept.
class DicomPixels
{
public:
    DicomPixels(const ParsedDicom &dicom, const Image &image, std::string name);

    /// More than the header says, where Number of Frames is missing or too low.
    int frames() const { return m_frames; }
    /// The pixel aspect that a video states for itself; otherwise 1.
    double streamAspect() const { return m_video ? m_video->pixelAspect() : 1; }
    cv::Mat frame(int index);

private:
    /// As they are stored, with their colour model where the codec knows it.
    struct Samples
    {
        cv::Mat values;
        std::optional<ColourModel> model;
    };

    int openUncompressed(int declared);
    int openCompressed(DcmPixelSequence &sequence, int declared);
    Samples samples(int index);
    void adoptShapeOf(const std::string &jpeg);
    JpegShape requireJpegShape(const std::string &jpeg) const;
    cv::Mat uncompressed(int index);
    cv::Mat decodedByDcmtk(const std::string &stream, cv::Size size);
    cv::Mat decodedByOpenCv(std::string &stream) const;

    DcmDataset &m_data;
    DcmXfer m_syntax;
    std::string m_name;
    cv::Size m_size;
    int m_channels;
    int m_depth;
    int m_frames = 0;
    /// Uncompressed, with one Cb and one Cr for each two pixels.
    bool m_paired = false;
    Colours m_colours;
    DcmPixelData *m_pixels = nullptr;
    DcmFileCache m_cache;
    std::optional<Fragments> m_fragments;
    std::optional<ScratchFile> m_videoFile;
    std::unique_ptr<Reader> m_video;
};

} // namespace sonograde
