#pragma once

#include "core/imaging/parse/Reader.h"

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>

namespace sonograde {

/// Parses a file within the limits on nesting and size. Large values stay on disk.
void loadDicom(DcmFileFormat &dicom, const Input &input);

/// The whole value, undecoded; empty where it is absent.
std::string textOf(DcmItem &item, const DcmTagKey &tag);
/// The first value of any numeric representation.
std::optional<double> numberOf(DcmItem &item, const DcmTagKey &tag, int position = 0);
int integerOf(DcmItem &item, const DcmTagKey &tag, int otherwise = 0);
std::vector<DcmItem *> itemsOf(DcmItem &item, const DcmTagKey &sequence);

/// Everything about an image but its pixels.
Image readHeader(DcmDataset &data);

} // namespace sonograde
