#pragma once

// FastConvolution's inner loops, written once for any width of vector. They are only ever inlined
// into a function that is compiled for that width.

#include "core/nn/FastConvolution.h"

#include <algorithm>
#include <array>
#include <cstring>

// NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result): one image's offsets fit an int.
namespace sonograde::kernels {

constexpr int panel = FastConvolution::panel;
/// Winograd's F(4×4, 3×3) (Lavin and Gray 2016) reads 6×6 points for each tile of 4×4.
constexpr int points = 36;
/// So many tiles, transformed, stay in the second-level cache while every panel passes over them.
constexpr int tilesAtOnce = 16;

using Vector8 = float __attribute__((vector_size(32)));
using Vector16 = float __attribute__((vector_size(64)));

struct Work
{
    FastConvolution::Shape shape;
    /// Already padded.
    Maps input;
    /// By panel, then in the order that they are multiplied in.
    const float *weights = nullptr;
    const float *bias = nullptr;
    const float *residual = nullptr;
    bool rectify = false;
    float *output = nullptr;
    int height = 0;
    int width = 0;
    /// For Winograd, of scratchSize() floats.
    float *scratch = nullptr;
};

/// The extra cache line keeps a tile's points from all falling into one set of the cache.
constexpr int planeSize(int channels)
{
    return tilesAtOnce * channels + 16;
}

constexpr int scratchSize(int in)
{
    return points * (planeSize(in) + planeSize(panel));
}

/// `Rows` pixels by a panel of channels must fit the processor's registers.
template <typename Vector, int Rows>
struct Kernel
{
    static constexpr int lanes = sizeof(Vector) / sizeof(float);
    static constexpr int across = panel / lanes;
    using Sums = std::array<std::array<Vector, across>, Rows>;
    using Starts = std::array<const float *, Rows>;

    static void load(Vector &vector, const float *from)
    {
        std::memcpy(&vector, from, sizeof vector);
    }
    static void store(float *to, const Vector &vector) { std::memcpy(to, &vector, sizeof vector); }

    /// Adds `length` values of each row, times as many rows of a panel. Meanwhile it fetches what
    /// is at `ahead`, since large layers wait on memory for their weights.
    static void multiply(Sums &sums, const Starts &rows, int offset, int length,
                         const float *weights, const float *ahead, int pace)
    {
        for (int k = 0; k < length; ++k) {
            __builtin_prefetch(ahead + k * pace, 0, 2);
#pragma GCC unroll 4
            for (int v = 0; v < across; ++v) {
                Vector weight;
                load(weight, weights + k * panel + v * lanes);
#pragma GCC unroll 8
                for (int row = 0; row < Rows; ++row)
                    sums[row][v] += weight * rows[row][offset + k];
            }
        }
    }

    static void finish(const Work &work, int pixel, int channel, const Vector &sum)
    {
        const int at = pixel * work.shape.out + channel;
        Vector value;
        load(value, work.bias + channel);
        value += sum;
        if (work.residual) {
            Vector residual;
            load(residual, work.residual + at);
            value += residual;
        }
        if (work.rectify)
            value = value < 0 ? Vector{} : value; // This way round, it keeps a NaN.
        store(work.output + at, value);
    }

    static void directRows(const Work &work, int first, int count, int channel, const float *ahead,
                           int pace)
    {
        const auto &[in, out, kernel, stride] = work.shape;
        Starts rows;
        for (int row = 0, y = first / work.width, x = first % work.width; row < Rows; ++row) {
            rows[row] = work.input.values + (y * work.input.width + x) * stride * in;
            if (row + 1 < count && ++x == work.width) {
                x = 0;
                ++y;
            }
        }
        Sums sums{};
        const int length = kernel * in; // One row of the kernel lies unbroken in the input.
        const float *weights = work.weights + channel * kernel * length;
        for (int y = 0; y < kernel; ++y)
            multiply(sums, rows, y * work.input.width * in, length, weights + y * length * panel,
                     ahead + y * length * pace, pace);
#pragma GCC unroll 8
        for (int row = 0; row < Rows; ++row) {
#pragma GCC unroll 4
            for (int v = 0; v < across; ++v) {
                if (row < count)
                    finish(work, first + row, channel + v * lanes, sums[row][v]);
            }
        }
    }

    static void direct(const Work &shared)
    {
        const Work work = shared; // The compiler then knows that no store changes it.
        constexpr int pixelsAtOnce = 32 * Rows;
        const int pixels = work.height * work.width;
        const int depth = work.shape.kernel * work.shape.kernel * work.shape.in;
        for (int start = 0; start < pixels; start += pixelsAtOnce) {
            const int end = std::min(pixels, start + pixelsAtOnce);
            const int pace = panel / ((end - start + Rows - 1) / Rows);
            for (int channel = 0; channel < work.shape.out; channel += panel) {
                const float *ahead = work.weights + (channel + panel) % work.shape.out * depth;
                for (int first = start; first < end; first += Rows, ahead += depth * pace)
                    directRows(work, first, std::min(Rows, end - first), channel, ahead, pace);
            }
        }
    }

