#pragma once

#include <limits>
#include <optional>
#include <vector>

namespace sonograde {

struct Interval
{
    double low = 0;
    double high = 0;

    static void fields(auto &self, auto &&field)
    {
        field("low", self.low);
        field("high", self.high);
    }
};

/// The scores of each class. A higher score always means "positive": the direction is never
/// guessed from the data.
struct Cases
{
    std::vector<double> positive;
    std::vector<double> negative;

    void add(bool isPositive, double score) { (isPositive ? positive : negative).push_back(score); }
    bool hasBoth() const { return !positive.empty() && !negative.empty(); }
};

struct Auc
{
    double value = 0;
    /// DeLong's 95% interval. It needs two cases of each class.
    std::optional<Interval> interval;
};

/// Throws UndefinedStatistic unless there are cases of both classes.
Auc auc(const Cases &cases);

/// The threshold with the greatest sensitivity plus specificity (Youden 1950), halfway between two
/// neighbouring scores; of equals, the lowest. Empty if no such threshold lies over `above`.
std::optional<double> youdenThreshold(Cases cases,
                                      double above = -std::numeric_limits<double>::infinity());

} // namespace sonograde
