#include "ui/review/Preview.h"

#include "core/assessment/Attention.h"
#include "ui/common/Widgets.h"

namespace sonograde {
namespace {

std::map<Step, StepPicture> liverSteps(const Analysis &analysis, const ScoredPanel &own,
                                       const std::vector<Panel> &panels)
{
    std::map<Step, StepPicture> steps;
    for (int number = 0; number < stepCount; ++number)
        steps[static_cast<Step>(number)] =
            pictureOf(static_cast<Step>(number), analysis, own.splitX, panels);
    if (panels.size() > 1)
        steps[Step::Original].marks.push_back(markOf(own.geometry.outline));
    return steps;
}

} // namespace

std::function<Preview(FrameSource &)> previewOf(const Case &open, int panel)
{
    const Task task = open.marks.task;
    if (!open.model || panel < 0) {
        return [task, image = open.study.images.front()](FrameSource &source) {
            return Preview{task, {{Step::Original, {source.frame(image, 0), {}}}}};
        };
    }
    const ScoredPanel &own = open.scored.panels.at(panel);
    std::vector<Panel> panels;
    for (const ScoredPanel &each : open.scored.panels) {
        if (each.image == own.image && each.frame == own.frame)
            panels.push_back(each.geometry);
    }
    return [=, image = open.study.images.at(own.image), model = open.model](FrameSource &source) {
        const Card &card = model->card();
        const cv::Mat frame = source.frame(image, own.frame);
        Preview preview{task, {{Step::Original, {frame, {}}}}};
        if (task == Task::Liver) {
            preview.steps =
                liverSteps(analyse(frame, image.regions, card.preprocessing), own, panels);
        } else if (own.unfit != because(Code::NoBox)) {
            preview.steps[Step::Original].marks = {markOf(own.geometry.square)};
            preview.steps[Step::Input] = {own.geometry.input, {}};
        }
        for (const auto &[step, picture] : preview.steps)
            preview.thumbnails[step] = imageOf(picture.thumbnail(2 * stepThumbnail.width()));
        if (const auto &prediction = own.prediction) {
            const cv::Mat map = attentionOnFrame(own.geometry, prediction->attention, frame.size());
            preview.attention = attentionColours(map);
            preview.attentionEmpty = !hasAttention(map);
            preview.member = prediction->attentionMember + 1;
            preview.positive =
                task == Task::Gallbladder && prediction->score >= card.cutoffs.front();
        }
        return preview;
    };
}

} // namespace sonograde
