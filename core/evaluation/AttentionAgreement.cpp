#include "core/evaluation/GallbladderEvaluation.h"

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
Cells shareCells(const Observations &hits, const Inferring &inferring)
{
    const Accuracy share = inferring.accuracyAt(hits, 0.5);
    return {hits.size(), share.counts.truePositives, share.sensitivity};
}

} // namespace

Section attentionAgreement(const Infants &infants, const Inferring &inferring)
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

    const Column images{"n", Phrase::tr("Images"), Notation::Count};
    const Column share{"share", Phrase::tr("Share"), Notation::Percentage, "ci"};
    ResultTable readers{"attention",
                        Phrase::tr("Maps that a reader found on the gallbladder"),
                        {{"model", Phrase::tr("The model was")},
                         {"diagnosis", Phrase::tr("Diagnosis")},
                         images,
                         {"on", Phrase::tr("On it"), Notation::Count},
                         share}};
    for (const bool right : {true, false}) {
        const Observations &with = marked[{right, true}];
        const Observations &without = marked[{right, false}];
        for (const auto &[name, hits] : {std::pair(Phrase::tr("Biliary atresia"), with),
                                         std::pair(Phrase::tr("Other"), without),
                                         std::pair(Phrase::tr("Total"), with + without)}) {
            if (!hits.empty())
                readers.rows.push_back(
                    Cells{right ? Phrase::tr("Right") : Phrase::tr("Wrong"), name}
                    + shareCells(hits, inferring));
        }
    }
    ResultTable boxes{"attention_peak",
                      Phrase::tr("Maps whose peak lay in the reader's box"),
                      {images,
                       {"inside", Phrase::tr("Inside"), Notation::Count},
                       share,
                       {"chance", Phrase::tr("By chance"), Notation::Percentage}},
                      Phrase::tr("The crop is barely larger than the box, so only the excess over "
                                 "chance means anything.")};
    if (!peaks.empty())
        boxes.rows.push_back(shareCells(peaks, inferring) + Cells{mean(chances)});
    return {Phrase::tr("Attention"), {readers, boxes}, {}};
}

} // namespace sonograde
