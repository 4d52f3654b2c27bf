#include "ui/studies/Case.h"

namespace sonograde {

Case::Case(Study opened) : study(std::move(opened))
{
    const std::optional<int> days = study.identity.ageDays;
    if ((days && wholeYears(*days) == 0) || study.images.front().box)
        marks.task = Task::Gallbladder;
}

std::vector<BoxedFrame> Case::boxedFrames() const
{
    std::vector<BoxedFrame> frames = framesToBox(study);
    for (BoxedFrame &frame : frames) {
        if (const auto drawn = marks.boxes.find({frame.image, frame.frame});
            drawn != marks.boxes.end())
            frame.box = drawn->second;
    }
    return frames;
}

void Case::forgetScores()
{
    model.reset();
    scored = {};
    assessment = {};
    failure.reset();
    scoreRevealed = false;
}

void Case::reassess()
{
    if (model && scoredWith.task != marks.task)
        forgetScores();
    if (!model)
        return;
    for (ScoredPanel &panel : scored.panels) {
        const auto view = marks.views.find(marks.placeOf(panel));
        const auto choice = marks.choices.find(marks.placeOf(panel));
        panel.view = view == marks.views.end() ? study.images[panel.image].view : view->second;
        panel.choice = choice == marks.choices.end() ? Choice::Automatic : choice->second;
    }
    scored.circumstances = marks.circumstances;
    assessment = assess(study, scored, model->card());
}

} // namespace sonograde
