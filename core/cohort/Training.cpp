#include "core/cohort/Training.h"

#include "core/assessment/Model.h"
#include "core/assessment/TrainingImages.h"
#include "core/base/Events.h"
#include "core/cohort/Calibration.h"
#include "core/cohort/FeatureSpace.h"
#include "core/cohort/JobFolder.h"
#include "core/cohort/OutlineFigures.h"
#include "core/cohort/Packing.h"
#include "core/files/Checksum.h"
#include "core/stats/Summary.h"
#include "core/tables/TableFile.h"
#include "core/training/CrossValidation.h"

#include <map>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Packing again on each resumption finds images that have changed, or have become readable:
/// finished folds would no longer line up with them.
void requireSamePack(const fs::path &job)
{
    const fs::path record = job / "pack" / "sha256";
    const fs::path masks = job / "pack" / masksFolder / "pixels.u8";
    const std::string now = fileChecksum(job / "pack" / "pixels.u8")
                            + fileChecksum(job / "pack" / "index.json")
                            + (fs::exists(masks) ? fileChecksum(masks) : "");
    const bool workDone = fs::exists(job / "features") || fs::exists(job / "folds");
    if (workDone && readFile(record) != now)
        throw Error(Code::JobChanged, job);
    writeFile(record, now);
}

OutOfFoldImages outOfFoldImages(const Cohort &cohort, const TrainedNetworks &trained,
                                const FeatureSpace &space, const Recipe &recipe)
{
    const Purpose purpose = recipe.purpose;
    OutOfFoldImages images;
    for (std::size_t i = 0; i < trained.images.size(); ++i) {
        if (!trained.images[i].fold)
            continue;
        Prediction prediction = space.unseen[i];
        const auto &[row, panel, measures] = cohort.packed.images[i];
        prediction.score = withSigns(
            scoreFor(purpose, trained.images[i].score, prediction.distance / space.distanceLimit),
            measures.signs, recipe.outlines);
        if (prediction.members.empty())
            prediction.members = {prediction.score};
        images.panels.push_back(
            {.row = row, .panel = panel, .prediction = prediction, .measures = measures});
        images.origins.push_back(
            {trained.images[i].fold, prediction.score, trained.images[i].choice});
    }
    // A box that was refused may be the finding, so it stands in the way of a negative.
    std::set<std::size_t> packed;
    for (const PackedImage &image : cohort.packed.images)
        packed.insert(image.row);
    for (std::size_t row = 0; row < cohort.manifest.rows.size(); ++row) {
        if (purpose.isBoxed() ? !packed.contains(row) : !cohort.packed.fingerprints.contains(row))
            images.unreadRows.insert(row);
    }
    return images;
}

Table scoreTable(const Cohort &cohort, const OutOfFoldImages &images, Purpose purpose)
{
    Table table = cohort.manifest.table;
    std::vector<std::string> folds(table.size());
    std::vector<std::string> choices(table.size());
    std::vector<std::string> inDomain(table.size());
    std::vector<std::vector<double>> panels(table.size());
    for (std::size_t i = 0; i < images.panels.size(); ++i) {
        const std::size_t row = images.panels[i].row;
        const OutOfFoldScore &origin = images.origins[i];
        folds[row] = origin.fold == OutOfFoldScore::reserved ? "reserved"
                                                             : std::to_string(origin.fold.value());
        choices[row] = purpose.classes().at(origin.choice);
        inDomain[row] = images.panels[i].prediction.inDomain && inDomain[row] != "0" ? "1" : "0";
        panels[row].push_back(origin.score);
    }
    std::vector<std::string> scores;
    scores.reserve(panels.size());
    for (const std::vector<double> &row : panels)
        scores.push_back(row.empty() ? "" : numberCell(mean(row)));
    table.setColumn("fold", folds);
    table.setColumn("score", scores);
    table.setColumn("in_domain", inDomain);
    if (purpose.grades() && purpose.grades()->usesAnatomy)
        addMeasures(table, images.panels);
    if (purpose == ModelRole::Viewpoint)
        table.setColumn("proposed_view", choices);
    return table;
}

