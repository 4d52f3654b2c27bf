#include "core/training/internal/Steps.h"

#include "core/base/Events.h"
#include "core/base/Random.h"

#include <ATen/autocast_mode.h>
#include <c10/util/ScopeExit.h>
#include <torch/optim/adamw.h>
#include <torch/optim/sgd.h>

#include <numeric>

namespace optim = torch::optim;

namespace sonograde {
namespace {

// A checkpoint holds the weights of the latest epoch and of the best one.
constexpr auto latestPrefix = "latest.";
constexpr auto bestPrefix = "best.";

/// Bfloat16 has the range of float32, so the loss needs no scaling.
at::Tensor trainingFeatures(const TorchNetwork &network, const at::Tensor &grey, bool bfloat16)
{
    const at::DeviceType device = grey.device().type();
    at::autocast::set_autocast_dtype(device, at::kBFloat16);
    at::autocast::set_autocast_enabled(device, bfloat16);
    const auto restore = c10::make_scope_exit([device] {
        at::autocast::set_autocast_enabled(device, false);
        at::autocast::clear_cache(); // Its copies of the weights are stale after a step.
    });
    return network.features(grey).to(at::kFloat);
}

/// One run of gradient descent, which saves itself after every epoch.
class Tuner
{
public:
    Tuner(TorchNetwork &network, const TuningRun &run) : m_network(network), m_run(run)
    {
        const Tuning &settings = run.settings;
        if (settings.frozenStages > 0)
            m_frozen = network.backbone->earlyLayers(settings.frozenStages);
        for (const auto &layer : m_frozen) {
            for (at::Tensor &parameter : layer->parameters())
                parameter.requires_grad_(false);
        }
        std::vector<at::Tensor> trained;
        for (const auto &[name, tensor] : network.state()) {
            if (tensor.requires_grad())
                trained.push_back(tensor);
        }
        if (settings.optimiser == Optimiser::Sgd) {
            m_optimiser =
                std::make_unique<optim::SGD>(trained, optim::SGDOptions(settings.learningRate)
                                                          .momentum(settings.momentum)
                                                          .weight_decay(settings.weightDecay));
        } else {
            m_optimiser = std::make_unique<optim::AdamW>(
                trained,
                optim::AdamWOptions(settings.learningRate).weight_decay(settings.weightDecay));
        }
    }

    int run(const Progress &progress)
    {
        if (std::filesystem::exists(m_run.checkpoint))
            restore();
        const int epochs = m_run.settings.epochs;
        const bool validated = !m_run.split.heldOut.empty();
        const int window = m_run.settings.rollingEpochs;
        for (int epoch = static_cast<int>(m_losses.size()) + 1; epoch <= epochs; ++epoch) {
            const double loss =
                trainEpoch(epoch, progress.part(Stage::Training, epoch - 1, epochs));
            m_losses.push_back(validated ? validationLoss(progress) : loss);
            if (!std::isfinite(loss) || !std::isfinite(m_losses.back()))
                throw Error(Code::Diverged, epoch);
            if (validated && bestEpoch(m_losses, window) == epoch) {
                for (const auto &[name, tensor] : m_network.state(bestPrefix))
                    m_best[name] = tensor.detach().clone();
            }
            save();
            logEvent(m_run.job.folder, "epoch",
                     {{"fold", m_run.fold},
                      {"epoch", epoch},
                      {"epochs", epochs},
                      {"loss", loss},
                      {"validation_loss", validated ? Json(m_losses.back()) : Json()}});
        }
        if (!validated)
            return epochs;
        m_network.loadState(m_best, m_run.checkpoint, bestPrefix);
        return bestEpoch(m_losses, window);
    }

private:
    void enterTrainingMode()
    {
        m_network.train();
        for (const auto &layer : m_frozen)
            layer->eval();
        for (const auto &layer : m_network.modules(false)) {
            if (m_run.settings.freezeBatchNorm && layer->as<torch::nn::BatchNorm2d>())
                layer->eval();
        }
    }

    /// Every epoch has its own random streams, so a checkpoint needs no generator state.
    double trainEpoch(int epoch, const Progress &progress)
    {
        const TrainingJob &job = m_run.job;
        const Tuning &settings = m_run.settings;
        Indices shuffled;
        for (int repeat = 0; repeat < settings.repeats; ++repeat)
            std::ranges::copy(m_run.split.kept, std::back_inserter(shuffled));
        Random({job.plan.seed, m_run.fold, epoch}).shuffle(shuffled);
        const std::size_t images = shuffled.size();
        const Selection order = m_run.pack.select(shuffled);
        seedTorch({job.plan.seed, m_run.fold, epoch});
        enterTrainingMode();

        // Nothing in this loop reads a value back, so a GPU is never left waiting for work.
        at::Tensor total = at::zeros({}, m_run.pack.device());
        for (std::size_t first = 0, count = 0; first < images; first += count) {
            progress.report(Stage::Training, first, images);
            // Batch normalisation cannot learn from one image, so none is left for a last batch.
            const std::size_t size = settings.batchSize;
            count = images - first <= size + 1 ? images - first : size;
            const double middle = static_cast<double>(first) + static_cast<double>(count) / 2;
            m_optimiser->param_groups().front().options().set_lr(
                settings.rateAt(epoch - 1 + middle / static_cast<double>(images)));

            const Batch batch =
                augment(m_run.pack.batch(order.slice(first, count)), job.plan.augmentation);
            const at::Tensor loss = trainingLoss(m_network, batch, settings, m_run.bfloat16);
            m_optimiser->zero_grad();
            loss.backward();
            m_optimiser->step();
            total += loss.detach() * static_cast<double>(count);
        }
        return total.item<double>() / static_cast<double>(images);
    }

