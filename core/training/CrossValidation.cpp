#include "core/training/CrossValidation.h"

#include "core/base/Events.h"
#include "core/training/internal/Steps.h"

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

struct FoldResult
{
    std::optional<double> penalty;
    std::optional<int> epoch;
    /// Of the held-out images, in the pack's order.
    std::vector<float> scores;
    /// Only for a head of classes.
    std::vector<int> choices;

    static void fields(auto &self, auto &&field)
    {
        field("penalty", self.penalty);
        field("epoch", self.epoch);
        field("scores", self.scores);
        field("choices", self.choices);
    }
};

/// One network to train. Folds are numbered 0, 1, 2, … and fits on all patients -1, -2, -3, …
struct Run
{
    int number = 0;

    int member() const { return number < 0 ? -1 - number : number; }
    std::string name() const
    {
        if (number >= 0)
            return std::to_string(number);
        return number == -1 ? "all" : std::format("all-{}", member());
    }
};

std::pair<double, double> greyStatistics(const ImagePack &pack, const Indices &indices)
{
    std::uint64_t sum = 0;
    std::uint64_t squares = 0;
    for (const std::size_t &index : indices) {
        for (const std::uint64_t level : pack.read({&index, 1})) {
            sum += level;
            squares += level * level;
        }
    }
    const double count = static_cast<double>(indices.size()) * pack.imageSize() * pack.imageSize();
    const double mean = static_cast<double>(sum) / count;
    const double variance = static_cast<double>(squares) / count - mean * mean;
    return {mean / 255, std::sqrt(std::max(variance, 1.0)) / 255};
}

class Trainer
{
public:
    Trainer(const TrainingJob &job, const Progress &progress)
        : m_job(job), m_progress(progress), m_hardware(hardwareFor(job.device)),
          m_division(divide(job.pack.samples(), job.plan)), m_pack(job, m_hardware),
          m_backbones(job.backbones)
    {
        const auto grey = job.plan.cohortGrey
                              ? std::optional(greyStatistics(job.pack, m_division.training))
                              : std::nullopt;
        for (StoredNetwork &backbone : m_backbones) {
            backbone.spec.validate();
            job.plan.validate(backbone.spec);
            requireSetting(backbone.spec.inputSize == job.pack.imageSize(), "network.input_size",
                           "the size of the pack's images, "
                               + std::to_string(job.pack.imageSize()));
            if (grey)
                std::tie(backbone.spec.greyMean, backbone.spec.greyDeviation) = *grey;
        }
        at::globalContext().setBenchmarkCuDNN(true); // Every batch but the last has one shape.
        fs::create_directories(job.folder);
        logEvent(job.folder, "training",
                 {{"device", m_hardware.name},
                  {"precision", usesBFloat16(job.plan.tuning, m_hardware) ? "bfloat16" : "float32"},
                  {"patients", countPatients(job.pack.samples())},
                  {"images", job.pack.samples().size()},
                  {"folds", job.plan.folds},
                  {"networks", job.plan.folds + job.plan.refits()}});
    }

    void trainPart(Part part) const
    {
        const Plan &plan = m_job.plan;
        std::vector<Run> own;
        for (int unit = 0; unit < plan.folds + plan.refits(); ++unit) {
            if (part.has(unit))
                own.push_back({unit < plan.folds ? unit : plan.folds - 1 - unit});
        }
        for (std::size_t i = 0; i < own.size(); ++i) {
            const Progress progress = m_progress.part(Stage::Training, i, own.size());
            if (own[i].number >= 0)
                fold(own[i], progress);
            else if (!plan.tuning || std::ssize(checkpointEpochs()) == plan.folds)
                refit(own[i], progress);
        }
    }

