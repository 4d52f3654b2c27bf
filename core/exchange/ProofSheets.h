#pragma once

#include "core/exchange/Proof.h"

#include <filesystem>
#include <vector>

namespace sonograde {

/// The contact sheets of an export: its images, large enough to read any text on them, each over
/// its name. A sheet is written as soon as it is full.
class ProofSheets
{
public:
    /// The sheets are `stem`-001.png and so on. Fewer `columns` give larger pictures.
    ProofSheets(std::filesystem::path stem, int columns);

    /// Each of an image's views. `name` is ASCII.
    void add(const Proof &proof, const std::string &name, int frames);
    /// Writes the last sheet, and gives the paths of all.
    std::vector<std::filesystem::path> finish();

private:
    void add(const cv::Mat &picture, const std::string &caption);
    void write();

    std::filesystem::path m_stem;
    int m_columns;
    cv::Size m_tile;
    std::vector<std::filesystem::path> m_names;
    cv::Mat m_sheet;
    int m_count = 0;
};

} // namespace sonograde