/// A model is passed on, so it must not show where its maker keeps their files.
Recipe withoutPaths(Recipe recipe)
{
    for (std::string *name : {&recipe.pretrained, &recipe.anatomy}) {
        if (std::error_code error; fs::exists(*name, error))
            *name = fs::canonical(*name).filename();
    }
    return recipe;
}

TrainingData describeData(const Recipe &recipe, const Cohort &cohort,
                          const TrainedNetworks &trained)
{
    std::set<std::string> scanners;
    std::set<int> reserved;
    std::set<int> patients;
    std::set<std::pair<int, int>> labelled;
    TrainingData data;
    data.patientsByGrade.resize(recipe.purpose.classes().size());
    for (std::size_t i = 0; i < trained.images.size(); ++i) {
        const std::size_t row = cohort.packed.images[i].row;
        const int patient = cohort.manifest.rows[row].patient;
        if (trained.images[i].fold == OutOfFoldScore::reserved) {
            reserved.insert(patient);
            continue;
        }
        ++data.images;
        patients.insert(patient);
        scanners.insert(cohort.manifest.table.text(row, "scanner"));
        if (labelled.emplace(patient, cohort.labels[row].value).second)
            ++data.patientsByGrade.at(cohort.labels[row].value);
    }
    scanners.erase("");
    data.patients = static_cast<int>(patients.size());
    data.reservedPatients = static_cast<int>(reserved.size());
    data.scanners.assign(scanners.begin(), scanners.end());
    data.pretrained = withoutPaths(recipe).pretrained;
    data.folds = recipe.training.folds;
    return data;
}

TrainingImages listTrainingImages(const Recipe &recipe, const Cohort &cohort,
                                  const TrainedNetworks &trained, const OutOfFoldImages &unseen)
{
    TrainingImages seen = learntBeforehand(recipe);
    std::map<std::size_t, std::vector<double>> scores;
    for (std::size_t i = 0; i < unseen.panels.size(); ++i)
        scores[unseen.panels[i].row].push_back(unseen.origins[i].score);
    for (std::size_t i = 0; i < trained.images.size(); ++i) {
        const std::size_t row = cohort.packed.images[i].row;
        if (trained.images[i].fold != OutOfFoldScore::reserved)
            seen.add(cohort.packed.fingerprints.at(row),
                     scores.contains(row) ? std::optional(mean(scores[row])) : std::nullopt);
    }
    return seen;
}

/// Sets what a card says of its domain and its accuracy, and returns the table of scores.
Table measureScores(Card &card, const Recipe &recipe, const Cohort &cohort,
                    const FeatureSpace &space, const OutOfFoldImages &images)
{
    card.attentionScale = space.attentionScale;
    card.domain.distanceLimit = space.distanceLimit;
    card.domain.space = recipe.domain.space;
    const StudyVerdicts verdicts = calibrate(card, cohort, images, recipe.thresholds);
    card.results.steadiness = space.steadiness;
    Table scores = scoreTable(cohort, images, recipe.purpose);
    if (!verdicts.empty())
        addVerdicts(scores, cohort.manifest, verdicts);
    return scores;
}

