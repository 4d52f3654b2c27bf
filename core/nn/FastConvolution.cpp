#include "core/nn/internal/Kernels.h"

#include <sys/mman.h>

#include <cstdlib>

namespace sonograde {
namespace {

using kernels::panel;
using kernels::points;
using kernels::Work;

/// With fewer, reading four times the weights costs more than the multiplications that it saves.
constexpr int fewestTiles = 9;

[[gnu::target("avx2,fma"), gnu::flatten]] void runAvx2(const Work &work)
{
    using Kernel = kernels::Kernel<kernels::Vector8, 3>;
    work.scratch ? Kernel::winograd(work) : Kernel::direct(work);
}

[[gnu::target("avx512f,fma"), gnu::flatten]] void runAvx512(const Work &work)
{
    using Kernel = kernels::Kernel<kernels::Vector16, 8>;
    work.scratch ? Kernel::winograd(work) : Kernel::direct(work);
}

/// On a cache line's boundary, and if it is large, on huge pages, which are far quicker to fill.
std::shared_ptr<float> allocate(std::size_t floats)
{
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    const std::size_t alignment = floats * sizeof(float) >= hugePage ? hugePage : 64;
    const std::size_t bytes = (floats * sizeof(float) + alignment - 1) / alignment * alignment;
    void *memory = std::aligned_alloc(alignment, bytes);
    if (!memory)
        throw std::bad_alloc();
    if (alignment == hugePage)
        madvise(memory, bytes, MADV_HUGEPAGE);
    return {static_cast<float *>(memory), std::free};
}

/// Memory that a thread keeps from one layer to the next.
class Scratch
{
public:
    float *of(std::size_t floats)
    {
        if (floats > m_size) {
            m_memory = allocate(floats);
            m_size = floats;
        }
        return m_memory.get();
    }

private:
    std::shared_ptr<float> m_memory;
    std::size_t m_size = 0;
};

/// `input`, `margin` in from the top left of zeros of the given size.
Maps padded(const Maps &input, int margin, int height, int width)
{
    thread_local Scratch scratch;
    const std::ptrdiff_t channels = input.channels;
    float *const values = scratch.of(channels * height * width);
    float *written = values;
    for (int y = 0; y < input.height; ++y) {
        float *const start = values + channels * ((y + margin) * width + margin);
        std::fill(written, start, 0.0F);
        written =
            std::copy_n(input.values + channels * y * input.width, channels * input.width, start);
    }
    std::fill(written, values + channels * height * width, 0.0F);
    return {values, height, width, input.channels};
}

/// G g Gᵀ for every 3×3 kernel of weights that are packed in panels. Only machines with AVX2 call
/// it.
[[gnu::target("avx2,fma"), gnu::flatten]] void
transformWeights(const float *from, std::ptrdiff_t in, int out, float *to)
{
    using kernels::Vector8;
    using Kernel = kernels::Kernel<Vector8, 1>;
    const auto widen = [](const Vector8 *g, Vector8 *six, std::ptrdiff_t step) {
        const Vector8 near = (g[0] + g[2 * step]) * (-1.0F / 6);
        const Vector8 far = g[0] * (1.0F / 24) + g[2 * step] * (1.0F / 6);
        six[0] = g[0] * 0.25F;
        six[step] = near - g[step] * (1.0F / 6);
        six[2 * step] = near + g[step] * (1.0F / 6);
        six[3 * step] = far + g[step] * (1.0F / 12);
        six[4 * step] = far - g[step] * (1.0F / 12);
        six[5 * step] = g[2 * step];
    };
    const std::ptrdiff_t plane = in * panel;
    for (int first = 0; first < out; first += panel, from += 9 * plane, to += points * plane) {
        // A stretch at a time, so that the 36 planes are written in whole cache lines.
        constexpr int stretch = 64;
        for (std::ptrdiff_t start = 0; start < plane;
             start += std::ptrdiff_t{stretch} * Kernel::lanes) {
            std::array<std::array<Vector8, points>, stretch> full;
            for (std::ptrdiff_t i = 0; i < stretch; ++i) {
                std::array<Vector8, 9> g;
                std::array<Vector8, 18> half;
                for (std::ptrdiff_t tap = 0; tap < 9; ++tap)
                    Kernel::load(g[tap], from + tap * plane + start + i * Kernel::lanes);
                for (std::ptrdiff_t y = 0; y < 3; ++y)
                    widen(&g[y * 3], &half[y * 6], 1);
                for (int x = 0; x < 6; ++x)
                    widen(&half[x], &full[i][x], 6);
            }
            for (std::ptrdiff_t point = 0; point < points; ++point) {
                for (std::ptrdiff_t i = 0; i < stretch; ++i)
                    Kernel::store(to + point * plane + start + i * Kernel::lanes, full[i][point]);
            }
        }
    }
}

} // namespace

Instructions bestInstructions()
{
    if (__builtin_cpu_supports("avx512f"))
        return Instructions::Avx512;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? Instructions::Avx2
                                                                           : Instructions::None;
}

FastConvolution::FastConvolution(Shape shape, std::span<const float> weights,
                                 std::span<const float> bias, Instructions instructions)
    : m_shape(shape), m_instructions(instructions), m_bias(bias.begin(), bias.end()),
      m_direct(allocate(weights.size()))
{
    const std::size_t depth = weights.size() / shape.out;
    float *to = m_direct.get();
    for (int first = 0; first < shape.out; first += panel) {
        for (std::size_t k = 0; k < depth; ++k) {
            for (int channel = first; channel < first + panel; ++channel)
                *to++ = weights[channel * depth + k];
        }
    }
}

void FastConvolution::run(const Maps &input, const float *residual, bool rectify,
                          float *output) const
{
    const auto &[in, out, kernel, stride] = m_shape;
    Work work{m_shape, input, m_direct.get(), m_bias.data(), residual, rectify};
    work.output = output;
    work.height = outputSide(input.height);
    work.width = outputSide(input.width);
    const int rows = (work.height + 3) / 4;
    const int columns = (work.width + 3) / 4;
    if (kernel == 3 && stride == 1 && in % 16 == 0 && rows * columns >= fewestTiles) {
        std::call_once(m_transforming, [this] {
            m_transformed = allocate(std::size_t{points} * m_shape.in * m_shape.out);
            transformWeights(m_direct.get(), m_shape.in, m_shape.out, m_transformed.get());
        });
        thread_local Scratch scratch;
        work.weights = m_transformed.get();
        work.scratch = scratch.of(kernels::scratchSize(in));
        work.input = padded(input, 1, 4 * rows + 2, 4 * columns + 2);
    } else if (kernel > 1) {
        work.input = padded(input, kernel / 2, input.height + kernel - 1, input.width + kernel - 1);
    }
    (m_instructions == Instructions::Avx512 ? runAvx512 : runAvx2)(work);
}

[[gnu::target("avx2,fma"), gnu::flatten]] void maxPool(const Maps &input, int padding, int height,
                                                       int width, float *output)
{
    using Kernel = kernels::Kernel<kernels::Vector8, 1>;
    const std::ptrdiff_t channels = input.channels;
    for (int pixel = 0; pixel < height * width; ++pixel, output += channels) {
        // A window that overhangs the edge reads a cell twice, which cannot change its greatest.
        std::array<const float *, 9> cells{};
        for (int cell = 0; cell < 9; ++cell) {
            const int y = std::clamp(pixel / width * 2 - padding + cell / 3, 0, input.height - 1);
            const int x = std::clamp(pixel % width * 2 - padding + cell % 3, 0, input.width - 1);
            cells[cell] = input.values + channels * (y * input.width + x);
        }
        for (int channel = 0; channel < channels; channel += Kernel::lanes) {
            kernels::Vector8 greatest;
            Kernel::load(greatest, cells[0] + channel);
#pragma GCC unroll 9
            for (const float *cell : cells) {
                kernels::Vector8 value;
                Kernel::load(value, cell + channel);
                greatest = value > greatest ? value : greatest;
            }
            Kernel::store(output + channel, greatest);
        }
    }
}

} // namespace sonograde
