#pragma once

// Simulated patients as DICOM studies.

#include "core/base/Progress.h"
#include "core/labels/Labels.h"
#include "core/tables/Table.h"
#include "core/tasks/samples/Infant.h"

namespace sonograde {

/// Adults, evenly spread over the grades, with `manifest.csv` and `outlines.coco.json`. Each has
/// Li's four view groups, some of them on dual screens, on each of the scanners, and a CAP.
void writeSimulatedCohort(const std::filesystem::path &folder, int patients, int seed,
                          const std::vector<SimulatedScanner> &scanners, const Progress &progress);

/// Infants, a third of them with biliary atresia, and `manifest.csv` with their boxes.
void writeSimulatedInfants(const std::filesystem::path &folder, int patients, int seed,
                           const Progress &progress);

struct Shot
{
    View view;
    int beams = 1;
    /// Where the liver under the probe is not as fatty as the rest.
    std::optional<double> fatPercent;
    /// More than one makes a clip, over one breath.
    int frames = 1;
};

/// Li's protocol: two images of each viewpoint, and four of c.
std::vector<Shot> protocol(bool withDualScreens);

// Each of these writes one study in a folder under `root`, and returns its rows of a manifest.

std::vector<Table::Row> writeStudy(const std::filesystem::path &root,
                                   const SimulatedPatient &patient, const std::vector<Shot> &shots,
                                   SimulatedScanner scanner, int daysEarlier = 0,
                                   std::vector<Labels> *outlined = nullptr);
/// With `boxed`, each file carries its own box.
std::vector<Table::Row> writeStudy(const std::filesystem::path &root, const SimulatedInfant &infant,
                                   bool boxed);

} // namespace sonograde
