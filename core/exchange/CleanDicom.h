#pragma once

#include "core/base/File.h"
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

/// An infant's stays in days. Others' are whole years, and 90 for anyone older (HIPAA's rule).
std::string cleanAge(int days);

/// Builds a new ultrasound object from an allow-list, so that nothing is copied which is not named
/// here (PS3.15 Annex E). It is written a frame at a time, and exists only once it is committed.
class CleanDicom
{
public:
    /// `header` is empty for a plain picture. All three must outlive this.
    CleanDicom(const std::filesystem::path &file, const Image &image, const Header &header,
               const Alias &alias);

    void addFrame(const cv::Mat &frame);
    void commit();

private:
    void writeHeader(const cv::Mat &first);

    AtomicFile m_output;
    const Image &m_image;
    const Header &m_header;
    const Alias &m_alias;
    /// Of all the frames, in bytes.
    std::uint64_t m_length = 0;
};

} // namespace sonograde
