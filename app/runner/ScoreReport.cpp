#include "app/runner/ScoreReport.h"

#include "app/runner/Console.h"
#include "core/assessment/Attention.h"
#include "core/assessment/ResultSummary.h"

#include <format>

namespace sonograde {
namespace {

Json outlinesJson(const std::vector<Outline> &outlines, const Image &image)
{
    Json all = Json::array();
    for (const Outline &outline : outlines) {
        Json &corners = all.emplace_back(Json::array());
        for (const cv::Point2d corner : outline) {
            const Point own = pointInFile({corner.x, corner.y}, image);
            corners.push_back({std::lround(own.x), std::lround(own.y)});
        }
    }
    return all;
}

Json signsJson(const Signs &signs)
{
    Json json{{"combined", toJson(signs.combined())}};
    for (int sign = 0; sign < signCount; ++sign)
        json[nameOf(static_cast<Sign>(sign))] = toJson(signs.values[sign]);
    return json;
}

/// An image that is left out has its outlines, but no measurement.
Json anatomyJson(const Anatomy &anatomy, bool counts, const Image &image)
{
    const auto byOrgan = [](const Json &liver, const Json &kidney) {
        return Json{{nameOf(Organ::Liver), liver}, {nameOf(Organ::Kidney), kidney}};
    };
    Json regions;
    if (const auto &pair = anatomy.regions; pair && counts) {
        const auto circle = [&](Point centre) {
            const Point own = pointInFile(centre, image);
            const Point rim =
                pointInFile({centre.x + pair->radius, centre.y + pair->radius}, image);
            return Json{own.x, own.y, std::min(rim.x - own.x, rim.y - own.y)};
        };
        regions = byOrgan(circle(pair->liver), circle(pair->kidney.value()));
    }
    const Measures measures = counts ? anatomy.measures : Measures();
    return {{"anatomy",
             byOrgan(outlinesJson(anatomy.liver, image), outlinesJson(anatomy.kidney, image))},
            {"regions", regions},
            {"hepatorenal_index", toJson(measures.index)},
            {"signs", signsJson(measures.signs)}};
}

Json imagesJson(const StudyResult &result)
{
    const bool boxed = result.models.card().task().boxed;
    Json images = Json::array();
    for (std::size_t i = 0; i < result.scored.panels.size(); ++i) {
        const ScoredPanel &panel = result.scored.panels[i];
        const PanelOutcome &outcome = result.assessment.panels[i];
        Json image{{"file", result.study.images[panel.image].location.name},
                   {"frame", panel.frame},
                   {"panel", panel.panel},
                   {"view", panel.view == View::Unassigned ? Json() : toJson(panel.view)},
                   {"score", toJson(outcome.score)},
                   {"excluded", toJson(outcome.excluded)},
                   {"overruled", outcome.overruled}};
        if (panel.proposed != View::Unassigned)
            image["proposed_view"] = toJson(panel.proposed);
        if (const cv::Rect &cut = panel.geometry.square; boxed && panel.prediction) {
            const Box crop =
                inFile({cut.x, cut.y, cut.width, cut.height}, result.study.images[panel.image]);
            image["crop"] = {crop.x, crop.y, crop.width, crop.height};
        }
        if (panel.prediction && outcome.score && boxed)
            image["members"] = panel.prediction->members;
        if (panel.prediction) {
            image["in_domain"] = panel.prediction->inDomain;
            image["distance"] = panel.prediction->distance;
        }
        if (panel.prediction && outcome.score) {
            image["attention"] = {
                {"empty", !hasAttention(panel.geometry, panel.prediction->attention)},
                {"member", panel.prediction->attentionMember + 1},
                {"file", toJson(result.attentionFiles[i])}};
        }
        if (result.models.anatomy)
            image.update(anatomyJson(panel.anatomy, outcome.score.has_value(),
                                     result.study.images[panel.image]));
        images.push_back(std::move(image));
    }
    return images;
}

std::string placeOf(const StudyResult &result, const ScoredPanel &panel)
{
    const Image &image = result.study.images[panel.image];
    return image.location.name + (image.frames > 1 ? std::format(", frame {}", panel.frame) : "");
}

/// A line for each image that counts. The frames of a clip share one.
void printLiverImages(const StudyResult &result)
{
    std::map<Place, std::vector<std::size_t>> images;
    for (std::size_t i = 0; i < result.scored.panels.size(); ++i) {
        if (result.assessment.panels[i].score)
            images[result.scored.panels[i].place().wholeClip()].push_back(i);
    }
    std::vector<std::vector<std::string>> rows{{"View", "Index", "Signs", "Liver image"}};
    for (const auto &[place, panels] : images) {
        const ScoredPanel &first = result.scored.panels[panels.front()];
        const auto index = indexOf(result.scored, panels);
        const auto signs = signsOf(result.scored, panels).combined();
        const bool proposed = first.view == View::Unassigned && first.proposed != View::Unassigned;
        rows.push_back(
            {proposed ? std::format("{}, proposed", nameOf(first.proposed))
                      : std::string(nameOf(first.view)),
             index ? std::format("{:.2f}", index->median) : "-", signs ? signText(*signs) : "-",
             result.study.images[place.image].location.name + (place.side > 0 ? ", right" : "")});
    }
    if (rows.size() > 1)
        printColumns(rows, 4);
}

void printProbabilities(const StudyResult &result)
{
    std::vector<std::vector<std::string>> rows{{"Probability", "Members", "Map from", "Image"}};
    for (std::size_t i = 0; i < result.scored.panels.size(); ++i) {
        const ScoredPanel &panel = result.scored.panels[i];
        if (!result.assessment.panels[i].score)
            continue;
        std::vector<std::string> members;
        std::ranges::transform(panel.prediction.value().members, std::back_inserter(members),
                               threeDecimals);
        rows.push_back({threeDecimals(result.assessment.panels[i].score), joined(members, " "),
                        std::format("member {}", panel.prediction.value().attentionMember + 1),
                        placeOf(result, panel)});
    }
    if (rows.size() > 1)
        printColumns(rows, 4);
}

} // namespace

Json jsonOf(const StudyResult &result)
{
    const Assessment &assessment = result.assessment;
    const Card &card = result.models.card();
    Json groups = Json::array();
    for (const GroupScore &group : assessment.groups) {
        groups.push_back({{"name", nameOf(group.group)},
                          {"images", group.images},
                          {"score", group.score},
                          {"acquisitions", group.acquisitions.size()},
                          {"on_card", card.covers(group.group)}});
    }
    Json vote;
    if (const auto &own = assessment.vote)
        vote = {{"positive", own->positive}, {"images", own->images}, {"members", own->members}};
    Json index;
    if (const auto &own = assessment.index)
        index = {{"median", own->median}, {"iqr", own->iqr}, {"count", own->count}};
    return {{"id", result.study.id},
            {"task", nameOf(card.purpose)},
            {"model", {{"name", card.name}, {"checksum", result.models.grader->checksum()}}},
            {"simulated", result.study.simulated()},
            {"status", nameOf(assessment.status)},
            {"reasons", toJson(assessment.reasons)},
            {"notes", toJson(assessment.notes)},
            {"score", toJson(assessment.score)},
            {"calibrated", assessment.calibrated},
            {"grade", toJson(assessment.grade)},
            {"candidates", toJson(assessment.candidates)},
            {"band", assessment.band ? Json{assessment.band->low, assessment.band->high} : Json()},
            {"all_view_groups", toJson(assessment.allViewGroups)},
            {"groups", groups},
            {"vote", vote},
            {"signs", signsJson(assessment.signs)},
            {"hepatorenal_index", index},
            {"images", imagesJson(result)},
            {"report", toJson(result.reportFile)},
            {"dicom", result.dicomFiles}};
}

Table emptyScoreTable()
{
    return Table({"study", "file", "frame", "panel", "view", "score", "excluded", "status",
                  "study_score", "calibrated", "grade", "candidates", "simulated", "model",
                  "model_checksum", "proposed_view", "signs", "hepatorenal_index"});
}

void addRows(Table &table, const StudyResult &result)
{
    const Assessment &assessment = result.assessment;
    for (std::size_t i = 0; i < result.scored.panels.size(); ++i) {
        const ScoredPanel &panel = result.scored.panels[i];
        const PanelOutcome &outcome = assessment.panels[i];
        const Measures measures = outcome.score ? panel.anatomy.measures : Measures();
        table.addRow(
            {{result.study.id, result.study.images[panel.image].location.name,
              std::to_string(panel.frame), std::to_string(panel.panel),
              std::string(nameOf(panel.view)), numberCell(outcome.score),
              std::string(outcome.excluded ? outcome.excluded->id() : ""),
              std::string(nameOf(assessment.status)), numberCell(assessment.score),
              assessment.calibrated ? "1" : "0",
              std::string(assessment.grade ? nameOf(*assessment.grade) : ""),
              joined(assessment.candidates, " "), result.study.simulated() ? "1" : "0",
              result.models.card().name, result.models.grader->checksum(),
              std::string(panel.proposed == View::Unassigned ? "" : nameOf(panel.proposed)),
              numberCell(measures.signs.combined()), numberCell(measures.index)}});
    }
}

void print(const StudyResult &result)
{
    const Assessment &assessment = result.assessment;
    const Card &card = result.models.card();
    const Identity &identity = result.study.identity;
    printLine(std::format("Study {} ({})", result.study.id, nameOf(card.purpose)));
    if (!identity.patientName.empty() || !identity.patientId.empty())
        printColumns({{readableName(identity.patientName), identity.patientId, identity.date}});
    const ResultSummary summary = summarise(result.scored, assessment, card, Audience::Operator);
    const auto printAll = [](const char *start, const std::vector<Phrase> &lines) {
        for (const Phrase &line : lines)
            printLine(start + line.text());
    };
    printAll("  ", {summary.finding});
    printAll("  ", summary.figures);
    printAll("  ! ", summary.reasons);
    printAll("  ! ", summary.caveats);

    std::vector<std::vector<std::string>> rows;
    rows.reserve(summary.measurements.size());
    for (const auto &[name, value] : summary.measurements)
        rows.push_back({name.text(), value.text()});
    if (!rows.empty())
        printColumns(rows);

    rows = {{"View group", "Images", "Score"}};
    for (const GroupScore &group : assessment.groups) {
        rows.push_back({std::string(nameOf(group.group)), std::to_string(group.images),
                        threeDecimals(group.score),
                        card.covers(group.group) ? "" : "not validated for this model"});
    }
    if (assessment.groups.size() > 1)
        rows.push_back({"All view groups", "", threeDecimals(assessment.allViewGroups)});
    if (!assessment.groups.empty())
        printColumns(rows, 4);

    if (card.task().boxed)
        printProbabilities(result);
    if (card.task().usesAnatomy)
        printLiverImages(result);

    for (std::size_t i = 0; i < assessment.panels.size(); ++i) {
        const ScoredPanel &panel = result.scored.panels[i];
        if (const auto &excluded = assessment.panels[i].excluded)
            printLine(std::format("  Left out {}: {}", placeOf(result, panel), excluded->text()));
    }
    printAll("  ", summary.notes);
    printLine(
        std::format("  Model {} ({})", card.name, result.models.grader->checksum().substr(0, 12)));
    if (result.reportFile)
        printLine("  Draft report: " + *result.reportFile);
    for (const std::string &file : result.dicomFiles)
        printLine("  DICOM result: " + file);
    printLine();
}

} // namespace sonograde
