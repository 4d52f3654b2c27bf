#include "core/library/Case.h"

#include "core/assessment/Installed.h"
#include "core/files/Checksum.h"

namespace sonograde {
namespace {

Result resultOf(const Assessment &assessment, const Model &model, const std::string &models)
{
    std::optional<double> reach;
    if (const auto &band = assessment.band) // One end may have been cut off at 0 or 1.
        reach = std::max(band->high - *assessment.score, *assessment.score - band->low);
    return {model.card().task,
            model.card().name,
            model.checksum(),
            assessment.status,
            assessment.score,
            assessment.calibrated,
            assessment.grade,
            assessment.candidates,
            reach,
            models};
}

} // namespace

std::vector<BoxedFrame> boxedFrames(const Record &record)
{
    std::vector<BoxedFrame> frames;
    for (std::size_t image = 0; image < record.study.images.size(); ++image) {
        const Image &own = record.study.images[image];
        std::map<int, std::optional<Box>> boxes{{own.frames / 2, own.box}};
        for (const auto &[place, box] : record.marks.boxes) {
            if (std::cmp_equal(place.image, image))
                boxes[place.frame] = box;
        }
        std::erase_if(boxes, [](const auto &each) { return !each.second; });
        if (boxes.empty())
            boxes[own.frames / 2];
        for (const auto &[frame, box] : boxes)
            frames.push_back({image, frame, box});
    }
    return frames;
}

Study correctedStudy(const Record &record)
{
    Study study = record.study;
    for (const auto &[image, correction] : record.marks.corrections)
        study.images.at(image).correction = correction;
    return study;
}

Scoring scoreRecord(const Record &record, const ModelNames &names, ModelShelf &shelf,
                    FrameSource &source, const Progress &progress)
{
    const auto chosen = [&](Task task) {
        return names.contains(task) ? names.at(task) : chosenModelFor(task, record.simulated);
    };
    const Study study = correctedStudy(record);
    const Task task = record.marks.task;
    const auto model =
        shelf.get(chosen(task).empty() ? defaultModelFor(study, task) : chosen(task));
    const ScoringChoices &choices = record.marks;
    if (task == Task::Gallbladder)
        return {model, choices, scoreBoxes(study, boxedFrames(record), *model, source, progress),
                model->checksum()};
    const auto gate = shelf.gateFor(*model, chosen(Task::Qualifying));
    const auto viewpoints =
        chosen(Task::Viewpoint).empty() ? nullptr : shelf.get(chosen(Task::Viewpoint));
    return {model, choices,
            scoreStudy(study, {*model, gate.get(), viewpoints.get()}, source, progress),
            checksum(model->checksum() + (gate ? gate->checksum() : "")
                     + (viewpoints ? viewpoints->checksum() : ""))};
}

std::vector<Acquisition> Case::acquisitions() const
{
    std::map<Place, std::vector<int>> panels;
    for (int image = 0; image < std::ssize(study.images); ++image)
        panels[{image}];
    for (int panel = 0; panel < std::ssize(scored.panels); ++panel)
        panels[placeOf(scored.panels[panel]).wholeClip()].push_back(panel);
    std::vector<Acquisition> all;
    all.reserve(panels.size());
    for (auto &[place, own] : panels)
        all.push_back({place, std::move(own)});
    return all;
}

View Case::viewOf(Place place) const
{
    const auto found = marks.views.find(place.wholeClip());
    return found == marks.views.end() ? study.images.at(place.image).view : found->second;
}

void Case::take(Scoring scoring)
{
    static_cast<Scoring &>(*this) = std::move(scoring);
    failure.reset();
    reassess();
}

void Case::forgetScores()
{
    static_cast<Scoring &>(*this) = {};
    assessment = {};
    failure.reset();
}

void Case::reassess()
{
    if (model && scoredWith.task != marks.task)
        forgetScores();
    if (!model)
        return;
    for (ScoredPanel &panel : scored.panels) {
        panel.view = viewOf(placeOf(panel));
        panel.choice = marks.choiceAt(placeOf(panel));
    }
    scored.circumstances = marks.circumstances;
    assessment = assess(study, scored, model->card());
    result = upToDate() ? std::optional(resultOf(assessment, *model, models)) : std::nullopt;
    modelSeen = modelSeen || (result && result->calibrated);
}

bool sameImages(const Study &a, const Study &b)
{
    const auto facts = [](const Image &image) {
        return std::tie(image.location, image.fingerprint, image.width, image.height);
    };
    return a.unreadFiles == b.unreadFiles && a.identity.youngestAge() == b.identity.youngestAge()
           && std::ranges::equal(a.images, b.images, {}, facts, facts);
}

} // namespace sonograde
