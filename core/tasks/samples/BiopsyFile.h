#pragma once

#include <opencv2/core/mat.hpp>

#include <filesystem>
#include <vector>

namespace sonograde {

struct BiopsyPatient
{
    int id = 0;
    double fatPercent = 0;
    /// 8-bit grey.
    std::vector<cv::Mat> frames;
};

/// Reads the MATLAB file of Byra et al.: a struct array `data`, with `id`, `fat`, and `images` of
/// frames × rows × columns. Throws NotTheCohort for anything else.
std::vector<BiopsyPatient> readBiopsyFile(const std::filesystem::path &file);

} // namespace sonograde
