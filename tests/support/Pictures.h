#pragma once

// Pictures whose right answer is known from how they are made.

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <filesystem>

namespace sonograde::test {

/// Smoothed noise about a grey level.
cv::Mat speckle(cv::Size size, int seed, int level = 110);

struct Fan
{
    cv::Point apex{320, -20};
    int inner = 80;
    int outer = 440;
    int halfAngle = 35;

    cv::Mat mask(cv::Size screen = {640, 480}) const;
    /// Speckle inside the fan, on black.
    cv::Mat screen(int seed, int level = 110, cv::Size size = {640, 480}) const;
};

/// Two fans on a 1000×560 screen, clipped where they touch at `splitX`.
cv::Mat dualScreen(int splitX, int seed);

/// Red, green, blue and white quadrants, with the frame's number in their brightness.
cv::Mat quadrants(int frame = 0, cv::Size size = {64, 48});

/// The mean difference in grey levels; 255 if their sizes or channels differ.
double difference(const cv::Mat &a, const cv::Mat &b);
double overlap(const cv::Mat &maskA, const cv::Mat &maskB);
std::string encoded(const std::string &ending, const cv::Mat &picture,
                    const std::vector<int> &options = {});

/// Writes `patients` fans whose brightness rises with the grade, two each, and returns the
/// manifest.
std::filesystem::path writeBrightnessCohort(const std::filesystem::path &folder, int patients);
/// The same for gallbladder crops, in which a third of the infants have a far smaller lumen.
std::filesystem::path writeCroppedInfants(const std::filesystem::path &folder, int patients);
/// Settings that make any recipe small enough for a test.
std::vector<std::string> tinyNetwork();

} // namespace sonograde::test
