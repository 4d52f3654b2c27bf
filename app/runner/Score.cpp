#include "app/runner/Boxes.h"
#include "app/runner/Files.h"
#include "app/runner/ScoreDocuments.h"
#include "core/assessment/Attention.h"
#include "core/assessment/ModelShelf.h"
#include "core/base/Parallel.h"
#include "core/imaging/Writing.h"
#include "core/tables/TableFile.h"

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

/// The one that is asked for or implied, or else the study's own.
Task taskOf(const Study &study, const ScoreOptions &options, ModelShelf &shelf)
{
    if (!options.task.empty())
        return named<Task>(options.task).value();
    if (speaksOfGallbladder(options))
        return Task::Gallbladder;
    if (!options.model.empty())
        return shelf.get(options.model)->card().task == Task::Gallbladder ? Task::Gallbladder
                                                                          : Task::Liver;
    return study.images.front().box ? Task::Gallbladder : Task::Liver;
}

ScoredStudy scoreAsAsked(const Study &study, const Model &model, const ScoreOptions &options,
                         const Boxes &boxes, ModelShelf &shelf, FrameSource &source,
                         const Progress &progress)
{
    ScoredStudy scored;
    if (model.card().task == Task::Gallbladder) {
        scored = scoreBoxes(study, boxes.framesOf(study), model, source, progress);
        scored.circumstances = {options.notSeen, options.fed};
        scored.framesSampled = boxes.samples(study);
    } else {
        const auto viewpoints = options.viewModel.empty() ? nullptr : shelf.get(options.viewModel);
        scored =
            scoreStudy(study, {model, shelf.gateFor(model, options.gate).get(), viewpoints.get()},
                       source, progress);
    }
    for (ScoredPanel &panel : scored.panels) {
        if (options.overrule)
            panel.choice = Choice::Include;
        if (options.confirmViews && panel.view == View::Unassigned)
            panel.view = panel.proposed;
    }
    return scored;
}

} // namespace

ExitStatus score(const ScoreOptions &options)
{
    if (!options.csv.empty())
        requireNewFile(options.csv, options);
    requireSetting(named<Task>(options.task) != Task::Liver || !speaksOfGallbladder(options),
                   "--task", "gallbladder, for a box or any other of its options");
    Decoder decoder;
    decoder.start();
    // A wrong name should fail before a long import.
    ModelShelf shelf;
    for (const std::string &name : {options.model, options.gate, options.viewModel}) {
        if (!name.empty())
            shelf.get(name);
    }
    const Boxes boxes(options);

    ProgressDisplay display;
    Import import = importInput(options, decoder, display.progress());
    for (Study &study : import.studies)
        boxes.reconcile(study);
    InputFiles inputs = inputsOf(import, options);
    inputs.add(options.boxes);
    inputs.protectFrom(options.csv);
    std::optional<PictureNames> names;
    if (!options.attention.empty())
        names.emplace(options.attention, import.studies, options, inputs);
    ScoreDocuments documents(options, import.studies, inputs);

    Json studies = Json::array();
    Table table = emptyScoreTable();
    for (std::size_t i = 0; i < import.studies.size(); ++i) {
        Study &study = import.studies[i];
        for (Image &image : study.images)
            image.view = named<View>(options.view).value_or(image.view);
        const Task task = taskOf(study, options, shelf);
        const auto model =
            shelf.get(options.model.empty() ? defaultModelFor(study, task) : options.model);
        requireTask(model->card(), task);
        StudyResult result{study, *model};
        result.scored =
            scoreAsAsked(study, *model, options, boxes, shelf, decoder,
                         display.progress().part(Stage::Scoring, i, import.studies.size()));
        result.assessment = assess(study, result.scored, result.model.card());
        result.attentionFiles.resize(result.scored.panels.size());
        if (names)
            writeAttention(result, *names, decoder);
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
