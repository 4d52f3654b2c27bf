#include "app/runner/Boxes.h"

#include "app/runner/Files.h"

#include <set>

namespace fs = std::filesystem;

namespace sonograde {

bool speaksOfGallbladder(const ScoreOptions &options)
{
    return !options.box.empty() || !options.boxes.empty() || options.cropped || options.notSeen
           || options.fed || !options.frames.empty();
}

Boxes::Boxes(const ScoreOptions &options) : m_options(options)
{
    if (options.boxes.empty())
        return;
    const Manifest manifest = openManifest(options.boxes);
    manifest.table.require("box_x");
    m_namesPatients = manifest.table.find("patient").has_value();
    for (const ManifestRow &row : manifest.rows) {
        // A misspelt name would drop an image from the vote without a word.
        if (std::error_code error; !fs::exists(row.file, error))
            throw Error(Code::NotFound, row.file);
        m_listed[fs::weakly_canonical(row.file)].push_back(row);
    }
}

std::vector<ManifestRow> Boxes::wantedOf(const Image &image) const
{
    std::error_code insideArchive;
    if (const auto listed = m_listed.find(fs::weakly_canonical(image.location.name, insideArchive));
        listed != m_listed.end())
        return listed->second;

    const std::vector<int> &box = m_options.box;
    ManifestRow row{.box = box.empty() ? image.box : Box{box[0], box[1], box[2], box[3]}};
    if (m_options.cropped)
        row.box.reset();
    if (image.frames == 1 || m_options.frames.empty())
        return {row};
    std::vector<ManifestRow> rows;
    for (const int frame : m_options.frames) {
        row.frame = frame;
        rows.push_back(row);
    }
    return rows;
}

void Boxes::reconcile(Study &study) const
{
    std::set<int> patients;
    std::set<int> visits;
    std::set<fs::path> files;
    for (const Image &image : study.images) {
        for (const ManifestRow &row : wantedOf(image)) {
            if (m_namesPatients && !row.file.empty()) {
                patients.insert(row.patient);
                visits.insert(row.study);
                files.insert(fs::weakly_canonical(row.file));
            }
        }
    }
    if (patients.size() > 1)
        throw Error(Code::SeveralPatients, m_options.boxes, study.id);
    if (visits.empty())
        return;
    const auto absent = std::ranges::count_if(m_listed, [&](const auto &listed) {
        return !files.contains(listed.first) && visits.contains(listed.second.front().study);
    });
    study.unreadFiles = std::max(study.unreadFiles, static_cast<int>(absent));
}

std::vector<BoxedFrame> Boxes::framesOf(const Study &study) const
{
    std::vector<BoxedFrame> frames;
    for (std::size_t index = 0; index < study.images.size(); ++index) {
        const Image &image = study.images[index];
        for (const ManifestRow &wanted : wantedOf(image)) {
            const auto box = wanted.box ? std::optional(inFrame(*wanted.box, image)) : std::nullopt;
            if (wanted.frame || !(wanted.box || m_options.cropped)) {
                frames.push_back({index, wanted.frame.value_or(0), box, m_options.cropped});
                continue;
            }
            for (const FrameRequest &sampled : sampleFrames(image))
                frames.push_back({index, sampled.index, box, m_options.cropped});
        }
    }
    return frames;
}

bool Boxes::samples(const Study &study) const
{
    return std::ranges::any_of(study.images, [&](const Image &image) {
        return image.frames > 1
               && std::ranges::any_of(wantedOf(image), [&](const ManifestRow &wanted) {
                      return (wanted.box || m_options.cropped) && !wanted.frame;
                  });
    });
}

} // namespace sonograde
