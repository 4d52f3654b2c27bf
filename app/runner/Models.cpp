#include "app/runner/Commands.h"
#include "core/assessment/Model.h"
#include "core/files/Places.h"

#include <format>

namespace sonograde {

void printCard(const Card &card)
{
    const TrainingData &data = card.training;
    const Results &results = card.results;
    std::vector<std::string> cutoffs;
    std::ranges::transform(card.cutoffs, std::back_inserter(cutoffs), threeDecimals);

    printLine(
        std::format("Model {}{}", card.name, card.simulated ? " (simulated images only)" : ""));
    std::vector<std::vector<std::string>> facts{
        {"About", card.notes.description},
        {"Trained on", std::format("{} patients, {} images", data.patients, data.images)},
        {"Data", card.notes.data},
        {"Credit", card.notes.credit},
        {"Scanners", joined(data.scanners)},
        {"View groups", joined(card.domain.groups)},
        {"Cut-offs", joined(cutoffs)},
        {"Selection", card.notes.selection}};
    for (const std::string &limit : card.notes.limits)
        facts.push_back({"Limit", limit});
    std::erase_if(facts, [](const auto &fact) { return fact.back().empty(); });
    printColumns(facts);

    printLine(std::format("  By patient, out of fold ({} folds):", data.folds));
    std::vector<std::vector<std::string>> rows{
        {"At least", "Patients", "AUC", "95% CI", "Sensitivity", "Specificity"}};
    for (const ThresholdResult &row : results.thresholds) {
        rows.push_back({std::string(nameOf(row.atLeast)), std::to_string(row.positives),
                        threeDecimals(row.auc),
                        row.interval ? threeDecimals(row.interval->low) + "-"
                                           + threeDecimals(row.interval->high)
                                     : "-",
                        threeDecimals(row.sensitivity), threeDecimals(row.specificity)});
    }
    printColumns(rows, 4);
    printColumns({{"Spearman with fat", threeDecimals(results.spearmanWithFat)},
                  {"Exact grade", threeDecimals(results.exactGrade)},
                  {"Within one grade", threeDecimals(results.withinOneGrade)}},
                 4);
    printLine();
}

ExitStatus models(const ModelsOptions &options)
{
    Json cards = Json::array();
    for (const std::string &name :
         options.models.empty() ? bundledNames("models") : options.models) {
        const Model model(findModel(name));
        cards.push_back(toJson(model.card()));
        cards.back()["checksum"] = model.checksum();
        if (!options.json)
            printCard(model.card());
    }
    if (!options.json)
        printLine(because(Code::ResearchUse).text());
    return finish(options.json, {{"models", cards}}, {});
}

} // namespace sonograde
