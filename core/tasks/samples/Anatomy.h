#pragma once

#include "core/imaging/View.h"

#include <opencv2/core/mat.hpp>

namespace sonograde {

/// A person who does not exist. The same numbers always give the same person.
struct SimulatedPatient
{
    int cohort = 0;
    int number = 0;
    double fatPercent = 0;
};

/// A slice through the body under the probe, whose face is at the middle of the top edge.
struct Slice
{
    static constexpr double millimetresPerPixel = 0.4;
    static constexpr double widthMillimetres = 260;
    static constexpr double heightMillimetres = 190;
    /// How far below the top edge the middle of the probe's face is.
    static constexpr double faceMillimetres = 12;
    static constexpr double probeRadiusMillimetres = 45;

    /// Backscatter, in decibels above a lean liver's.
    cv::Mat_<float> echo;
    /// Attenuation there and back, in decibels a centimetre.
    cv::Mat_<float> loss;
    /// A PixelClass for each pixel.
    cv::Mat organs;
};

/// Fat brightens the liver against the kidney, dims the far field and veils the vessels' walls.
/// Each `acquisition` moves the probe a little.
Slice drawSlice(const SimulatedPatient &patient, View viewpoint, int acquisition);

} // namespace sonograde
