#include "app/runner/Commands.h"
#include "core/cohort/Training.h"

namespace sonograde {

ExitStatus train(const TrainOptions &options)
{
    std::vector<std::string> changes = options.changes;
    if (options.folds)
        changes.push_back("training.folds=" + std::to_string(*options.folds));
    TrainingRequest request{loadRecipe(options.recipe, changes), options.manifest, options.out};
    if (!options.notes.empty())
        request.notes = fromJson<Notes>(readJson(options.notes));
    request.device = named<Device>(options.device).value();
    request.onlyFold = options.fold;
    if (options.resume || options.force)
        request.start = options.resume ? Start::Resume : Start::Replace;

    ProgressDisplay display;
    const TrainingOutcome outcome = trainCohort(request, display.progress());
    display.clear();

    Json result{{"model", nullptr}, {"scores", nullptr}, {"card", toJson(outcome.card)}};
    if (outcome.card) {
        result["model"] = (options.out / "model").string();
        result["scores"] = (options.out / "scores.csv").string();
    }
    if (!options.json && outcome.card) {
        printCard(*outcome.card);
        printLine("The model and its out-of-fold scores are in " + options.out.string());
    } else if (!options.json) {
        printLine("The fold is trained. Run again with --resume, and without --fold, to finish.");
    }
    return finish(options.json, result, outcome.skipped);
}

} // namespace sonograde
