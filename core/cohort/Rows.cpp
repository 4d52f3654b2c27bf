#include "core/cohort/Rows.h"

#include "core/base/Json.h"
#include "core/base/Parallel.h"

#include <format>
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

void measureRows(std::vector<PreparedRow> &rows, const Manifest &manifest, const Outliner *outliner)
{
    std::vector<std::pair<PreparedRow *, std::size_t>> panels;
    for (PreparedRow &row : rows) {
        row.measures.resize(row.panels().size());
        for (std::size_t panel = 0; outliner && panel < row.measures.size(); ++panel)
            panels.emplace_back(&row, panel);
    }
    inParallel(
        panels.size(), [](std::size_t) {},
        [&](std::size_t i) {
            const auto [row, panel] = panels[i];
            row->measures[panel] = outliner->measure(*row->panels()[panel],
                                                     manifest.table.text(row->index, "patient"));
        });
}

/// In the order of the rows. One with a frame that cannot be read goes to `skipped`.
std::vector<PreparedRow> prepareRows(const Manifest &manifest, const std::vector<std::size_t> &rows,
                                     const RowSettings &settings, Decoder &decoder,
                                     std::vector<Skipped> &skipped, const Progress &progress)
{
    RowStudy own = studyOfRows(manifest, rows, settings.cut, decoder);
    for (const auto &[row, reason] : own.unread)
        skipped.push_back({manifest.rows[row].file, reason});
    AlteredSource source(decoder, settings.alteration);
    std::vector<ChosenFrame> chosen = chooseFrames(own.study, own.choices);
    for (ChosenFrame &frame : chosen) {
        if (frame.box)
            source.follow(*frame.box, own.study.images[frame.image]);
    }
    for (Image &image : own.study.images) {
        for (Region &region : image.regions)
            source.follow(region, image);
    }
    const std::vector<PreparedFrame> frames =
        prepareFrames(own.study, own.choices, chosen, settings.preprocessing, settings.inputSize,
                      source, progress);

    std::vector<PreparedRow> prepared;
    for (const auto &[index, image] : own.images) {
        const ManifestRow &row = manifest.rows[index];
        PreparedRow next{index, own.study.images[image], own.fingerprintOf(index, row)};
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (chosen[i].image != image || chosen[i].frame != row.frame.value_or(chosen[i].frame))
                continue;
            std::vector<Panel> &panels = next.frames.emplace_back(frames[i]).panels;
            for (int side = 0; side < std::ssize(panels); ++side)
                panels[side].unfit =
                    row.covers(side) ? panels[side].unfit : because(Code::ExcludedByReader);
        }
        if (const auto bad = std::ranges::find_if(
                next.frames, [](const PreparedFrame &frame) { return frame.error.has_value(); });
            bad != next.frames.end())
            skipped.push_back({row.file, bad->error.value()});
        else
            prepared.push_back(std::move(next));
    }
    measureRows(prepared, manifest, settings.outliner.get());
    return prepared;
}

} // namespace

std::optional<Reason> PreparedRow::unfit() const
{
    for (const PreparedFrame &frame : frames) {
        for (const Panel &panel : frame.panels) {
            if (frame.whyNot(panel))
                return frame.whyNot(panel);
        }
    }
    return std::nullopt;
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

std::string RowStudy::fingerprintOf(std::size_t index, const ManifestRow &row) const
{
    return study.images[images.at(index)].fingerprint + '/' + std::to_string(row.frame.value_or(0));
}

RowStudy studyOfRows(const Manifest &manifest, const std::vector<std::size_t> &rows, Cut cut,
                     Decoder &decoder)
{
    RowStudy own{.choices = {.task = cut == Cut::ScanArea ? Task() : boxedTask(),
                             .cropped = cut == Cut::WholeImage}};
    std::map<std::filesystem::path, Description> files;
    std::map<std::string, int> positions;
    for (const std::size_t index : rows) {
        const ManifestRow &row = manifest.rows[index];
        if (!files.contains(row.file))
            files[row.file] = decoder.describe({row.file});
        Description file = files[row.file];
        if (file.image.format == Format::Zip)
            file.skipped = because(Code::NotOneImage, row.file);
        if (!file.skipped && cut == Cut::Box && !row.box)
            file.skipped = because(Code::NoBox);
        if (file.skipped) {
            own.unread.emplace(index, *file.skipped);
            continue;
        }
        const auto [entry, isNew] =
            positions.try_emplace(std::format("{}\n{} {}", row.file.string(), row.frame.has_value(),
                                              toJson(row.box).dump()),
                                  own.study.images.size());
        const int image = own.images[index] = entry->second;
        if (isNew)
            own.study.images.push_back(file.image);
        if (row.frame)
            own.choices.frames[image].insert(*row.frame);
        if (cut == Cut::Box)
            own.choices.boxes[{image}] = inFrame(row.box.value(), file.image);
    }
    return own;
}

std::vector<Skipped> forEachRow(const Manifest &manifest, const RowSettings &settings, Stage stage,
                                const Progress &progress,
                                const std::function<void(const PreparedRow &)> &use)
{
    Decoder decoder;
    const auto studies = rowsByStudy(manifest);
    std::vector<Skipped> skipped;
    for (std::size_t i = 0; i < studies.size(); ++i) {
        progress.report(stage, i, studies.size());
        for (const PreparedRow &row :
             prepareRows(manifest, studies[i], settings, decoder, skipped, progress.silent())) {
            progress.silent().report(stage, 0, 1);
            use(row);
        }
    }
    return skipped;
}

} // namespace sonograde