    /// Bᵀ, on six values `step` apart.
    static void spread(const Vector *d, Vector *to, int step)
    {
        const Vector a = d[4 * step] - 4 * d[2 * step];
        const Vector b = d[3 * step] - 4 * d[step];
        const Vector c = d[4 * step] - d[2 * step];
        const Vector e = d[3 * step] - d[step];
        to[0] = 4 * d[0] - 5 * d[2 * step] + d[4 * step];
        to[step] = a + b;
        to[2 * step] = a - b;
        to[3 * step] = c + 2 * e;
        to[4 * step] = c - 2 * e;
        to[5 * step] = 4 * d[step] - 5 * d[3 * step] + d[5 * step];
    }

    /// Aᵀ, from six values to four.
    static void gather(const Vector *m, Vector *to, int step)
    {
        const Vector a = m[step] + m[2 * step];
        const Vector b = m[step] - m[2 * step];
        const Vector c = m[3 * step] + m[4 * step];
        const Vector d = m[3 * step] - m[4 * step];
        to[0] = m[0] + a + c;
        to[step] = b + 2 * d;
        to[2 * step] = a + 4 * c;
        to[3 * step] = b + 8 * d + m[5 * step];
    }

    static void transformTile(const Maps &input, int top, int left, float *to)
    {
        const int in = input.channels;
        for (int channel = 0; channel < in; channel += lanes) {
            std::array<Vector, points> read;
            std::array<Vector, points> half;
#pragma GCC unroll 6
            for (int y = 0; y < 6; ++y) {
#pragma GCC unroll 6
                for (int x = 0; x < 6; ++x)
                    load(read[y * 6 + x],
                         input.values + ((top + y) * input.width + left + x) * in + channel);
                spread(&read[y * 6], &half[y * 6], 1);
            }
#pragma GCC unroll 6
            for (int x = 0; x < 6; ++x) {
                spread(&half[x], &read[x], 6);
#pragma GCC unroll 6
                for (int y = 0; y < 6; ++y)
                    store(to + (y * 6 + x) * planeSize(in) + channel, read[y * 6 + x]);
            }
        }
    }

    static void restoreTile(const Work &work, const float *from, int top, int left, int channel)
    {
        std::array<Vector, points> read;
        std::array<Vector, points> half;
#pragma GCC unroll 6
        for (int x = 0; x < 6; ++x) {
#pragma GCC unroll 6
            for (int y = 0; y < 6; ++y)
                load(read[y * 6 + x], from + (y * 6 + x) * planeSize(panel));
            gather(&read[x], &half[x], 6);
        }
#pragma GCC unroll 4
        for (int y = 0; y < 4; ++y) {
            gather(&half[y * 6], &read[y * 6], 1);
#pragma GCC unroll 4
            for (int x = 0; x < 4; ++x) {
                if (top + y < work.height && left + x < work.width)
                    finish(work, (top + y) * work.width + left + x, channel, read[y * 6 + x]);
            }
        }
    }

    /// One point of `count` tiles, times that point's weights.
    static void multiplyTiles(const float *tiles, int count, int in, const float *weights,
                              float *to)
    {
        constexpr int pace = panel / ((tilesAtOnce + Rows - 1) / Rows);
        const float *ahead = weights + in * panel;
        for (int first = 0; first < count; first += Rows, ahead += in * pace) {
            Starts rows;
            for (int row = 0; row < Rows; ++row)
                rows[row] = tiles + std::min(first + row, count - 1) * in;
            Sums sums{};
            multiply(sums, rows, 0, in, weights, ahead, pace);
#pragma GCC unroll 8
            for (int row = 0; row < Rows; ++row) {
#pragma GCC unroll 4
                for (int v = 0; v < across; ++v) {
                    if (first + row < count)
                        store(to + (first + row) * panel + v * lanes, sums[row][v]);
                }
            }
        }
    }

    static void winograd(const Work &shared)
    {
        const Work work = shared;
        const int in = work.shape.in;
        const int columns = (work.width + 3) / 4;
        const int tiles = (work.height + 3) / 4 * columns;
        float *inputs = work.scratch;
        float *products = inputs + points * planeSize(in);
        for (int first = 0; first < tiles; first += tilesAtOnce) {
            const int count = std::min(tilesAtOnce, tiles - first);
            for (int i = 0; i < count; ++i)
                transformTile(work.input, (first + i) / columns * 4, (first + i) % columns * 4,
                              inputs + i * in);
            for (int channel = 0; channel < work.shape.out; channel += panel) {
                for (int point = 0; point < points; ++point)
                    multiplyTiles(inputs + point * planeSize(in), count, in,
                                  work.weights + (channel * points + point * panel) * in,
                                  products + point * planeSize(panel));
                for (int i = 0; i < count * across; ++i) {
                    const int tile = first + i / across;
                    restoreTile(work, products + i * lanes, tile / columns * 4, tile % columns * 4,
                                channel + i % across * lanes);
                }
            }
        }
    }
};

} // namespace sonograde::kernels
// NOLINTEND(bugprone-implicit-widening-of-multiplication-result)
