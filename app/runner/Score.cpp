#include "app/runner/Files.h"
#include "app/runner/ScoreDocuments.h"
#include "core/assessment/Attention.h"
#include "core/assessment/ModelSet.h"
#include "core/base/Parallel.h"
#include "core/cohort/BoxTable.h"
#include "core/imaging/Writing.h"
#include "core/tables/TableFile.h"

#include <format>
#include <opencv2/core.hpp>

namespace sonograde {
namespace {

/// One picture for each frame, with both sides of a dual screen on it.
void writeAttention(StudyResult &result, const PictureNames &names, FrameSource &source)
{
    std::map<std::pair<std::size_t, int>, std::vector<const ScoredPanel *>> panelsOfFrame;
    for (std::size_t i = 0; i < result.scored.panels.size(); ++i) {
        const ScoredPanel &panel = result.scored.panels[i];
        if (!result.assessment.panels[i].score)
            continue;
        panelsOfFrame[{panel.image, panel.frame}].push_back(&panel);
        result.attentionFiles[i] =
            names.of(result.study.images[panel.image], panel.frame, "attention");
    }
    const auto wanted = std::vector(panelsOfFrame.begin(), panelsOfFrame.end());
    std::vector<cv::Mat> frames(wanted.size());
    const auto read = [&](std::size_t i) {
        const auto [image, frame] = wanted[i].first;
        frames[i] = source.frame(result.study.images[image], frame);
    };
    inParallel(wanted.size(), read, [&](std::size_t i) {
        const cv::Mat frame = std::move(frames[i]);
        cv::Mat map = cv::Mat::zeros(frame.size(), CV_32F);
        for (const ScoredPanel *panel : wanted[i].second)
            map +=
                attentionOnFrame(panel->geometry, panel->prediction.value().attention, map.size());
        const auto [image, index] = wanted[i].first;
        writeResultPng(names.of(result.study.images[image], index, "attention"),
                       attentionOverlay(frame, map));
    });
}

/// One picture for each panel that counts: its organs and regions, and then each sign.
void writeOutlines(const StudyResult &result, const PictureNames &names)
{
    inParallel(
        result.scored.panels.size(), [](std::size_t) {},
        [&](std::size_t i) {
            const ScoredPanel &panel = result.scored.panels[i];
            if (result.assessment.panels[i].score && !panel.anatomy.liver.empty())
                writeResultPng(names.of(result.study.images[panel.image], panel.frame,
                                        std::format("outlines{}", panel.panel)),
                               anatomySheet(panel.geometry, panel.anatomy));
        });
}

bool speaksOfBoxes(const ScoreOptions &options)
{
    return !options.box.empty() || !options.boxes.empty() || options.cropped || options.notSeen
           || options.fed || !options.frames.empty();
}

void requireSoundOptions(const ScoreOptions &options)
{
    if (!options.csv.empty())
        requireNewFile(options.csv, options);
    requireSetting(options.task.empty() || clinical(named<Task>(options.task).value()).boxed
                       || !speaksOfBoxes(options),
                   "--task", "gallbladder, for a box or any other of its options");
}

/// The one that is asked for or implied, or else the study's own.
Task taskOf(const Study &study, const ScoreOptions &options, ModelCache &cache)
{
    if (!options.task.empty())
        return named<Task>(options.task).value();
    if (speaksOfBoxes(options))
        return boxedTask();
    return options.model.empty() ? taskFor(study) : cache.get(options.model)->card().purpose.task;
}

GradingChoices choicesFor(const Study &study, Task task, const ScoreOptions &options)
{
    GradingChoices choices{{.task = task, .cropped = options.cropped}};
    choices.circumstances = {options.notSeen, options.fed};
    choices.otherChoice = options.overrule ? Choice::Include : Choice::Automatic;
    choices.takeProposedViews = options.confirmViews;
    for (int position = 0; position < std::ssize(study.images); ++position) {
        const Image &image = study.images[position];
        if (const std::vector<int> &box = options.box; !box.empty())
            choices.boxes[{position}] = inFrame({box[0], box[1], box[2], box[3]}, image);
        if (image.frames > 1 && !options.frames.empty())
            choices.frames[position].insert(options.frames.begin(), options.frames.end());
    }
    return choices;
}

} // namespace

ExitStatus score(const ScoreOptions &options)
{
    requireSoundOptions(options);
    Decoder decoder;
    decoder.start();
    // A wrong name should fail before a long import.
    ModelCache cache;
    for (const std::string &name :
         {options.model, options.gate, options.viewModel, options.anatomy}) {
        if (!name.empty())
            cache.get(name);
    }
    const auto boxes =
        options.boxes.empty() ? std::nullopt : std::optional(BoxTable(openManifest(options.boxes)));

    ProgressDisplay display;
    Import import = importInput(options, decoder, display.progress());
    std::vector<GradingChoices> choices;
    for (Study &study : import.studies) {
        for (Image &image : study.images)
            image.view = named<View>(options.view).value_or(image.view);
        choices.push_back(choicesFor(study, taskOf(study, options, cache), options));
        if (boxes)
            boxes->apply(study, choices.back());
    }
    InputFiles inputs = inputsOf(import, options);
    inputs.add(options.boxes);
    inputs.protectFrom(options.csv);
    std::optional<PictureNames> names;
    if (!options.attention.empty())
        names.emplace(options.attention, import.studies, options, inputs);
    std::optional<PictureNames> outlineNames;
    if (!options.outlines.empty())
        outlineNames.emplace(options.outlines, import.studies, options, inputs);
    ScoreDocuments documents(options, import.studies, inputs);

    Json studies = Json::array();
    Table table = emptyScoreTable();
    for (std::size_t i = 0; i < import.studies.size(); ++i) {
        const Study &study = import.studies[i];
        const Task task = choices[i].task;
        const ModelSet models = cache.setFor(task, study.simulated(),
                                             {{task, options.model},
                                              {ModelRole::Gate, options.gate},
                                              {ModelRole::Viewpoint, options.viewModel},
                                              {ModelRole::Anatomy, options.anatomy}});
        StudyResult result{
            assessStudy(study, choices[i], models, decoder,
                        display.progress().part(Stage::Scoring, i, import.studies.size())),
            study};
        result.attentionFiles.resize(result.scored.panels.size());
        if (names)
            writeAttention(result, *names, decoder);
        if (outlineNames)
            writeOutlines(result, *outlineNames);
        documents.write(result, i, decoder);

        std::ranges::copy(result.scored.skipped, std::back_inserter(import.skipped));
        addRows(table, result);
        display.clear();
        if (options.json)
            studies.push_back(jsonOf(result));
        else
            print(result);
    }

    display.clear();
    if (!options.csv.empty())
        writeTable(options.csv, table);
    const std::string notice = because(Code::ResearchUse).text();
    if (import.studies.empty())
        printMessage("No ultrasound images were found.");
    else if (!options.json)
        printLine(notice);
    const ExitStatus status =
        finish(options.json, {{"studies", studies}, {"notice", notice}}, import.skipped);
    return documents.finish() ? status : Failed;
}

} // namespace sonograde
