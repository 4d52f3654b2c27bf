#include "core/tasks/samples/Cohorts.h"

#include "core/assessment/Grade.h"
#include "core/base/Names.h"
#include "core/base/Random.h"
#include "core/imaging/Writing.h"
#include "core/labels/Coco.h"
#include "core/tables/TableFile.h"

#include <opencv2/imgproc.hpp>

#include <chrono>
#include <format>
#include <numbers>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr std::chrono::year_month_day studyDate = std::chrono::January / 15 / 2026;

/// The slices a share of the way through one breath, which slides the organs across the beam.
std::vector<Slice> breathing(std::vector<Slice> slices, double share)
{
    const double pixels = 4 / Slice::millimetresPerPixel * std::sin(2 * std::numbers::pi * share);
    for (Slice &slice : slices) {
        for (cv::Mat_<float> *map : {&slice.echo, &slice.loss}) {
            cv::Mat_<float> moved;
            cv::warpAffine(*map, moved, cv::Matx23d(1, 0, pixels, 0, 1, 0), map->size(),
                           cv::INTER_LINEAR, cv::BORDER_REPLICATE);
            *map = moved;
        }
    }
    return slices;
}

Image firstImage(int cohort, int number, int ageDays, const std::string &description,
                 SimulatedScanner scanner, Random &random)
{
    Image image;
    image.identity = {std::format("Simulated^Case {}", number),
                      std::format("SIM-{}-{:03}", cohort, number),
                      ageDays,
                      std::format("2.25.{}", random.next() + static_cast<int>(scanner)),
                      std::format("{}", studyDate),
                      description};
    image.scanner = std::format("Simulator {:c}", 'A' + static_cast<int>(scanner));
    image.simulated = true;
    return image;
}

} // namespace

std::vector<Shot> protocol(bool withDualScreens)
{
    std::vector<Shot> shots;
    for (const View view : {View::A, View::B, View::C, View::C, View::D, View::E, View::F}) {
        if (withDualScreens && (view == View::C || view == View::D))
            shots.push_back({view, 2, {}});
        else
            shots.insert(shots.end(), 2, {view, 1, {}});
    }
    return shots;
}

std::vector<Table::Row> writeStudy(const fs::path &root, const SimulatedPatient &patient,
                                   const std::vector<Shot> &shots, SimulatedScanner scanner,
                                   int daysEarlier, std::vector<Labels> *outlined)
{
    Random random{patient.cohort, patient.number, -1};
    const int age = static_cast<int>(random.uniform(28, 72) * daysPerYear);
    Image image =
        firstImage(patient.cohort, patient.number, age,
                   std::format("Simulated liver, {}% fat", patient.fatPercent), scanner, random);
    image.probe = "C5-1";
    if (Identity &identity = image.identity; daysEarlier > 0) {
        identity.studyUid += '.' + std::to_string(daysEarlier);
        identity.ageDays = age - daysEarlier;
        identity.date =
            std::format("{}", std::chrono::sys_days(studyDate) - std::chrono::days(daysEarlier));
    }
    const std::string id = image.identity.patientId;
    const std::string study =
        scanner == SimulatedScanner::A ? id : std::format("{}-{}", id, nameOf(scanner));
    // In decibels a metre. It follows fat about as loosely as real measurements do.
    Random elastography{patient.cohort, patient.number, -2};
    const double cap = 205 + 14 * std::sqrt(patient.fatPercent) + elastography.uniform(-45, 45)
                       + elastography.uniform(-45, 45);

    std::vector<Table::Row> rows;
    int acquisition = 100 * static_cast<int>(scanner);
    for (const Shot &shot : shots) {
        SimulatedPatient here = patient;
        here.fatPercent = shot.fatPercent.value_or(patient.fatPercent);
        std::vector<Slice> slices(shot.beams);
        for (Slice &slice : slices)
            slice = drawSlice(here, shot.view, acquisition++);
        const Screen screen = scan(slices, id, random.next() + static_cast<int>(scanner), scanner);
        ++image.number;
        image.view = shot.view;
        image.regions = screen.regions;
        const std::string file = std::format("{}/{:02}.dcm", study, image.number);
        std::vector frames{screen.pixels};
        for (int frame = 1; frame < shot.frames; ++frame)
            frames.push_back(
                scan(breathing(slices, 1.0 * frame / shot.frames), id, random.next(), scanner)
                    .pixels);
        image.frameMilliseconds = shot.frames > 1 ? std::optional(50.0) : std::nullopt;
        writeUltrasoundDicom(root / file, image, frames);
        if (outlined)
            outlined->push_back(
                {.file = file, .patient = id, .view = shot.view, .outlines = screen.outlines});
        rows.push_back({{file, id, study, std::string(nameOf(shot.view)), image.scanner,
                         std::format("{}", patient.fatPercent),
                         std::string(nameOf(gradeOf(patient.fatPercent, histologyCutoffs))),
                         std::format("{:.0f}", cap)}});
    }
    return rows;
}

