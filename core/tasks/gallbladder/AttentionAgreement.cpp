#include "core/tasks/gallbladder/GallbladderEvaluation.h"

#include "core/stats/Summary.h"

namespace sonograde {
namespace {

std::optional<bool> markOf(const Table &table, std::size_t row)
{
    const std::string mark = asciiLower(table.text(row, "attention"));
    if (mark == "on" || mark == "consistent")
        return true;
    return mark == "off" || mark == "inconsistent" ? false : table.flag(row, "attention");
}

/// Of observations that score 1 for a hit.
Cells shareCells(const Observations &hits, const IntervalOptions &intervals)
{
    const Accuracy share = intervals.accuracyAt(hits, 0.5);
    return {hits.size(), share.counts.truePositives, share.sensitivity};
}

} // namespace

Section attentionAgreement(const Infants &infants, const IntervalOptions &intervals)
{
    const Table &table = infants.table();
    // By whether the model was right, then by the diagnosis.
    std::map<std::pair<bool, bool>, Observations> marked;
    Observations peaks;
    std::vector<double> chances;
    for (const std::size_t row : infants.rows()) {
        const auto mark = markOf(table, row);
        const auto peak = table.flag(row, "peak_in_box");
        const auto chance = table.number(row, "peak_chance");
        if (!mark && !peak)
            continue;
        const InfantCase image = infants.cases({row}, Level::Image).front();
        if (mark)
            marked[{image.calls.front() == image.disease, image.disease}].push_back(
                {*mark ? 1.0 : 0.0, true, image.patient});
        if (peak && chance) {
            peaks.push_back({*peak ? 1.0 : 0.0, true, image.patient});
            chances.push_back(*chance);
        }
    }

    const Column images{"n", FindingText::tr("Images"), Notation::Count};
    const Column share{"share", FindingText::tr("Share"), Notation::Percentage, "ci"};
    ResultTable readers{"attention",
                        FindingText::tr("Maps that a reader found on the gallbladder"),
                        {{"model", FindingText::tr("The model was")},
                         {"diagnosis", FindingText::tr("Diagnosis")},
                         images,
                         {"on", FindingText::tr("On it"), Notation::Count},
                         share}};
    for (const bool right : {true, false}) {
        const Observations &with = marked[{right, true}];
        const Observations &without = marked[{right, false}];
        for (const auto &[name, hits] : {std::pair(FindingText::tr("Biliary atresia"), with),
                                         std::pair(FindingText::tr("Other"), without),
                                         std::pair(FindingText::tr("Total"), with + without)}) {
            if (!hits.empty())
                readers.rows.push_back(
                    Cells{right ? FindingText::tr("Right") : FindingText::tr("Wrong"), name}
                    + shareCells(hits, intervals));
        }
    }
    ResultTable boxes{
        "attention_peak",
        FindingText::tr("Maps whose peak lay in the reader's box"),
        {images,
         {"inside", FindingText::tr("Inside"), Notation::Count},
         share,
         {"chance", FindingText::tr("By chance"), Notation::Percentage}},
        FindingText::tr("The crop is barely larger than the box, so only the excess over "
                        "chance means anything.")};
    if (!peaks.empty())
        boxes.rows.push_back(shareCells(peaks, intervals) + Cells{mean(chances)});
    return {FindingText::tr("Attention"), {readers, boxes}, {}};
}

} // namespace sonograde
