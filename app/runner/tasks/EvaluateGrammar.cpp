#include "app/runner/Grammar.h"
#include "app/runner/tasks/TaskCommands.h"
#include "core/evaluation/AgreementEvaluation.h"
#include "core/evaluation/RocEvaluation.h"
#include "core/tasks/gallbladder/Infants.h"
#include "core/tasks/liver/LiverStudies.h"

namespace sonograde {
namespace {

template <typename Question>
std::pair<CLI::App &, EvaluateOptions<Question> &>
addEvaluation(Command &chosen, CLI::App &evaluate, const char *name, const char *description,
              ExitStatus (*function)(const EvaluateOptions<Question> &))
{
    auto [app, options] = addWriter(chosen, evaluate, name, description, function,
                                    [](const auto &given) { return !given.out.empty(); });
    Bootstrap &bootstrap = options.question.intervals.bootstrap;
    app.add_option("TABLE", options.table, "CSV, TSV or XLSX")->required();
    app.add_option("--out", options.out, "A folder for the report, tables and charts");
    app.add_option("--replicates", bootstrap.replicates, "Bootstrap resamples")
        ->check(CLI::Range(100, 100000));
    app.add_option("--seed", bootstrap.seed, "The bootstrap's seed");
    return {app, options};
}

void addIntervalOption(CLI::App &app, IntervalOptions &intervals)
{
    app.add_option_function<std::string>(
           "--interval",
           [&](const std::string &name) { intervals.method = named<IntervalMethod>(name).value(); },
           "For AUCs (default: auto, which resamples patients that repeat and is otherwise "
           "DeLong's)")
        ->check(oneOf<IntervalMethod>());
}

void addDegreeOption(CLI::App &app, int &degree)
{
    app.add_option("--degree", degree, "Of the regression-based limits")
        ->check(CLI::Range(1, 3))
        ->capture_default_str();
}

void addGeneralEvaluations(Command &chosen, CLI::App &evaluate)
{
    constexpr auto patient = "The column that tells patients apart (default: patient)";
    auto [app, options] =
        addEvaluation(chosen, evaluate, "roc", "ROC curves, AUCs and their comparisons", roc);
    RocQuestion &question = options.question;
    app.add_option("--truth", question.truth, "The column of true classes")->required();
    auto *positive = app.add_option("--positive", question.positive,
                                    "The truth's positive value, unless it is yes or 1");
    app.add_option("--negative", question.negatives, "Its negative values, if there are several")
        ->needs(positive);
    app.add_option("--at-least", question.atLeast, "A truth of this much or more is positive")
        ->excludes(positive);
    app.add_option("--score", question.scores, "Columns of scores, in which higher means positive")
        ->required();
    app.add_option("--by", question.by, "Average the scores over this column first");
    app.add_option("--patient", question.patient, patient);
    app.add_option("--subgroup", question.subgroup,
                   "Also give a curve for each value of this column");
    app.add_option("--sensitivity", question.sensitivities, "Operating points, as in 0.9")
        ->check(CLI::Range(0.0, 1.0));
    app.add_option("--specificity", question.specificities, "Operating points, as in 0.95")
        ->check(CLI::Range(0.0, 1.0));
    app.add_option("--threshold", question.thresholds, "Operating points at given scores");
    addIntervalOption(app, question.intervals);

    auto [pair, pairOptions] = addEvaluation(
        chosen, evaluate, "agreement", "Bland-Altman analysis of a - b, ICC and kappa", agreement);
    pair.add_option("--a", pairOptions.question.a, "The first measurement's column")->required();
    pair.add_option("--b", pairOptions.question.b, "The second's")->required();
    pair.add_option("--patient", pairOptions.question.patient, patient);
    addDegreeOption(pair, pairOptions.question.degree);
}

void addPapersEvaluations(Command &chosen, CLI::App &evaluate)
{
    for (const auto &[name, description, function] :
         {std::tuple("repeatability", "Li's experiment 1: repeatability coefficients",
                     &repeatabilityOf),
          std::tuple("scanners", "Li's experiment 2: agreement between scanners", &scanners),
          std::tuple("liver", "Li's experiments 3 and 4: accuracy, and against CAP", &liver)}) {
        auto [app, options] = addEvaluation(chosen, evaluate, name, description, function);
        LiverQuestion &question = options.question;
        app.add_option("--score", question.score, "The column of image scores")
            ->capture_default_str();
        app.add_option("--study-images", question.studyImages,
                       "Leave out studies with fewer qualifying images");
        if (function != &repeatabilityOf)
            app.add_option("--group-images", question.groupImages,
                           "The images that a view group needs")
                ->capture_default_str();
        if (function == &scanners)
            addDegreeOption(app, question.degree);
        if (function != &liver) {
            question.intervals.bootstrap.replicates = lisReplicates;
            continue;
        }
        app.add_option("--fat-cutoffs", question.fatCutoffs,
                       "Where grades start, for fat that is not histological")
            ->delimiter(',')
            ->expected(3)
            ->type_name("A,B,C");
        addIntervalOption(app, question.intervals);
    }
    for (const auto &[name, description, function] :
         {std::tuple("gallbladder", "Zhou's tables, by image and by patient", &gallbladder),
          std::tuple("readers", "The model against readers, and with them", &readers)}) {
        auto [app, options] = addEvaluation(chosen, evaluate, name, description, function);
        GallbladderQuestion &question = options.question;
        app.add_option("--score", question.scores,
                       "Columns of probabilities; the first is the reference")
            ->capture_default_str();
        app.add_option("--readers,--reader", question.readers,
                       "Columns of readers' calls (default: reader* and expert*)");
        app.add_option("--subgroup", question.subgroup,
                       "Also give a table for each value of this column");
        app.add_option("--threshold", question.threshold,
                       "The score from which an image is positive (default: 0.5)");
        addIntervalOption(app, question.intervals);
    }
}

} // namespace

void addEvaluateCommands(Command &chosen, CLI::App &parent)
{
    CLI::App &evaluate =
        *parent
             .add_subcommand("evaluate", "Statistics, charts and a report from a table of scores")
             ->require_subcommand(1);
    addGeneralEvaluations(chosen, evaluate);
    addPapersEvaluations(chosen, evaluate);
}

} // namespace sonograde
