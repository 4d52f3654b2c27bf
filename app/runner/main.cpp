// The runner's command line.
#include "app/runner/Commands.h"
#include "core/base/Version.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

using namespace sonograde;

namespace {

CLI::IsMember oneOf(const std::vector<std::string> &names)
{
    return CLI::IsMember(names, CLI::ignore_case);
}

class CommandLine
{
public:
    CommandLine()
    {
        m_app.footer(because(Code::ResearchUse).text());
        m_app.set_version_flag("--version", std::string("sonograde ") + version());
        m_app.require_subcommand(1);
        addCaseCommands();
        addFileCommands();
        addCohortCommands();
        addSampleCommands();
    }

    int run(int argc, char **argv)
    {
        try {
            m_app.parse(argc, argv); // Runs the command too.
            return m_status;
        } catch (const CLI::ParseError &error) {
            return m_app.exit(error) == 0 ? Done : WrongUsage;
        }
    }

private:
    template <typename Options>
    std::pair<CLI::App &, Options &> add(CLI::App &parent, const char *name,
                                         const char *description,
                                         ExitStatus (*command)(const Options &))
    {
        const auto options = std::make_shared<Options>();
        CLI::App &app = *parent.add_subcommand(name, description);
        app.callback([this, options, command] { m_status = command(*options); });
        app.add_flag("--json", options->json, "Print the result as JSON");
        if constexpr (!std::is_same_v<Options, InspectOptions>
                      && !std::is_same_v<Options, ModelsOptions>)
            app.add_flag("--force", options->force, "Replace existing output");
        if constexpr (std::is_base_of_v<InputOptions, Options>)
            app.add_option("PATH", options->paths, "Files, folders, a DICOMDIR or a ZIP")
                ->required();
        if constexpr (std::is_same_v<Options, ScoreOptions>
                      || std::is_same_v<Options, PreprocessOptions>)
            app.add_flag("--each", options->each, "Take each plain picture as a study of its own");
        return {app, *options};
    }

    void addCaseCommands()
    {
        auto [app, options] = add(m_app, "score", "Grade studies", score);
        app.add_option("--task", "What to assess")->check(oneOf({"liver"}));
        app.add_option(
            "--model", options.model,
            "A model's folder or a bundled name (default: liver, or demo for a simulated study)");
        app.add_option("--view", options.view, "The viewpoint or view group of every image")
            ->check(oneOf({"a", "b", "c", "d", "e", "f", "LLL", "RLL", "LKC", "SC"}));
        app.add_option("--csv", options.csv, "Write a table with a row for each image");
        app.add_option("--attention", options.attention,
                       "Write attention overlays into this folder");

        auto [list, listOptions] = add(m_app, "models", "Show models' cards", models);
        list.add_option("MODEL", listOptions.models,
                        "Folders or bundled names (default: all bundled)");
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

    void addCohortCommands()
    {
        auto [app, options] =
            add(m_app, "train", "Train a model, cross-validated by patient", train);
        app.add_option("RECIPE", options.recipe,
                       "A recipe file, or a built-in name such as liver or li-steatosis")
            ->required();
        app.add_option("--manifest", options.manifest, "The cohort's table")->required();
        app.add_option("--out", options.out, "The job's folder")->required();
        app.add_option("--folds", options.folds, "The number of folds");
        app.add_option("--fold", options.fold, "Train only this fold, counted from 0");
        app.add_option("--set", options.changes,
                       "Change a setting, as in training.tuning.epochs=20")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        app.add_option("--notes", options.notes,
                       "JSON for the card: description, data, credit, selection, limits");
        app.add_option("--device", options.device, "Where to train")
            ->check(oneOf({"auto", "cpu", "cuda"}))
            ->capture_default_str();
        app.add_flag("--resume", options.resume, "Continue the job in --out")->excludes("--force");

        auto [rows, rowOptions] = add(m_app, "predict", "Score every row of a manifest", predict);
        rows.add_option("--model", rowOptions.model, "A model's folder or a bundled name")
            ->capture_default_str();
        rows.add_option("--manifest", rowOptions.manifest, "The cohort's table")->required();
        rows.add_option("--out", rowOptions.out, "The table to write")->required();
    }

    void addSampleCommands()
    {
        CLI::App &samples =
            *m_app.add_subcommand("samples", "Make simulated studies")->require_subcommand(1);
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
    }

    CLI::App m_app{"Grades fatty liver from ultrasound.", "sonograde"};
    ExitStatus m_status = Done;
};

} // namespace

int main(int argc, char **argv)
try {
    // Qt takes options such as -reverse for itself, so it is shown none.
    int programOnly = 1;
    std::array arguments{argv[0], static_cast<char *>(nullptr)};
    const QCoreApplication application(programOnly, arguments.data());
    return CommandLine().run(argc, argv);
} catch (const std::exception &error) {
    printMessage("sonograde: " + reasonOf(error).text());
    return Failed;
}
