#include "core/cohort/Rows.h"

#include "core/imaging/Decoder.h"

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

} // namespace

bool PreparedRow::qualifies() const
{
    return std::ranges::none_of(frames,
                                [](const PreparedFrame &frame) { return frame.unfit.has_value(); });
}

std::vector<Skipped> forEachRow(const Manifest &manifest, const PreprocessSettings &settings,
                                int inputSize, Stage stage, const Progress &progress,
                                const std::function<void(const PreparedRow &)> &use)
{
    Decoder decoder;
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
            if (file.skipped) {
                skipped.push_back({row.file, *file.skipped});
                continue;
            }
            const Image &image = images.emplace_back(std::move(file.image));
            const auto own =
                row.frame ? std::vector<FrameRequest>{{&image, *row.frame}} : sampleFrames(image);
            requests.insert(requests.end(), own.begin(), own.end());
            prepared.push_back({index, image.simulated, std::vector<PreparedFrame>(own.size())});
        }

        const std::vector<PreparedFrame> frames =
            prepareStudy(requests, decoder, settings, inputSize, progress.silent());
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
