#include "ui/viewer/Preview.h"

#include "core/assessment/Attention.h"
#include "core/preprocess/Filling.h"
#include "core/preprocess/Pixels.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <opencv2/imgproc.hpp>

#include <set>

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
      m_showsText(open.marks.textOverScan.contains(image)), m_models(open.models)
{
    if (open.marks.corrections.contains(image))
        m_image.correction = open.marks.corrections.at(image);
    if (open.marks.blanks.contains(image))
        m_blanks = open.marks.blanks.at(image);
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

    for (ScoredPanel &panel : panels) {
        const bool scored = std::exchange(panel.prediction, std::nullopt).has_value();
        panel.anatomy = {};
        if (!predict)
            continue;
        const Outline beam = panel.geometry.outline;
        const cv::Mat marks = findOverlays(pixels, cv::boundingRect(beam)).mask;
        panel.geometry = cutBeam(greyOf(marks.empty() ? pixels : filledIn(pixels, marks)), marks,
                                 beam, panel.geometry.input.cols);
        if (m_models.anatomy)
            panel.anatomy = m_models.anatomy->outline(panel.geometry);
        if (scored)
            panel.prediction = m_models.grader->predict(panel.geometry);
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
    preview.panels = panelsAt(frame, pixels, detail > Preview::Frame);
    for (const ScoredPanel &panel : preview.panels) {
        cut.emplace_back(panel.geometry).input =
            inputFor(panel.geometry, m_models.card().preprocessing, panel.geometry.input.cols);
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
                clinical(m_task).boxed && prediction->score >= m_models.card().cutoffs.front();
        }
    }
    if (!map.empty()) {
        preview.attention = attentionColours(map);
        preview.attentionEmpty = !hasAttention(map);
    }
    if (detail < Preview::Steps)
        return preview;

    if (!clinical(m_task).boxed && !cut.empty()) {
        const Analysis analysis = analyseFilled(pixels, m_image, m_models.card().preprocessing);
        for (int step = 0; step < preprocessingSteps; ++step)
            preview.steps[static_cast<Step>(step)] =
                pictureOf(static_cast<Step>(step), analysis, preview.splitX, cut);
    }
    if (preview.steps.contains(Step::Input) && clinical(m_task).boxed) {
        const cv::Mat mask = findOverlays(pixels, cut.back().square).mask;
        preview.steps[Step::Filled] =
            filledPicture(mask.empty() ? pixels : filledIn(pixels, mask), mask);
    }
    if (m_models.anatomy && !cut.empty()) {
        StepPicture &picture = preview.steps[Step::Outlines] = {pixels, {}};
        for (const ScoredPanel &panel : preview.panels)
            std::ranges::move(panel.anatomy.marks(), std::back_inserter(picture.marks));
    }
    for (const auto &[step, picture] : preview.steps)
        preview.thumbnails[step] = imageOf(picture.thumbnail(2 * stepThumbnail.width()));
    return preview;
}

std::vector<Outline> ImageSubject::cleanBeams(int frame, FrameSource &source) const
{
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

Stencil ImageSubject::stencil(int frame, FrameSource &source) const
{
    if (m_showsText)
        throw Error(Code::TextOverScan);
    Stencil stencil{cleanBeams(frame, source)};
    std::ranges::transform(m_blanks, std::back_inserter(stencil.text), rectOf<Box>);
    std::set frames{frame};
    for (const FrameRequest &sample : sampleFrames(m_image))
        frames.insert(sample.index);
    const cv::Mat scan = maskOf(stencil.beams, {m_image.width, m_image.height});
    for (const int index : frames) {
        for (const cv::Rect &area : textAreas(source.frame(m_image, index), stencil.bounds())) {
            if (cv::hasNonZero(scan(area & cv::Rect({}, scan.size()))))
                stencil.text.push_back(area);
        }
    }
    return stencil;
}

Layers ImageSubject::cleaned(const Layers &layers, Step step, int frame, const Stencil &stencil,
                             FrameSource &source) const
{
    if (step != Step::Input) {
        Layers whole = layers;
        // Edges lie just outside the beams, so they are thickened to reach in.
        if (step == Step::Edges) {
            whole.picture.pixels = cv::Mat();
            cv::dilate(layers.picture.pixels, whole.picture.pixels, cv::Mat::ones(7, 7, CV_8U));
        }
        // The outline of what was filled in could spell a word.
        if (step == Step::Filled && !stencil.text.empty())
            whole.picture.marks.clear();
        return whole.within(stencil);
    }
    // A box can reach over the screen's text, so the input is cut again from a clean frame.
    const cv::Mat pixels = source.frame(m_image, frame);
    cv::Mat grey;
    greyOf(withoutOverlays(pixels, stencil.bounds()))
        .copyTo(grey, covered(maskOf(stencil.beams, pixels.size()), stencil.text));
    std::vector<cv::Mat> inputs;
    for (const ScoredPanel &panel : panelsAt(frame, pixels, false)) {
        const Panel &cut = panel.geometry;
        cv::Mat &input =
            inputs.emplace_back(inputFor(cutBeam(grey, {}, cut.outline, cut.input.cols),
                                         m_models.card().preprocessing, cut.input.cols));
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
