#pragma once

#include "core/library/Case.h"
#include "ui/viewer/Layers.h"

#include <QCoreApplication>
#include <QImage>

namespace sonograde {

/// What can be shown of one frame.
struct Preview
{
    Q_DECLARE_TR_FUNCTIONS(Preview)

public:
    enum Detail : std::uint8_t { Frame, Attention, Steps };

    Task task{};
    /// The gallbladder has only the original, the filling and the input, and an unscored study only
    /// the original.
    std::map<Step, StepPicture> steps;
    std::map<Step, QImage> thumbnails;
    /// The liver's beams, from the left, and where they were parted.
    std::vector<Outline> beams;
    std::optional<int> splitX;
    /// One for each beam. A frame that was not sampled has outlines only once it has its attention.
    std::vector<ScoredPanel> panels;
    /// Empty when the frame was not scored.
    cv::Mat attention;
    bool attentionEmpty = false;
    /// For the gallbladder: whose map it is, counted from 1, and whether they found atresia.
    int member = 0;
    bool positive = false;

    const cv::Mat &original() const { return steps.at(Step::Original).pixels; }
    /// What the colours mean, or why there are none.
    QString attentionCaption() const;
};

constexpr QSize stepThumbnail{56, 42};

/// One image of a case. It owns copies of all that it needs, and so can be used on any thread.
class ImageSubject
{
public:
    ImageSubject(const Case &open, int image);

    const Image &image() const { return m_image; }
    /// A liver clip's frames that were not sampled are cut as the nearest one that was, and get
    /// attention maps of their own.
    Preview preview(int frame, Preview::Detail detail, FrameSource &source) const;
    /// The parts of a frame that are ultrasound, and the text that it or the clip's sampled frames
    /// have over them. Throws NothingToShow if there are none, and TextOverScan if a reader has
    /// left the image out.
    Stencil stencil(int frame, FrameSource &source) const;
    /// A step's picture with nothing left but what the stencil lets through.
    Layers cleaned(const Layers &layers, Step step, int frame, const Stencil &stencil,
                   FrameSource &source) const;

private:
    std::vector<ScoredPanel> panelsAt(int frame, const cv::Mat &pixels, bool predict) const;
    std::vector<Outline> cleanBeams(int frame, FrameSource &source) const;

    Task m_task;
    Image m_image;
    bool m_showsText;
    std::vector<Box> m_blanks;
    ModelSet m_models;
    std::vector<ScoredPanel> m_panels;
};

/// The frame that stands for an acquisition: its middle one among those that were scored.
int keyFrame(const Case &open, const Acquisition &acquisition);

} // namespace sonograde
