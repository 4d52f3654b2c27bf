#include "core/cohort/Rows.h"

#include "core/imaging/Decoder.h"
#include "core/preprocess/Crop.h"

#include <deque>
#include <map>

namespace sonograde {
namespace {

/// A longer study votes on its splits in parts of this many rows.
constexpr std::size_t mostRowsAtOnce = 256;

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

std::vector<Skipped> forEachRow(const Manifest &manifest, const RowSettings &settings, Stage stage,
                                const Progress &progress,
                                const std::function<void(const PreparedRow &)> &use)
{
    Decoder decoder;
    AlteredSource source(decoder, settings.alteration);
    std::vector<Skipped> skipped;
    std::size_t done = 0;
    for (const std::vector<std::size_t> &rows : rowsByStudy(manifest)) {
        progress.report(stage, done, manifest.rows.size());
        done += rows.size();

        std::deque<Image> images; // Requests point into it.
        std::vector<FrameRequest> requests;
        std::vector<PreparedRow> prepared;
        for (const std::size_t index : rows) {
            const ManifestRow &row = manifest.rows[index];
            Description file = decoder.describe({row.file});
            if (file.image.format == Format::Zip)
                file.skipped = because(Code::NotOneImage, row.file);
            if (!file.skipped && settings.cut == Cut::Box && !row.box)
                file.skipped = because(Code::NoBox);
            if (file.skipped) {
                skipped.push_back({row.file, *file.skipped});
                continue;
            }
            Image &image = images.emplace_back(std::move(file.image));
            image.box = settings.cut == Cut::Box ? row.box : std::nullopt;
            if (image.box)
                source.follow(*image.box, image);
            for (Region &region : image.regions)
                source.follow(region, image);
            const auto own =
                row.frame ? std::vector<FrameRequest>{{&image, *row.frame}} : sampleFrames(image);
            requests.insert(requests.end(), own.begin(), own.end());
            prepared.push_back({index, image.simulated,
                                image.fingerprint + '/' + std::to_string(row.frame.value_or(0)),
                                std::vector<PreparedFrame>(own.size())});
        }

        const std::vector<PreparedFrame> frames =
            settings.cut == Cut::ScanArea ? prepareStudy(requests, source, settings.preprocessing,
                                                         settings.inputSize, progress.silent())
                                          : prepareBoxes(requests, source, settings);
        auto next = frames.begin();
        for (PreparedRow &row : prepared) {
            std::optional<Reason> error;
            for (PreparedFrame &frame : row.frames) {
                frame = *next++;
                error = error ? error : frame.error;
            }
            if (error)
                skipped.push_back({manifest.rows[row.index].file, *error});
            else
                use(row);
        }
    }
    return skipped;
}

} // namespace sonograde
