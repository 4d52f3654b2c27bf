#include "app/runner/CommandLine.h"

#include "app/runner/Commands.h"
#include "app/runner/Exchange.h"
#include "app/runner/Grammar.h"
#include "app/runner/Library.h"
#include "core/base/Version.h"
#include "core/evaluation/AgreementEvaluation.h"
#include "core/evaluation/Infants.h"
#include "core/evaluation/LiverStudies.h"
#include "core/evaluation/RocEvaluation.h"

namespace sonograde {
namespace {

template <typename Options>
bool draws(const Options &options)
{
    if constexpr (requires { options.question; })
        return !options.out.empty();
    else if constexpr (std::is_same_v<Options, ScoreOptions>)
        return !options.report.empty() || !options.dicom.empty();
    else
        return std::is_same_v<Options, CompareOptions> || std::is_same_v<Options, TransferOptions>;
}

class CommandLine
{
public:
    CommandLine(int argc, char **argv) : m_arguments(argv + 1, argv + argc)
    {
        m_app.footer(because(Code::ResearchUse).text());
        m_app.set_version_flag("--version", std::string("sonograde ") + version());
        m_app.require_subcommand(1);
        addScore();
        addLibraryCommands(command, m_app);
        addFileCommands();
        addExchangeCommands(command, m_app);
        addTraining();
        addExperiments();
        addJobs();
        addCohortCommands();
        CLI::App &evaluate =
            *m_app
                 .add_subcommand("evaluate",
                                 "Statistics, charts and a report from a table of scores")
                 ->require_subcommand(1);
        addGeneralEvaluations(evaluate);
        addPapersEvaluations(evaluate);
        addSampleCommands();
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError &error) {
            command = {[status = m_app.exit(error) == 0 ? Done : WrongUsage] { return status; }};
        }
    }

    Command command;

private:
    template <typename Options>
    std::pair<CLI::App &, Options &> add(CLI::App &parent, const char *name,
                                         const char *description,
                                         ExitStatus (*function)(const Options &))
    {
        auto [app, options] =
            addCommand(command, parent, name, description, function, draws<Options>);
        if constexpr (!std::is_same_v<Options, InspectOptions>
                      && !std::is_same_v<Options, ModelsOptions>
                      && !std::is_same_v<Options, PublicCohortOptions>
                      && !std::is_same_v<Options, JobsOptions>)
            app.add_flag("--force", options.force, "Replace existing output");
        if constexpr (std::is_base_of_v<InputOptions, Options>)
            app.add_option("PATH", options.paths, "Files, folders, a DICOMDIR or a ZIP")
                ->required();
        if constexpr (std::is_same_v<Options, ScoreOptions>
                      || std::is_same_v<Options, PreprocessOptions>)
            app.add_flag("--each", options.each, "Take each plain picture as a study of its own");
        if constexpr (std::is_base_of_v<RecipeOptions, Options>)
            addRecipeOptions(app, options);
        if constexpr (std::is_base_of_v<JobOptions, Options>)
            addJobOptions(app, options);
        if constexpr (requires { options.part; })
            addPartOption(app, options.part);
        if constexpr (requires { options.question; })
            addEvaluationOptions(app, options.table, options.out,
                                 options.question.inferring.bootstrap);
        return {app, options};
    }

    void addScore()
    {
        auto [app, options] = add(m_app, "score", "Grade studies", score);
        app.add_option("--task", options.task, "What to assess (default: liver)")
            ->check(oneOf({"liver", "gallbladder"}));
        app.add_option("--model", options.model,
                       "A model's folder or a bundled name (default: the task's own)");
        app.add_option("--csv", options.csv, "Write a table with a row for each image");
        app.add_option("--attention", options.attention,
                       "Write attention overlays into this folder");
        app.add_option("--report", options.report,
                       "Write a draft report: to FILE.pdf, or one for each study into a folder");
        app.add_option("--paper", options.paper, "The report's paper (default: the locale's)")
            ->check(oneOf({"a4", "letter"}));
        app.add_option("--dicom", options.dicom, "Write DICOM results into this folder");
        app.add_flag("--overrule", options.overrule,
                     "Score images that the checks leave out; the result says so");

        app.option_defaults()->group("Liver");
        app.add_option("--view", options.view, "The viewpoint or view group of every image")
            ->check(oneOf({"a", "b", "c", "d", "e", "f", "LLL", "RLL", "LKC", "SC"}));
        app.add_option("--gate", options.gate, "A qualifying model of your own");
        auto *proposer =
            app.add_option("--view-model", options.viewModel, "A model that proposes viewpoints");
        app.add_flag("--confirm-views", options.confirmViews,
                     "You have checked its proposals: use them")
            ->needs(proposer);

        app.option_defaults()->group("Gallbladder");
        auto *box =
            app.add_option("--box", options.box, "The gallbladder's box in every image, in pixels")
                ->delimiter(',')
                ->expected(4)
                ->allow_extra_args(false)
                ->type_name("X,Y,W,H")
                ->check(CLI::Range(-100000, 100000));
        auto *boxes = app.add_option("--boxes", options.boxes,
                                     "A manifest with a box for each image or frame")
                          ->excludes(box);
        app.add_flag("--cropped", options.cropped,
                     "The images are already cropped to the gallbladder")
            ->excludes(box)
            ->excludes(boxes);
        app.add_option("--frames,--frame", options.frames,
                       "The frames of a clip to score, counted from 0")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::NonNegativeNumber)
            ->excludes(boxes);
        app.add_flag("--not-seen", options.notSeen, "The gallbladder could not be found");
        app.add_flag("--fed", options.fed, "The infant had not fasted");
    }

