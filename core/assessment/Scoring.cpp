#include "core/assessment/Scoring.h"

#include "core/base/File.h"
#include "core/preprocess/Crop.h"

#include <unordered_set>

namespace sonograde {
namespace {

/// Gathers a study's panels, and sets aside those that no reader could overrule a model into
/// scoring.
class Collector
{
public:
    Collector(const Study &study, const Model &model) : m_study(study), m_model(model) {}

    void add(std::size_t imageIndex, int frameIndex, const PreparedFrame &frame)
    {
        const Image &image = m_study.images[imageIndex];
        std::vector<Skipped> &skipped = scored.skipped;
        if (frame.error && (skipped.empty() || skipped.back().file != image.location.name))
            skipped.push_back({image.location.name, *frame.error});

        for (int side = 0; side < std::ssize(frame.panels); ++side) {
            const Panel &panel = frame.panels[side];
            std::optional<Reason> refusal;
            if (m_model.card().simulated && !image.simulated)
                refusal = because(Code::RealImageForDemo);
            else if (!frame.hasScanArea)
                refusal = frame.unfit;
            else if (!m_seen.insert(bytesOf(pixelsOf(panel))).second)
                refusal = because(Code::RepeatedFrame);
            if (!refusal)
                m_scorable.push_back(scored.panels.size());
            scored.panels.push_back({.image = imageIndex,
                                     .frame = frameIndex,
                                     .panel = side,
                                     .splitX = frame.splitX,
                                     .geometry = panel,
                                     .unfit = refusal ? refusal : frame.whyNot(panel),
                                     .view = image.view});
        }
    }

    /// Hands `use` each scorable panel with what `model` makes of it.
    void predict(const Model &model, const Progress &progress,
                 const std::function<void(ScoredPanel &, const Prediction &)> &use)
    {
        std::vector<const Panel *> inputs;
        inputs.reserve(m_scorable.size());
        for (const std::size_t index : m_scorable)
            inputs.push_back(&scored.panels[index].geometry);
        const std::vector<Prediction> predictions = model.predict(inputs, progress);
        for (std::size_t i = 0; i < predictions.size(); ++i)
            use(scored.panels[m_scorable[i]], predictions[i]);
    }

    void score(const Progress &progress)
    {
        predict(m_model, progress,
                [](ScoredPanel &panel, const Prediction &own) { panel.prediction = own; });
    }

    ScoredStudy scored;

private:
    const Study &m_study;
    const Model &m_model;
    std::vector<std::size_t> m_scorable;
    /// Views of pixels that the scored panels keep alive.
    std::unordered_set<std::string_view> m_seen;
};

} // namespace

ScoredStudy scoreStudy(const Study &study, const LiverModels &models, FrameSource &source,
                       const Progress &progress)
{
    const Card &card = models.grader.card();
    requireTask(card, Task::Liver);
    const std::size_t parts = 2 + (models.gate ? 1 : 0) + (models.viewpoints ? 1 : 0);
    std::size_t done = 0;
    const auto nextPart = [&] { return progress.part(Stage::Scoring, done++, parts); };

    const std::vector<FrameRequest> requests = sampleFrames(study);
    const std::vector<PreparedFrame> frames =
        prepareStudy(requests, source, card.preprocessing, card.network.inputSize, nextPart());
    Collector collector(study, models.grader);
    for (std::size_t i = 0; i < frames.size(); ++i)
        collector.add(requests[i].image - study.images.data(), requests[i].index, frames[i]);

    collector.score(nextPart());
    if (const Model *gate = models.gate) {
        requireTask(gate->card(), Task::Qualifying);
        collector.predict(*gate, nextPart(), [&](ScoredPanel &panel, const Prediction &verdict) {
            if (!panel.unfit && !gate->admits(verdict))
                panel.unfit = because(Code::NotLiver);
        });
    }
    if (const Model *viewpoints = models.viewpoints) {
        requireTask(viewpoints->card(), Task::Viewpoint);
        collector.predict(*viewpoints, nextPart(), [](ScoredPanel &panel, const Prediction &view) {
            if (!panel.unfit && view.inDomain)
                panel.proposed = static_cast<View>(static_cast<int>(View::A) + view.choice);
        });
    }
    return std::move(collector.scored);
}

ScoredStudy scoreBoxes(const Study &study, const std::vector<BoxedFrame> &frames,
                       const Model &model, FrameSource &source, const Progress &progress)
{
    const Card &card = model.card();
    requireTask(card, Task::Gallbladder);
    Collector collector(study, model);
    for (const BoxedFrame &boxed : frames) {
        progress.part(Stage::Scoring, 0, 2)
            .report(Stage::Scoring, &boxed - frames.data(), frames.size());
        const Image &image = study.images.at(boxed.image);
        PreparedFrame frame;
        try {
            frame = prepareBox(source.frame(image, boxed.frame), image.regions, boxed.box,
                               card.preprocessing, card.network.inputSize);
        } catch (const Error &error) {
            frame.error = error.reason();
        }
        if (!boxed.box && !boxed.cropped) {
            frame.hasScanArea = false;
            frame.unfit = because(Code::NoBox);
        }
        collector.add(boxed.image, boxed.frame, frame);
    }
    collector.score(progress.part(Stage::Scoring, 1, 2));
    return std::move(collector.scored);
}

} // namespace sonograde
