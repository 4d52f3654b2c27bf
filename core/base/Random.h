#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <utility>
#include <vector>

namespace sonograde {

/// Seeded numbers that are the same with every standard library, which <random>'s distributions
/// and std::shuffle are not. Folds must not change with the compiler.
class Random
{
public:
    /// Each list of numbers, such as {seed, fold, epoch}, names its own stream.
    Random(std::initializer_list<int> stream) : m_seeds(stream), m_engine(m_seeds) {}

    std::uint64_t next() { return m_engine(); }

    double uniform(double from = 0, double to = 1)
    {
        return from + (to - from) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

    template <typename T>
    void shuffle(std::vector<T> &items)
    {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[next() % left]);
    }

private:
    std::seed_seq m_seeds;
    std::mt19937_64 m_engine;
};

} // namespace sonograde