    void addFileCommands()
    {
        add(m_app, "inspect", "Say what each file is, with its regions and calibration", inspect);

        auto [frames, frameOptions] =
            add(m_app, "convert", "Write a file's frames as PNG", convert);
        frames.add_option("FILE", frameOptions.file, "An image or a clip")->required();
        frames.add_option("--out", frameOptions.out, "The folder for 0000.png, 0001.png, ...")
            ->required();

        auto [app, options] =
            add(m_app, "preprocess", "Find scan areas and write the network's inputs", preprocess);
        app.add_option("--out", options.out, "The folder for the pictures")->required();
        app.add_flag("--steps", options.steps, "Also write a picture of every step");
        app.add_option("--method", options.method, "Ours, or the paper's as written")
            ->check(oneOf({"refined", "paper"}))
            ->capture_default_str();
        app.add_option("--size", options.size, "The side of the output")
            ->check(CLI::Range(32, 1024))
            ->capture_default_str();
    }

    static void addRecipeOptions(CLI::App &app, RecipeOptions &options)
    {
        app.add_option("RECIPE", options.recipe,
                       "A recipe file, or a built-in name such as liver or zhou-atresia")
            ->required();
        app.add_option("--folds", options.folds, "The number of folds");
        app.add_option("--set", options.changes,
                       "Change a setting, as in training.tuning.epochs=20")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
    }

    void addJobOptions(CLI::App &app, JobOptions &options)
    {
        options.arguments = m_arguments;
        app.add_option("--manifest", options.manifest, "The cohort's table")->required();
        app.add_option("--out", options.out, "The job's folder")->required();
        app.add_option("--notes", options.notes,
                       "JSON for the card: description, data, credit, selection, limits");
        app.add_option("--device", options.device, "Where to train")
            ->check(oneOf({"auto", "cpu", "cuda"}))
            ->capture_default_str();
        app.add_flag("--resume", options.resume, "Continue the job in --out")->excludes("--force");
        app.add_flag("--background", options.background, "Return once the job has started");
        app.add_flag("--queue", options.queue,
                     "Wait for your other jobs, and give way to other programs");
        app.add_flag("--skip-missing", options.skipMissing,
                     "Leave out rows whose file does not exist");
    }

    static void addPartOption(CLI::App &app, std::optional<Part> &part)
    {
        const auto take = [&part](const std::array<int, 2> &numbers) {
            if (numbers[0] > numbers[1])
                throw CLI::ValidationError("--part", "must be from 1/N to N/N");
            part = Part{static_cast<std::size_t>(numbers[0] - 1),
                        static_cast<std::size_t>(numbers[1])};
        };
        CLI::Option *option =
            app.add_option_function<std::array<int, 2>>(
                   "--part", take, "Do one of N shares, as a task of a cluster's array")
                ->delimiter('/')
                ->type_name("I/N")
                ->check(CLI::PositiveNumber);
        for (const char *other : {"--background", "--queue"}) {
            if (app.get_option_no_throw(other))
                option->excludes(other)->excludes("--force");
        }
    }

    void addTraining()
    {
        auto [app, options] =
            add(m_app, "train", "Train a model, cross-validated by patient", train);
        app.add_option("--fold", options.fold, "Train only this fold, counted from 0")
            ->excludes("--part");
        CLI::Option *out = app.get_option("--out");
        app.add_flag_callback(
               "--check",
               [&check = options.check, out] {
                   check = true;
                   out->required(false);
               },
               "Only check the cohort; --out is not needed")
            ->trigger_on_parse();

        auto [site, siteOptions] =
            add(m_app, "calibrate", "Fit a model to your own scanner's labelled studies",
                calibrateSite);
        site.add_option("--model", siteOptions.model, "The model to start from")
            ->capture_default_str();
        auto [test, testOptions] =
            add(m_app, "validate", "Score a labelled cohort as a job", validate);
        test.add_option("--model", testOptions.model, "The model to test")->capture_default_str();
    }

