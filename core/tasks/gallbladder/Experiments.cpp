#include "core/tasks/gallbladder/Experiments.h"

#include "core/base/Events.h"
#include "core/cohort/JobFolder.h"
#include "core/cohort/Prediction.h"
#include "core/files/Checksum.h"
#include "core/files/ScratchFolder.h"
#include "core/tables/TableFile.h"
#include "core/tasks/Tasks.h"
#include "core/tasks/gallbladder/GallbladderEvaluation.h"
#include "core/training/Folds.h"

#include <QRegularExpression>

#include <format>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr int testOneIn = 5;

/// One model to train and test.
struct Trial
{
    std::string name;
    Recipe recipe;
    Rows training;
    Manifest test;
};

Cohort checked(const TrainingRequest &request)
{
    requireSetting(request.recipe.purpose == gallbladderTask, "task",
                   TEXT("Cause", "gallbladder, for an experiment"));
    hardwareFor(request.device);
    return readCohort(request.manifest, request.recipe, request.missing);
}

/// The cohort, checked and packed once, which tells which rows must stay on one side of a split.
class Experiment
{
public:
    Experiment(const TrainingRequest &request, const Progress &progress)
        : cohort(checked(request)), m_request(request), m_progress(progress)
    {
        const ScratchFolder scratch;
        packAndCheck(cohort, request.recipe, scratch.path(), progress);
        samples = ImagePack(scratch.path()).samples();
        m_skipped = cohort.packed.skipped;
    }

    Rows rowsOf(const Indices &images) const
    {
        std::set<std::size_t> rows;
        for (const std::size_t image : images)
            rows.insert(cohort.packed.images[image].row);
        return {rows.begin(), rows.end()};
    }

    /// Checks every trial before it trains any. `conclude` is given each one's test scores.
    ExperimentOutcome run(const std::vector<Trial> &trials, const Json &design,
                          const Publish &publish,
                          const std::function<Findings(const std::vector<Table> &)> &conclude)
    {
        for (const Trial &trial : trials) {
            findBackbones(trial.recipe, m_progress);
            std::vector<Sample> own;
            own.reserve(trial.training.size());
            for (const std::size_t row : trial.training)
                own.push_back({cohort.manifest.rows[row].patient, cohort.labels[row].value});
            checkClasses(own, trial.recipe);
        }
        const fs::path &folder = m_request.folder;
        const JobFolder claim(m_request, {{"recipe", toJson(m_request.recipe)},
                                          {"manifest_sha256", fileChecksum(m_request.manifest)},
                                          {"design", design}});
        if (m_request.part) {
            trainShare(trials, *m_request.part);
            return {{}, m_skipped};
        }
        if (m_request.claimed)
            m_request.claimed();
        return logged(folder, [&] {
            std::vector<Table> scores;
            scores.reserve(trials.size());
            for (const Trial &trial : trials)
                scores.push_back(
                    test(trial, m_progress.part(Stage::Training, scores.size(), trials.size())));
            ExperimentOutcome outcome{conclude(scores), m_skipped};
            for (const Reason &finding : cohort.findings)
                outcome.findings.note(finding);
            publish(outcome.findings, folder);
            logEvent(folder, "finished");
            return outcome;
        });
    }

    Cohort cohort;
    std::vector<Sample> samples;

private:
    fs::path folderOf(const Trial &trial) const
    {
        return m_request.folder / JobFolder::trialsName / trial.name;
    }

    void train(const Trial &trial, std::optional<Part> part, const Progress &progress) const
    {
        const fs::path folder = folderOf(trial);
        if (const auto events = readEvents(folder);
            !events.empty() && events.back().value("event", "") == "finished")
            return;
        const fs::path manifest = folder / "training.csv";
        if (const FolderLock setup(m_request.folder, JobFolder::setupLockName, FolderLock::Alone);
            !part || !fs::exists(manifest))
            writeTable(manifest, cohort.manifest.subset(trial.training).table);
        // Packing and calibrating are short beside training, and would send the bar back.
        const Progress steady{[&](Stage stage, double fraction) {
                                  if (stage == Stage::Training && progress.listener)
                                      progress.listener(stage, fraction);
                              },
                              progress.stop};
        trainCohort({trial.recipe, manifest, folder, m_request.notes, m_request.device,
                     Start::Resume, std::nullopt, part},
                    steady);
    }

    /// The networks of all trials are dealt out as one row.
    void trainShare(const std::vector<Trial> &trials, Part part) const
    {
        for (std::size_t i = 0; i < trials.size(); ++i) {
            const Plan &plan = trials[i].recipe.training;
            const std::size_t networks = plan.folds + plan.refits();
            if (part.index < networks)
                train(trials[i], part, m_progress.part(Stage::Training, i, trials.size()));
            part = part.after(networks);
        }
    }

