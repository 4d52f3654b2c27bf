#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace sonograde {

/// One image's feature maps, with the channels last.
struct Maps
{
    const float *values = nullptr;
    int height = 0;
    int width = 0;
    int channels = 0;
};

/// The vector instructions that our kernels are built for. Both give the same bits.
enum class Instructions : std::uint8_t { None, Avx2, Avx512 };

Instructions bestInstructions();

/// A trained convolution with its bias, residual and ReLU, for one image on one core. It pads by
/// half its kernel. LibTorch's CPU kernels have no Winograd transform, with which most of a
/// ResNet takes a quarter of the multiplications.
class FastConvolution
{
public:
    /// Output channels are computed this many at a time, and must be a multiple of it.
    static constexpr int panel = 32;

    struct Shape
    {
        int in = 0;
        int out = 0;
        int kernel = 1;
        int stride = 1;
    };

    /// `weights` is out × kernel × kernel × in.
    FastConvolution(Shape shape, std::span<const float> weights, std::span<const float> bias,
                    Instructions instructions = bestInstructions());

    int outputSide(int inputSide) const { return (inputSide - 1) / m_shape.stride + 1; }
    /// `residual` is null, or has the output's shape. It can be called from several threads.
    void run(const Maps &input, const float *residual, bool rectify, float *output) const;

private:
    Shape m_shape;
    Instructions m_instructions;
    std::vector<float> m_bias;
    std::shared_ptr<float> m_direct;
    /// Made on first use, since maps that are too small for it never need it.
    mutable std::shared_ptr<float> m_transformed;
    mutable std::once_flag m_transforming;
};

/// The greatest of each 3×3 window, at a stride of 2. Windows start `padding` outside the maps,
/// which must have whole panels of channels.
void maxPool(const Maps &input, int padding, int height, int width, float *output);

} // namespace sonograde