    double validationLoss(const Progress &progress)
    {
        const Indices &heldOut = m_run.split.heldOut;
        const at::Tensor logits = logitsOf(m_network, m_run.pack, heldOut, progress.silent());
        const at::Tensor labels = m_run.pack.labels(m_run.pack.select(heldOut));
        return m_network.head->loss(logits, labels, m_run.settings.positiveWeight).item<double>();
    }

    void save() const
    {
        Tensors tensors{{"losses", at::tensor(m_losses)}};
        tensors.merge(m_network.state(latestPrefix));
        tensors.insert(m_best.begin(), m_best.end());
        for (const auto &[name, parameter] : m_network.state()) {
            const auto found = m_optimiser->state().find(parameter.unsafeGetTensorImpl());
            const auto *state = found == m_optimiser->state().end() ? nullptr : found->second.get();
            if (const auto *sgd = dynamic_cast<const optim::SGDParamState *>(state)) {
                tensors["momentum." + name] = sgd->momentum_buffer();
            } else if (const auto *adam = dynamic_cast<const optim::AdamWParamState *>(state)) {
                tensors["step." + name] = at::tensor(adam->step());
                tensors["average." + name] = adam->exp_avg();
                tensors["square." + name] = adam->exp_avg_sq();
            }
        }
        writeTensors(m_run.checkpoint, tensors);
    }

    void restore()
    {
        const Tensors tensors = readTensors(m_run.checkpoint);
        const at::Tensor &losses = tensors.at("losses");
        m_losses.assign(losses.data_ptr<double>(), losses.data_ptr<double>() + losses.numel());
        m_network.loadState(tensors, m_run.checkpoint, latestPrefix);
        m_best = tensors;
        std::erase_if(m_best,
                      [](const auto &entry) { return !entry.first.starts_with(bestPrefix); });
        for (const auto &[name, parameter] : m_network.state()) {
            const auto stored = [&](const std::string &kind) {
                return at::empty_like(parameter).copy_(tensors.at(kind + name));
            };
            void *key = parameter.unsafeGetTensorImpl();
            if (tensors.contains("momentum." + name)) {
                auto state = std::make_unique<optim::SGDParamState>();
                state->momentum_buffer(stored("momentum."));
                m_optimiser->state()[key] = std::move(state);
            } else if (tensors.contains("step." + name)) {
                auto state = std::make_unique<optim::AdamWParamState>();
                state->step(tensors.at("step." + name).item<std::int64_t>());
                state->exp_avg(stored("average."));
                state->exp_avg_sq(stored("square."));
                m_optimiser->state()[key] = std::move(state);
            }
        }
    }

    TorchNetwork &m_network;
    const TuningRun &m_run;
    std::vector<std::shared_ptr<torch::nn::Module>> m_frozen;
    std::unique_ptr<optim::Optimizer> m_optimiser;
    std::vector<double> m_losses;
    Tensors m_best;
};

} // namespace

std::shared_ptr<TorchNetwork> startingFrom(const StoredNetwork &backbone, at::Device device)
{
    auto network = std::make_shared<TorchNetwork>(backbone.spec);
    network->randomise();
    if (!backbone.weights.empty())
        network->loadBackbone(backbone.weights);
    network->to(device);
    return network;
}

bool usesBFloat16(const std::optional<Tuning> &tuning, const Hardware &hardware)
{
    return tuning
           && (tuning->precision == Precision::Auto ? hardware.fastBFloat16
                                                    : tuning->precision == Precision::BFloat16);
}

at::Tensor trainingLoss(const TorchNetwork &network, const Batch &batch, const Tuning &settings,
                        bool bfloat16)
{
    const at::Tensor features = trainingFeatures(network, batch.grey, bfloat16);
    const at::Tensor logits = network.head->logits(at::dropout(features, settings.dropout, true));
    return network.head->loss(logits, batch.labels, settings.positiveWeight);
}

int tune(TorchNetwork &network, const TuningRun &run, const Progress &progress)
{
    return Tuner(network, run).run(progress);
}

int bestEpoch(std::span<const double> losses, int window)
{
    int best = static_cast<int>(losses.size());
    double lowest = std::numeric_limits<double>::infinity();
    for (int end = window; end <= std::ssize(losses); ++end) {
        const double sum =
            std::accumulate(losses.begin() + end - window, losses.begin() + end, 0.0);
        if (sum < lowest) {
            lowest = sum;
            best = end;
        }
    }
    return best;
}

} // namespace sonograde
