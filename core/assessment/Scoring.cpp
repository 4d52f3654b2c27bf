#include "core/assessment/Scoring.h"

#include "core/base/File.h"
#include "core/preprocess/Crop.h"

#include <unordered_set>

namespace sonograde {

std::vector<PreparedFrame> prepareFrames(const Study &study, const ScoringChoices &choices,
                                         const std::vector<ChosenFrame> &frames,
                                         const PreprocessSettings &settings, int inputSize,
                                         FrameSource &source, const Progress &progress)
{
    if (!clinical(choices.task).boxed) {
        const Study own = corrected(study, choices);
        std::vector<FrameRequest> requests;
        requests.reserve(frames.size());
        for (const ChosenFrame &chosen : frames)
            requests.push_back({&own.images.at(chosen.image), chosen.frame});
        return prepareStudy(requests, source, settings, inputSize, progress);
    }

    std::vector<PreparedFrame> prepared;
    for (const ChosenFrame &chosen : frames) {
        progress.report(Stage::Scoring, prepared.size(), frames.size());
        const Image &image = study.images.at(chosen.image);
        PreparedFrame &frame = prepared.emplace_back();
        try {
            frame = prepareBox(source.frame(image, chosen.frame), image.regions, chosen.box,
                               settings, inputSize);
        } catch (const Error &error) {
            frame.error = error.reason();
        }
        if (!chosen.box && !choices.cropped) {
            frame.hasScanArea = false;
            frame.unfit = because(Code::NoBox);
        }
    }
    return prepared;
}

ScoredStudy cutPanels(const Study &study, const ScoringChoices &choices, const Card &card,
                      FrameSource &source, const Progress &progress)
{
    const std::vector<ChosenFrame> chosen = chooseFrames(study, choices);
    const std::vector<PreparedFrame> frames = prepareFrames(
        study, choices, chosen, card.preprocessing, card.network.inputSize, source, progress);

    ScoredStudy scored{.framesSampled = std::ranges::any_of(chosen, &ChosenFrame::guessed)};
    std::unordered_set<std::string_view> seen; // Views of pixels that `frames` keeps alive.
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Image &image = study.images[chosen[i].image];
        const PreparedFrame &frame = frames[i];
        if (frame.error
            && (scored.skipped.empty() || scored.skipped.back().file != image.location.name))
            scored.skipped.push_back({image.location.name, *frame.error});
        for (int side = 0; side < std::ssize(frame.panels); ++side) {
            const Panel &panel = frame.panels[side];
            const bool realForDemo = card.simulated && !image.simulated;
            const bool refused = realForDemo || !frame.hasScanArea;
            scored.panels.push_back(
                {.image = static_cast<std::size_t>(chosen[i].image),
                 .frame = chosen[i].frame,
                 .panel = side,
                 .splitX = frame.splitX,
                 .geometry = panel,
                 .unfit = realForDemo ? because(Code::RealImageForDemo) : frame.whyNot(panel),
                 .refused = refused,
                 .repeated = !refused && !seen.insert(bytesOf(pixelsOf(panel))).second});
        }
    }
    return scored;
}

void scorePanels(std::span<ScoredStudy> studies, const ModelSet &models, bool everyPanel,
                 const Progress &progress)
{
    std::vector<ScoredPanel *> panels;
    std::vector<const Panel *> inputs;
    for (ScoredStudy &study : studies) {
        for (ScoredPanel &panel : study.panels) {
            if (everyPanel || (!panel.refused && !panel.repeated)) {
                panels.push_back(&panel);
                inputs.push_back(&panel.geometry);
            }
        }
    }

    const std::size_t passes = 1 + (models.gate ? 1 : 0) + (models.viewpoints ? 1 : 0);
    std::size_t done = 0;
    const auto predict = [&](const std::shared_ptr<const Model> &model) {
        return model ? model->predict(inputs, progress.part(Stage::Scoring, done++, passes))
                     : std::vector<Prediction>();
    };
    const std::vector<Prediction> scores = predict(models.grader);
    const std::vector<Prediction> gated =
        models.gate == models.grader ? scores : predict(models.gate);
    const std::vector<Prediction> views = predict(models.viewpoints);
    for (std::size_t i = 0; i < panels.size(); ++i) {
        ScoredPanel &panel = *panels[i];
        panel.prediction = scores[i];
        if (!panel.unfit && models.gate && !models.gate->admits(gated[i]))
            panel.unfit = because(Code::NotLiver);
        if (!panel.unfit && models.viewpoints && views[i].inDomain)
            panel.proposed = static_cast<View>(static_cast<int>(View::A) + views[i].choice);
    }
}

} // namespace sonograde
