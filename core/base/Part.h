#pragma once

#include <cstddef>

namespace sonograde {

/// One process's share of work that comes in numbered units, which are dealt out like cards.
struct Part
{
    /// From 0.
    std::size_t index = 0;
    std::size_t count = 1;

    bool has(std::size_t unit) const { return unit % count == index; }
    /// The same share, of work whose first `units` have been dealt already.
    Part after(std::size_t units) const { return {(index + count - units % count) % count, count}; }
};

} // namespace sonograde