    void addExperiments()
    {
        auto [app, options] = add(
            m_app, "compare", "Train and tabulate gallbladder ensembles and backbones", compare);
        app.add_option("--backbones", options.backbones,
                       "The architectures (default: the recipe's)")
            ->delimiter(',')
            ->check(oneOf<Architecture>());
        app.add_option("--schemes", options.schemes, "The ensembles; the first is the reference")
            ->delimiter(',')
            ->capture_default_str();
        app.add_flag("--mixed", options.mixed, "Add ensembles with one member of each backbone");
        app.add_option("--test", options.test,
                       "Other patients to test on (default: a fifth of the cohort)");

        auto [other, otherOptions] =
            add(m_app, "transfer", "Train under one condition and test under another", transfer);
        other.add_option("--by", otherOptions.by, "The manifest's column that names the condition")
            ->required();
    }

    void addJobs()
    {
        constexpr auto which = "A job's number or folder";
        auto [app, options] = add(m_app, "jobs", "List, stop and resume jobs", showJobs);
        app.require_subcommand(0, 1);
        add(app, "list", "All your jobs", showJobs);
        auto [one, oneOptions] = add(app, "show", "One job", showJobs);
        one.add_option("JOB", oneOptions.job, which)->required();
        one.add_flag("--wait", oneOptions.wait, "Wait for it to end, and fail unless it finished");
        auto [halt, haltOptions] =
            add(app, "stop", "Stop a job, keeping its last checkpoint", stop);
        halt.add_option("JOB", haltOptions.job, which)->required();
        auto [again, againOptions] = add(app, "resume", "Continue a job in the background", resume);
        again.add_option("JOB", againOptions.job, which)->required();
        again.add_flag("--wait", againOptions.wait,
                       "Wait for it to end, and fail unless it finished");
    }

    void addCohortCommands()
    {
        auto [rows, rowOptions] = add(m_app, "predict", "Score every row of a manifest", predict);
        rows.add_option("--model", rowOptions.model, "A model's folder or a bundled name")
            ->capture_default_str();
        rows.add_option("--manifest", rowOptions.manifest, "The cohort's table")->required();
        rows.add_option("--out", rowOptions.out, "The table to write")->required();
        rows.add_option("--gate", rowOptions.gate, "A qualifying model of your own");
        rows.add_flag("--cropped", rowOptions.cropped,
                      "The images are already cropped to the gallbladder");

        auto [app, options] =
            add(m_app, "filter", "Keep a manifest's qualifying liver images", filter);
        app.add_option("--model", options.model, "A qualifying model")->capture_default_str();
        app.add_option("--manifest", options.manifest, "The cohort's table")->required();
        app.add_option("--out", options.out,
                       "The table of kept rows; the rest and a contact sheet go beside it")
            ->required();

        auto [list, listOptions] = add(m_app, "models", "Show models' cards", models);
        list.add_option("MODEL", listOptions.models,
                        "Folders or bundled names (default: all bundled)");
    }

    static void addEvaluationOptions(CLI::App &app, std::filesystem::path &table,
                                     std::filesystem::path &out, Bootstrap &bootstrap)
    {
        app.add_option("TABLE", table, "CSV, TSV or XLSX")->required();
        app.add_option("--out", out, "A folder for the report, tables and charts");
        app.add_option("--replicates", bootstrap.replicates, "Bootstrap resamples")
            ->check(CLI::Range(100, 100000));
        app.add_option("--seed", bootstrap.seed, "The bootstrap's seed");
    }

    static void addIntervalOption(CLI::App &app, Inferring &inferring)
    {
        app.add_option_function<std::string>(
               "--interval",
               [&](const std::string &name) {
                   inferring.method = named<IntervalMethod>(name).value();
               },
               "For AUCs (default: auto, which resamples patients that repeat and is otherwise "
               "DeLong's)")
            ->check(oneOf<IntervalMethod>());
    }

    static void addDegreeOption(CLI::App &app, int &degree)
    {
        app.add_option("--degree", degree, "Of the regression-based limits")
            ->check(CLI::Range(1, 3))
            ->capture_default_str();
    }

