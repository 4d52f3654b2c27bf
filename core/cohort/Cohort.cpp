#include "core/cohort/Cohort.h"

#include "core/base/Names.h"
#include "core/training/Folds.h"

#include <cmath>
#include <format>
#include <map>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

void requireFiles(const Manifest &manifest)
{
    std::vector<std::size_t> missing;
    for (std::size_t row = 0; row < manifest.rows.size(); ++row) {
        if (std::error_code error; !fs::exists(manifest.rows[row].file, error))
            missing.push_back(row);
    }
    if (!missing.empty())
        throw Error(Code::FilesMissing, manifest.table.file(),
                    manifest.table.rows()[missing.front()].line,
                    manifest.rows[missing.front()].file, missing.size());
}

void checkOutlines(Cohort &cohort)
{
    const Table &table = cohort.manifest.table;
    if (std::ranges::count(cohort.labels, 0, &Label::value) == std::ssize(cohort.labels))
        throw Error(Code::NoLiverOutlines, table.file());
    int unnamed = 0;
    for (std::size_t row = 0; row < table.size(); ++row)
        unnamed += isMissing(table.text(row, "patient")) ? 1 : 0;
    if (unnamed > 0)
        cohort.findings.push_back(because(Code::NoPatientsNamed, unnamed));
}

/// A specificity of 95% cannot be told from 100% on fewer than 20 images, and so on.
void requireUnaided(const Cohort &cohort, const Recipe &recipe)
{
    const std::set<int> aided = aidedPatients(cohort.manifest, recipe.purpose);
    if (!recipe.thresholds.specificity || !cohort.manifest.table.find("qualifying_after_model"))
        return;
    const auto needed = std::lround(1 / std::max(0.01, 1 - *recipe.thresholds.specificity));
    const auto negatives =
        std::ranges::count_if(cohort.packed.images, [&](const PackedImage &image) {
            return cohort.labels[image.row].value == 0
                   && !aided.contains(cohort.manifest.rows[image.row].patient);
        });
    if (negatives < needed)
        throw Error(Code::TooFewUnaided, needed, negatives);
}

/// No fold can hold out a patient whom the starting weights already know.
void requireUnlearnt(const Cohort &cohort, const Recipe &recipe)
{
    if (recipe.training.folds == 0 && recipe.training.reserveOneIn == 0)
        return;
    const TrainingImages learnt = learntBeforehand(recipe);
    std::vector<std::size_t> rows;
    for (const auto &[row, fingerprint] : cohort.packed.fingerprints) {
        if (learnt.contains(fingerprint))
            rows.push_back(row);
    }
    if (!rows.empty())
        throw Error(Code::StartedOnCohort, rows.size(),
                    cohort.manifest.table.rows()[rows.front()].line);
}

} // namespace

std::vector<Reason> checkClasses(const std::vector<Sample> &samples, const Recipe &recipe)
{
    std::map<int, std::set<int>> patientsOf;
    for (const Sample &sample : samples)
        patientsOf[sample.label].insert(sample.patient);
    std::vector<std::string> needed;
    const std::vector<std::string_view> classes = recipe.purpose.classes();
    for (int label = 0; label < std::ssize(classes); ++label) {
        const auto present = patientsOf.contains(label) ? std::ssize(patientsOf[label]) : 0;
        if (present < recipe.fewestOfEachClass)
            needed.push_back(
                std::format("{} {}", recipe.fewestOfEachClass - present, classes[label]));
    }
    if (!needed.empty())
        throw Error(Code::TooFewToCalibrate, recipe.fewestOfEachClass, joined(needed));
    const Division division = divide(samples, recipe.training);
    if (recipe.purpose == ModelRole::Anatomy)
        return {};
    if (patientsOf.size() < 2)
        throw Error(Code::OneGrade);

    std::vector<Reason> findings;
    for (const auto &entry : patientsOf) {
        const auto lacks = [&](const Indices &indices) {
            return std::ranges::none_of(
                indices, [&](std::size_t index) { return samples[index].label == entry.first; });
        };
        const auto naming = [&](Code code) {
            return because(code, classes.at(entry.first), entry.second.size());
        };
        const bool untested = std::ranges::any_of(division.folds, lacks, &Split::heldOut);
        if (lacks(division.training) || std::ranges::any_of(division.folds, lacks, &Split::kept)
            || (untested && recipe.purpose.grades() && classes.size() == 2
                && recipe.splitBy.empty()))
            throw Error(naming(Code::EmptyClass));
        if (untested && recipe.splitBy.empty())
            findings.push_back(naming(Code::ClassNotInFold));
    }
    return findings;
}

Cohort readCohort(const fs::path &manifest, const Recipe &recipe, MissingFiles missing)
{
    Cohort cohort{readManifest(manifest), {}, {}, {}};
    cohort.findings = cohort.manifest.table.notes();
    std::vector<std::size_t> wanted;
    for (std::size_t row = 0; row < cohort.manifest.rows.size(); ++row) {
        if (recipe.purpose == ModelRole::Gate || !cohort.manifest.rows[row].excluded)
            wanted.push_back(row);
    }
    if (wanted.size() < cohort.manifest.rows.size())
        cohort.manifest = cohort.manifest.subset(wanted);
    cohort.labels = requireLabels(cohort.manifest, recipe.purpose);
    if (recipe.purpose == ModelRole::Anatomy)
        checkOutlines(cohort);
    if (missing == MissingFiles::Refuse)
        requireFiles(cohort.manifest);
    std::vector<Sample> samples;
    samples.reserve(cohort.labels.size());
    for (std::size_t row = 0; row < cohort.labels.size(); ++row)
        samples.push_back({cohort.manifest.rows[row].patient, cohort.labels[row].value});
    checkClasses(samples, recipe);
    if (rowSettings(recipe, cohort.manifest).cut == Cut::WholeImage)
        cohort.findings.push_back(because(Code::TakenAsCropped));
    if (recipe.purpose.grades() && recipe.purpose.grades()->usesViews
        && std::ranges::count(cohort.manifest.rows, View::Unassigned, &ManifestRow::view)
               == std::ssize(cohort.manifest.rows))
        cohort.findings.push_back(because(Code::NoViews));
    return cohort;
}

void packAndCheck(Cohort &cohort, const Recipe &recipe, const fs::path &folder,
                  const Progress &progress)
{
    cohort.packed = packCohort(cohort.manifest, cohort.labels, recipe, folder, progress);
    requireUnaided(cohort, recipe);
    requireUnlearnt(cohort, recipe);
    if (cohort.packed.outlinedInSample > 0 && !cohort.packed.simulated)
        cohort.findings.push_back(because(Code::OutlinerSawCohort, cohort.packed.outlinedInSample));
    std::ranges::copy(cohort.packed.shared, std::back_inserter(cohort.findings));
    std::ranges::copy(checkClasses(ImagePack(folder).samples(), recipe),
                      std::back_inserter(cohort.findings));
}

std::vector<int> patientsByClass(const Manifest &manifest, const std::vector<Label> &labels,
                                 Purpose purpose)
{
    std::set<std::pair<int, int>> seen;
    std::vector<int> counts(purpose.classes().size());
    for (std::size_t row = 0; row < labels.size(); ++row) {
        if (seen.emplace(manifest.rows[row].patient, labels[row].value).second)
            ++counts.at(labels[row].value);
    }
    return counts;
}

} // namespace sonograde
