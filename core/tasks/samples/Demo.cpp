#include "core/tasks/samples/Demo.h"

#include "core/base/File.h"
#include "core/cohort/Prediction.h"
#include "core/cohort/Training.h"
#include "core/files/ScratchFolder.h"
#include "core/tables/TableFile.h"
#include "core/tasks/samples/Cohorts.h"

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Training cohorts are numbered from 1, so the demo's patients are never among them.
constexpr int demoCohort = 0;
constexpr int adultsToFit = 32;
constexpr int infantsToFit = 60;

void writeDemoModel(const fs::path &folder, const char *recipe,
                    const std::function<void(const fs::path &)> &writeCohort,
                    const Progress &progress)
{
    const ScratchFolder scratch;
    const fs::path work = scratch.path();
    writeCohort(work / "cohort");

    TrainingRequest request{loadRecipe(recipe), work / "cohort" / "manifest.csv", work / "job"};
    request.device = Device::Cpu;
    request.notes.description = request.recipe.description;
    request.notes.data = "Simulated patients, none of them among the demo's studies.";
    request.notes.limits = {
        "Its figures describe the simulator, and say nothing about real patients."};
    trainCohort(request, progress);
    for (const auto &entry : fs::directory_iterator(request.folder / "model"))
        writeFile(folder / entry.path().filename(), readFile(entry.path()));
}

/// Only the scores are kept: the images would be a hundred megabytes.
void writeScannerComparison(const fs::path &folder, const Progress &progress)
{
    constexpr int patients = 12;
    const ScratchFolder scratch;
    const fs::path cohort = scratch.path();
    writeSimulatedCohort(cohort, patients, demoCohort + 2,
                         {SimulatedScanner::A, SimulatedScanner::B}, progress);
    writeTable(folder / "scanners.csv",
               predictCohort(readManifest(cohort / "manifest.csv"),
                             {ModelCache().setAround(folder / "model")}, progress)
                   .table);
}

void writeDemoStudies(const fs::path &folder)
{
    int number = 0;
    const auto adult = [&](double fatPercent, const std::vector<Shot> &shots,
                           SimulatedScanner scanner = SimulatedScanner::A) {
        writeStudy(folder, {demoCohort, ++number, fatPercent}, shots, scanner);
    };
    for (const double fatPercent : {50, 1, 18, 82, 33}) {
        std::vector<Shot> shots = protocol(number % 2 == 0);
        shots.back().frames = number == 3 ? 40 : 1;
        adult(fatPercent, shots);
    }
    // The first patient before treatment, for the trend.
    writeStudy(folder / "earlier", {demoCohort, 1, 78}, protocol(false), SimulatedScanner::A, 190);

    std::vector<Shot> shots = protocol(false);
    adult(22, {shots.begin(), shots.begin() + 6}); // Broken off, and so provisional.
    for (Shot &shot : std::span(shots).first(4))
        shot.fatPercent = 1;
    adult(60, shots);                                // A spared left lobe, and so indeterminate.
    adult(45, protocol(false), SimulatedScanner::C); // An unknown scanner, and so withheld.

    writeStudy(folder, SimulatedInfant{demoCohort, ++number, true}, true);
    writeStudy(folder, SimulatedInfant{demoCohort, ++number, false}, true);
    writeStudy(folder, SimulatedInfant{demoCohort, ++number, true},
               false); // For the reader to box.
}

} // namespace

void writeDemo(const fs::path &folder, const Progress &progress)
{
    writeDemoStudies(folder / "studies");
    writeDemoModel(
        folder / "gallbladder-model", "demo-gallbladder",
        [&](const fs::path &cohort) {
            writeSimulatedInfants(cohort, infantsToFit, demoCohort + 1, progress);
        },
        progress);
    writeDemoModel(
        folder / "model", "demo",
        [&](const fs::path &cohort) {
            writeSimulatedCohort(cohort, adultsToFit, demoCohort + 1, {SimulatedScanner::A},
                                 progress);
        },
        progress);
    writeScannerComparison(folder, progress);
}

} // namespace sonograde
