#pragma once

#include <optional>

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

    bool contains(double value) const { return value >= low && value <= high; }
};

/// A figure with its 95% confidence interval, where one can be had.
struct Estimate
{
    double value = 0;
    std::optional<Interval> interval;
};

/// A difference, and a two-sided test of whether it is zero. There is no test without variance.
struct Difference
{
    Estimate estimate;
    std::optional<double> z;
    std::optional<double> p;
};

/// Tests `value` against its standard error: by Student's t with `freedom`, or else as normal.
Difference testDifference(double value, double error, std::optional<double> freedom = {});

/// How many standard errors either side of a mean hold 95%, by Student's t.
double student95(double freedom);

} // namespace sonograde
