#include "core/training/CrossValidation.h"

#include "core/base/Events.h"
#include "core/training/internal/Steps.h"

#include <torch/cuda.h>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Stands for the fit on all patients wherever a fold's number is expected.
constexpr int allPatients = -1;

struct FoldResult
{
    std::optional<double> penalty;
    std::optional<int> epoch;
    /// Of the held-out images, in the pack's order.
    std::vector<float> scores;

    static void fields(auto &self, auto &&field)
    {
        field("penalty", self.penalty);
        field("epoch", self.epoch);
        field("scores", self.scores);
    }
};

class Trainer
{
public:
    Trainer(const TrainingJob &job, const Progress &progress)
        : m_job(job), m_progress(progress),
          m_device(job.device != Device::Cpu && torch::cuda::is_available() ? at::kCUDA : at::kCPU)
    {
        requireDevice(job.device);
        job.network.validate();
        job.plan.validate(job.network);
        requireSetting(job.network.inputSize == job.pack.imageSize(), "network.input_size",
                       "the size of the pack's images, " + std::to_string(job.pack.imageSize()));
        const int patients = countPatients(job.pack.samples());
        if (patients < job.plan.fewestPatients())
            throw Error(Code::TooFewPatients, job.plan.fewestPatients(), patients);

        m_splits = patientFolds(job.pack.samples(), job.pack.all(), job.plan.folds, job.plan.seed);
        if (!job.pretrained.empty())
            m_pretrained = readTensors(job.pretrained);
        fs::create_directories(job.folder);
        logEvent(job.folder, "training",
                 {{"device", m_device.str()},
                  {"patients", patients},
                  {"images", job.pack.samples().size()},
                  {"folds", job.plan.folds}});
        if (job.plan.probe)
            m_features = frozenFeatures(job.plan.probe->copies);
    }

    FoldResult fold(int number, const Progress &progress)
    {
        const fs::path file = m_job.folder / "folds" / (std::to_string(number) + ".json");
        if (fs::exists(file))
            return fromJson<FoldResult>(readJson(file));

        const Split &outer = m_splits.at(number);
        Split inner{outer.kept, {}};
        if (const auto &tuning = m_job.plan.tuning) {
            inner = patientFolds(m_job.pack.samples(), outer.kept, tuning->validationOneIn,
                                 m_job.plan.seed)
                        .front();
        }
        const auto classifier = startingNetwork();
        FoldResult result = fit(*classifier, number, inner, m_job.plan.tuning, progress);
        result.scores = valuesOf(
            ordinalScore(logitsOf(*classifier, m_job.pack, outer.heldOut, progress.silent())));
        writeJson(file, toJson(result));
        finish(number, result);
        return result;
    }

    TrainedNetwork everything()
    {
        const std::size_t images = m_job.pack.samples().size();
        TrainedNetwork trained{std::vector<int>(images), std::vector<double>(images),
                               m_job.folder / "folds" / "all.safetensors"};
        const int folds = m_job.plan.folds;
        std::vector<int> epochs;
        for (int number = 0; number < folds; ++number) {
            const FoldResult result =
                fold(number, m_progress.part(Stage::Training, number, folds + 1));
            const Indices &heldOut = m_splits[number].heldOut;
            for (std::size_t i = 0; i < heldOut.size(); ++i) {
                trained.folds[heldOut[i]] = number;
                trained.scores[heldOut[i]] = result.scores.at(i);
            }
            epochs.push_back(result.epoch.value_or(0));
        }

        if (!fs::exists(trained.weights)) {
            std::optional<Tuning> tuning = m_job.plan.tuning;
            std::ranges::sort(epochs);
            if (tuning)
                tuning->epochs = epochs[epochs.size() / 2];
            const auto classifier = startingNetwork();
            const FoldResult result = fit(*classifier, allPatients, {m_job.pack.all(), {}}, tuning,
                                          m_progress.part(Stage::Training, folds, folds + 1));
            classifier->saveForRelease(trained.weights);
            finish(allPatients, result);
        }
        return trained;
    }

private:
    std::shared_ptr<Classifier> startingNetwork() const
    {
        seedTorch({m_job.plan.seed});
        auto classifier = std::make_shared<Classifier>(m_job.network);
        if (!m_job.pretrained.empty())
            classifier->loadBackbone(m_pretrained, m_job.pretrained);
        classifier->to(m_device);
        return classifier;
    }

    /// The starting backbone has seen no label and no other patient, so all folds share these.
    at::Tensor frozenFeatures(int copies) const
    {
        const auto classifier = startingNetwork();
        std::vector<at::Tensor> features;
        for (int copy = 0; copy <= copies; ++copy) {
            const fs::path file =
                m_job.folder / "features" / (std::to_string(copy) + ".safetensors");
            if (!fs::exists(file)) {
                seedTorch({m_job.plan.seed, copy});
                const auto augmentation =
                    copy ? std::optional(m_job.plan.augmentation) : std::nullopt;
                writeTensors(
                    file, {{"features",
                            pooledFeatures(*classifier, m_job.pack, m_job.pack.all(), augmentation,
                                           m_progress.part(Stage::Features, copy, copies + 1))}});
            }
            features.push_back(readTensors(file).at("features"));
        }
        return at::stack(features);
    }

    FoldResult fit(Classifier &classifier, int number, const Split &split,
                   const std::optional<Tuning> &tuning, const Progress &progress) const
    {
        progress.report(Stage::Training, 0, 1);
        FoldResult result;
        if (const auto &probe = m_job.plan.probe)
            result.penalty =
                fitProbe(classifier, m_features, m_job.pack, split.kept, *probe, m_job.plan.seed);
        if (tuning)
            result.epoch =
                tune(classifier, {m_job, *tuning, number, split, checkpoint(number)}, progress);
        return result;
    }

    fs::path checkpoint(int number) const
    {
        const std::string name = number == allPatients ? "all" : std::to_string(number);
        return m_job.folder / "folds" / (name + ".checkpoint");
    }

    void finish(int number, const FoldResult &result) const
    {
        fs::remove(checkpoint(number));
        logEvent(m_job.folder, "fold",
                 {{"fold", number},
                  {"penalty", toJson(result.penalty)},
                  {"epoch", toJson(result.epoch)}});
    }

    const TrainingJob &m_job;
    const Progress &m_progress;
    at::Device m_device;
    std::vector<Split> m_splits;
    Tensors m_pretrained;
    at::Tensor m_features;
};

} // namespace

void requireDevice(Device device)
{
    if (device == Device::Cuda && !torch::cuda::is_available())
        throw Error(Code::NoGpu);
}

void trainFold(const TrainingJob &job, int fold, const Progress &progress)
{
    Trainer(job, progress).fold(fold, progress);
}

TrainedNetwork crossValidate(const TrainingJob &job, const Progress &progress)
{
    return Trainer(job, progress).everything();
}

} // namespace sonograde
