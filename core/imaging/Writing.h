#pragma once

#include "core/imaging/Study.h"

#include <opencv2/core/mat.hpp>

class DcmFileFormat;

namespace sonograde {

class AtomicFile;

void writePng(const std::filesystem::path &file, const cv::Mat &picture);

/// What Sonograde's results carry, so that they are never scored when they come back: as a DICOM
/// object's model name and derivation, and as a PNG's software.
constexpr std::string_view resultMark = "Sonograde result";
void writeResultPng(const std::filesystem::path &file, const cv::Mat &picture);
bool isResultPng(std::string_view bytes);

/// Preamble, file meta group and data set, in explicit little-endian.
void writeDicom(AtomicFile &output, DcmFileFormat &dicom);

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
