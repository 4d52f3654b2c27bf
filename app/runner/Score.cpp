#include "app/runner/Files.h"
#include "app/runner/ScoreReport.h"
#include "core/assessment/Attention.h"
#include "core/imaging/Writing.h"
#include "core/tables/Csv.h"

#include <opencv2/core.hpp>

namespace sonograde {
namespace {

/// One picture for each frame, with both sides of a dual screen on it.
void writeAttention(StudyResult &result, const PictureNames &names, FrameSource &source)
{
    std::map<std::pair<std::size_t, int>, std::vector<std::size_t>> panelsOfFrame;
    for (std::size_t i = 0; i < result.scored.panels.size(); ++i) {
        if (result.assessment.panels[i].score)
            panelsOfFrame[{result.scored.panels[i].image, result.scored.panels[i].frame}].push_back(
                i);
    }
    for (const auto &[key, panels] : panelsOfFrame) {
        const Image &image = result.study.images[key.first];
        const cv::Mat frame = source.frame(image, key.second);
        const std::filesystem::path file = names.of(image, key.second, "attention");
        cv::Mat map = cv::Mat::zeros(frame.size(), CV_32F);
        for (const std::size_t i : panels) {
            const ScoredPanel &panel = result.scored.panels[i];
            map +=
                attentionOnFrame(panel.geometry, panel.prediction.value().attention, frame.size());
            result.attentionFiles[i] = file;
        }
        writePng(file, attentionOverlay(frame, map));
    }
}

} // namespace

ExitStatus score(const ScoreOptions &options)
{
    if (!options.csv.empty())
        requireNewFile(options.csv, options);
    std::map<std::string, Model> loaded;
    const auto model = [&](const std::string &name) -> const Model & {
        return loaded.try_emplace(name, findModel(name)).first->second;
    };
    if (!options.model.empty())
        model(options.model); // A wrong name should fail before a long import.

    ProgressDisplay display;
    Decoder decoder;
    Import import = importInput(options, decoder, display.progress());
    std::optional<PictureNames> names;
    if (!options.attention.empty())
        names.emplace(options.attention, import.studies, options);

    Json studies = Json::array();
    Table table = emptyScoreTable();
    for (std::size_t i = 0; i < import.studies.size(); ++i) {
        Study &study = import.studies[i];
        for (Image &image : study.images)
            image.view = named<View>(options.view).value_or(image.view);
        StudyResult result{study,
                           model(options.model.empty() ? defaultModelFor(study) : options.model)};
        result.scored =
            scoreStudy(study, result.model, decoder,
                       display.progress().part(Stage::Scoring, i, import.studies.size()));
        result.assessment = assess(study, result.scored, result.model.card());
        result.attentionFiles.resize(result.scored.panels.size());
        if (names)
            writeAttention(result, *names, decoder);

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
    return finish(options.json, {{"studies", studies}, {"notice", notice}}, import.skipped);
}

} // namespace sonograde
