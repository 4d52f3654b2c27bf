#include "core/stats/Estimate.h"

#include "core/stats/Summary.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace sonograde {

Difference testDifference(double value, double error, std::optional<double> freedom)
{
    constexpr double roundingError = 1e-12;
    if (!(error > roundingError))
        return {{value, {}}, {}, {}};
    const double z = value / error;
    const double reach = error * (freedom ? student95(*freedom) : normal95());
    const double tail = freedom ? cdf(boost::math::students_t(*freedom), -std::abs(z))
                                : cdf(boost::math::normal(), -std::abs(z));
    return {{value, Interval{value - reach, value + reach}}, z, 2 * tail};
}

double student95(double freedom)
{
    return quantile(boost::math::students_t(freedom), 0.975);
}

} // namespace sonograde
