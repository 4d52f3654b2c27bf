#include "core/base/Events.h"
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
                                                   before.images[0].fold, &OutOfFoldScore::fold)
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
    startingFrom({backbone.spec, {}}, at::kCPU)->saveForRelease(backbone.weights);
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

at::Tensor augmented(const at::Tensor &images, const Augmentation &settings)
{
    return augment({images, at::zeros({images.size(0)}, at::kLong)}, settings).grey;
}

void augmentationStaysWithinItsBounds()
{
    seedTorch({1});
    const at::Tensor images = at::full({400, 1, 16, 16}, 0.5);
    images.narrow(3, 0, 8).zero_();
    const Augmentation none{0, 0, 0, 0, 0, 1, false};
    EXPECT(augmented(images, none).allclose(images, 0, 1e-5));

    const at::Tensor jittered = augmented(images, {0.5, 0, 0.2, 0, 0, 1, false});
    EXPECT(jittered.narrow(3, 0, 8).max().item<double>() == 0);
    const at::Tensor levels = jittered.narrow(3, 8, 8).mean({1, 2, 3});
    EXPECT(near(levels.min().item<double>(), 0.4, 0.01)
           && near(levels.max().item<double>(), 0.6, 0.01));
    EXPECT(near(((levels - 0.5).abs() > 1e-4).sum().item<double>() / 400, 0.5, 0.1));

    const at::Tensor flipped = augmented(images, {0, 0, 0, 0, 0, 1, true});
    EXPECT(near(flipped.narrow(3, 0, 8).mean().item<double>(), 0.25, 0.05));
}