    TrainedNetworks trainAll() const
    {
        trainPart({});
        const Plan &plan = m_job.plan;
        TrainedNetworks trained{std::vector<OutOfFoldScore>(m_job.pack.samples().size()), {}, {}};
        for (int number = 0; number < plan.folds; ++number) {
            const auto result = fromJson<FoldResult>(readJson(file({number}, ".json")));
            record(trained, m_division.folds[number].heldOut, number, result, 1);
            if (keepsFolds() && fs::exists(stored({number}).weights))
                trained.folds.push_back(stored({number}));
        }
        for (int member = 0; member < plan.refits(); ++member)
            trained.members.push_back(stored({-1 - member}));
        if (plan.ensemble == Ensemble::Folds)
            trained.members = trained.folds;

        for (std::size_t i = 0; !m_division.reserved.empty() && i < trained.members.size(); ++i) {
            FoldResult result;
            score(*load(trained.members[i]), m_division.reserved, result);
            record(trained, m_division.reserved, OutOfFoldScore::reserved, result,
                   trained.members.size());
        }
        return trained;
    }

private:
    bool keepsFolds() const { return m_job.plan.tuning || m_job.plan.ensemble == Ensemble::Folds; }

    fs::path file(Run run, const char *extension) const
    {
        return m_job.folder / "folds" / (run.name() + extension);
    }

    std::size_t backboneOf(Run run) const { return run.member() % m_job.backbones.size(); }

    StoredNetwork stored(Run run) const
    {
        return {m_backbones[backboneOf(run)].spec, file(run, ".safetensors")};
    }

    std::shared_ptr<TorchNetwork> load(const StoredNetwork &saved) const
    {
        auto network = std::make_shared<TorchNetwork>(saved.spec);
        network->loadState(readTensors(saved.weights), saved.weights);
        network->to(m_pack.device());
        return network;
    }

    /// Each member of an ensemble has its own seed. With a probe all have the same, because they
    /// share the features of one starting backbone.
    std::shared_ptr<TorchNetwork> startingNetwork(Run run) const
    {
        if (m_job.plan.probe || m_job.plan.ensemble == Ensemble::None)
            seedTorch({m_job.plan.seed});
        else
            seedTorch({m_job.plan.seed, run.number});
        return startingFrom(m_backbones[backboneOf(run)], m_pack.device());
    }

    /// The starting backbone was not trained on this cohort, so all folds share these features.
    at::Tensor frozenFeatures(TorchNetwork &starting, std::size_t backbone, int copies) const
    {
        std::vector<at::Tensor> features;
        for (int copy = 0; copy <= copies; ++copy) {
            const std::string name =
                backbone ? std::format("{}-{}", backbone, copy) : std::to_string(copy);
            const fs::path cached = m_job.folder / "features" / (name + ".safetensors");
            if (!fs::exists(cached)) {
                seedTorch({m_job.plan.seed, copy});
                const auto augmentation =
                    copy ? std::optional(m_job.plan.augmentation) : std::nullopt;
                const at::Tensor computed =
                    featuresOf(starting, m_pack, m_job.pack.all(), augmentation,
                               m_progress.part(Stage::Features, copy, copies + 1));
                writeTensors(cached, {{"features", computed}});
            }
            features.push_back(readTensors(cached).at("features"));
        }
        return at::stack(features);
    }

    FoldResult fit(TorchNetwork &network, Run run, const Split &split,
                   const std::optional<Tuning> &tuning, const Progress &progress) const
    {
        FoldResult result;
        if (const auto &probe = m_job.plan.probe) {
            const at::Tensor features = frozenFeatures(network, backboneOf(run), probe->copies);
            progress.report(Stage::Training, 0, 1);
            result.penalty = fitProbe(dynamic_cast<PooledHead &>(*network.head), features,
                                      m_job.pack, split.kept, *probe, m_job.plan.seed);
        }
        if (tuning) {
            const bool bfloat16 = usesBFloat16(tuning, m_hardware);
            const fs::path checkpoint = file(run, ".checkpoint");
            result.epoch =
                tune(network, {m_job, m_pack, *tuning, bfloat16, run.number, split, checkpoint},
                     progress);
        }
        return result;
    }

