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
    DicomPixels(DcmDataset &data, const Image &image, std::string name);

    cv::Mat frame(int index);

private:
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
    Colours m_colours;
    DcmPixelData *m_pixels = nullptr;
    DcmFileCache m_cache;
    std::optional<Fragments> m_fragments;
    std::optional<ScratchFile> m_videoFile;
    std::unique_ptr<Reader> m_video;
};

} // namespace sonograde
