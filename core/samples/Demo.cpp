#include "core/samples/Demo.h"

#include "core/base/File.h"
#include "core/base/Names.h"
#include "core/base/Random.h"
#include "core/cohort/Training.h"
#include "core/imaging/Writing.h"
#include "core/samples/Scanner.h"
#include "core/tables/Csv.h"

#include <QTemporaryDir>

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Training cohorts are numbered from 1, so the demo's patients are never among them.
constexpr int demoCohort = 0;
constexpr int demoModelPatients = 32;
constexpr auto scannerName = "Sonograde simulator";

struct Shot
{
    View view;
    int beams = 1;
};

/// Li's protocol: two images of each viewpoint, and four of c.
std::vector<Shot> protocol(bool withDualScreens)
{
    std::vector<Shot> shots;
    for (const View view : {View::A, View::B, View::C, View::C, View::D, View::E, View::F}) {
        if (withDualScreens && (view == View::C || view == View::D))
            shots.push_back({view, 2});
        else
            shots.insert(shots.end(), 2, {view});
    }
    return shots;
}

Table emptyManifest()
{
    return Table({"file", "patient", "view", "scanner", "fat_percent", "grade"});
}

void writeStudy(const fs::path &root, const SimulatedPatient &patient,
                const std::vector<Shot> &shots, Table &manifest)
{
    const std::string id = std::format("SIM-{}-{:03}", patient.cohort, patient.number);
    Random random{patient.cohort, patient.number, -1};
    Image image;
    image.identity = {std::format("Simulated^Case {}", patient.number),
                      id,
                      static_cast<int>(random.uniform(28, 72) * daysPerYear),
                      std::format("2.25.{}", random.next()),
                      "2026-01-15",
                      std::format("Simulated liver, {}% fat", patient.fatPercent)};
    image.scanner = scannerName;
    image.probe = "C5-1";
    image.simulated = true;

    int acquisition = 0;
    for (const Shot &shot : shots) {
        std::vector<Slice> slices(shot.beams);
        for (Slice &slice : slices)
            slice = drawSlice(patient, shot.view, acquisition++);
        const Screen screen = scan(slices, id, random.next());
        ++image.number;
        image.view = shot.view;
        image.regions = screen.regions;
        const std::string file = std::format("{}/{:02}.dcm", id, image.number);
        writeUltrasoundDicom(root / file, image, {screen.pixels});
        manifest.addRow({{file, id, std::string(nameOf(shot.view)), scannerName,
                          std::format("{}", patient.fatPercent),
                          std::string(nameOf(gradeOf(patient.fatPercent, histologyCutoffs)))}});
    }
}

void writeDemoModel(const fs::path &folder, const Progress &progress)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Error(Code::CannotWrite, scratch.path().toStdString(),
                    scratch.errorString().toStdString());
    const fs::path work = scratch.path().toStdString();
    writeSimulatedCohort(work / "cohort", demoModelPatients, demoCohort + 1, progress);

    TrainingRequest request{loadRecipe("demo"), work / "cohort" / "manifest.csv", work / "job"};
    request.notes.description = request.recipe.description;
    request.notes.data = "Simulated patients, none of them among the demo's studies.";
    request.notes.limits = {
        "Its figures describe the simulator, and say nothing about real patients."};
    trainCohort(request, progress);
    for (const auto &entry : fs::directory_iterator(request.folder / "model"))
        writeFile(folder / entry.path().filename(), readFile(entry.path()));
}

} // namespace

void writeSimulatedCohort(const fs::path &folder, int patients, int seed, const Progress &progress)
{
    // Biopsy cohorts have few patients right at a boundary between grades, and so has this one.
    constexpr std::array<std::array<double, 2>, gradeCount> fatOfGrade{
        {{0, 4}, {8, 30}, {36, 62}, {69, 90}}};
    Table manifest = emptyManifest();
    Random random{seed};
    for (int number = 0; number < patients; ++number) {
        progress.report(Stage::Simulating, number, patients);
        const auto [least, most] = fatOfGrade.at(number % gradeCount);
        writeStudy(folder, {seed, number + 1, std::round(random.uniform(least, most))},
                   protocol(number % 3 == 2), manifest);
    }
    writeTable(folder / "manifest.csv", manifest);
}

void writeDemo(const fs::path &folder, const Progress &progress)
{
    constexpr std::array fatPercentages{50.0, 1.0, 18.0, 82.0, 33.0, 22.0};
    Table unused = emptyManifest();
    for (int number = 0; number < std::ssize(fatPercentages); ++number) {
        progress.report(Stage::Simulating, number, fatPercentages.size());
        std::vector<Shot> shots = protocol(number % 2 == 0);
        if (number + 1 == std::ssize(fatPercentages))
            shots.resize(6); // An examination that was broken off, and so is provisional.
        writeStudy(folder / "studies", {demoCohort, number + 1, fatPercentages.at(number)}, shots,
                   unused);
    }
    writeDemoModel(folder / "model", progress);
}

} // namespace sonograde