    void addGeneralEvaluations(CLI::App &evaluate)
    {
        constexpr auto patient = "The column that tells patients apart (default: patient)";
        auto [app, options] = add(evaluate, "roc", "ROC curves, AUCs and their comparisons", roc);
        RocQuestion &question = options.question;
        app.add_option("--truth", question.truth, "The column of true classes")->required();
        auto *positive = app.add_option("--positive", question.positive,
                                        "The truth's positive value, unless it is yes or 1");
        app.add_option("--at-least", question.atLeast, "A truth of this much or more is positive")
            ->excludes(positive);
        app.add_option("--score", question.scores,
                       "Columns of scores, in which higher means positive")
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
        addIntervalOption(app, question.inferring);

        auto [pair, pairOptions] =
            add(evaluate, "agreement", "Bland-Altman analysis of a - b, ICC and kappa", agreement);
        pair.add_option("--a", pairOptions.question.a, "The first measurement's column")
            ->required();
        pair.add_option("--b", pairOptions.question.b, "The second's")->required();
        pair.add_option("--patient", pairOptions.question.patient, patient);
        addDegreeOption(pair, pairOptions.question.degree);
    }

    void addPapersEvaluations(CLI::App &evaluate)
    {
        for (const auto &[name, description, function] :
             {std::tuple("repeatability", "Li's experiment 1: repeatability coefficients",
                         &repeatabilityOf),
              std::tuple("scanners", "Li's experiment 2: agreement between scanners", &scanners),
              std::tuple("liver", "Li's experiments 3 and 4: accuracy, and against CAP", &liver)}) {
            auto [app, options] = add(evaluate, name, description, function);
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
                question.inferring.bootstrap.replicates = lisReplicates;
                continue;
            }
            app.add_option("--fat-cutoffs", question.fatCutoffs,
                           "Where grades start, for fat that is not histological")
                ->delimiter(',')
                ->expected(3)
                ->type_name("A,B,C");
            addIntervalOption(app, question.inferring);
        }
        for (const auto &[name, description, function] :
             {std::tuple("gallbladder", "Zhou's tables, by image and by patient", &gallbladder),
              std::tuple("readers", "The model against readers, and with them", &readers)}) {
            auto [app, options] = add(evaluate, name, description, function);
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
            addIntervalOption(app, question.inferring);
        }
    }

    static void addPublicOptions(CLI::App &app, PublicCohortOptions &options)
    {
        app.add_option("--out", options.out,
                       "Each cohort gets a folder in here (default: in your data folder)");
        app.add_option("--checksum", options.checksum, "Accept this SHA-256 in place of ours");
    }

    void addSampleCommands()
    {
        auto [samples, both] =
            add(m_app, "samples", "Download the public cohorts, or make simulated studies",
                publicSamples);
        samples.require_subcommand(0, 1);
        addPublicOptions(samples, both);
        for (const auto &[name, description, own] :
             {std::tuple("liver", "Only the 55 biopsied livers", "The MAT file, if you have it"),
              std::tuple("gallbladder", "Only the 1,141 infants",
                         "The folder training_data, if you have it")}) {
            auto [one, oneOptions] = add(samples, name, description, publicSamples);
            oneOptions.cohort = name;
            addPublicOptions(one, oneOptions);
            one.add_option("--from", oneOptions.from, own);
        }

        auto [demo, demoOptions] =
            add(samples, "demo", "The demo's studies and model", demoSamples);
        demo.add_option("--out", demoOptions.out, "The folder to write")->required();

        auto [app, options] =
            add(samples, "cohort", "A labelled cohort with its manifest", cohortSamples);
        app.add_option("--out", options.out, "The folder to write")->required();
        app.add_option("--patients", options.patients, "How many")
            ->check(CLI::Range(1, 100000))
            ->capture_default_str();
        app.add_option("--seed", options.seed, "Another seed gives other patients")
            ->check(CLI::PositiveNumber)
            ->capture_default_str();
        app.add_option("--task", options.task, "Adults' livers, or infants' gallbladders")
            ->check(oneOf({"liver", "gallbladder"}))
            ->capture_default_str();
        app.add_option("--scanners", options.scanners, "Each adult is scanned on each of these")
            ->delimiter(',')
            ->check(oneOf({"a", "b", "c"}))
            ->capture_default_str();
    }

    std::vector<std::string> m_arguments;
    CLI::App m_app{"Grades fatty liver, and helps assess biliary atresia, from ultrasound.",
                   "sonograde"};
};

} // namespace

Command parseCommandLine(int argc, char **argv)
{
    return CommandLine(argc, argv).command;
}

} // namespace sonograde
