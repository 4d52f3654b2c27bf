#pragma once

#include <opencv2/core/mat.hpp>

#include <filesystem>
#include <vector>

namespace sonograde {

/// The contact sheets of an export: its images, large enough to read any text on them, each over
/// its name. A sheet is written as soon as it is full.
class ProofSheets
{
public:
    /// The sheets are `stem`-001.png and so on.
    explicit ProofSheets(std::filesystem::path stem) : m_stem(std::move(stem)) {}

    /// `caption` is ASCII.
    void add(const cv::Mat &picture, const std::string &caption);
    /// Writes the last sheet, and gives the paths of all.
    std::vector<std::filesystem::path> finish();

private:
    void write();

    std::filesystem::path m_stem;
    std::vector<std::filesystem::path> m_names;
    cv::Mat m_sheet;
    int m_count = 0;
};

} // namespace sonograde
