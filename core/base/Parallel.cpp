#include "core/base/Parallel.h"

#include <omp.h>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace sonograde {

// These are not OpenMP's threads, which spin while they wait and would starve the decoder.
void inParallel(std::size_t count, const std::function<void(std::size_t)> &before,
                const std::function<void(std::size_t)> &work)
{
    static const auto cores = static_cast<std::size_t>(omp_get_max_threads());
    std::mutex mutex;
    std::condition_variable_any changed;
    std::size_t ready = 0;
    std::size_t taken = 0;
    std::size_t done = 0;
    std::exception_ptr failure;

    const auto serve = [&](const std::stop_token &stop) {
        std::unique_lock lock(mutex);
        while (changed.wait(lock, stop, [&] { return taken < ready; }) && !stop.stop_requested()) {
            const std::size_t index = taken++;
            lock.unlock();
            std::exception_ptr own;
            try {
                work(index);
            } catch (...) {
                own = std::current_exception();
            }
            lock.lock();
            failure = failure ? failure : own;
            ++done;
            changed.notify_all();
        }
    };
    const auto waitUntil = [&](const auto &condition) {
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return failure || condition(); });
        if (failure)
            std::rethrow_exception(failure);
    };

    std::vector<std::jthread> workers;
    while (workers.size() < std::min(cores, count))
        workers.emplace_back(serve);
    for (std::size_t index = 0; index < count; ++index) {
        waitUntil([&] { return ready - taken < cores; });
        before(index);
        const std::scoped_lock lock(mutex);
        ++ready;
        changed.notify_all();
    }
    waitUntil([&] { return done == count; });
}

} // namespace sonograde
