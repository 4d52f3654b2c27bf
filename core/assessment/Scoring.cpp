#include "core/assessment/Scoring.h"

#include "core/base/File.h"

#include <unordered_set>

namespace sonograde {

ScoredStudy scoreStudy(const Study &study, const Model &model, FrameSource &source,
                       const Progress &progress)
{
    const Card &card = model.card();
    const std::vector<FrameRequest> requests = sampleFrames(study);
    const std::vector<PreparedFrame> frames =
        prepareStudy(requests, source, card.preprocessing, card.network.inputSize,
                     progress.part(Stage::Scoring, 0, 2));

    ScoredStudy scored;
    std::vector<const Panel *> inputs;
    std::vector<std::size_t> inputOwners;
    std::unordered_set<std::string_view> seen;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Image &image = *requests[i].image;
        const PreparedFrame &frame = frames[i];
        if (frame.error
            && (scored.skipped.empty() || scored.skipped.back().file != image.location.name))
            scored.skipped.push_back({image.location.name, *frame.error});

        for (int side = 0; side < std::ssize(frame.panels); ++side) {
            const Panel &panel = frame.panels[side];
            std::optional<Reason> refusal;
            if (card.simulated && !image.simulated)
                refusal = because(Code::RealImageForDemo);
            else if (!frame.hasScanArea)
                refusal = frame.unfit;
            else if (!seen.insert(bytesOf(pixelsOf(panel))).second)
                refusal = because(Code::RepeatedFrame);
            if (!refusal) {
                inputs.push_back(&panel);
                inputOwners.push_back(scored.panels.size());
            }
            scored.panels.push_back({static_cast<std::size_t>(&image - study.images.data()),
                                     requests[i].index, side, frame.splitX, panel, std::nullopt,
                                     refusal ? refusal : frame.unfit, image.view});
        }
    }

    const std::vector<Prediction> predictions =
        model.predict(inputs, progress.part(Stage::Scoring, 1, 2));
    for (std::size_t i = 0; i < predictions.size(); ++i)
        scored.panels[inputOwners[i]].prediction = predictions[i];
    return scored;
}

} // namespace sonograde