    Table test(const Trial &trial, const Progress &progress)
    {
        train(trial, std::nullopt, progress);
        const ModelSet models{std::make_shared<const Model>(folderOf(trial) / "model")};
        CohortScores scores =
            predictCohort(trial.test, {models, !trial.test.hasBoxes()}, progress.silent());
        for (const Skipped &file : scores.skipped) {
            if (std::ranges::find(m_skipped, file.file, &Skipped::file) == m_skipped.end())
                m_skipped.push_back(file);
        }
        return std::move(scores.table);
    }

    const TrainingRequest &m_request;
    const Progress &m_progress;
    std::vector<Skipped> m_skipped;
};

std::vector<std::string> columnOf(const Table &table, const char *name)
{
    std::vector<std::string> cells;
    cells.reserve(table.size());
    for (std::size_t row = 0; row < table.size(); ++row)
        cells.push_back(table.text(row, name));
    return cells;
}

/// Throws if it shares a patient's name, or an image's pixels, with the cohort.
Manifest separateTest(const fs::path &file, const Manifest &cohort)
{
    Manifest test = readManifest(file);
    requireLabels(test, gallbladderTask);
    Decoder decoder;
    const auto pixelsOfRow = [&](const Manifest &manifest, std::size_t row) {
        const Description described = decoder.describe({manifest.rows[row].file});
        return described.skipped ? manifest.rows[row].file.string() : described.image.fingerprint;
    };
    std::set<std::string> names;
    std::set<std::string> images;
    for (std::size_t row = 0; row < cohort.rows.size(); ++row) {
        names.insert(folded(cohort.table.text(row, "patient")));
        images.insert(pixelsOfRow(cohort, row));
    }
    for (std::size_t row = 0; row < test.rows.size(); ++row) {
        if (images.contains(pixelsOfRow(test, row)))
            throw Error(Code::TestedOnTraining, file, test.table.rows()[row].line);
        if (names.contains(folded(test.table.text(row, "patient"))))
            throw Error(Code::TestedOnSameName, file, test.table.rows()[row].line);
    }
    return test;
}

Recipe variantOf(Recipe recipe, const std::vector<Architecture> &backbones, Scheme scheme)
{
    recipe.backbones = backbones;
    recipe.training.ensemble = scheme.ensemble;
    recipe.training.folds = scheme.ensemble == Ensemble::Folds ? scheme.count : 0;
    recipe.training.members = scheme.count;
    recipe.training.reserveOneIn = 0;
    recipe.thresholds.specificity.reset();
    recipe.name = std::format("{}_{}", backbones.size() > 1 ? "mixed" : nameOf(backbones.front()),
                              scheme.name());
    return recipe;
}

Findings evaluated(const fs::path &folder, const Table &scores, GallbladderQuestion question)
{
    writeTable(folder / "scores.csv", scores);
    question.figures = true;
    return evaluateGallbladder(readTable(folder / "scores.csv", "file"), question);
}

} // namespace

Scheme Scheme::parse(const std::string &name)
{
    static const QRegularExpression form(R"(^([2-9]|[1-9]\d)-(fold|all)$)");
    const auto match = form.match(QString::fromStdString(name));
    requireSetting(name == "single" || match.hasMatch(), "--schemes",
                   TEXT("Cause", "such as 5-fold, 5-all or single"));
    if (name == "single")
        return {};
    return {match.captured(2) == "fold" ? Ensemble::Folds : Ensemble::All,
            match.captured(1).toInt()};
}

std::string Scheme::name() const
{
    return ensemble == Ensemble::None
               ? "single"
               : std::format("{}-{}", count, ensemble == Ensemble::Folds ? "fold" : "all");
}

