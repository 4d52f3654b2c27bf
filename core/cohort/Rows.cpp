#include "core/cohort/Rows.h"

#include "core/preprocess/Crop.h"

#include <deque>
#include <map>

namespace sonograde {
namespace {

/// A longer study votes on its splits in parts of this many rows.
constexpr std::size_t mostRowsAtOnce = 256;
/// A second or two of work: enough to fill the cores, and little to lose when a run is killed.
constexpr std::size_t fewestRowsInABatch = 64;

std::vector<std::vector<std::size_t>> rowsByStudy(const Manifest &manifest)
{
    std::vector<std::vector<std::size_t>> parts;
    std::map<int, std::size_t> openPart;
    for (std::size_t row = 0; row < manifest.rows.size(); ++row) {
        const auto [part, isNew] = openPart.try_emplace(manifest.rows[row].study);
        if (isNew || parts[part->second].size() == mostRowsAtOnce) {
            part->second = parts.size();
            parts.emplace_back();
        }
        parts[part->second].push_back(row);
    }
    return parts;
}

class AlteredSource : public FrameSource
{
public:
    AlteredSource(FrameSource &source, Alteration alteration)
        : m_source(source), m_alteration(alteration)
    {}

    cv::Mat frame(const Image &image, int index) override
    {
        return altered(m_source.frame(image, index), m_alteration);
    }

    /// Moves a region or a box to where it lies in the altered frame.
    void follow(auto &area, const Image &image) const
    {
        if (m_alteration == Alteration::Mirrored)
            area.x = image.width - area.x - area.width;
        for (int *number : {&area.x, &area.y, &area.width, &area.height})
            *number = cvRound(*number * magnification(m_alteration));
    }

private:
    FrameSource &m_source;
    Alteration m_alteration;
};

std::vector<PreparedFrame> prepareBoxes(const std::vector<FrameRequest> &requests,
                                        FrameSource &source, const RowSettings &settings)
{
    std::vector<PreparedFrame> frames;
    for (const auto &[image, index] : requests) {
        try {
            frames.push_back(prepareBox(source.frame(*image, index), image->regions, image->box,
                                        settings.preprocessing, settings.inputSize));
        } catch (const Error &error) {
            frames.push_back({error.reason()});
        }
    }
    return frames;
}

} // namespace

std::optional<Reason> PreparedRow::unfit() const
{
    const auto found = std::ranges::find_if(
        frames, [](const PreparedFrame &frame) { return frame.unfit.has_value(); });
    return found == frames.end() ? std::nullopt : found->unfit;
}

std::vector<const Panel *> PreparedRow::panels() const
{
    std::vector<const Panel *> all;
    for (const PreparedFrame &frame : frames) {
        for (const Panel &panel : frame.panels)
            all.push_back(&panel);
    }
    return all;
}

std::vector<Batch> batchesOf(const Manifest &manifest)
{
    std::vector<Batch> batches;
    std::size_t rows = 0;
    for (std::vector<std::size_t> &study : rowsByStudy(manifest)) {
        if (batches.empty() || rows >= fewestRowsInABatch) {
            batches.emplace_back();
            rows = 0;
        }
        rows += study.size();
        batches.back().push_back(std::move(study));
    }
    return batches;
}

PreparedBatch RowReader::read(const Batch &batch, const Progress &progress)
{
    PreparedBatch prepared;
    for (const std::vector<std::size_t> &study : batch) {
        progress.report(Stage::Preprocessing, &study - batch.data(), batch.size());
        readStudy(study, prepared, progress.silent());
    }
    return prepared;
}

void RowReader::readStudy(const std::vector<std::size_t> &rows, PreparedBatch &into,
                          const Progress &progress)
{
    AlteredSource source(m_decoder, m_settings.alteration);
    std::deque<Image> images; // Requests point into it.
    std::vector<FrameRequest> requests;
    std::vector<PreparedRow> prepared;
    for (const std::size_t index : rows) {
        const ManifestRow &row = m_manifest.rows[index];
        Description file = m_decoder.describe({row.file});
        if (file.image.format == Format::Zip)
            file.skipped = because(Code::NotOneImage, row.file);
        if (!file.skipped && m_settings.cut == Cut::Box && !row.box)
            file.skipped = because(Code::NoBox);
        if (file.skipped) {
            into.unread.emplace_back(index, *file.skipped);
            continue;
        }
        Image &image = images.emplace_back(std::move(file.image));
        image.box = m_settings.cut == Cut::Box ? std::optional(inFrame(row.box.value(), image))
                                               : std::nullopt;
        if (image.box)
            source.follow(*image.box, image);
        for (Region &region : image.regions)
            source.follow(region, image);
        const auto own =
            row.frame ? std::vector<FrameRequest>{{&image, *row.frame}} : sampleFrames(image);
        requests.insert(requests.end(), own.begin(), own.end());
        prepared.push_back({index, image.simulated,
                            image.fingerprint + '/' + std::to_string(row.frame.value_or(0)),
                            std::vector<PreparedFrame>(own.size()), image.box});
    }

    const std::vector<PreparedFrame> frames =
        m_settings.cut == Cut::ScanArea ? prepareStudy(requests, source, m_settings.preprocessing,
                                                       m_settings.inputSize, progress)
                                        : prepareBoxes(requests, source, m_settings);
    auto next = frames.begin();
    for (PreparedRow &row : prepared) {
        std::optional<Reason> error;
        for (PreparedFrame &frame : row.frames) {
            frame = *next++;
            error = error ? error : frame.error;
        }
        if (error)
            into.unread.emplace_back(row.index, *error);
        else
            into.rows.push_back(std::move(row));
    }
}

std::vector<Skipped> forEachRow(const Manifest &manifest, const RowSettings &settings, Stage stage,
                                const Progress &progress,
                                const std::function<void(const PreparedRow &)> &use)
{
    RowReader reader(manifest, settings);
    const std::vector<Batch> batches = batchesOf(manifest);
    std::vector<Skipped> skipped;
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const PreparedBatch batch =
            reader.read(batches[i], progress.part(stage, i, batches.size()));
        for (const auto &[row, reason] : batch.unread)
            skipped.push_back({manifest.rows[row].file, reason});
        for (const PreparedRow &row : batch.rows) {
            progress.silent().report(stage, 0, 1);
            use(row);
        }
    }
    return skipped;
}

} // namespace sonograde
