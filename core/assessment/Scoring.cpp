#include "core/assessment/Scoring.h"

#include "core/base/File.h"
#include "core/base/Parallel.h"
#include "core/preprocess/Crop.h"

#include <unordered_set>

namespace sonograde {

namespace {

View proposedView(const Prediction &prediction, const Anatomy &anatomy, const Card &card)
{
    if (!prediction.inDomain)
        return View::Unassigned;
    if (!card.outlines.proposesGroups)
        return static_cast<View>(static_cast<int>(View::A) + prediction.choice);
    if (!anatomy.kidney.empty())
        return View::Lkc;
    const auto of = [&](View view) {
        return prediction.probabilities.at(static_cast<int>(view) - static_cast<int>(View::A));
    };
    return std::max({std::pair(of(View::A) + of(View::B), View::Lll),
                     std::pair(of(View::C) + of(View::D), View::Rll),
                     std::pair(of(View::E) + of(View::F), View::Sc)})
        .second;
}

void scorePanel(ScoredPanel &panel, const ModelSet &models)
{
    const Panel &beam = panel.geometry;
    if (models.anatomy)
        panel.anatomy = models.anatomy->outline(beam);
    Prediction &own = panel.prediction.emplace(models.grader->predict(beam));
    own.score = withSigns(own.score, panel.anatomy.measures.signs, models.card().outlines);
    if (const Model *gate = models.gate.get();
        gate && !panel.unfit
        && (panel.anatomy.liverShare < gate->card().outlines.leastLiver
            || !gate->admits(models.gate == models.grader ? own : gate->predict(beam))))
        panel.unfit = because(Code::NotLiver);
    if (!panel.unfit && models.viewpoints)
        panel.proposed = proposedView(models.viewpoints->predict(beam), panel.anatomy,
                                      models.viewpoints->card());
}

/// A clip has one view, which is the one that most of its frames were taken for.
void agreeOnViews(ScoredStudy &study)
{
    std::map<Place, std::map<View, int>> votes;
    for (const ScoredPanel &panel : study.panels) {
        if (panel.proposed != View::Unassigned)
            ++votes[panel.place().wholeClip()][panel.proposed];
    }
    for (ScoredPanel &panel : study.panels) {
        if (const auto own = votes.find(panel.place().wholeClip()); own != votes.end())
            panel.proposed =
                std::ranges::max_element(own->second, {}, &std::pair<const View, int>::second)
                    ->first;
    }
}

} // namespace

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
                 .repeated = !refused && !seen.insert(bytesOf(pixelsOf(panel.input))).second});
        }
    }
    return scored;
}

void scorePanels(std::span<ScoredStudy> studies, const ModelSet &models, bool everyPanel,
                 const Progress &progress)
{
    std::vector<ScoredPanel *> panels;
    for (ScoredStudy &study : studies) {
        for (ScoredPanel &panel : study.panels) {
            if (everyPanel || (!panel.refused && !panel.repeated))
                panels.push_back(&panel);
        }
    }
    inParallel(
        panels.size(), [&](std::size_t i) { progress.report(Stage::Scoring, i, panels.size()); },
        [&](std::size_t i) { scorePanel(*panels[i], models); });
    std::ranges::for_each(studies, agreeOnViews);
}

} // namespace sonograde