ExperimentOutcome compareEnsembles(const TrainingRequest &request, const Comparison &comparison,
                                   const Publish &publish, const Progress &progress)
{
    Experiment experiment(request, progress);
    const Manifest &manifest = experiment.cohort.manifest;
    Plan plan = request.recipe.training;
    plan.reserveOneIn = comparison.test.empty() ? testOneIn : 0;
    const Division division = divide(experiment.samples, plan);
    const Manifest test = comparison.test.empty()
                              ? manifest.subset(experiment.rowsOf(division.reserved))
                              : separateTest(comparison.test, manifest);

    std::vector<Trial> trials;
    GallbladderQuestion question{{}, {}};
    const auto add = [&](const std::vector<Architecture> &backbones, Scheme scheme) {
        const Recipe recipe = variantOf(request.recipe, backbones, scheme);
        if (std::ranges::count(question.scores, recipe.name) > 0)
            return;
        trials.push_back({recipe.name, recipe, experiment.rowsOf(division.training), test});
        question.scores.push_back(recipe.name);
    };
    const std::vector<Architecture> backbones =
        comparison.backbones.empty() ? std::vector{request.recipe.network.architecture}
                                     : comparison.backbones;
    for (const Architecture backbone : backbones) {
        for (const Scheme scheme : comparison.schemes)
            add({backbone}, scheme);
    }
    requireSetting(!comparison.mixed || backbones.size() > 1, "--backbones",
                   TEXT("Cause", "two or more, for --mixed"));
    for (const Ensemble ensemble : {Ensemble::Folds, Ensemble::All}) {
        if (comparison.mixed)
            add(backbones, {ensemble, static_cast<int>(backbones.size())});
    }

    const Json design{
        {"models", question.scores},
        {"test_sha256", comparison.test.empty() ? "" : fileChecksum(comparison.test)}};
    return experiment.run(trials, design, publish, [&](const std::vector<Table> &scores) {
        Table table = test.table;
        for (std::size_t i = 0; i < trials.size(); ++i)
            table.setColumn(trials[i].name, columnOf(scores[i], "score"));
        Findings findings = evaluated(request.folder, table, question);
        findings.title = FindingText::tr("Ensembles and backbones, compared");
        findings.methods.prepend(
            FindingText::tr("A k-fold model averages k networks, each trained "
                            "without one of k folds of patients; an n-all model "
                            "averages n networks trained on all of them; a mixed "
                            "model has one network of each backbone. None saw "
                            "any of the patients that they were tested on.")
            + ' ');
        return findings;
    });
}

ExperimentOutcome testTransfer(const TrainingRequest &request, const std::string &column,
                               const Publish &publish, const Progress &progress)
{
    Experiment experiment(request, progress);
    const Cohort &cohort = experiment.cohort;
    const Indices images = divide(experiment.samples, {.folds = 0}).training;
    Findings notes;
    const auto conditions =
        subgroupsOf(cohort.manifest.table, column, experiment.rowsOf(images), notes);
    requireSetting(conditions.size() > 1, "--by",
                   TEXT("Cause", "a column with two values or more"));

    Recipe recipe = request.recipe;
    recipe.training.reserveOneIn = 0;
    std::vector<Trial> trials;
    ResultTable sizes{"conditions",
                      FindingText::tr("Images that each model was trained and tested on"),
                      {{"tested_on", FindingText::tr("Tested on")},
                       {"training", FindingText::tr("Training"), Notation::Count},
                       {"test", FindingText::tr("Test"), Notation::Count}}};
    for (const auto &[value, rows] : conditions) {
        // A patient who was scanned under both conditions is only tested.
        std::set<int> tested;
        for (const std::size_t image : images) {
            if (std::ranges::binary_search(rows, cohort.packed.images[image].row))
                tested.insert(experiment.samples[image].patient);
        }
        Indices others = images;
        std::erase_if(others, [&](std::size_t image) {
            return tested.contains(experiment.samples[image].patient)
                   || isMissing(
                       cohort.manifest.table.text(cohort.packed.images[image].row, column));
        });
        trials.push_back({std::format("condition-{}", trials.size() + 1), recipe,
                          experiment.rowsOf(others), cohort.manifest.subset(rows)});
        sizes.rows.push_back({value, trials.back().training.size(), rows.size()});
    }

    return experiment.run(trials, {{"by", column}}, publish, [&](const std::vector<Table> &scores) {
        Table table = cohort.manifest.table;
        std::vector<std::string> cells(table.size());
        for (std::size_t i = 0; i < conditions.size(); ++i) {
            for (std::size_t row = 0; row < scores[i].size(); ++row)
                cells[conditions[i].second[row]] = scores[i].text(row, "score");
        }
        table.setColumn("score", cells);
        GallbladderQuestion question;
        question.subgroup = column;
        Findings findings = evaluated(request.folder, table, question);
        findings.title = FindingText::tr("Trained under one condition, tested under another");
        // Scores from different models make no one curve, so only the subgroups stay.
        std::erase_if(findings.sections, [](const Section &section) {
            return !section.tables.front().name.starts_with("subgroups");
        });
        findings.summary.resize(1);
        std::vector<ResultTable> &tables = findings.sections.front().tables;
        tables.insert(tables.begin(), sizes);
        findings.methods.prepend(
            FindingText::tr("Each value of %1 was tested with a model trained only "
                            "on patients who have no image "
                            "under that value.")
                .arg(QString::fromStdString(column))
            + ' ');
        return findings;
    });
}

} // namespace sonograde
