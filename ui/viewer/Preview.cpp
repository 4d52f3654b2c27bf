#include "ui/viewer/Preview.h"

#include "core/assessment/Attention.h"
#include "core/preprocess/Pixels.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {

QString Preview::attentionCaption() const
{
    if (attention.empty())
        return tr("This image has no score, and so no attention map.");
    if (attentionEmpty)
        return tr("The attention map is empty: nothing here stood out to the model.");
    return Words::of(
        Phrase(clinical(task).attentionCaptions.at(positive ? 1 : 0), {std::to_string(member)}));
}

ImageSubject::ImageSubject(const Case &open, int image)
    : m_task(open.marks.task), m_image(open.study.images.at(image)),
      m_showsText(open.marks.textOverScan.contains(image)), m_model(open.models.grader)
{
    if (open.marks.corrections.contains(image))
        m_image.correction = open.marks.corrections.at(image);
    for (const ScoredPanel &scored : open.scored.panels) {
        if (std::cmp_not_equal(scored.image, image))
            continue;
        // A map on an image that the checks refused would look like a finding.
        ScoredPanel &panel = m_panels.emplace_back(scored);
        if (panel.unfit && panel.choice != Choice::Include)
            panel.prediction.reset();
    }
}

std::vector<ScoredPanel> ImageSubject::panelsAt(int frame, const cv::Mat &pixels,
                                                bool predict) const
{
    if (m_panels.empty())
        return {};
    const int nearest = std::ranges::min(m_panels, {}, [&](const ScoredPanel &panel) {
                            return std::abs(panel.frame - frame);
                        }).frame;
    std::vector<ScoredPanel> panels;
    std::ranges::copy_if(m_panels, std::back_inserter(panels),
                         [&](const ScoredPanel &panel) { return panel.frame == nearest; });
    if (nearest == frame)
        return panels;
    if (clinical(m_task).boxed)
        return {}; // A box holds for its own frame only.

    const cv::Mat grey = greyOf(pixels);
    for (ScoredPanel &panel : panels) {
        panel.geometry = cutPanel(grey, panel.geometry.outline, panel.geometry.input.cols);
        if (std::exchange(panel.prediction, std::nullopt) && predict)
            panel.prediction = m_model->predict({&panel.geometry}, {}).front();
    }
    return panels;
}

Preview ImageSubject::preview(int frame, Preview::Detail detail, FrameSource &source) const
{
    const cv::Mat pixels = source.frame(m_image, frame);
    Preview preview;
    preview.task = m_task;
    preview.steps[Step::Original] = {pixels, {}};
    cv::Mat map;
    std::vector<Panel> cut;
    for (const ScoredPanel &panel : panelsAt(frame, pixels, detail > Preview::Frame)) {
        cut.push_back(panel.geometry);
        preview.splitX = panel.splitX;
        if (!clinical(m_task).boxed)
            preview.beams.push_back(panel.geometry.outline);
        else if (panel.unfit != because(Code::NoBox))
            preview.steps[Step::Input] = {panel.geometry.input, {}};
        if (const auto &prediction = panel.prediction; prediction && detail > Preview::Frame) {
            const cv::Mat own =
                attentionOnFrame(panel.geometry, prediction->attention, pixels.size());
            map = map.empty() ? own : cv::max(map, own);
            preview.member = prediction->attentionMember + 1;
            preview.positive =
                clinical(m_task).boxed && prediction->score >= m_model->card().cutoffs.front();
        }
    }
    if (!map.empty()) {
        preview.attention = attentionColours(map);
        preview.attentionEmpty = !hasAttention(map);
    }
    if (detail < Preview::Steps)
        return preview;

    if (!clinical(m_task).boxed && !cut.empty()) {
        const Analysis analysis = analyse(pixels, m_image.regions, m_model->card().preprocessing);
        for (int step = 0; step < stepCount; ++step)
            preview.steps[static_cast<Step>(step)] =
                pictureOf(static_cast<Step>(step), analysis, preview.splitX, cut);
    }
    for (const auto &[step, picture] : preview.steps)
        preview.thumbnails[step] = imageOf(picture.thumbnail(2 * stepThumbnail.width()));
    return preview;
}

std::vector<Outline> ImageSubject::cleanBeams(int frame, FrameSource &source) const
{
    if (m_showsText)
        throw Error(Code::TextOverScan);
    // A thumbnail of a crop has no screen round it, and a search would only nibble its edges.
    constexpr int largestThumbnail = 100;
    if (const int right = m_image.width - 1, bottom = m_image.height - 1;
        clinical(m_task).boxed && std::max(right, bottom) < largestThumbnail)
        return {{{0, 0}, {right, 0}, {right, bottom}, {0, bottom}}};
    // Always our own method, whichever the model asks for: the paper's keeps text that touches the
    // beam.
    constexpr int anySize = 32;
    const PreparedFrame prepared =
        prepareStudy({{&m_image, frame}}, source, {}, anySize, {}).front();
    if (prepared.error)
        throw Error(*prepared.error);
    std::vector<Outline> beams;
    for (const Panel &panel : prepared.panels) {
        if (prepared.hasScanArea && panel.unfit != because(Code::NotUltrasound))
            beams.push_back(panel.outline);
    }
    if (beams.empty())
        throw Error(Code::NothingToShow);
    return beams;
}

Layers ImageSubject::cleaned(const Layers &layers, Step step, int frame,
                             const std::vector<Outline> &beams, FrameSource &source) const
{
    if (step != Step::Input) {
        Layers whole = layers;
        if (step
            == Step::Edges) { // They lie just outside the beams, so they are thickened to reach in.
            whole.picture.pixels = cv::Mat();
            cv::dilate(layers.picture.pixels, whole.picture.pixels, cv::Mat::ones(7, 7, CV_8U));
        }
        return whole.within(beams);
    }
    // A box can reach over the screen's text, so the input is cut again from a clean frame.
    const cv::Mat pixels = source.frame(m_image, frame);
    cv::Mat grey;
    greyOf(pixels).copyTo(grey, maskOf(beams, pixels.size()));
    std::vector<cv::Mat> inputs;
    for (const ScoredPanel &panel : panelsAt(frame, pixels, false)) {
        const Panel &cut = panel.geometry;
        cv::Mat &input = inputs.emplace_back(cutPanel(grey, cut.outline, cut.input.cols).input);
        if (clinical(m_task).boxed)
            cv::resize(grey(cut.square & cv::Rect({}, grey.size())), input, cut.input.size(), 0, 0,
                       cv::INTER_AREA);
    }
    Layers clean;
    cv::hconcat(inputs, clean.picture.pixels);
    return clean;
}

int keyFrame(const Case &open, const Acquisition &acquisition)
{
    const std::vector<int> &panels = acquisition.panels;
    return panels.empty() ? open.study.images.at(acquisition.place.image).frames / 2
                          : open.scored.panels.at(panels[panels.size() / 2]).frame;
}

} // namespace sonograde
