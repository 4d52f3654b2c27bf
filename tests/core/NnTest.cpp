// The expected values are timm's: see tests/oracles/resnet.py.
#include "core/base/File.h"
#include "core/base/Json.h"
#include "core/nn/Network.h"
#include "core/nn/internal/Classifier.h"
#include "tests/support/Plain.h"

#include <torch/nn/modules/conv.h>

using namespace sonograde;
using namespace sonograde::test;
namespace fs = std::filesystem;

namespace {

Json oracle(const char *key)
{
    return readJson(fs::canonical("/proc/self/exe").parent_path() / SONOGRADE_SOURCE
                    / "tests/oracles/resnet.json")
        .at(key);
}

at::Tensor noise(const std::string &name, at::IntArrayRef shape)
{
    std::uint32_t seed = 0;
    for (const char letter : name)
        seed = seed * 31 + letter;
    at::Tensor tensor = at::empty(shape, at::kDouble);
    std::uint64_t index = seed;
    for (double &value : std::span(tensor.data_ptr<double>(), tensor.numel())) {
        std::uint64_t z = index++ * 0x9E3779B97F4A7C15;
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
        value = static_cast<double>(z >> 11) * 0x1p-52 - 1;
    }
    return tensor;
}

std::shared_ptr<Classifier> filled(const NetworkSpec &spec)
{
    auto classifier = std::make_shared<Classifier>(spec);
    classifier->to(at::kDouble);
    const at::NoGradGuard noGradients;
    for (const auto &[name, tensor] : classifier->state()) {
        if (tensor.dim() == 0 || name.starts_with("fc.feature_"))
            continue;
        const at::Tensor values = noise(name, tensor.sizes());
        if (tensor.dim() > 1)
            tensor.copy_(values * std::sqrt(2.0 / static_cast<double>(tensor[0].numel())));
        else
            tensor.copy_(name.ends_with("weight") || name.ends_with("running_var")
                             ? 1 + 0.5 * values
                             : 0.2 * values);
    }
    return classifier;
}

at::Tensor levels(int count, int size)
{
    return ((noise("images", {count, 1, size, size}) + 1) * 128).floor();
}

std::vector<std::uint8_t> pixels(int size)
{
    const std::vector<float> values = valuesOf(levels(1, size));
    return {values.begin(), values.end()};
}

/// The worst relative error among the logits, the loss and every parameter's gradient.
double errorInATrainingStep(Classifier &classifier, const Json &expected)
{
    const at::Tensor logits = classifier.logits(classifier.featureMaps(levels(4, 96) / 255));
    const at::Tensor loss = ordinalLoss(logits, at::arange(4));
    loss.backward();

    const at::Tensor timm = at::tensor(expected.at("logits").get<std::vector<double>>());
    double worst = ((logits.flatten() - timm).norm() / timm.norm()).item<double>();
    worst = std::max(worst, std::abs(loss.item<double>() / expected.at("loss").get<double>() - 1));
    const Tensors state = classifier.state();
    EXPECT(expected.at("gradients").size() == classifier.parameters().size());
    for (const auto &entry : expected.at("gradients").items()) {
        const at::Tensor gradient = state.at(entry.key()).grad();
        const auto [length, projection] = entry.value().get<std::array<double, 2>>();
        const auto ours = (gradient * noise(entry.key(), gradient.sizes())).sum().item<double>();
        worst = std::max({worst, std::abs(gradient.norm().item<double>() / length - 1),
                          std::abs(ours - projection) / length});
    }
    return worst;
}

void logitsAndGradientsAreTimms()
{
    EXPECT(errorInATrainingStep(*filled({}), oracle("resnet18")) < 1e-9);
    EXPECT(errorInATrainingStep(*filled({.blocks = {3, 4, 6, 3}}), oracle("resnet34")) < 1e-9);
}

void aStrideOnTheWrongConvolutionIsCaught()
{
    const auto classifier = filled({});
    const auto layers = classifier->backbone->named_modules();
    layers["layer3.0.conv1"]->as<torch::nn::Conv2d>()->options.stride(1);
    layers["layer3.0.conv2"]->as<torch::nn::Conv2d>()->options.stride(2);
    EXPECT(errorInATrainingStep(*classifier, oracle("resnet18")) > 0.1);
}

void attentionWithoutABackwardPassIsGradCam()
{
    const Json expected = oracle("inference");
    const auto signedMap = expected.at("grad_cam_before_relu").get<std::vector<double>>();
    Tensors state = filled({})->state();
    // Negating the head shows the half of the map that the ReLU hides.
    for (const double sign : {1.0, -1.0}) {
        writeTensors(scratch() / "weights", state);
        const Inference inference = Network({}, scratch() / "weights").infer(pixels(256));
        EXPECT(sign < 0 || near(inference.score, expected.at("score"), 1e-5));
        EXPECT(inference.attentionWidth == 8);
        for (std::size_t cell = 0; cell < signedMap.size(); ++cell)
            EXPECT(near(inference.attention.at(cell), std::max(0.0, sign * signedMap[cell]), 1e-3));
        state["fc.weight"] = -state["fc.weight"];
    }
}

void aSmallNetworkStillGivesSevenCellsAndSurvivesHalfPrecision()
{
    const NetworkSpec spec{.blocks = {1, 1, 1}, .width = 8, .headStages = 2, .inputSize = 32};
    const auto classifier = filled(spec);
    classifier->eval();
    classifier->saveForRelease(scratch() / "weights");
    const Inference inference = Network(spec, scratch() / "weights").infer(pixels(32));
    EXPECT(inference.attentionWidth == 7);
    EXPECT(inference.features.size() == 16 + 32);
    const at::Tensor exact =
        ordinalScore(classifier->logits(classifier->featureMaps(levels(1, 32) / 255)));
    EXPECT(near(inference.score, exact.item<double>(), 1e-3));
    EXPECT(errorOf([] { requireBackboneFits({}, scratch() / "weights"); }) == "weights-do-not-fit");
}

void gradesBecomeFrankAndHallsTargets()
{
    const std::vector<float> expected{0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1};
    EXPECT(valuesOf(ordinalTargets(at::arange(4), 3)) == expected);
}

void safetensorsAreReadAsSpecifiedAndNeverPastTheirEnd()
{
    const auto read = [](const std::string &header) {
        const std::array<std::uint64_t, 1> length{header.size()};
        writeFile(scratch() / "file", std::string(bytesOf(length)) + header
                                          + std::string(bytesOf(std::array{1.5F, -2.0F})));
        return readSafetensors(scratch() / "file");
    };
    const std::vector expected{1.5F, -2.0F};
    EXPECT(read(R"({"__metadata__":{},"a":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}})")
               .at("a")
               .floats()
           == expected);
    for (const char *header :
         {R"({"a":{"dtype":"F32","shape":[3],"data_offsets":[0,12]}})",
          R"({"a":{"dtype":"F32","shape":[3],"data_offsets":[0,8]}})",
          R"({"a":{"dtype":"F32","shape":[4611686018427387906],"data_offsets":[0,8]}})",
          R"({"a":{"dtype":"F32"}})", "PK, a pickle"})
        EXPECT(errorOf([&] { read(header); }) == "bad-weights");
}

} // namespace

int main()
{
    return runCases({TEST_CASE(logitsAndGradientsAreTimms),
                     TEST_CASE(aStrideOnTheWrongConvolutionIsCaught),
                     TEST_CASE(attentionWithoutABackwardPassIsGradCam),
                     TEST_CASE(aSmallNetworkStillGivesSevenCellsAndSurvivesHalfPrecision),
                     TEST_CASE(gradesBecomeFrankAndHallsTargets),
                     TEST_CASE(safetensorsAreReadAsSpecifiedAndNeverPastTheirEnd)});
}
