#pragma once

// What the files of this module share about DICOM values. It is not for other modules.

#include "core/assessment/Task.h"
#include "core/imaging/Decoder.h"
#include "core/imaging/DicomText.h"

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcuid.h>

namespace sonograde {

/// Empty where it is absent.
std::string valueOf(const Attributes &attributes, const DcmTagKey &tag);
inline std::string valueOf(const Header &header, const DcmTagKey &tag)
{
    return valueOf(header.attributes, tag);
}

/// Empty for a value that the standard does not allow.
std::string sexOf(const Header &header);

void put(DcmItem &item, const DcmTagKey &tag, std::string_view value);
void put(DcmItem &item, const DcmTagKey &tag, int value);
DcmItem &addItem(DcmItem &item, const DcmTagKey &sequence);

void addTerm(DcmItem &item, const DcmTagKey &sequence, const Term &term);

/// Everything about 8-bit grey or RGB pixels but themselves.
void describePixels(DcmItem &data, const cv::Mat &frame);
/// A grey or BGR frame as DICOM stores it.
std::string samplesOf(const cv::Mat &frame);

/// A UID under 2.25, from the first 16 bytes of a hash.
std::string uidFrom(std::string_view hash);
/// Digits and dots only, and so never a wildcard, a list or a path.
bool isUid(std::string_view text);

} // namespace sonograde
