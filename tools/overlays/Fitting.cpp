#include "tools/overlays/Fitting.h"

#include "core/nn/OverlayNetwork.h"
#include "core/nn/internal/OverlayLayers.h"
#include "core/nn/internal/TorchNetwork.h"
#include "core/preprocess/Overlays.h"

#include <torch/optim/adam.h>

#include <format>
#include <iostream>

namespace sonograde {
namespace {

constexpr int side = 128;
constexpr int batchSize = 24;
constexpr double learningRate = 0.01;
constexpr int warmingSteps = 100;
constexpr int stepsToASave = 250;

struct Batch
{
    at::Tensor pixels;
    at::Tensor drawn;
    at::Tensor lettering;
};

Batch batchOf(const std::vector<cv::Mat> &scans, const Fonts &fonts, int step)
{
    std::array<std::vector<at::Tensor>, 3> parts;
    for (int i = 0; i < batchSize; ++i) {
        Dice dice(std::uint64_t{batchSize} * step + i);
        const Example example = trainingExample(scans, fonts, side, dice);
        const std::array mats{overlayInput(example.picture), example.drawn, example.lettering};
        for (std::size_t part = 0; part < parts.size(); ++part)
            parts[part].push_back(
                at::from_blob(mats[part].data, {side, side, mats[part].channels()}, at::kByte)
                    .clone());
    }
    constexpr int cell = OverlayNetwork::cell;
    return {at::stack(parts[0]), at::stack(parts[1]).view({-1, 1, side, side}),
            at::stack(parts[2])
                .view({-1, 1, side, side})
                .slice(2, cell / 2, side, cell)
                .slice(3, cell / 2, side, cell)};
}

/// Cross-entropy, and again for each picture's worst false alarm: a frame is wrongly held back by
/// its one worst place, and not by its average.
at::Tensor lossOf(const at::Tensor &logits, const at::Tensor &truth, double positiveWeight)
{
    constexpr double worstWeight = 0.02;
    const at::Tensor yes = (truth == 255).to(at::kFloat);
    const at::Tensor no = (truth == 0).to(at::kFloat);
    return at::binary_cross_entropy_with_logits(logits, yes, yes * positiveWeight + no)
           + worstWeight
                 * at::softplus(std::get<0>((logits + 99 * (no - 1)).flatten(1).max(1))).mean();
}

/// One step of Muon (Jordan et al. 2024): momentum, made orthogonal by Newton and Schulz's
/// iteration.
void stepMuon(const at::Tensor &weight, const at::Tensor &momentum, double rate)
{
    constexpr double kept = 0.95;
    constexpr double decay = 0.1;
    const at::NoGradGuard noGradients;
    momentum.mul_(kept).add_(weight.grad());
    at::Tensor update = (weight.grad() + kept * momentum).reshape({weight.size(0), -1});
    update /= update.norm() + 1e-7;
    for (int iteration = 0; iteration < 5; ++iteration) {
        const at::Tensor gram = update.mm(update.t());
        update = 3.4445 * update + (2.0315 * gram.mm(gram) - 4.775 * gram).mm(update);
    }
    weight.mul_(1 - rate * decay).sub_(update.view(weight.sizes()), rate);
}

} // namespace

void fitOverlayNetwork(const std::vector<cv::Mat> &scans, const Fonts &fonts, int steps,
                       const std::filesystem::path &file)
{
    at::manual_seed(1);
    keepFreedMemory();
    OverlayLayers network;
    for (const auto &layer : network.layers)
        layer->convolution->randomise();
    Tensors state = stateOf(network);
    const at::Tensor done = state["steps"] = at::zeros({}, at::kLong);
    if (std::filesystem::exists(file))
        copyInto(state, readTensors(file), file);

    std::vector<std::pair<at::Tensor, at::Tensor>> kernels;
    std::vector<at::Tensor> others;
    for (const at::Tensor &parameter : network.parameters()) {
        if (parameter.dim() == 4)
            kernels.emplace_back(parameter, at::zeros_like(parameter));
        else
            others.push_back(parameter);
    }
    torch::optim::Adam adam(others);

    std::array<double, 2> sums{};
    for (int step = done.item<int>() + 1; step <= steps; ++step) {
        const double rate =
            learningRate * std::min(1.0 * step / warmingSteps, 1.01 - 1.0 * step / steps);
        const Batch batch = batchOf(scans, fonts, step);
        const auto logits = network.forward(batch.pixels);
        const std::array losses{lossOf(logits.drawn, batch.drawn, 2),
                                lossOf(logits.lettering, batch.lettering, 2)};
        network.zero_grad();
        (losses[0] + losses[1]).backward();
        adam.param_groups().front().options().set_lr(rate / 2);
        adam.step();
        for (const auto &[weight, momentum] : kernels)
            stepMuon(weight, momentum, rate);

        sums = {sums[0] + losses[0].item<double>(), sums[1] + losses[1].item<double>()};
        if (step % stepsToASave == 0 || step == steps) {
            done.fill_(step);
            writeTensors(file, state);
            std::cout << std::format("step {}: loss {:.4f} for ink, {:.4f} for lettering\n", step,
                                     sums[0] / stepsToASave, sums[1] / stepsToASave)
                      << std::flush;
            sums = {};
        }
    }
}

} // namespace sonograde
