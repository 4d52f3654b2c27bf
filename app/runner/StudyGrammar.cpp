#include "app/runner/Commands.h"
#include "app/runner/Grammar.h"

namespace sonograde {
namespace {

void addPaths(CLI::App &app, InputOptions &options)
{
    app.add_option("PATH", options.paths, "Files, folders, a DICOMDIR or a ZIP")->required();
}

void addEach(CLI::App &app, InputOptions &options)
{
    app.add_flag("--each", options.each, "Take each plain picture as a study of its own");
}

} // namespace

void addScoreCommand(Command &chosen, CLI::App &parent)
{
    auto [app, options] =
        addWriter(chosen, parent, "score", "Grade studies", score, [](const ScoreOptions &given) {
            return !given.report.empty() || !given.dicom.empty();
        });
    addPaths(app, options);
    addEach(app, options);
    app.add_option("--task", options.task,
                   "What to assess (default: gallbladder for an infant, otherwise liver)")
        ->check(oneOf<Task>());
    app.add_option("--model", options.model,
                   "A model's folder or a bundled name (default: the task's own)");
    app.add_option("--csv", options.csv, "Write a table with a row for each image");
    app.add_option("--attention", options.attention, "Write attention overlays into this folder");
    app.add_option("--report", options.report,
                   "Write a draft report: to FILE.pdf, or one for each study into a folder");
    app.add_option("--paper", options.paper, "The report's paper (default: the locale's)")
        ->check(oneOf({"a4", "letter"}));
    app.add_option("--dicom", options.dicom, "Write DICOM results into this folder");
    app.add_flag("--overrule", options.overrule,
                 "Score images that the checks leave out; the result says so");

    app.option_defaults()->group("Liver");
    addViewOption(app, options.view);
    app.add_option("--gate", options.gate, "A qualifying model of your own");
    app.add_option("--view-model", options.viewModel, "A viewpoint model of your own");
    app.add_option("--anatomy", options.anatomy, "An anatomy model of your own");
    app.add_flag("--confirm-views", options.confirmViews,
                 "You have checked the proposed views: use them");
    app.add_option("--outlines", options.outlines,
                   "Write pictures of the organs, the regions and the signs into this folder");

    app.option_defaults()->group("Gallbladder");
    auto *box =
        app.add_option("--box", options.box, "The gallbladder's box in every image, in pixels")
            ->delimiter(',')
            ->expected(4)
            ->allow_extra_args(false)
            ->type_name("X,Y,W,H")
            ->check(CLI::Range(-100000, 100000));
    auto *boxes =
        app.add_option("--boxes", options.boxes, "A manifest with a box for each image or frame")
            ->excludes(box);
    app.add_flag("--cropped", options.cropped, "The images are already cropped to the gallbladder")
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

void addFileCommands(Command &chosen, CLI::App &parent)
{
    auto [what, whatOptions] =
        addCommand(chosen, parent, "inspect",
                   "Say what each file is, with its regions and calibration", inspect);
    addPaths(what, whatOptions);

    auto [frames, frameOptions] =
        addWriter(chosen, parent, "convert", "Write a file's frames as PNG", convert);
    frames.add_option("FILE", frameOptions.file, "An image or a clip")->required();
    frames.add_option("--out", frameOptions.out, "The folder for 0000.png, 0001.png, ...")
        ->required();

    auto [app, options] = addWriter(chosen, parent, "preprocess",
                                    "Find scan areas and write the network's inputs", preprocess);
    addPaths(app, options);
    addEach(app, options);
    app.add_option("--out", options.out, "The folder for the pictures")->required();
    app.add_flag("--steps", options.steps, "Also write a picture of every step");
    app.add_option("--method", options.method, "Ours, or the paper's as written")
        ->check(oneOf({"refined", "paper"}))
        ->capture_default_str();
    app.add_option("--size", options.size, "The side of the output")
        ->check(CLI::Range(32, 1024))
        ->capture_default_str();
}

} // namespace sonograde
