#pragma once

// What a sonographer judges a liver's fat by. All are measured on ranks.

#include "core/anatomy/Ground.h"

#include <array>

namespace sonograde {

enum class Sign : std::uint8_t {
    Echogenicity,
    Attenuation,
    DeepEchoesLost,
    VesselWallsBlurred,
    LiverAgainstKidney
};
constexpr auto namesOf(Sign)
{
    return std::to_array<std::string_view>({"echogenicity", "attenuation", "deep_echoes_lost",
                                            "vessel_walls_blurred", "liver_against_kidney"});
}
constexpr int signCount = namesOf(Sign{}).size();

/// Its plain name, and how it is measured.
Phrase titleOf(Sign sign);
Phrase explanationOf(Sign sign);

/// Higher is fattier. Each is in standard deviations from the mean of the public biopsy cohort,
/// most of which has some fat. Their order carries over to other scanners, and their level does
/// not.
struct Signs
{
    /// Empty for one that there was no room to measure.
    std::array<std::optional<double>, signCount> values;

    std::optional<double> &operator[](Sign sign)
    {
        return values.at(static_cast<std::size_t>(sign));
    }
    const std::optional<double> &operator[](Sign sign) const
    {
        return values.at(static_cast<std::size_t>(sign));
    }
    /// The mean of those that there are.
    std::optional<double> combined() const;
};

/// Sign by sign, over those that have it.
Signs meanOf(const std::vector<Signs> &all);

/// Masks of where a sign is measured. The second is what the first is compared with, if anything.
using SignAreas = std::array<cv::Mat, 2>;
SignAreas areasOf(Sign sign, const OrganMap &organs, const Ground &ground);

Signs measureSigns(const Panel &panel, const OrganMap &organs, const Ground &ground);

} // namespace sonograde
