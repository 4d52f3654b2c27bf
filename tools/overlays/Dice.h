#pragma once

#include <opencv2/core.hpp>

#include <cmath>

namespace sonograde {

/// Seeded random choices.
class Dice : public cv::RNG
{
public:
    /// Neighbouring seeds are spread apart, since the generator would start them alike.
    explicit Dice(std::uint64_t seed) : cv::RNG((seed + 1) * 0x9E37'79B9'7F4A'7C15) {}

    bool chance(double share) { return uniform(0.0, 1.0) < share; }
    /// Both ends included.
    int between(int least, int most) { return uniform(least, most + 1); }
    /// As likely to be doubled as halved.
    double factor(double least, double most)
    {
        return std::exp(uniform(std::log(least), std::log(most)));
    }
    const auto &oneOf(const auto &items)
    {
        return items[uniform(0, static_cast<int>(std::size(items)))];
    }
};

} // namespace sonograde
