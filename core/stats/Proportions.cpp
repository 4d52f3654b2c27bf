#include "core/stats/Proportions.h"

#include <boost/math/distributions/binomial.hpp>

namespace sonograde {

Interval exactInterval(double successes, double trials)
{
    using Binomial = boost::math::binomial;
    constexpr double tail = 0.025;
    return {Binomial::find_lower_bound_on_p(trials, successes, tail),
            Binomial::find_upper_bound_on_p(trials, successes, tail)};
}

std::optional<Estimate> Proportion::estimate() const
{
    if (trials == 0)
        return std::nullopt;
    const auto hits = static_cast<double>(successes);
    const auto all = static_cast<double>(trials);
    return Estimate{hits / all, exactInterval(hits, all)};
}

void Confusion::add(bool truth, bool decision, int times)
{
    if (truth)
        (decision ? truePositives : falseNegatives) += times;
    else
        (decision ? falsePositives : trueNegatives) += times;
}

double mcNemar(std::int64_t onlyFirst, std::int64_t onlySecond)
{
    if (onlyFirst == onlySecond)
        return 1;
    const boost::math::binomial fair(static_cast<double>(onlyFirst + onlySecond), 0.5);
    return std::min(1.0, 2 * cdf(fair, static_cast<double>(std::min(onlyFirst, onlySecond))));
}

} // namespace sonograde
