#include "core/base/Names.h"
#include "core/base/Random.h"
#include "core/training/DeviceCheck.h"
#include "core/training/internal/Steps.h"
#include "tests/support/Plain.h"

#include <set>

using namespace sonograde;
using namespace sonograde::test;

namespace {

constexpr int side = 32;

/// Three images for each patient. With `honest`, brightness shows the label; otherwise it shows
/// only who the patient is, and the labels are arbitrary.
ImagePack makePack(int patients, bool honest)
{
    ImagePackWriter writer(scratch() / "pack", side);
    std::vector<Sample> samples;
    Random random{7};
    for (int patient = 0; patient < patients; ++patient) {
        const int label = patient % 4;
        const double level =
            honest ? 50 + 45 * label + random.uniform(-8, 8) : random.uniform(40, 200);
        const double grain = random.uniform(5, 30);
        for (int image = 0; image < 3; ++image) {
            std::vector<std::uint8_t> pixels(std::size_t{side} * side);
            for (std::uint8_t &pixel : pixels)
                pixel = static_cast<std::uint8_t>(level + random.uniform(-grain, grain));
            writer.add(pixels);
            samples.push_back({patient, label});
        }
    }
    writer.finish(samples);
    return ImagePack(scratch() / "pack");
}

TrainingJob makeJob(const ImagePack &pack, const char *name, std::optional<Probe> probe,
                    std::optional<Tuning> tuning)
{
    return {
        pack,
        {{{.blocks = {1, 1}, .width = 8, .inputSize = side}, {}}},
        {.folds = 3, .augmentation = {.jitter = 0.05}, .probe = std::move(probe), .tuning = tuning},
        scratch() / name,
        Device::Cpu};
}

/// The share of pairs with different labels that the scores put in the right order.
double concordance(const ImagePack &pack, const TrainedNetworks &trained)
{
    double right = 0;
    double pairs = 0;
    for (const std::size_t a : pack.all()) {
        for (const std::size_t b : pack.all()) {
            if (pack.samples()[a].label > pack.samples()[b].label) {
                right += trained.images[a].score > trained.images[b].score ? 1 : 0;
                ++pairs;
            }
        }
    }
    return right / pairs;
}

void foldsKeepPatientsWholeAndSpreadTheLabels()
{
    const ImagePack pack = makePack(20, true);
    std::multiset<std::size_t> heldOut;
    for (const Split &split : patientFolds(pack.samples(), pack.all(), 5, 1)) {
        std::map<int, int> labelOfPatient;
        for (const std::size_t index : split.heldOut)
            labelOfPatient[pack.samples()[index].patient] = pack.samples()[index].label;
        std::set<int> labels;
        for (const auto &[patient, label] : labelOfPatient)
            labels.insert(label);
        EXPECT(labelOfPatient.size() == 4 && labels.size() == 4);
        for (const std::size_t index : split.kept)
            EXPECT(!labelOfPatient.contains(pack.samples()[index].patient));
        heldOut.insert(split.heldOut.begin(), split.heldOut.end());
    }
    EXPECT(std::ranges::equal(heldOut, pack.all()));
    EXPECT(patientFolds(pack.samples(), pack.all(), 5, 1)[0].heldOut
           != patientFolds(pack.samples(), pack.all(), 5, 2)[0].heldOut);
}

void aProbeAndTuningBothLearnWhatIsThere()
{
    const ImagePack pack = makePack(24, true);
    EXPECT(concordance(pack, crossValidate(makeJob(pack, "probe", Probe{}, {}), {})) > 0.95);
    const Tuning tuning{.epochs = 12, .batchSize = 12, .learningRate = 0.05};
    EXPECT(concordance(pack, crossValidate(makeJob(pack, "tuning", {}, tuning), {})) > 0.9);
}

void nothingHeldOutReachesItsOwnFoldsNetwork()
{
    const ImagePack pack = makePack(24, false);
    const Tuning tuning{.epochs = 2, .batchSize = 12};
    const TrainedNetworks before = crossValidate(makeJob(pack, "before", Probe{}, tuning), {});

    // Another patient of the same fold gets another image: nothing fitted for the fold may move.
    const auto changed =
        static_cast<std::size_t>(std::ranges::find(before.images.begin() + 3, before.images.end(),
                                                   before.images[0].fold, &Unseen::fold)
                                 - before.images.begin());
    ImagePackWriter writer(scratch() / "changed", side);
    for (const std::size_t &index : pack.all())
        writer.add(index == changed ? std::vector<std::uint8_t>(std::size_t{side} * side, 255)
                                    : pack.read({&index, 1}));
    writer.finish(pack.samples());
    const TrainedNetworks after =
        crossValidate(makeJob(ImagePack(scratch() / "changed"), "after", Probe{}, tuning), {});
    for (const std::size_t index : pack.all())
        EXPECT((before.images[index] == after.images[index])
               == (before.images[index].fold == before.images[0].fold && index != changed));
}

void aRunStoppedAgainAndAgainEndsAsOneLeftAlone()
{
    const ImagePack pack = makePack(12, true);
    for (const Optimiser optimiser : {Optimiser::Sgd, Optimiser::AdamW}) {
        const Tuning tuning{.epochs = 4,
                            .batchSize = 6,
                            .optimiser = optimiser,
                            .learningRate = 0.01,
                            .rollingEpochs = 2,
                            .schedule = Schedule::Cosine,
                            .dropout = 0.2};
        const TrainedNetworks alone = crossValidate(makeJob(pack, "alone", {}, tuning), {});

        std::optional<TrainedNetworks> resumed;
        int stops = 0;
        for (; !resumed && stops < 100; ++stops) {
            std::stop_source source;
            int reports = 0;
            const auto stopSoon = [&](Stage, double) {
                if (++reports > 8)
                    source.request_stop();
            };
            errorOf([&] {
                resumed = crossValidate(makeJob(pack, "resumed", {}, tuning),
                                        {stopSoon, source.get_token()});
            });
        }
        EXPECT(stops > 4);
        EXPECT(resumed.value().images == alone.images);
        EXPECT(readFile(resumed.value().members.front().weights)
               == readFile(alone.members.front().weights));
        std::filesystem::remove_all(scratch() / "alone");
        std::filesystem::remove_all(scratch() / "resumed");
    }
}

void frozenStagesKeepTheirWeightsAndStatistics()
{
    const ImagePack pack = makePack(8, true);
    TrainingJob job =
        makeJob(pack, "job", {}, Tuning{.epochs = 2, .learningRate = 0.1, .frozenStages = 1});
    StoredNetwork &backbone = job.backbones.front();
    backbone.weights = scratch() / "start";
    Classifier(backbone.spec).saveForRelease(backbone.weights);
    const Tensors start = readTensors(backbone.weights);
    const Tensors end = readTensors(crossValidate(job, {}).members.front().weights);
    for (const char *name : {"conv1.weight", "layer1.0.conv2.weight", "layer1.0.bn1.running_mean"})
        EXPECT(start.at(name).equal(end.at(name)));
    EXPECT(!start.at("layer2.0.conv1.weight").equal(end.at("layer2.0.conv1.weight")));
}

void theCheckpointIsTheBestRollingMeanNotTheLuckiestEpoch()
{
    const std::vector<double> losses{9, 1, 9, 4, 4, 4, 8};
    EXPECT(bestEpoch(losses, 1) == 2);
    EXPECT(bestEpoch(losses, 3) == 6);
    EXPECT(bestEpoch(std::span(losses).first(3), 5) == 3);
}

void augmentationStaysWithinItsBounds()
{
    seedTorch({1});
    const at::Tensor images = at::full({400, 1, 16, 16}, 0.5);
    images.narrow(3, 0, 8).zero_();
    const Augmentation none{0, 0, 0, 0, 0, 1, false};
    EXPECT(augment(images, none).allclose(images, 0, 1e-5));

    const at::Tensor jittered = augment(images, {0.5, 0, 0.2, 0, 0, 1, false});
    EXPECT(jittered.narrow(3, 0, 8).max().item<double>() == 0);
    const at::Tensor levels = jittered.narrow(3, 8, 8).mean({1, 2, 3});
    EXPECT(near(levels.min().item<double>(), 0.4, 0.01)
           && near(levels.max().item<double>(), 0.6, 0.01));
    EXPECT(near(((levels - 0.5).abs() > 1e-4).sum().item<double>() / 400, 0.5, 0.1));

    const at::Tensor flipped = augment(images, {0, 0, 0, 0, 0, 1, true});
    EXPECT(near(flipped.narrow(3, 0, 8).mean().item<double>(), 0.25, 0.05));
}

void everyCropContainsTheBox()
{
    seedTorch({1});
    const at::Tensor images = at::ones({300, 1, 100, 100});
    images.narrow(2, 15, 70).narrow(3, 15, 70).zero_();
    const at::Tensor crops = augment(
        images, {.probability = 0, .crop = 0.75, .keep = 0.74, .surround = Surround::Mirrored});
    for (const int axis : {2, 3}) {
        for (const int edge : {0, -1})
            EXPECT(crops.select(axis, edge).min().item<double>() > 0.99);
    }
    EXPECT(crops.mean({1, 2, 3}).min().item<double>() < 0.2); // Some are barely larger than it.
}

void schedulesAreZhousStepsAndAWarmedCosine()
{
    const Tuning steps{.epochs = 210, .learningRate = 0.01, .schedule = Schedule::Step};
    EXPECT(steps.rateAt(34.9) == 0.01 && near(steps.rateAt(35), 1e-3, 1e-15)
           && near(steps.rateAt(209), 1e-7, 1e-15));
    const Tuning cosine{.epochs = 100, .learningRate = 1, .schedule = Schedule::Cosine};
    EXPECT(near(cosine.rateAt(5), 0.5, 1e-12) && near(cosine.rateAt(55), 0.5, 1e-12)
           && near(cosine.rateAt(100), 0, 1e-12));
}

void noMemberOfAnyEnsembleSeesAReservedPatient()
{
    const ImagePack pack = makePack(16, true);
    for (const Ensemble ensemble : {Ensemble::Folds, Ensemble::All}) {
        const auto train = [&](const ImagePack &images, const char *name) {
            TrainingJob job = makeJob(images, name, {}, Tuning{.epochs = 1, .validationOneIn = 0});
            job.folder /= nameOf(ensemble);
            job.plan.ensemble = ensemble;
            job.plan.members = 3;
            job.plan.reserveOneIn = 4;
            job.plan.cohortGrey = true;
            return crossValidate(job, {});
        };
        const TrainedNetworks before = train(pack, "before");
        EXPECT(std::ranges::count(before.images, Unseen::reserved, &Unseen::fold) == 12);
        ImagePackWriter writer(scratch() / "changed", side);
        for (const std::size_t &index : pack.all()) {
            writer.add(before.images[index].fold == Unseen::reserved
                           ? std::vector<std::uint8_t>(std::size_t{side} * side, 255)
                           : pack.read({&index, 1}));
        }
        writer.finish(pack.samples());
        const TrainedNetworks after = train(ImagePack(scratch() / "changed"), "after");
        EXPECT(before.members.size() == 3);
        for (std::size_t i = 0; i < 3; ++i) {
            EXPECT(before.members[i].spec == after.members[i].spec);
            EXPECT(readFile(before.members[i].weights) == readFile(after.members[i].weights));
            EXPECT(readFile(before.members[i].weights)
                   != readFile(before.members[(i + 1) % 3].weights));
        }
    }
}

void aPackOnTheDeviceGivesWhatOneOnTheDiskDoes()
{
    const ImagePack pack = makePack(8, true);
    const at::Device device = hardwareFor(Device::Auto).gpu ? at::kCUDA : at::kCPU;
    const DevicePack resident(pack, device, true);
    const DevicePack streamed(pack, device, false);
    const DevicePack::Order order = resident.order({23, 4, 9, 0});
    EXPECT(resident.grey(order, 1, 2).equal(streamed.grey(order, 1, 2)));
    EXPECT(valuesOf(resident.labels(order, 0, 3)) == std::vector<float>({3, 1, 3}));
}

void trainingInBFloat16LearnsAsInFloat32()
{
    const ImagePack pack = makePack(24, true);
    TrainingJob job = makeJob(
        pack, "job", {},
        Tuning{
            .epochs = 12, .batchSize = 12, .learningRate = 0.05, .precision = Precision::BFloat16});
    job.device = Device::Auto;
    EXPECT(concordance(pack, crossValidate(job, {})) > 0.9);
    EXPECT(checkDevice(job, 24).agrees);
}

void problemsAreNamed()
{
    const ImagePack pack = makePack(8, true);
    const Tuning wild{.epochs = 3, .batchSize = 4, .learningRate = 1e30};
    EXPECT(errorOf([&] { crossValidate(makeJob(pack, "wild", {}, wild), {}); }) == "diverged");
    TrainingJob job = makeJob(pack, "many", Probe{}, {});
    const auto exhausted = [](Stage, double) { at::empty({std::int64_t{1} << 50}); };
    EXPECT(errorOf([&] { crossValidate(job, {exhausted, {}}); }) == "out-of-memory");
    job.plan.folds = 9;
    EXPECT(errorOf([&] { crossValidate(job, {}); }) == "too-few-patients");
    std::filesystem::resize_file(scratch() / "pack" / "pixels.u8", 100);
    EXPECT(errorOf([] { ImagePack(scratch() / "pack"); }) == "truncated");
}

} // namespace

int main()
{
    return runCases({TEST_CASE(foldsKeepPatientsWholeAndSpreadTheLabels),
                     TEST_CASE(aProbeAndTuningBothLearnWhatIsThere),
                     TEST_CASE(nothingHeldOutReachesItsOwnFoldsNetwork),
                     TEST_CASE(aRunStoppedAgainAndAgainEndsAsOneLeftAlone),
                     TEST_CASE(frozenStagesKeepTheirWeightsAndStatistics),
                     TEST_CASE(theCheckpointIsTheBestRollingMeanNotTheLuckiestEpoch),
                     TEST_CASE(augmentationStaysWithinItsBounds),
                     TEST_CASE(everyCropContainsTheBox),
                     TEST_CASE(schedulesAreZhousStepsAndAWarmedCosine),
                     TEST_CASE(noMemberOfAnyEnsembleSeesAReservedPatient),
                     TEST_CASE(aPackOnTheDeviceGivesWhatOneOnTheDiskDoes),
                     TEST_CASE(trainingInBFloat16LearnsAsInFloat32), TEST_CASE(problemsAreNamed)});
}
