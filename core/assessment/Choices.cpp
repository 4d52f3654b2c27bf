#include "core/assessment/Choices.h"

#include "core/preprocess/Pipeline.h"

namespace sonograde {

Choice GradingChoices::choiceAt(Place place) const
{
    const auto &own = clinical(task).boxed ? boxChoices : beamChoices;
    const auto found = own.contains(place) ? own.find(place) : own.find(place.wholeClip());
    return found == own.end() ? otherChoice : found->second;
}

bool GradingChoices::excludes(Place frame) const
{
    // Which beam of a dual screen a mark lies in is not stored, so either one counts.
    return choiceAt(frame) == Choice::Exclude
           || choiceAt({frame.image, frame.frame, 1}) == Choice::Exclude;
}

View GradingChoices::viewAt(Place place, const Study &study) const
{
    const auto found = views.find(place.wholeClip());
    return found == views.end() ? study.images.at(place.image).view : found->second;
}

std::vector<ChosenFrame> chooseFrames(const Study &study, const ScoringChoices &choices)
{
    const bool boxed = clinical(choices.task).boxed;
    std::vector<ChosenFrame> all;
    for (int position = 0; position < std::ssize(study.images); ++position) {
        const Image &image = study.images[position];
        const bool chosen = choices.frames.contains(position);
        const bool clipBoxed = choices.boxes.contains({position});
        std::map<int, std::optional<Box>> frames;
        if (const auto box = clipBoxed ? choices.boxes.at({position}) : image.box; chosen) {
            for (const int frame : choices.frames.at(position))
                frames[frame] = box;
        } else if (!boxed || clipBoxed || choices.cropped) {
            for (const FrameRequest &sample : sampleFrames(image))
                frames[sample.index] = box;
        } else {
            frames[image.frames / 2] = box;
        }
        for (auto own = choices.boxes.lower_bound({position, 0});
             boxed && own != choices.boxes.end() && own->first.image == position; ++own)
            frames[own->first.frame] = own->second;
        if (boxed && !chosen && !choices.cropped) {
            std::erase_if(frames, [](const auto &each) { return !each.second; });
            frames.try_emplace(frames.empty() ? image.frames / 2 : frames.begin()->first);
        }
        const bool guessed = boxed && !chosen && image.frames > 1
                             && (choices.cropped || (clipBoxed && choices.boxes.at({position})));
        for (const auto &[frame, box] : frames)
            all.push_back(
                {position, frame, boxed && !choices.cropped ? box : std::nullopt, guessed});
    }
    return all;
}

Study corrected(Study study, const ScoringChoices &choices)
{
    for (const auto &[image, correction] : choices.corrections)
        study.images.at(image).correction = correction;
    return study;
}

} // namespace sonograde
