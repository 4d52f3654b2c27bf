#include "core/cohort/Training.h"

#include "core/assessment/Model.h"
#include "core/base/Events.h"
#include "core/cohort/Calibration.h"
#include "core/cohort/FeatureSpace.h"
#include "core/cohort/JobFolder.h"
#include "core/cohort/Packing.h"
#include "core/files/Checksum.h"
#include "core/stats/Summary.h"
#include "core/tables/Csv.h"
#include "core/training/CrossValidation.h"

#include <map>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

struct Cohort
{
    Manifest manifest;
    std::vector<Label> labels;
    PackedCohort packed;
};

Cohort checkedCohort(const TrainingRequest &request)
{
    Cohort cohort{readManifest(request.manifest), {}, {}};
    cohort.labels = readLabels(cohort.manifest);
    const Plan &plan = request.recipe.training;
    const int patients =
        std::ranges::max(cohort.manifest.rows, {}, &ManifestRow::patient).patient + 1;
    if (patients < plan.fewestPatients())
        throw Error(Code::TooFewPatients, plan.fewestPatients(), patients);
    if (std::ranges::count(cohort.labels, cohort.labels.front().grade, &Label::grade)
        == std::ssize(cohort.labels))
        throw Error(Code::OneGrade);
    return cohort;
}

/// Packing again on each resumption finds images that have changed, or have become readable:
/// finished folds would no longer line up with them.
void requireSamePack(const fs::path &job)
{
    const fs::path record = job / "pack" / "sha256";
    const std::string now =
        fileChecksum(job / "pack" / "pixels.u8") + fileChecksum(job / "pack" / "index.json");
    const bool workDone = fs::exists(job / "features") || fs::exists(job / "folds");
    if (workDone && readFile(record) != now)
        throw Error(Code::JobChanged, job);
    writeFile(record, now);
}

std::vector<PatientScores> byPatient(const Cohort &cohort, const ImagePack &pack,
                                     const TrainedNetwork &trained)
{
    struct FirstStudy
    {
        int study = 0;
        PatientScores patient;
        std::vector<ViewScore> scores;
    };
    std::map<int, FirstStudy> studies;
    for (std::size_t i = 0; i < cohort.packed.images.size(); ++i) {
        const auto [index, panel] = cohort.packed.images[i];
        const ManifestRow &row = cohort.manifest.rows[index];
        FirstStudy &first =
            studies
                .try_emplace(pack.samples()[i].patient,
                             FirstStudy{row.study, {cohort.labels[index], trained.folds[i]}})
                .first->second;
        if (first.study == row.study)
            first.scores.push_back(
                {row.view, row.acquisition + '/' + std::to_string(panel), trained.scores[i]});
    }
    std::vector<PatientScores> patients;
    for (auto &[patient, first] : studies) {
        first.patient.groups = scoreGroups(first.scores);
        patients.push_back(first.patient);
    }
    return patients;
}

Table scoreTable(const Cohort &cohort, const TrainedNetwork &trained)
{
    Table table = cohort.manifest.table;
    std::vector<std::string> folds(table.size());
    std::vector<std::vector<double>> panels(table.size());
    for (std::size_t i = 0; i < cohort.packed.images.size(); ++i) {
        folds[cohort.packed.images[i].row] = std::to_string(trained.folds[i]);
        panels[cohort.packed.images[i].row].push_back(trained.scores[i]);
    }
    std::vector<std::string> scores;
    scores.reserve(panels.size());
    for (const std::vector<double> &row : panels)
        scores.push_back(row.empty() ? "" : numberCell(mean(row)));
    table.setColumn("fold", folds);
    table.setColumn("score", scores);
    return table;
}

/// A model is passed on, so it must not show where its maker keeps their files.
Recipe withoutPaths(Recipe recipe)
{
    if (std::error_code error; fs::exists(recipe.pretrained, error))
        recipe.pretrained = fs::canonical(recipe.pretrained).filename();
    return recipe;
}

Card startCard(const TrainingRequest &request, const Cohort &cohort)
{
    const Recipe &recipe = request.recipe;
    std::set<std::string> scanners;
    for (const PackedImage &image : cohort.packed.images)
        scanners.insert(cohort.manifest.table.text(image.row, "scanner"));
    scanners.erase("");

    Card card;
    card.name = recipe.name;
    card.task = recipe.task;
    card.simulated = cohort.packed.simulated;
    card.notes = request.notes;
    card.network = recipe.network;
    card.preprocessing = recipe.preprocessing;
    card.domain.minimumAge = recipe.minimumAge;
    card.training.images = static_cast<int>(cohort.packed.images.size());
    card.training.scanners.assign(scanners.begin(), scanners.end());
    card.training.pretrained = withoutPaths(recipe).pretrained;
    card.training.folds = recipe.training.folds;
    return card;
}

TrainingOutcome runJob(const TrainingRequest &request, Cohort &cohort, const fs::path &pretrained,
                       const Progress &progress)
{
    const Recipe &recipe = request.recipe;
    const fs::path &folder = request.folder;
    cohort.packed = packCohort(cohort.manifest, cohort.labels, recipe, folder / "pack", progress);
    requireSamePack(folder);
    const TrainingJob job{ImagePack(folder / "pack"),
                          recipe.network,
                          recipe.training,
                          pretrained,
                          folder,
                          request.device};
    if (request.onlyFold) {
        trainFold(job, *request.onlyFold, progress);
        return {std::nullopt, cohort.packed.skipped};
    }

    const TrainedNetwork trained = crossValidate(job, progress);
    writeTable(folder / "scores.csv", scoreTable(cohort, trained));
    Card card = startCard(request, cohort);
    calibrate(card, byPatient(cohort, job.pack, trained));
    const FeatureSpace space =
        describeFeatures(Network(recipe.network, trained.weights), job.pack, progress);
    card.domain.distanceLimit = space.distanceLimit;
    card.attentionScale = space.attentionScale;
    writeJson(folder / "model" / "recipe.json", toJson(withoutPaths(recipe)));
    writeModel(folder / "model", card, trained.weights, space.features);
    return {card, cohort.packed.skipped};
}

} // namespace

TrainingOutcome trainCohort(const TrainingRequest &request, const Progress &progress)
{
    const int folds = request.recipe.training.folds;
    requireSetting(request.onlyFold.value_or(0) >= 0 && request.onlyFold.value_or(0) < folds,
                   "--fold", "from 0 to " + std::to_string(folds - 1));
    requireDevice(request.device);
    Cohort cohort = checkedCohort(request);
    const fs::path pretrained = findPretrained(request.recipe.pretrained, progress);
    if (!pretrained.empty())
        requireBackboneFits(request.recipe.network, pretrained);

    const JobFolder claim(
        request.folder,
        {{"recipe", toJson(request.recipe)},
         {"manifest_sha256", fileChecksum(request.manifest)},
         {"pretrained_sha256", pretrained.empty() ? "" : fileChecksum(pretrained)}},
        request.start);
    logEvent(request.folder, "started");
    try {
        TrainingOutcome outcome = runJob(request, cohort, pretrained, progress);
        logEvent(request.folder, "finished", {{"complete", outcome.card.has_value()}});
        return outcome;
    } catch (const std::exception &error) {
        // Only the code: the sentence may name a patient's file.
        const Reason reason = reasonOf(error);
        logEvent(request.folder, reason.code == Code::Cancelled ? "stopped" : "failed",
                 {{"code", reason.id()}});
        throw;
    }
}

} // namespace sonograde
