#include "app/runner/Files.h"
#include "core/cohort/Prediction.h"
#include "core/tables/Csv.h"

#include <format>

namespace sonograde {

ExitStatus predict(const PredictOptions &options)
{
    requireNewFile(options.out, options);
    const Manifest manifest = readManifest(options.manifest);
    const Model model(findModel(options.model));
    ProgressDisplay display;
    const CohortScores scores = predictCohort(manifest, model, display.progress());
    writeTable(options.out, scores.table);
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
