// The expected values are timm's: see tests/oracles/networks.py.
#include "core/base/File.h"
#include "core/base/Json.h"
#include "core/nn/Network.h"
#include "core/nn/Safetensors.h"
#include "core/nn/internal/TorchNetwork.h"
#include "tests/support/Plain.h"

using namespace sonograde;
using namespace sonograde::test;
namespace fs = std::filesystem;

namespace {

Json oracle(const char *key)
{
    return readJson(fs::canonical("/proc/self/exe").parent_path() / SONOGRADE_SOURCE
                    / "tests/oracles/networks.json")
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

std::shared_ptr<TorchNetwork> filled(const NetworkSpec &spec)
{
    auto network = std::make_shared<TorchNetwork>(spec);
    network->to(at::kDouble);
    const at::NoGradGuard noGradients;
    for (const auto &[name, tensor] : network->state()) {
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
    return network;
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

NetworkSpec specOf(const std::string &architecture, const Json &expected)
{
    return {.architecture = named<Architecture>(architecture).value(),
            .inputSize = expected.at("size")};
}

/// The worst relative error among the logits, the loss and every parameter's gradient.
double errorInATrainingStep(TorchNetwork &network, const Json &expected)
{
    const at::Tensor logits =
        network.head->logits(network.features(levels(4, expected.at("size")) / 255));
    const at::Tensor loss = network.head->loss(logits, at::arange(4), 1);
    loss.backward();

    const at::Tensor timm = at::tensor(expected.at("logits").get<std::vector<double>>());
    double worst = ((logits.flatten() - timm).norm() / timm.norm()).item<double>();
    worst = std::max(worst, std::abs(loss.item<double>() / expected.at("loss").get<double>() - 1));
    const auto gradients = expected.at("gradients").get<std::vector<std::array<double, 2>>>();
    EXPECT(gradients.size() == network.parameters().size());
    auto next = gradients.begin();
    for (const auto &[name, parameter] : network.state()) {
        if (!parameter.requires_grad())
            continue;
        const at::Tensor &gradient = parameter.grad();
        const auto [length, projection] = *next++;
        // A bias that a batch norm follows has no gradient but rounding error.
        const double scale = std::max(length, 1e-6);
        const auto ours = (gradient * noise(name, gradient.sizes())).sum().item<double>();
        worst = std::max({worst, std::abs(gradient.norm().item<double>() - length) / scale,
                          std::abs(ours - projection) / scale});
    }
    return worst;
}

void logitsAndGradientsAreTimms()
{
    const Json all = oracle("training");
    EXPECT(all.size() == namesOf(Architecture{}).size());
    for (const auto &entry : all.items()) {
        const double error =
            errorInATrainingStep(*filled(specOf(entry.key(), entry.value())), entry.value());
        std::cout << "         " << entry.key() << ": " << error << '\n';
        EXPECT(error < 1e-6);
    }
}

void aStrideOnTheWrongConvolutionIsCaught()
{
    // SE-ResNet with the stride where ResNet-50 has it: every shape still fits.
    const Json expected = oracle("training").at("seresnet50");
    const auto network = filled(specOf("seresnet50", expected));
    const auto layers = network->backbone->named_modules();
    layers["layer3.0.conv1"]->as<ConvolutionLayer>()->shape.stride = 1;
    layers["layer3.0.conv2"]->as<ConvolutionLayer>()->shape.stride = 2;
    EXPECT(errorInATrainingStep(*network, expected) > 0.1);
}

void everyFamilysAttentionIsGradCam()
{
    const Json all = oracle("inference");
    for (const auto &entry : all.items()) {
        const NetworkSpec spec = specOf(entry.key(), entry.value());
        const auto network = filled(spec);
        network->to(at::kFloat);
        writeTensors(scratch() / "weights", network->state());
        const NetworkOutput inference =
            Network(spec, scratch() / "weights").infer(pixels(spec.inputSize));
        const at::Tensor expected =
            at::tensor(entry.value().at("grad_cam_before_relu").get<std::vector<float>>());
        EXPECT(near(inference.score, entry.value().at("score"), 1e-4));
        EXPECT(inference.evidenceWidth >= 7);
        EXPECT(((at::tensor(inference.evidence) - expected).norm() / expected.norm()).item<double>()
               < 1e-4);
    }
}

void aNetworkCutShortStillGivesSevenCellsAndSurvivesHalfPrecision()
{
    for (std::size_t number = 0; number < namesOf(Architecture{}).size(); ++number) {
        const auto architecture = static_cast<Architecture>(number);
        const NetworkSpec spec{.architecture = architecture,
                               .blocks = {1, 1, 1},
                               .width = 8,
                               .headStages = architecture == Architecture::Vgg19 ? 1 : 2,
                               .inputSize = 32};
        const auto network = filled(spec);
        network->eval();
        network->saveForRelease(scratch() / "weights");
        const NetworkOutput inference = Network(spec, scratch() / "weights").infer(pixels(32));
        EXPECT(inference.evidenceWidth == 7);
        EXPECT(std::ssize(inference.features) == spec.features());
        const at::Tensor exact =
            network->head->scores(network->head->logits(network->features(levels(1, 32) / 255)));
        EXPECT(near(inference.score, exact.item<double>(), 1e-3));
    }
    EXPECT(errorOf([] { requireBackboneFits({}, scratch() / "weights"); }) == "weights-do-not-fit");
}

void averagingTheMirrorGivesAnImageAndItsMirrorOneAnswer()
{
    const NetworkSpec spec{.blocks = {1, 1}, .width = 8, .inputSize = 64, .averageMirror = true};
    filled(spec)->saveForRelease(scratch() / "weights");
    const Network network(spec, scratch() / "weights");
    const std::vector<float> mirrored = valuesOf(levels(1, 64).flip(3));
    const NetworkOutput one = network.infer(pixels(64));
    const NetworkOutput other =
        network.infer(std::vector<std::uint8_t>(mirrored.begin(), mirrored.end()));
    EXPECT(near(one.score, other.score, 1e-6));
    EXPECT(at::tensor(one.evidence)
               .view({8, 8})
               .flip(1)
               .allclose(at::tensor(other.evidence).view({8, 8}), 1e-4, 1e-4));
}

void anImagesOwnGainIsUndone()
{
    const auto network = filled({.blocks = {1}, .width = 8, .inputSize = 32, .ownGain = true});
    network->eval();
    const at::Tensor grey = levels(1, 32) / 510;
    EXPECT(network->features(grey).allclose(network->features(grey * 1.7)));
}

std::shared_ptr<NetworkHead> headOf(Head kind, int outputs)
{
    return TorchNetwork({.blocks = {1}, .width = 8, .head = kind, .outputs = outputs}).head;
}

void theWeightedLossIsPyTorchsTwoClassCrossEntropy()
{
    const at::Tensor logits = at::tensor({2.0, -1.0, 0.5, 3.0}).unsqueeze(1);
    const at::Tensor classes = at::tensor({1L, 1L, 0L, 0L});
    const at::Tensor twoClasses = at::cat({at::zeros_like(logits), logits}, 1);
    EXPECT(headOf(Head::Ordinal, 1)
               ->loss(logits, classes, 5)
               .allclose(at::cross_entropy_loss(twoClasses, classes, at::tensor({1.0, 5.0}))));
    EXPECT(headOf(Head::Classes, 2)
               ->loss(twoClasses, classes, 1)
               .allclose(at::cross_entropy_loss(twoClasses, classes)));
}

void gradesBecomeFrankAndHallsTargets()
{
    const std::vector<float> expected{0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1};
    // The loss falls as a logit rises just where the target is 1.
    const at::Tensor logits = at::zeros({4, 3}).requires_grad_();
    headOf(Head::Ordinal, 3)->loss(logits, at::arange(4), 1).backward();
    EXPECT(valuesOf(logits.grad() < 0) == expected);
}

void eachHeadScoresChoosesAndCountsErrorsInItsOwnWay()
{
    // As sigmoids these are 1/2, 3/4, 1/2 and 4/5, 1/2, 1/2. As a softmax, 1:3:1 and 4:1:1.
    const at::Tensor logits = at::tensor({1.0, 3.0, 1.0, 4.0, 1.0, 1.0}).log().view({2, 3});
    const at::Tensor labels = at::tensor({1L, 2L});
    const auto ordinal = headOf(Head::Ordinal, 3);
    EXPECT(ordinal->scores(logits).allclose(at::tensor({1.75, 1.8}) / 3));
    EXPECT(ordinal->errors(logits, labels).allclose(at::tensor({0.75, 0.2}) / 3));
    EXPECT(ordinal->choices(logits).empty());
    const auto classes = headOf(Head::Classes, 3);
    EXPECT(classes->scores(logits).allclose(at::tensor({3.0 / 5, 4.0 / 6})));
    EXPECT(valuesOf(classes->errors(logits, labels)) == std::vector<float>({0, 1}));
    EXPECT(classes->choices(logits) == std::vector({1, 0}));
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
                     TEST_CASE(everyFamilysAttentionIsGradCam),
                     TEST_CASE(aNetworkCutShortStillGivesSevenCellsAndSurvivesHalfPrecision),
                     TEST_CASE(averagingTheMirrorGivesAnImageAndItsMirrorOneAnswer),
                     TEST_CASE(anImagesOwnGainIsUndone),
                     TEST_CASE(theWeightedLossIsPyTorchsTwoClassCrossEntropy),
                     TEST_CASE(gradesBecomeFrankAndHallsTargets),
                     TEST_CASE(eachHeadScoresChoosesAndCountsErrorsInItsOwnWay),
                     TEST_CASE(safetensorsAreReadAsSpecifiedAndNeverPastTheirEnd)});
}
