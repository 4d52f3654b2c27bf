#pragma once

#include "core/preprocess/StepPictures.h"
#include "ui/studies/Case.h"

#include <QImage>

namespace sonograde {

/// What the viewer can show of one panel.
struct Preview
{
    Task task = Task::Liver;
    /// The gallbladder has only the original and the input, and an unscored study only the
    /// original.
    std::map<Step, StepPicture> steps;
    std::map<Step, QImage> thumbnails;
    /// Empty when the panel was not scored.
    cv::Mat attention;
    bool attentionEmpty = false;
    /// For the gallbladder: whose map it is, counted from 1, and whether they found atresia.
    int member = 0;
    bool positive = false;
};

constexpr QSize stepThumbnail{76, 52};

/// The work of making it, which owns copies of all that it needs and so can run on any thread.
/// Until the study is scored, it gives the first image.
std::function<Preview(FrameSource &)> previewOf(const Case &open, int panel);

} // namespace sonograde
