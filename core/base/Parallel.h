#pragma once

#include <functional>

namespace sonograde {

/// Calls `work` for every index below `count`, on as many threads as there are cores to use, or as
/// OMP_NUM_THREADS says. `before` is called for each on this thread, in order and a little ahead:
/// it reads the input, and reports progress. The first exception from either ends both.
void inParallel(std::size_t count, const std::function<void(std::size_t)> &before,
                const std::function<void(std::size_t)> &work);

} // namespace sonograde
