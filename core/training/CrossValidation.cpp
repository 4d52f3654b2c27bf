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
          m_division(divide(job.pack.samples(), job.plan)), m_pack(job.pack, m_hardware)
    {
        for (const StoredNetwork &backbone : job.backbones) {
            backbone.spec.validate();
            job.plan.validate(backbone.spec);
            requireSetting(backbone.spec.inputSize == job.pack.imageSize(), "network.input_size",
                           "the size of the pack's images, "
                               + std::to_string(job.pack.imageSize()));
        }
        at::globalContext().setBenchmarkCuDNN(true); // Every batch but the last has one shape.
        fs::create_directories(job.folder);
        logEvent(job.folder, "training",
                 {{"device", m_hardware.name},
                  {"precision", reduced() ? "bfloat16" : "float32"},
                  {"patients", countPatients(job.pack.samples())},
                  {"images", job.pack.samples().size()},
                  {"folds", job.plan.folds},
                  {"networks", job.plan.folds + job.plan.refits()}});
    }

    FoldResult fold(Run run, const Progress &progress)
    {
        if (fs::exists(file(run, ".json")))
            return fromJson<FoldResult>(readJson(file(run, ".json")));

        const Split &outer = m_division.folds.at(run.number);
        const std::optional<Tuning> &tuning = m_job.plan.tuning;
        Split inner{outer.kept, {}};
        if (tuning && tuning->validationOneIn) {
            inner = patientFolds(m_job.pack.samples(), outer.kept, tuning->validationOneIn,
                                 m_job.plan.seed)
                        .front();
        }
        auto classifier = startingNetwork(run);
        FoldResult result = fit(*classifier, run, inner, tuning, progress);
        if (keepsFolds()) { // Scored as it is stored, in half precision.
            classifier->saveForRelease(stored(run).weights);
            classifier = load(stored(run));
        }
        score(*classifier, outer.heldOut, result);
        writeJson(file(run, ".json"), toJson(result));
        finish(run, result, errorOn(outer.heldOut, result, classifier->spec));
        return result;
    }

    void share(Part part)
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

    TrainedNetworks everything()
    {
        const Plan &plan = m_job.plan;
        const int runs = plan.folds + plan.refits();
        TrainedNetworks trained{std::vector<Unseen>(m_job.pack.samples().size()), {}, {}};
        for (int number = 0; number < plan.folds; ++number) {
            const FoldResult result =
                fold({number}, m_progress.part(Stage::Training, number, runs));
            record(trained, m_division.folds[number].heldOut, number, result, 1);
            if (keepsFolds() && fs::exists(stored({number}).weights))
                trained.folds.push_back(stored({number}));
        }

        for (int member = 0; member < plan.refits(); ++member) {
            trained.members.push_back(
                refit({-1 - member}, m_progress.part(Stage::Training, plan.folds + member, runs)));
        }
        if (plan.ensemble == Ensemble::Folds)
            trained.members = trained.folds;

        for (std::size_t i = 0; !m_division.reserved.empty() && i < trained.members.size(); ++i) {
            FoldResult result;
            score(*load(trained.members[i]), m_division.reserved, result);
            record(trained, m_division.reserved, Unseen::reserved, result, trained.members.size());
        }
        return trained;
    }

