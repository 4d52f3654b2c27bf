#pragma once

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <opencv2/core/mat.hpp>

#include <filesystem>

namespace sonograde::test {

/// Makes ultrasound files tag by tag, wrong ones included, without the product's own writer.
class DicomBuilder
{
public:
    DicomBuilder(cv::Size size, const std::string &colourModel, int frames = 1);

    DcmDataset &data() { return *m_dicom.getDataset(); }
    DicomBuilder &set(const DcmTagKey &tag, const std::string &value);
    DicomBuilder &words(const DcmTagKey &tag, const std::vector<std::uint16_t> &values);
    /// Spatial format and data type as in PS3.3; the spacing in centimetres.
    DicomBuilder &region(int format, int type, cv::Rect box, double spacing = 0.02);
    /// The bytes of `samples`, as they are.
    DicomBuilder &pixels(const cv::Mat &samples);
    /// A stream for each frame, in fragments of at most `kilobytes` (0 for one fragment).
    DicomBuilder &streams(E_TransferSyntax syntax, std::vector<std::string> frames,
                          int kilobytes = 0, bool offsetTable = false);
    /// Encodes the pixels with one of DCMTK's codecs, which must be registered.
    DicomBuilder &encodeAs(E_TransferSyntax syntax);

    std::filesystem::path save(const std::filesystem::path &file);

private:
    DcmFileFormat m_dicom;
    E_TransferSyntax m_syntax = EXS_LittleEndianExplicit;
};

/// The bytes of `depth` private sequences, each inside the last, in explicit little-endian.
std::string nestedSequences(int depth);
/// A sound file's bytes, with `elements` put just before its pixel data.
std::string withElements(const std::filesystem::path &file, const std::string &elements);

} // namespace sonograde::test
