#pragma once

// Where the organs are in a panel.

#include "core/imaging/Study.h"
#include "core/preprocess/Panel.h"

namespace sonograde {

/// What can be outlined in a label. The sinus is the middle of a kidney, and a mass is whatever in
/// the liver is not liver.
enum class Organ : std::uint8_t { Liver, Kidney, Gallbladder, Spleen, Sinus, Mass };
constexpr auto namesOf(Organ)
{
    return std::to_array<std::string_view>({"liver", "kidney", "gallbladder", // not a task
                                            "spleen", "sinus", "mass"});
}

struct OrganOutline
{
    Organ organ{};
    std::vector<Point> corners;
};

/// What an anatomy model takes a pixel for. The spleen is there so that it is not taken for liver.
enum class PixelClass : std::uint8_t { Other, Liver, Mass, Cortex, Sinus, Spleen };
constexpr int pixelClassCount = 6;

/// A PixelClass for each pixel of a panel's standard pictures.
struct OrganMap
{
    cv::Mat classes;

    /// From outlines in the frame's pixels. `side` is that of the map.
    static OrganMap drawn(const std::vector<OrganOutline> &outlines, const Panel &panel, int side);
    /// From a network's probabilities on a square grid, with the classes last. Specks are dropped.
    static OrganMap found(const std::vector<float> &probabilities, const Panel &panel);

    // Masks.
    cv::Mat only(PixelClass wanted) const { return classes == static_cast<int>(wanted); }
    cv::Mat liver() const { return only(PixelClass::Liver) | only(PixelClass::Mass); }
    cv::Mat kidney() const { return only(PixelClass::Cortex) | only(PixelClass::Sinus); }
};

/// Round each part of a mask of a panel's standard size, in the frame's pixels.
std::vector<Outline> outlinesOf(const cv::Mat &mask, const Panel &panel);

} // namespace sonograde
