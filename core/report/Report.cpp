#include "core/report/Report.h"

#include "core/assessment/Attention.h"
#include "core/exchange/Tags.h"

#include <opencv2/imgproc.hpp>

#include <numeric>
#include <set>

namespace sonograde {
namespace {

constexpr std::size_t mostKeyImages = 3;

/// Every panel, those that would say most first.
std::vector<std::size_t> rankedPanels(const Report &report)
{
    const Assessment &result = report.assessment;
    const auto rank = [&](std::size_t i) {
        const ScoredPanel &panel = report.scored.panels[i];
        const std::optional<double> score = result.panels.at(i).score;
        const bool onCard = std::ranges::any_of(
            groupsOf(panel.view), [&](ViewGroup group) { return report.card.covers(group); });
        return std::tuple(!score, panel.choice == Choice::Exclude, !onCard,
                          score ? std::abs(*score - result.score.value_or(0)) : 0);
    };
    std::vector<std::size_t> order(report.scored.panels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, rank);
    // An image that was left out must not stand beside a result as if it had counted.
    if (showsScores(report))
        std::erase_if(order, [&](std::size_t i) { return !result.panels[i].score; });

    std::set<ViewGroup> groups;
    std::vector<std::size_t> first;
    std::vector<std::size_t> rest;
    for (const std::size_t i : order)
        (groups.insert(groupsOf(report.scored.panels[i].view).front()).second ? first : rest)
            .push_back(i);
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

/// The outlines of a panel that counts, and the regions that the study's index comes from.
std::vector<Mark> marksOn(const Report &report, std::size_t position)
{
    const ScoredPanel &panel = report.scored.panels[position];
    if (!report.assessment.panels.at(position).score)
        return {};
    std::vector<Mark> marks = panel.anatomy.marks();
    const auto own = report.regions.find({panel.place().image, panel.frame});
    const auto &index = report.assessment.index;
    if (index && index->byReader && own != report.regions.end() && own->second.index)
        std::ranges::move(marksOf(own->second), std::back_inserter(marks));
    else if (index && !index->byReader && panel.anatomy.regions && !panel.regionsRejected)
        std::ranges::move(marksOf(*panel.anatomy.regions), std::back_inserter(marks));
    return marks;
}

} // namespace

void readPatientDetails(Report &report, Decoder &decoder)
{
    const auto image = std::ranges::find(report.study.images, Format::Dicom, &Image::format);
    if (image == report.study.images.end())
        return;
    const Header header = decoder.header(image->location);
    report.birthDate = isoDate(valueOf(header, DCM_PatientBirthDate));
    report.sex = sexOf(header);
    report.accession = valueOf(header, DCM_AccessionNumber);
}

std::vector<KeyImage> keyImages(const Report &report, FrameSource &source)
{
    std::vector<KeyImage> images;
    std::set<std::size_t> shown;
    for (const std::size_t i : rankedPanels(report)) {
        const ScoredPanel &panel = report.scored.panels[i];
        if (images.size() == mostKeyImages || !shown.insert(panel.image).second)
            continue;
        const cv::Mat frame = source.frame(report.study.images.at(panel.image), panel.frame);
        KeyImage key{i, {}, cv::boundingRect(panel.geometry.outline) & cv::Rect({}, frame.size())};
        cv::Mat map = cv::Mat::zeros(frame.size(), CV_32F);
        if (showsScores(report) && panel.prediction) {
            key.score = report.assessment.panels[i].score;
            map = attentionOnFrame(panel.geometry, panel.prediction->attention, frame.size());
            key.hasAttention = hasAttention(map);
        }
        key.picture = StepPicture{attentionOverlay(frame, map), marksOn(report, i)}.flattened();
        if (key.area.empty())
            key.area = {{}, frame.size()};
        images.push_back(std::move(key));
    }
    std::ranges::sort(images, {}, &KeyImage::panel);
    return images;
}

std::vector<SignPicture> signPictures(const Report &report)
{
    const std::vector<std::size_t> ranked = rankedPanels(report);
    std::vector<SignPicture> pictures;
    for (int number = 0; number < signCount; ++number) {
        const auto sign = static_cast<Sign>(number);
        const auto best = std::ranges::find_if(ranked, [&](std::size_t i) {
            return report.assessment.panels[i].score
                   && report.scored.panels[i].anatomy.measures.signs[sign];
        });
        if (best == ranked.end() || !report.assessment.signs[sign])
            continue;
        const ScoredPanel &panel = report.scored.panels[*best];
        pictures.push_back(
            {sign, markedBeam(panel.geometry, marksOf(sign, panel.geometry, panel.anatomy))});
    }
    return pictures;
}

} // namespace sonograde
