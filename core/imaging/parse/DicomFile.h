#pragma once

#include "core/imaging/parse/Reader.h"

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>

namespace sonograde {

/// Some scanners pad their files to whole blocks, so nothing after the pixels is read needlessly.
enum class Extent : std::uint8_t { ToThePixels, Whole };

/// Parses a file within the limits on nesting and size. Large values stay on disk.
void loadDicom(DcmFileFormat &dicom, const Input &input, Extent extent = Extent::ToThePixels);
/// Where the data set starts: after the preamble and the file meta group, if there are any.
std::int64_t dataSetOffset(const Input &input);

/// The whole value, undecoded; empty where it is absent.
std::string textOf(DcmItem &item, const DcmTagKey &tag);
/// The value at `position`, in any numeric representation.
std::optional<double> numberOf(DcmItem &item, const DcmTagKey &tag, int position = 0);
int integerOf(DcmItem &item, const DcmTagKey &tag, int otherwise = 0);
std::vector<DcmItem *> itemsOf(DcmItem &item, const DcmTagKey &sequence);

/// Everything about an image but its pixels.
Image readHeader(DcmDataset &data);

} // namespace sonograde