void everyCropContainsTheBox()
{
    seedTorch({1});
    const at::Tensor images = at::ones({300, 1, 100, 100});
    images.narrow(2, 15, 70).narrow(3, 15, 70).zero_();
    const at::Tensor crops = augmented(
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
        EXPECT(std::ranges::count(before.images, OutOfFoldScore::reserved, &OutOfFoldScore::fold)
               == 12);
        ImagePackWriter writer(scratch() / "changed", side);
        for (const std::size_t &index : pack.all()) {
            writer.add(before.images[index].fold == OutOfFoldScore::reserved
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

/// Noisy images with a bright disc somewhere in each, and masks that are 1 on the disc.
TrainingJob makeDiscJob(int images)
{
    ImagePackWriter pictures(scratch() / "pack", side);
    ImagePackWriter masks(scratch() / "masks", side);
    std::vector<Sample> samples;
    Random random{3};
    for (int image = 0; image < images; ++image) {
        const double left = random.uniform(8, 24);
        const double top = random.uniform(8, 24);
        const double radius = random.uniform(6, 9);
        std::vector<std::uint8_t> pixels;
        std::vector<std::uint8_t> mask;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                mask.push_back(std::hypot(x - left, y - top) < radius ? 1 : 0);
                pixels.push_back(
                    static_cast<std::uint8_t>(60 + 120 * mask.back() + random.uniform(-30, 30)));
            }
        }
        pictures.add(pixels);
        masks.add(mask);
        samples.push_back({image, 0});
    }
    pictures.finish(samples);
    masks.finish(samples);
    TrainingJob job = makeJob(ImagePack(scratch() / "pack"), "discs", {}, {});
    job.masks = ImagePack(scratch() / "masks");
    return job;
}

/// Of each of N×S×S pairs of boolean masks.
at::Tensor dice(const at::Tensor &one, const at::Tensor &other)
{
    return 2.0 * (one & other).sum({1, 2}) / (one.sum({1, 2}) + other.sum({1, 2}));
}

/// A number from each of the job's events of one kind, for the first fold.
std::vector<double> logged(const TrainingJob &job, const char *kind, const char *key)
{
    std::vector<double> values;
    for (const Json &event : readEvents(job.folder)) {
        if (event.at("event") == kind && event.at("fold") == 0)
            values.push_back(event.at(key).get<double>());
    }
    return values;
}

void aPerPixelHeadLearnsAndInfersOnTheSameEngine()
{
    TrainingJob job = makeDiscJob(48);
    NetworkSpec &spec = job.backbones.front().spec;
    spec.averageMirror = true;
    spec.head = Head::Pixels;
    spec.outputs = 2;
    job.plan.folds = 2;
    job.plan.ensemble = Ensemble::Folds;
    job.plan.augmentation.flip = true;
    job.plan.tuning = Tuning{.epochs = 12,
                             .batchSize = 6,
                             .optimiser = Optimiser::AdamW,
                             .learningRate = 0.01,
                             .rollingEpochs = 1,
                             .schedule = Schedule::Cosine,
                             .repeats = 2};
    const TrainedNetworks trained = crossValidate(job, {});

    for (const char *key : {"loss", "validation_loss"}) {
        const std::vector<double> losses = logged(job, "epoch", key);
        EXPECT(losses.size() == 12 && losses.back() < losses.front() / 4);
    }

    // The stored network outlines discs that it was not trained on, as it did when it was scored.
    const Network network(trained.folds.at(0).spec, trained.folds.at(0).weights);
    std::vector<at::Tensor> overlaps;
    std::vector<at::Tensor> errors;
    for (const std::size_t &index : job.pack.all()) {
        if (trained.images[index].fold != 0)
            continue;
        const NetworkOutput inference = network.infer(job.pack.read({&index, 1}));
        EXPECT(near(inference.score, trained.images[index].score, 0.002));
        const at::Tensor grid =
            at::tensor(inference.evidence).view({1, 1, -1, inference.evidenceWidth});
        const at::Tensor truth = byteBatch(job.masks->read({&index, 1}), side).to(at::kFloat);
        errors.push_back(at::abs((grid > 0.5).to(at::kFloat)
                                 - at::adaptive_avg_pool2d(truth, grid.sizes().slice(2)))
                             .flatten());
        overlaps.push_back(dice(at::upsample_bilinear2d(grid, {side, side}, false)[0] > 0.5,
                                byteBatch(job.masks->read({&index, 1}), side)[0] > 0));
    }
    const auto overlap = at::cat(overlaps).mean().item<double>();
    std::cout << "         Dice: " << overlap << '\n';
    EXPECT(overlaps.size() == 24 && overlap > 0.9);
    EXPECT(near(logged(job, "fold", "held_out_error").at(0), at::cat(errors).mean().item<double>(),
                0.002));
}

void masksMoveWithTheirImages()
{
    const TrainingJob job = makeDiscJob(40);
    const DevicePack pack(job, at::kCPU, true);
    const Batch plain = pack.batch(pack.select(job.pack.all()));
    seedTorch({1});
    const Batch moved = augment(
        plain,
        {.probability = 1, .jitter = 0, .rotationDegrees = 90, .flip = true, .stretch = 0.2});
    EXPECT(dice(moved.grey.squeeze(1) > 120.0 / 255, moved.labels == 1).mean().item<double>()
           > 0.95);
    EXPECT(dice(plain.labels == 1, moved.labels == 1).mean().item<double>() < 0.7);
}

void aPackOnTheDeviceGivesWhatOneOnTheDiskDoes()
{
    TrainingJob job = makeJob(makePack(8, true), "job", {}, {});
    const at::Device device = hardwareFor(Device::Auto).gpu ? at::kCUDA : at::kCPU;
    const auto batchOf = [&](bool resident) {
        const DevicePack pack(job, device, resident);
        return pack.batch(pack.select({0, 23, 4, 9, 1}).slice(1, 3));
    };
    EXPECT(batchOf(true).grey.equal(batchOf(false).grey));
    EXPECT(valuesOf(batchOf(true).labels) == std::vector<float>({3, 1, 3}));
    job = makeDiscJob(24);
    const at::Tensor masks = byteBatch(job.masks->read(Indices{23, 4, 9}), side);
    for (const bool resident : {true, false})
        EXPECT(valuesOf(batchOf(resident).labels) == valuesOf(masks));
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
    return runCases(
        {TEST_CASE(foldsKeepPatientsWholeAndSpreadTheLabels),
         TEST_CASE(aProbeAndTuningBothLearnWhatIsThere),
         TEST_CASE(nothingHeldOutReachesItsOwnFoldsNetwork),
         TEST_CASE(aRunStoppedAgainAndAgainEndsAsOneLeftAlone),
         TEST_CASE(frozenStagesKeepTheirWeightsAndStatistics),
         TEST_CASE(theCheckpointIsTheBestRollingMeanNotTheLuckiestEpoch),
         TEST_CASE(augmentationStaysWithinItsBounds), TEST_CASE(everyCropContainsTheBox),
         TEST_CASE(schedulesAreZhousStepsAndAWarmedCosine),
         TEST_CASE(noMemberOfAnyEnsembleSeesAReservedPatient),
         TEST_CASE(aPerPixelHeadLearnsAndInfersOnTheSameEngine),
         TEST_CASE(masksMoveWithTheirImages), TEST_CASE(aPackOnTheDeviceGivesWhatOneOnTheDiskDoes),
         TEST_CASE(trainingInBFloat16LearnsAsInFloat32), TEST_CASE(problemsAreNamed)});
}
