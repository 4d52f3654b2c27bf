// The default path of inference, held to LibTorch's own operators.
#include "core/nn/Network.h"
#include "core/nn/internal/TorchNetwork.h"
#include "tests/support/Plain.h"

using namespace sonograde;
using namespace sonograde::test;

namespace {

constexpr auto channelsLast = at::MemoryFormat::ChannelsLast;

std::span<const float> spanOf(const at::Tensor &tensor)
{
    return {tensor.const_data_ptr<float>(), static_cast<std::size_t>(tensor.numel())};
}

/// The greatest difference, as a share of the greatest value.
double apart(const at::Tensor &ours, const at::Tensor &expected)
{
    return ((ours - expected).abs().max() / expected.abs().max()).item<double>();
}

void convolutionsAreLibTorchsInDoublePrecision()
{
    at::manual_seed(1);
    struct Trial
    {
        FastConvolution::Shape shape;
        int height;
        int width;
    };
    // Whole and ragged tiles, more than one group of them, and each way round Winograd.
    for (const auto &[shape, height, width] : {Trial{{64, 64, 3, 1}, 32, 32},
                                               {{16, 96, 3, 1}, 19, 27},
                                               {{256, 32, 3, 1}, 14, 14},
                                               {{32, 32, 3, 1}, 7, 5},
                                               {{8, 32, 3, 1}, 20, 20},
                                               {{32, 64, 3, 2}, 33, 18},
                                               {{1, 64, 7, 2}, 45, 64},
                                               {{48, 32, 1, 1}, 1, 1},
                                               {{64, 128, 1, 2}, 9, 10}}) {
        const at::Tensor input = at::randn({1, shape.in, height, width}).contiguous(channelsLast);
        const at::Tensor weights =
            at::randn({shape.out, shape.in, shape.kernel, shape.kernel}).contiguous(channelsLast);
        const at::Tensor bias = at::randn({shape.out});
        const at::Tensor plain = at::conv2d(input.to(at::kDouble), weights.to(at::kDouble),
                                            bias.to(at::kDouble), shape.stride, shape.kernel / 2);
        const at::Tensor residual = at::randn(plain.sizes()).contiguous(channelsLast);
        const Maps maps{input.const_data_ptr<float>(), height, width, shape.in};

        for (const Instructions instructions : {Instructions::Avx2, Instructions::Avx512}) {
            if (instructions > bestInstructions())
                continue;
            const FastConvolution fast(shape, spanOf(weights), spanOf(bias), instructions);
            const at::Tensor output = at::full_like(residual, NAN);
            fast.run(maps, nullptr, false, output.data_ptr<float>());
            EXPECT(apart(output, plain) < 2e-5);
            fast.run(maps, residual.const_data_ptr<float>(), true, output.data_ptr<float>());
            EXPECT(apart(output, (plain + residual).relu()) < 2e-5);
        }
    }
}

/// With statistics that fit its activations, and no scale or shift left at its neutral start.
std::shared_ptr<TorchNetwork> settled(const NetworkSpec &spec)
{
    const at::NoGradGuard noGradients;
    auto network = std::make_shared<TorchNetwork>(spec);
    network->randomise();
    for (const auto &[name, tensor] : network->state()) {
        if (tensor.dim() == 1 && tensor.requires_grad())
            tensor.add_(at::randn_like(tensor) * 0.1);
    }
    for (int step = 0; step < 30; ++step)
        network->features(at::rand({2, 1, 64, 64}));
    network->eval();
    return network;
}

void wholeNetworksGiveThePlainPathsAnswer()
{
    at::manual_seed(1);
    for (const NetworkSpec &spec :
         {NetworkSpec{},
          {.architecture = Architecture::ResNet50, .inputSize = 150},
          {.architecture = Architecture::SeResNet50, .blocks = {1, 1, 1}, .inputSize = 101},
          {.blocks = {1, 1, 1}, .width = 16, .inputSize = 64}}) {
        const auto plain = settled(spec);
        writeTensors(scratch() / "weights", plain->state());
        const at::Tensor bytes =
            at::randint(256, {1, 1, spec.inputSize, spec.inputSize}, at::kByte);
        const NetworkOutput fast =
            Network(spec, scratch() / "weights")
                .infer({bytes.const_data_ptr<std::uint8_t>(), bytes.nbytes()});

        const at::NoGradGuard noGradients;
        const at::Tensor features = plain->features(greyOf(bytes));
        EXPECT(apart(at::tensor(fast.features), features[0]) < 1e-4);
        EXPECT(near(fast.score, plain->head->scores(plain->head->logits(features)).item<double>(),
                    1e-5));
    }
}

void weightsThatChangeAfterwardsAreUsed()
{
    at::manual_seed(1);
    const at::NoGradGuard noGradients;
    const auto network = settled({.blocks = {1}, .inputSize = 64});
    const at::Tensor images = at::rand({3, 1, 64, 64});
    network->useFastKernels(true);
    const at::Tensor before = network->features(images);
    network->useFastKernels(false);
    network->state().at("bn1.bias").add_(1);
    const at::Tensor after = network->features(images);
    network->useFastKernels(true);
    EXPECT(apart(network->features(images), after) < 1e-4);
    EXPECT(apart(before, after) > 0.01);
}

} // namespace

int main()
{
    return runCases({TEST_CASE(convolutionsAreLibTorchsInDoublePrecision),
                     TEST_CASE(wholeNetworksGiveThePlainPathsAnswer),
                     TEST_CASE(weightsThatChangeAfterwardsAreUsed)});
}
