#pragma once

#include "core/exchange/Blanking.h"
#include "core/imaging/Decoder.h"

namespace sonograde {

/// Who and when an exported image says that it is.
struct Alias
{
    std::string patient;
    std::string studyUid;
    std::string seriesUid;
    std::string instanceUid;
    /// YYYY-MM-DD, already shifted; empty if unknown.
    std::string date;
    std::optional<int> ageDays;
    int number = 0;
    /// A person has looked at its pixels and seen no text.
    bool checked = false;
};

/// The scanner's maker and model as they are exported.
std::string cleanScanner(const Header &header);
/// An infant's stays in days. Others' are whole years, and 90 for anyone older (HIPAA's rule).
std::string cleanAge(int days);

/// Builds a new ultrasound object from an allow-list, so that nothing is copied which is not named
/// here (PS3.15 Annex E). `header` is empty for a plain picture. Frames are written as they come,
/// and the result is the brightest of them.
cv::Mat writeCleanDicom(const std::filesystem::path &file, const Image &image, const Header &header,
                        const Alias &alias, BlankedImage &pixels, const Progress &progress);

} // namespace sonograde