private:
    bool keepsFolds() const { return m_job.plan.tuning || m_job.plan.ensemble == Ensemble::Folds; }

    bool reduced() const { return isReduced(m_job.plan.tuning, m_hardware); }

    fs::path file(Run run, const char *extension) const
    {
        return m_job.folder / "folds" / (run.name() + extension);
    }

    std::size_t backboneOf(Run run) const { return run.member() % m_job.backbones.size(); }

    StoredNetwork stored(Run run)
    {
        NetworkSpec spec = m_job.backbones[backboneOf(run)].spec;
        if (m_job.plan.cohortGrey) {
            if (!m_grey)
                m_grey = greyStatistics(m_job.pack, m_division.training);
            std::tie(spec.greyMean, spec.greyDeviation) = *m_grey;
        }
        return {spec, file(run, ".safetensors")};
    }

    std::shared_ptr<Classifier> load(const StoredNetwork &network) const
    {
        auto classifier =
            std::make_shared<Classifier>(network.spec, Classifier::Weights::ToBeLoaded);
        classifier->loadState(readTensors(network.weights), network.weights);
        classifier->to(m_pack.device());
        return classifier;
    }

    /// An ensemble's members start differently, unless a probe's shared features rest on that
    /// start.
    std::shared_ptr<Classifier> startingNetwork(Run run)
    {
        if (m_job.plan.probe || m_job.plan.ensemble == Ensemble::None)
            seedTorch({m_job.plan.seed});
        else
            seedTorch({m_job.plan.seed, run.number});
        return startingFrom({stored(run).spec, m_job.backbones[backboneOf(run)].weights},
                            m_pack.device());
    }

    /// The starting backbone has seen no label and no other patient, so all folds share these.
    at::Tensor frozenFeatures(Classifier &starting, std::size_t backbone, int copies) const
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
                writeTensors(
                    cached, {{"features",
                              pooledFeatures(starting, m_pack, m_job.pack.all(), augmentation,
                                             m_progress.part(Stage::Features, copy, copies + 1))}});
            }
            features.push_back(readTensors(cached).at("features"));
        }
        return at::stack(features);
    }

    FoldResult fit(Classifier &classifier, Run run, const Split &split,
                   const std::optional<Tuning> &tuning, const Progress &progress) const
    {
        FoldResult result;
        if (const auto &probe = m_job.plan.probe) {
            const at::Tensor features = frozenFeatures(classifier, backboneOf(run), probe->copies);
            progress.report(Stage::Training, 0, 1);
            result.penalty =
                fitProbe(classifier, features, m_job.pack, split.kept, *probe, m_job.plan.seed);
        }
        if (tuning) {
            result.epoch = tune(
                classifier,
                {m_job, m_pack, *tuning, reduced(), run.number, split, file(run, ".checkpoint")},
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

    StoredNetwork refit(Run run, const Progress &progress)
    {
        if (!fs::exists(stored(run).weights)) {
            std::optional<Tuning> tuning = m_job.plan.tuning;
            if (const std::vector<int> epochs = checkpointEpochs(); tuning && !epochs.empty())
                tuning->epochs = epochs[epochs.size() / 2];
            const auto classifier = startingNetwork(run);
            const FoldResult result =
                fit(*classifier, run, {m_division.training, {}}, tuning, progress);
            classifier->saveForRelease(stored(run).weights);
            finish(run, result);
        }
        return stored(run);
    }

    void score(Classifier &classifier, const Indices &indices, FoldResult &result) const
    {
        const at::Tensor logits = logitsOf(classifier, m_pack, indices, m_progress.silent());
        result.scores = valuesOf(scoresOf(classifier.spec.head, logits));
        if (classifier.spec.head == Head::Classes) {
            const std::vector<float> choices = valuesOf(logits.argmax(1));
            result.choices.assign(choices.begin(), choices.end());
        }
    }

    /// Adds one network's share of the mean of `networks`.
    static void record(TrainedNetworks &trained, const Indices &indices, int fold,
                       const FoldResult &result, std::size_t networks)
    {
        for (std::size_t i = 0; i < indices.size(); ++i) {
            Unseen &image = trained.images[indices[i]];
            image.fold = fold;
            image.score += result.scores.at(i) / static_cast<double>(networks);
            image.choice = result.choices.empty() ? 0 : result.choices.at(i);
        }
    }

    /// The mean distance from the label on the score's scale, or the share of wrong choices.
    double errorOn(const Indices &indices, const FoldResult &result, const NetworkSpec &spec) const
    {
        double sum = 0;
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const int label = m_job.pack.samples()[indices[i]].label;
            if (result.choices.empty())
                sum += std::abs(result.scores[i] - 1.0 * label / spec.outputs);
            else
                sum += result.choices[i] == label ? 0 : 1;
        }
        return sum / static_cast<double>(indices.size());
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
    std::optional<std::pair<double, double>> m_grey;
};

} // namespace

void trainPart(const TrainingJob &job, Part part, const Progress &progress)
{
    withinMemory(job, [&] { Trainer(job, progress).share(part); });
}

TrainedNetworks crossValidate(const TrainingJob &job, const Progress &progress)
{
    return withinMemory(job, [&] { return Trainer(job, progress).everything(); });
}

} // namespace sonograde
