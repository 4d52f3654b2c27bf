#include "app/runner/Commands.h"
#include "app/runner/Grammar.h"
#include "core/jobs/Jobs.h"
#include "core/nn/Architecture.h"

namespace sonograde {
namespace {

/// Experiments draw their reports.
bool draws(const JobOptions &options)
{
    return options.kind >= JobKind::Compare;
}

std::pair<CLI::App &, JobOptions &> addJob(Command &chosen, CLI::App &parent, JobKind kind,
                                           const char *description)
{
    auto [app, options] =
        addWriter(chosen, parent, std::string(nameOf(kind)).c_str(), description, runJob, draws);
    options.kind = kind;
    options.model = clinical({}).name;
    app.add_option("--manifest", options.manifest, "The cohort's table, or a COCO file")
        ->required();
    app.add_option("--out", options.out, "The job's folder")->required();
    app.add_option("--notes", options.notes,
                   "JSON for the card: description, data, credit, selection, limits");
    app.add_option_function<std::string>(
           "--device",
           [&device = options.device](const std::string &name) {
               device = named<Device>(name).value();
           },
           "Where to train (default: auto)")
        ->check(oneOf<Device>());
    app.add_flag("--resume", options.resume, "Continue the job in --out")->excludes("--force");
    app.add_flag("--background", options.background, "Return once the job has started");
    app.add_flag("--queue", options.queue,
                 "Wait for your other jobs, and give way to other programs");
    app.add_flag("--skip-missing", options.skipMissing, "Leave out rows whose file does not exist");
    return {app, options};
}

void addPartOption(CLI::App &app, std::optional<Part> &part)
{
    const auto take = [&part](const std::array<int, 2> &numbers) {
        if (numbers[0] > numbers[1])
            throw CLI::ValidationError("--part", "must be from 1/N to N/N");
        part = Part{static_cast<std::size_t>(numbers[0] - 1), static_cast<std::size_t>(numbers[1])};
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

void addRecipeOptions(CLI::App &app, JobOptions &options)
{
    app.add_option("RECIPE", options.recipe,
                   "A recipe file, or a built-in name such as liver or zhou-atresia")
        ->required();
    app.add_option("--folds", options.folds, "The number of folds");
    app.add_option("--set", options.changes, "Change a setting, as in training.tuning.epochs=20")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);

    addPartOption(app, options.part);
}

void addTraining(Command &chosen, CLI::App &parent)
{
    auto [app, options] =
        addJob(chosen, parent, JobKind::Train, "Train a model, cross-validated by patient");
    addRecipeOptions(app, options);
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

    auto [site, siteOptions] = addJob(chosen, parent, JobKind::Calibrate,
                                      "Fit a model to your own scanner's labelled studies");
    site.add_option("--model", siteOptions.model, "The model to start from")->capture_default_str();
    auto [test, testOptions] =
        addJob(chosen, parent, JobKind::Validate, "Score a labelled cohort as a job");
    test.add_option("--model", testOptions.model, "The model to test")->capture_default_str();
}

void addExperiments(Command &chosen, CLI::App &parent)
{
    auto [app, options] = addJob(chosen, parent, JobKind::Compare,
                                 "Train and tabulate gallbladder ensembles and backbones");
    addRecipeOptions(app, options);
    app.add_option("--backbones", options.backbones, "The architectures (default: the recipe's)")
        ->delimiter(',')
        ->check(oneOf<Architecture>());
    app.add_option("--schemes", options.schemes,
                   "The ensembles; the first is the reference (default: "
                   "5-fold,3-fold,10-fold,single,5-all,10-all)")
        ->delimiter(',');
    app.add_flag("--mixed", options.mixed, "Add ensembles with one member of each backbone");
    app.add_option("--test", options.test,
                   "Other patients to test on (default: a fifth of the cohort)");

    auto [other, otherOptions] = addJob(chosen, parent, JobKind::Transfer,
                                        "Train under one condition and test under another");
    addRecipeOptions(other, otherOptions);
    other.add_option("--by", otherOptions.by, "The manifest's column that names the condition")
        ->required();
}

void addJobs(Command &chosen, CLI::App &parent)
{
    constexpr auto which = "A job's number or folder";
    auto [app, options] =
        addCommand(chosen, parent, "jobs", "List, stop and resume jobs", showJobs);
    app.require_subcommand(0, 1);
    addCommand(chosen, app, "list", "All your jobs", showJobs);
    auto [one, oneOptions] = addCommand(chosen, app, "show", "One job", showJobs);
    one.add_option("JOB", oneOptions.job, which)->required();
    one.add_flag("--wait", oneOptions.wait, "Wait for it to end, and fail unless it finished");
    auto [halt, haltOptions] =
        addCommand(chosen, app, "stop", "Stop a job, keeping its last checkpoint", stop);
    halt.add_option("JOB", haltOptions.job, which)->required();
    auto [again, againOptions] =
        addCommand(chosen, app, "resume", "Continue a job in the background", resume);
    again.add_option("JOB", againOptions.job, which)->required();
    again.add_flag("--wait", againOptions.wait, "Wait for it to end, and fail unless it finished");

    // How a job is started in the background. An empty group keeps it out of the help.
    auto [run, runOptions] = addWriter(chosen, app, "run", "", runJob, draws);
    run.group("")->add_flag("--resume", runOptions.resume);
    run.add_option_function<std::string>("FOLDER",
                                         [&own = runOptions](const std::string &folder) {
                                             own.out = folder;
                                             static_cast<JobRequest &>(own) =
                                                 readJobRequest(own.out / jobfile::next);
                                         })
        ->required();
}

void addModelUses(Command &chosen, CLI::App &parent)
{
    auto [rows, rowOptions] =
        addWriter(chosen, parent, "predict", "Score every row of a manifest", predict);
    addPartOption(rows, rowOptions.part);
    rows.add_option("--model", rowOptions.model, "A model's folder or a bundled name")
        ->capture_default_str();
    rows.add_option("--manifest", rowOptions.manifest, "The cohort's table")->required();
    rows.add_option("--out", rowOptions.out, "The table to write")->required();
    rows.add_option("--gate", rowOptions.gate, "A qualifying model of your own");
    rows.add_flag("--cropped", rowOptions.cropped,
                  "The images are already cropped to the gallbladder");

    auto [app, options] =
        addWriter(chosen, parent, "filter", "Keep a manifest's qualifying liver images", filter);
    app.add_option("--model", options.model, "A qualifying model")->capture_default_str();
    app.add_option("--manifest", options.manifest, "The cohort's table")->required();
    app.add_option("--out", options.out,
                   "The table of kept rows; the rest and a contact sheet go beside it")
        ->required();

    auto [list, listOptions] = addCommand(chosen, parent, "models", "Show models' cards", models);
    list.add_option("MODEL", listOptions.models, "Folders or bundled names (default: all bundled)");
}

} // namespace

void addCohortCommands(Command &chosen, CLI::App &parent)
{
    addTraining(chosen, parent);
    addExperiments(chosen, parent);
    addJobs(chosen, parent);
    addModelUses(chosen, parent);
}

} // namespace sonograde
