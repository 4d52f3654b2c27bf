#include "app/runner/Commands.h"
#include "core/assessment/Installed.h"
#include "core/assessment/Model.h"
#include "core/files/Places.h"

#include <format>

namespace sonograde {

namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string range(const std::optional<Interval> &interval)
{
    return interval ? threeDecimals(interval->low) + "-" + threeDecimals(interval->high) : "-";
}

void printFacts(const Card &card)
{
    const TrainingData &data = card.training;
    std::vector<std::string> cutoffs;
    std::ranges::transform(card.cutoffs, std::back_inserter(cutoffs), threeDecimals);
    std::vector<Architecture> networks;
    networks.reserve(card.members.size());
    for (const Member &member : card.members)
        networks.push_back(card.specOf(member).architecture);
    Rows facts{{"About", card.notes.description},
               {"Task", std::string(nameOf(card.purpose))},
               {"Networks", joined(networks)},
               {"Trained on", std::format("{} patients, {} images", data.patients, data.images)},
               {"Reserved", data.reservedPatients
                                ? std::format("{} more patients", data.reservedPatients)
                                : ""},
               {"Data", card.notes.data},
               {"Credit", card.notes.credit},
               {"Scanners", joined(data.scanners)},
               {"View groups", joined(card.domain.groups)},
               {"Cut-offs", joined(cutoffs)},
               {"Rules out below", card.ruleOutBelow ? threeDecimals(card.ruleOutBelow) : ""},
               {"Repeatability SD", card.repeatability ? threeDecimals(card.repeatability) : ""},
               {"Selection", card.notes.selection}};
    for (const std::string &limit : card.notes.limits)
        facts.push_back({"Limit", limit});
    std::erase_if(facts, [](const auto &fact) { return fact.back().empty(); });
    printColumns(facts);
}

void printGradeResults(const Card &card)
{
    const CardFigures &results = card.results;
    printLine(std::format("  By patient, out of fold ({} folds):", card.training.folds));
    Rows rows{{"At least", "Patients", "AUC", "95% CI", "Sensitivity", "Specificity"}};
    for (const ThresholdResult &row : results.thresholds) {
        rows.push_back({std::string(nameOf(row.atLeast)), std::to_string(row.positives),
                        threeDecimals(row.auc), range(row.interval), threeDecimals(row.sensitivity),
                        threeDecimals(row.specificity)});
    }
    printColumns(rows, 4);
    rows = {{"", "Patients", "Exact grade", "Within one", "Spearman with fat"},
            {"All", std::to_string(card.training.patients), threeDecimals(results.exactGrade),
             threeDecimals(results.withinOneGrade), threeDecimals(results.spearmanWithFat)}};
    if (const auto &graded = results.graded)
        rows.push_back({"Graded", std::to_string(graded->patients),
                        threeDecimals(graded->exactGrade), threeDecimals(graded->withinOneGrade)});
    printColumns(rows, 4);
    if (const auto &graded = results.graded; graded && graded->candidatesHold)
        printLine(std::format("  The candidates hold the true grade for {} of those, and are "
                              "{:.2f} grades wide on average.",
                              threeDecimals(graded->candidatesHold),
                              graded->candidatesWidth.value_or(1)));
}

} // namespace

void printCard(const Card &card)
{
    printLine(
        std::format("Model {}{}", card.name, card.simulated ? " (simulated images only)" : ""));
    printFacts(card);
    if (!card.results.thresholds.empty())
        printGradeResults(card);
    if (card.purpose == ModelRole::Viewpoint)
        printLine("  The right viewpoint, by image, out of fold: "
                  + threeDecimals(card.results.exactGrade));

    for (const OutlineResult &row : card.results.outlines)
        printLine(std::format("  Dice for the {}, out of fold: {} on {} images", nameOf(row.organ),
                              threeDecimals(row.dice), row.images));
    Rows rows{{"Tested on", "Cases", "Positive", "AUC", "95% CI", "Sensitivity", "Specificity"}};
    for (const BinaryResult &row : card.results.binary) {
        rows.push_back({std::string(nameOf(row.tested)), std::to_string(row.cases),
                        std::to_string(row.positives), threeDecimals(row.auc), range(row.interval),
                        threeDecimals(row.sensitivity), threeDecimals(row.specificity)});
    }
    if (rows.size() > 1)
        printColumns(rows, 4);

    for (const RuleOutResult &row : card.results.ruleOut) {
        printLine(std::format("  Negatives among {}: {} of {} with the disease, {} of {} without",
                              nameOf(row.tested), row.diseasedNegative, row.diseased,
                              row.othersNegative, row.others));
    }

    rows = {{"Change", "Images", "Median shift", "95% within", "Inside the domain"}};
    for (const Steadiness &row : card.results.steadiness) {
        rows.push_back({std::string(nameOf(row.change)), std::to_string(row.images),
                        threeDecimals(row.median), threeDecimals(row.most),
                        threeDecimals(row.inDomain)});
    }
    if (rows.size() > 1) {
        printLine("  How far an image's score moves:");
        printColumns(rows, 4);
    }
    printLine();
}

ExitStatus models(const ModelsOptions &options)
{
    std::vector<std::string> all = bundledNames("models");
    std::ranges::copy(installedModels(), std::back_inserter(all));
    Json cards = Json::array();
    for (const std::string &name : options.models.empty() ? all : options.models) {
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
