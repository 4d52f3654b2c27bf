#pragma once

#include "core/cohort/Manifest.h"
#include "core/imaging/Decoder.h"
#include "core/preprocess/Alteration.h"
#include "core/preprocess/Pipeline.h"

namespace sonograde {

struct PreparedRow
{
    std::size_t index = 0;
    bool simulated = false;
    /// The same for the same frames of the same pixels, wherever their boxes are.
    std::string fingerprint;
    /// Its frames, all of them readable.
    std::vector<PreparedFrame> frames;
    /// In the pixels of the frame.
    std::optional<Box> box;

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
};

/// Rows to be read together: a few whole studies, each a list of rows.
using Batch = std::vector<std::vector<std::size_t>>;

/// The same for the same manifest, on any machine.
std::vector<Batch> batchesOf(const Manifest &manifest);

struct PreparedBatch
{
    std::vector<PreparedRow> rows;
    /// By row, those that could not be read.
    std::vector<std::pair<std::size_t, Reason>> unread;
};

/// Reads and preprocesses a manifest's rows. Use it from one thread.
class RowReader
{
public:
    RowReader(const Manifest &manifest, const RowSettings &settings)
        : m_manifest(manifest), m_settings(settings)
    {}

    PreparedBatch read(const Batch &batch, const Progress &progress);

private:
    void readStudy(const std::vector<std::size_t> &rows, PreparedBatch &into,
                   const Progress &progress);

    const Manifest &m_manifest;
    RowSettings m_settings;
    Decoder m_decoder;
};

/// Goes through a manifest a batch at a time, so memory does not grow with the cohort. Returns the
/// rows that could not be read, which `use` never sees.
std::vector<Skipped> forEachRow(const Manifest &manifest, const RowSettings &settings, Stage stage,
                                const Progress &progress,
                                const std::function<void(const PreparedRow &)> &use);

} // namespace sonograde
