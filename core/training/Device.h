#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace sonograde {

enum class Device : std::uint8_t { Auto, Cpu, Cuda };

constexpr auto namesOf(Device)
{
    return std::to_array<std::string_view>({"auto", "cpu", "cuda"});
}

/// What training will run on.
struct Hardware
{
    bool gpu = false;
    std::string name;
    /// The GPU's memory, or 0 for a CPU.
    std::size_t memoryBytes = 0;
    bool fastBFloat16 = false;
};

/// Auto takes a GPU where there is one. Throws NoGpu or NoCudaBuild if CUDA is asked for but
/// absent.
Hardware hardwareFor(Device device);

} // namespace sonograde
