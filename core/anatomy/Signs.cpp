#include "core/anatomy/Signs.h"

#include "core/stats/Summary.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// Fewer pixels than this give no steady mean.
constexpr int fewestPixels = 60;
/// Beams further out than this are weaker, and reach less deep.
constexpr double centralBeams = 0.6;

struct Scale
{
    double mean;
    double deviation;
};
/// Of the 55 patients of Byra et al. 2018, in ranks from 0 to 1. Their fat plays no part.
constexpr std::array<Scale, signCount> scales{
    {{0.626, 0.142}, {0.383, 0.217}, {-0.655, 0.217}, {-0.0578, 0.0092}, {0.157, 0.135}}};

bool enough(const cv::Mat &mask)
{
    return cv::countNonZero(mask) >= fewestPixels;
}

/// The part of a mask that lies between two quantiles of its depth.
cv::Mat layerOf(const cv::Mat &mask, const Ground &ground, double from, double to)
{
    if (!enough(mask))
        return mask;
    return mask & (ground.depth >= quantileWithin(ground.depth, mask, from))
           & (ground.depth <= quantileWithin(ground.depth, mask, to));
}

/// Of the central beams, unless the liver lies to one side.
cv::Mat centralPart(const cv::Mat &mask, const Ground &ground)
{
    const cv::Mat central = mask & (cv::abs(ground.beam) < centralBeams);
    return 4 * cv::countNonZero(central) > cv::countNonZero(mask) ? central : mask;
}

/// The liver's deepest tenth and what lies behind it, where the diaphragm should show.
cv::Mat farEdge(const OrganMap &organs, const Ground &ground)
{
    cv::Mat liver = centralPart(ground.liver, ground);
    if (!enough(liver))
        return liver;
    const cv::Mat deepest = layerOf(liver, ground, 0.7, 1);
    const double edge = quantileWithin(ground.depth, liver, 0.9);
    return ground.clear & ~organs.kidney() & (ground.depth > edge) & (ground.depth < edge + 0.25)
           & (ground.beam >= quantileWithin(ground.beam, deepest, 0.05))
           & (ground.beam <= quantileWithin(ground.beam, deepest, 0.95));
}

/// The liver and the cortex where they meet. There they lie on the same beams, so a rib's shadow
/// falls on both.
SignAreas whereTheyMeet(const Ground &ground)
{
    constexpr double reach = 20;
    const auto near = [](const cv::Mat &mask) {
        cv::Mat away;
        cv::distanceTransform(~mask, away, cv::DIST_L2, cv::DIST_MASK_3);
        return cv::Mat(away < reach);
    };
    return {ground.parenchyma & near(ground.cortex), ground.cortex & near(ground.parenchyma)};
}

double rawValue(Sign sign, const cv::Mat_<float> &ranks, const SignAreas &areas)
{
    const auto &[area, other] = areas;
    if (sign == Sign::DeepEchoesLost)
        return -quantileWithin(ranks, area, 0.9);
    if (sign == Sign::VesselWallsBlurred)
        return -cv::norm(blurredWithin(ranks, area, 1) - blurredWithin(ranks, area, 4), cv::NORM_L2,
                         area)
               / std::sqrt(cv::countNonZero(area));
    return cv::mean(ranks, area)[0] - (other.empty() ? 0 : cv::mean(ranks, other)[0]);
}

std::optional<double> meanOfThoseGiven(const auto &values)
{
    std::vector<double> given;
    for (const std::optional<double> &value : values) {
        if (value)
            given.push_back(*value);
    }
    return given.empty() ? std::nullopt : std::optional(mean(given));
}

} // namespace

Phrase titleOf(Sign sign)
{
    constexpr std::array titles{
        TEXT("Reason", "Bright liver"), TEXT("Reason", "Beam fades with depth"),
        TEXT("Reason", "Deep echoes lost"), TEXT("Reason", "Vessel walls blurred"),
        TEXT("Reason", "Brighter than kidney")};
    return titles.at(static_cast<std::size_t>(sign));
}

Phrase explanationOf(Sign sign)
{
    constexpr std::array explanations{
        TEXT("Reason", "Echogenicity: how bright the liver's upper half (yellow) is, beside the "
                       "rest of the scan."),
        TEXT("Reason", "Attenuation: how much brighter the upper liver (yellow) is than the deep "
                       "liver (blue)."),
        TEXT("Reason",
             "How faint the brightest echoes are at the liver's far edge and behind it (yellow)."),
        TEXT("Reason",
             "How little the vessels and their walls stand out within the liver (yellow)."),
        TEXT("Reason", "How much brighter the liver (yellow) is than the kidney's cortex (blue), "
                       "where they meet.")};
    return explanations.at(static_cast<std::size_t>(sign));
}

std::optional<double> Signs::combined() const
{
    return meanOfThoseGiven(values);
}

Signs meanOf(const std::vector<Signs> &all)
{
    Signs result;
    for (int sign = 0; sign < signCount; ++sign) {
        std::vector<std::optional<double>> values;
        values.reserve(all.size());
        for (const Signs &each : all)
            values.push_back(each.values[sign]);
        result.values[sign] = meanOfThoseGiven(values);
    }
    return result;
}

SignAreas areasOf(Sign sign, const OrganMap &organs, const Ground &ground)
{
    switch (sign) {
    case Sign::Echogenicity:
        return {layerOf(ground.parenchyma, ground, 0, 0.5), {}};
    case Sign::Attenuation: {
        const cv::Mat central = centralPart(ground.parenchyma, ground);
        return {layerOf(central, ground, 0, 1.0 / 3), layerOf(central, ground, 2.0 / 3, 1)};
    }
    case Sign::DeepEchoesLost:
        return {farEdge(organs, ground), {}};
    case Sign::VesselWallsBlurred:
        return {ground.liver, {}};
    case Sign::LiverAgainstKidney:
        break;
    }
    return whereTheyMeet(ground);
}

Signs measureSigns(const Panel &panel, const OrganMap &organs, const Ground &ground)
{
    cv::Mat ranks;
    panel.ranks.convertTo(ranks, CV_32F, 1.0 / 255);
    Signs signs;
    for (int number = 0; number < signCount; ++number) {
        const auto sign = static_cast<Sign>(number);
        const SignAreas areas = areasOf(sign, organs, ground);
        if (enough(areas[0]) && (areas[1].empty() || enough(areas[1])))
            signs[sign] =
                (rawValue(sign, ranks, areas) - scales[number].mean) / scales[number].deviation;
    }
    return signs;
}

} // namespace sonograde
