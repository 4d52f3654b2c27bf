#include "core/cohort/Prediction.h"

#include "core/cohort/Rows.h"
#include "core/stats/Summary.h"

namespace sonograde {

CohortScores predictCohort(const Manifest &manifest, const Model &model, const Progress &progress)
{
    const Card &card = model.card();
    CohortScores result{manifest.table};
    std::vector<std::string> scores(manifest.rows.size());
    std::vector<std::string> qualifies(scores.size());
    std::vector<std::string> inDomain(scores.size());
    const auto score = [&](const PreparedRow &row) {
        if (card.simulated && !row.simulated)
            throw Error(Code::RealImageForDemo);
        std::vector<const Panel *> panels;
        for (const PreparedFrame &frame : row.frames) {
            for (const Panel &panel : frame.panels)
                panels.push_back(&panel);
        }
        const std::vector<Prediction> predictions = model.predict(panels, progress.silent());
        std::vector<double> values;
        std::ranges::transform(predictions, std::back_inserter(values), &Prediction::score);
        scores[row.index] = numberCell(mean(values));
        qualifies[row.index] = row.qualifies() ? "1" : "0";
        inDomain[row.index] = 2 * std::ranges::count(predictions, true, &Prediction::inDomain)
                                      > std::ssize(predictions)
                                  ? "1"
                                  : "0";
        ++result.scored;
    };
    result.skipped = forEachRow(manifest, card.preprocessing, card.network.inputSize,
                                Stage::Scoring, progress, score);
    result.table.setColumn("score", scores);
    result.table.setColumn("qualifies", qualifies);
    result.table.setColumn("in_domain", inDomain);
    return result;
}

} // namespace sonograde
