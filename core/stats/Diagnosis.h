#pragma once

// Accuracy when a patient may give several cases. Those are not independent, so intervals and tests
// then resample patients.

#include "core/stats/Bootstrap.h"
#include "core/stats/Proportions.h"
#include "core/stats/Roc.h"

#include <array>
#include <string_view>

namespace sonograde {

struct Observation
{
    double score = 0;
    bool positive = false;
    /// From 0. Two sets that are compared share their numbering.
    int patient = 0;
};

using Observations = std::vector<Observation>;

RocSample sampleOf(const Observations &observations);
std::size_t countPatients(const Observations &observations);

/// Auto is DeLong's for areas and exact for proportions, unless a patient repeats; then it is the
/// bootstrap. DeLong and Exact take the cases as independent whatever they are.
enum class IntervalMethod : std::uint8_t { Auto, DeLong, Exact, Bootstrap };

constexpr auto namesOf(IntervalMethod)
{
    return std::to_array<std::string_view>({"auto", "delong", "exact", "bootstrap"});
}

struct Accuracy
{
    double threshold = 0;
    Confusion counts;
    std::optional<Estimate> sensitivity;
    std::optional<Estimate> specificity;
    std::optional<Estimate> accuracy;
    std::optional<Estimate> positivePredictiveValue;
    std::optional<Estimate> negativePredictiveValue;
};

struct BandPoint
{
    double specificity = 0;
    Interval sensitivity;
};

/// How intervals and tests are made. Functions of an area throw OneClass unless both are present.
struct IntervalOptions
{
    IntervalMethod method = IntervalMethod::Auto;
    Bootstrap bootstrap;

    /// Never Auto.
    IntervalMethod methodFor(const Observations &observations) const;

    Estimate area(const Observations &observations) const;
    /// The first area minus the second. `paired` sets are two scores of the same cases, in order.
    Difference compareAreas(const Observations &a, const Observations &b, bool paired) const;
    Accuracy accuracyAt(const Observations &observations, double threshold) const;
    /// The pointwise 95% band of the curve. Empty without two patients of each class.
    std::vector<BandPoint> band(const Observations &observations) const;
};

} // namespace sonograde
