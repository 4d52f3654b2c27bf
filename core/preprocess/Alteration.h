#pragma once

// Everyday changes to a picture, which a model's answer should survive.

#include <array>
#include <cstdint>
#include <string_view>

namespace cv {
class Mat;
}

namespace sonograde {

enum class Alteration : std::uint8_t {
    None,
    Darker,
    Brighter,
    Flatter,
    Harsher,
    Smaller,
    Larger,
    Compressed,
    Mirrored,
};

constexpr auto namesOf(Alteration)
{
    return std::to_array<std::string_view>({"none", "gain -15%", "gain +15%", "contrast -15%",
                                            "contrast +15%", "size 70%", "size 140%",
                                            "JPEG quality 60", "mirrored"});
}

/// How much larger a picture becomes.
double magnification(Alteration alteration);

/// A black background stays black.
cv::Mat altered(const cv::Mat &frame, Alteration alteration);

/// After being saved as a JPEG and opened again.
cv::Mat throughJpeg(const cv::Mat &picture, int quality);

} // namespace sonograde
