#pragma once

#include "core/assessment/Scoring.h"
#include "core/cohort/Outliner.h"
#include "core/imaging/Decoder.h"
#include "core/labels/Manifest.h"
#include "core/preprocess/Alteration.h"
#include "core/preprocess/Pipeline.h"

namespace sonograde {

struct PreparedRow
{
    std::size_t index = 0;
    Image image;
    /// The same for the same frames of the same pixels, wherever their boxes are.
    std::string fingerprint;
    /// Its frames, all of them readable.
    std::vector<PreparedFrame> frames;
    /// One for each of panels(). They are empty without an outliner.
    std::vector<Measures> measures;

    /// Why the first frame that should not be scored should not.
    std::optional<Reason> unfit() const;
    std::vector<const Panel *> panels() const;
};

/// What the network's input is cut from.
enum class Cut : std::uint8_t { ScanArea, Box, WholeImage };

struct RowSettings
{
    Cut cut = Cut::ScanArea;
    PreprocessSettings preprocessing;
    int inputSize = 0;
    /// Applied to each frame as it is read.
    Alteration alteration = Alteration::None;
    std::shared_ptr<const Outliner> outliner;
};

/// Rows to be read together: a few whole studies, each a list of rows.
using Batch = std::vector<std::vector<std::size_t>>;

/// The same for the same manifest, on any machine.
std::vector<Batch> batchesOf(const Manifest &manifest);

/// Some rows of one study, as images and choices.
struct RowStudy
{
    Study study;
    ScoringChoices choices;
    /// By row, the position of its image. Rows for the frames or the panels of one file share one.
    std::map<std::size_t, int> images;
    /// By row, why there is no image.
    std::map<std::size_t, Reason> unread;

    /// The same for the same frames of the same pixels, wherever their boxes are.
    std::string fingerprintOf(std::size_t index, const ManifestRow &row) const;
};

RowStudy studyOfRows(const Manifest &manifest, const std::vector<std::size_t> &rows, Cut cut,
                     Decoder &decoder);

/// Goes through a manifest a study at a time, so memory does not grow with the cohort. Returns the
/// rows that could not be read, which `use` never sees.
std::vector<Skipped> forEachRow(const Manifest &manifest, const RowSettings &settings, Stage stage,
                                const Progress &progress,
                                const std::function<void(const PreparedRow &)> &use);

} // namespace sonograde