std::vector<Table::Row> writeStudy(const fs::path &root, const SimulatedInfant &infant, bool boxed)
{
    constexpr int images = 3;
    Random random{infant.cohort, infant.number, -3};
    const int age = static_cast<int>(random.uniform(25, 95));
    Image image = firstImage(infant.cohort, infant.number, age,
                             infant.biliaryAtresia ? "Simulated infant, with biliary atresia"
                                                   : "Simulated infant, without biliary atresia",
                             SimulatedScanner::A, random);
    image.probe = "L12-5";
    const std::string id = image.identity.patientId;
    std::vector<Table::Row> rows;
    for (image.number = 1; image.number <= images; ++image.number) {
        const auto [screen, box] = scanGallbladder(infant, image.number, id);
        image.regions = screen.regions;
        image.box = boxed ? std::optional(box) : std::nullopt;
        const std::string file = std::format("{}/{:02}.dcm", id, image.number);
        writeUltrasoundDicom(root / file, image, {screen.pixels});
        rows.push_back(
            {{file, id, image.scanner, infant.biliaryAtresia ? "1" : "0", std::to_string(box.x),
              std::to_string(box.y), std::to_string(box.width), std::to_string(box.height)}});
    }
    return rows;
}

void writeSimulatedCohort(const fs::path &folder, int patients, int seed,
                          const std::vector<SimulatedScanner> &scanners, const Progress &progress)
{
    // Biopsy cohorts have few patients right at a boundary between grades, and so has this one.
    constexpr std::array<std::array<double, 2>, gradeCount> fatOfGrade{
        {{0, 4}, {8, 30}, {36, 62}, {69, 90}}};
    Table manifest({"file", "patient", "study", "view", "scanner", "fat_percent", "grade", "cap"});
    Random random{seed};
    std::vector<Labels> outlined;
    for (int number = 0; number < patients; ++number) {
        progress.report(Stage::Simulating, number, patients);
        const auto [least, most] = fatOfGrade.at(number % gradeCount);
        const SimulatedPatient patient{seed, number + 1, std::round(random.uniform(least, most))};
        for (const SimulatedScanner scanner : scanners) {
            // A dual screen is one row, which would leave its view group short of the three that
            // comparing scanners needs.
            for (Table::Row &row :
                 writeStudy(folder, patient, protocol(scanners.size() == 1 && number % 3 == 2),
                            scanner, 0, &outlined))
                manifest.addRow(std::move(row));
        }
    }
    writeCoco(folder / "outlines.coco.json", outlined);
    writeTable(folder / "manifest.csv", manifest);
}

void writeSimulatedInfants(const fs::path &folder, int patients, int seed, const Progress &progress)
{
    Table manifest({"file", "patient", "scanner", "biliary_atresia", "box_x", "box_y", "box_width",
                    "box_height"});
    for (int number = 0; number < patients; ++number) {
        progress.report(Stage::Simulating, number, patients);
        for (Table::Row &row : writeStudy(folder, {seed, number + 1, number % 3 == 0}, true))
            manifest.addRow(std::move(row));
    }
    writeTable(folder / "manifest.csv", manifest);
}

} // namespace sonograde