    /// Of the folds that have finished, in rising order.
    std::vector<int> checkpointEpochs() const
    {
        std::vector<int> epochs;
        for (int number = 0; number < m_job.plan.folds; ++number) {
            if (const fs::path result = file({number}, ".json"); fs::exists(result))
                epochs.push_back(fromJson<FoldResult>(readJson(result)).epoch.value_or(0));
        }
        std::ranges::sort(epochs);
        return epochs;
    }

    void fold(Run run, const Progress &progress) const
    {
        if (fs::exists(file(run, ".json")))
            return;
        const Split &outer = m_division.folds.at(run.number);
        const std::optional<Tuning> &tuning = m_job.plan.tuning;
        Split inner{outer.kept, {}};
        if (tuning && tuning->validationOneIn) {
            inner = patientFolds(m_job.pack.samples(), outer.kept, tuning->validationOneIn,
                                 m_job.plan.seed)
                        .front();
        }
        auto network = startingNetwork(run);
        FoldResult result = fit(*network, run, inner, tuning, progress);
        if (keepsFolds()) { // Scored as it is stored, in half precision.
            network->saveForRelease(stored(run).weights);
            network = load(stored(run));
        }
        const at::Tensor logits = score(*network, outer.heldOut, result);
        const at::Tensor errors =
            network->head->errors(logits, m_pack.labels(m_pack.select(outer.heldOut)));
        writeJson(file(run, ".json"), toJson(result));
        finish(run, result, errors.mean(at::kDouble).item<double>());
    }

    void refit(Run run, const Progress &progress) const
    {
        if (fs::exists(stored(run).weights))
            return;
        std::optional<Tuning> tuning = m_job.plan.tuning;
        if (const std::vector<int> epochs = checkpointEpochs(); tuning && !epochs.empty())
            tuning->epochs = epochs[epochs.size() / 2];
        const auto network = startingNetwork(run);
        const FoldResult result = fit(*network, run, {m_division.training, {}}, tuning, progress);
        network->saveForRelease(stored(run).weights);
        finish(run, result);
    }

    /// Sets the result's scores and choices, and returns the logits.
    at::Tensor score(TorchNetwork &network, const Indices &indices, FoldResult &result) const
    {
        at::Tensor logits = logitsOf(network, m_pack, indices, m_progress.silent());
        result.scores = valuesOf(network.head->scores(logits));
        result.choices = network.head->choices(logits);
        return logits;
    }

    /// Adds one network's scores to a mean over `networks` networks.
    static void record(TrainedNetworks &trained, const Indices &indices, int fold,
                       const FoldResult &result, std::size_t networks)
    {
        for (std::size_t i = 0; i < indices.size(); ++i) {
            OutOfFoldScore &image = trained.images[indices[i]];
            image.fold = fold;
            image.score += result.scores.at(i) / static_cast<double>(networks);
            image.choice = result.choices.empty() ? 0 : result.choices.at(i);
        }
    }

    void finish(Run run, const FoldResult &result, std::optional<double> error = {}) const
    {
        fs::remove(file(run, ".checkpoint"));
        logEvent(m_job.folder, "fold",
                 {{"fold", run.number},
                  {"penalty", toJson(result.penalty)},
                  {"epoch", toJson(result.epoch)},
                  {"held_out_error", toJson(error)}});
    }

    const TrainingJob &m_job;
    const Progress &m_progress;
    Hardware m_hardware;
    Division m_division;
    DevicePack m_pack;
    /// The job's, with the cohort's grey statistics if the plan asks for them.
    std::vector<StoredNetwork> m_backbones;
};

} // namespace

void trainPart(const TrainingJob &job, Part part, const Progress &progress)
{
    reportingOutOfMemory(job, [&] { Trainer(job, progress).trainPart(part); });
}

TrainedNetworks crossValidate(const TrainingJob &job, const Progress &progress)
{
    return reportingOutOfMemory(job, [&] { return Trainer(job, progress).trainAll(); });
}

} // namespace sonograde
