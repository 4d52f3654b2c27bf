#include "app/runner/Files.h"
#include "core/assessment/ModelSet.h"
#include "core/cohort/Prediction.h"
#include "core/cohort/ScoreMemory.h"
#include "core/tables/TableFile.h"

#include <format>

namespace sonograde {

ExitStatus predict(const PredictOptions &options)
{
    const Manifest manifest = openManifest(options.manifest);
    requireNewFile(options.out, options, inputsOf(manifest));
    ModelCache cache;
    const ModelSet models = cache.setAround(options.model, {{ModelRole::Gate, options.gate}});
    const Model &model = *models.grader;
    ProgressDisplay display;
    const Predictor predictor{models, options.cropped, options.out.string() + ".parts"};
    if (options.part) {
        const std::size_t rows =
            predictPart(manifest, predictor, *options.part, display.progress());
        display.clear();
        if (!options.json)
            printLine(std::format(
                "This part's {} rows are done. After the others, run without --part.", rows));
        return finish(options.json, {{"rows", rows}}, {});
    }
    const CohortScores scores = predictCohort(manifest, predictor, display.progress());
    writeTable(options.out, scores.table);
    forgetScores(predictor.memory);
    display.clear();

    if (!options.json)
        printLine(std::format("Scored {} of {} rows into {}", scores.scored, scores.table.size(),
                              options.out.string()));
    const ExitStatus status =
        finish(options.json,
               {{"model", {{"name", model.card().name}, {"checksum", model.checksum()}}},
                {"rows", scores.table.size()},
                {"scored", scores.scored},
                {"output", options.out.string()}},
               scores.skipped);
    // Every row was asked for by name, so even a sound report among them is a gap in the result.
    return scores.skipped.empty() ? status : SomeUnreadable;
}

} // namespace sonograde