Card finishModel(const TrainingRequest &request, const Cohort &cohort, const ImagePack &pack,
                 const TrainedNetworks &trained, const Progress &progress)
{
    const Recipe &recipe = request.recipe;
    Card card;
    card.name = recipe.name;
    card.purpose = recipe.purpose;
    card.simulated = cohort.packed.simulated;
    card.notes = request.notes;
    card.network = trained.members.front().spec;
    card.preprocessing = recipe.preprocessing;
    card.outlines = recipe.outlines;
    if (recipe.shareBackbone)
        card.sharedBackbone = {recipe.pretrained, {}};
    card.domain.minimumAge = recipe.minimumAge;
    card.domain.maximumAgeDays = recipe.maximumAgeDays;
    card.training = describeData(recipe, cohort, trained);

    FeatureSpace space;
    OutOfFoldImages images;
    if (recipe.purpose == ModelRole::Anatomy) {
        writeTable(request.folder / "scores.csv",
                   measureOutlines(card, recipe, cohort, trained, progress));
    } else {
        space = describeFeatures(recipe, cohort, pack, trained, progress);
        images = outOfFoldImages(cohort, trained, space, recipe);
        writeTable(request.folder / "scores.csv",
                   measureScores(card, recipe, cohort, space, images));
    }
    writeJson(request.folder / "model" / "recipe.json", toJson(withoutPaths(recipe)));
    listTrainingImages(recipe, cohort, trained, images).save(request.folder / "model");
    writeModel(request.folder / "model", card, trained.members, space.domains);
    return card;
}

TrainingOutcome runJob(const TrainingRequest &request, Cohort &cohort,
                       const std::vector<StoredNetwork> &backbones, const Progress &progress)
{
    const fs::path &folder = request.folder;
    {
        // The first part packs for all of them. The run that finishes the job packs again.
        const FolderLock setup(folder, JobFolder::setupLockName, FolderLock::Alone);
        if (!request.part || !fs::exists(folder / "pack" / "sha256")) {
            packAndCheck(cohort, request.recipe, folder / "pack", progress);
            requireSamePack(folder);
        }
    }
    const Plan &plan = request.recipe.training;
    TrainingJob job = jobOn(folder / "pack", request);
    job.backbones = backbones;
    job.folder = folder;
    TrainingOutcome outcome{std::nullopt, cohort.packed.skipped, cohort.findings};
    if (request.part)
        trainPart(job, *request.part, progress);
    else if (request.onlyFold)
        trainPart(job,
                  {static_cast<std::size_t>(*request.onlyFold),
                   static_cast<std::size_t>(plan.folds + plan.refits())},
                  progress);
    else
        outcome.card =
            finishModel(request, cohort, job.pack, crossValidate(job, progress), progress);
    if (outcome.card && outcome.card->results.failsToBeatChance())
        outcome.findings.push_back(because(Code::NoBetterThanChance));
    return outcome;
}

} // namespace

TrainingJob jobOn(const fs::path &pack, const TrainingRequest &request)
{
    TrainingJob job{ImagePack(pack), {}, request.recipe.training, {}, request.device};
    if (request.recipe.purpose == ModelRole::Anatomy)
        job.masks.emplace(pack / masksFolder);
    return job;
}

TrainingOutcome trainCohort(const TrainingRequest &request, const Progress &progress)
{
    const int folds = request.recipe.training.folds;
    requireSetting(!request.onlyFold || (*request.onlyFold >= 0 && *request.onlyFold < folds),
                   "--fold", "from 0 to " + std::to_string(folds - 1));
    hardwareFor(request.device);
    Cohort cohort = readCohort(request.manifest, request.recipe, request.missing);
    const std::vector<StoredNetwork> backbones = findBackbones(request.recipe, progress);
    std::string startingWeights;
    for (const StoredNetwork &backbone : backbones)
        startingWeights += backbone.weights.empty() ? "" : fileChecksum(backbone.weights);

    const JobFolder claim(request, {{"recipe", toJson(request.recipe)},
                                    {"manifest_sha256", fileChecksum(request.manifest)},
                                    {"pretrained_sha256", startingWeights}});
    if (request.claimed)
        request.claimed();
    return logged(request.folder, [&] {
        TrainingOutcome outcome = runJob(request, cohort, backbones, progress);
        logEvent(request.folder, request.part ? "part_finished" : "finished",
                 {{"complete", outcome.card.has_value()}});
        return outcome;
    });
}

} // namespace sonograde
