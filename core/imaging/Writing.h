#pragma once

#include "core/imaging/Study.h"

#include <opencv2/core/mat.hpp>

namespace sonograde {

void writePng(const std::filesystem::path &file, const cv::Mat &picture);

/// Writes 8-bit grey `frames` as an uncompressed DICOM ultrasound image, with the identity,
/// scanner, regions, timing and view of `image`. Its UIDs derive from the study's UID and the
/// image's number.
void writeUltrasoundDicom(const std::filesystem::path &file, const Image &image,
                          const std::vector<cv::Mat> &frames);

/// DICOM has no code for Li's viewpoints, so View Name (0008,2127) holds this and the view's name.
constexpr std::string_view viewNamePrefix = "LI VIEW ";
/// Image Comments (0020,4000) holds this, then a simulated gallbladder's x, y, width and height.
constexpr std::string_view boxCommentPrefix = "GALLBLADDER BOX ";

} // namespace sonograde
