#include "core/cohort/BoxTable.h"

namespace fs = std::filesystem;

namespace sonograde {

BoxTable::BoxTable(const Manifest &manifest)
    : m_file(manifest.table.file()), m_namesPatients(manifest.table.find("patient").has_value())
{
    manifest.table.require("box_x");
    for (const ManifestRow &row : manifest.rows) {
        // A misspelt name would drop an image from the vote without a word.
        if (std::error_code error; !fs::exists(row.file, error))
            throw Error(Code::NotFound, row.file);
        m_rows[fs::weakly_canonical(row.file)].push_back(row);
    }
}

void BoxTable::apply(Study &study, ScoringChoices &choices) const
{
    std::set<int> patients;
    std::set<int> visits;
    std::set<fs::path> found;
    for (int position = 0; position < std::ssize(study.images); ++position) {
        const Image &image = study.images[position];
        std::error_code insideArchive;
        const auto listed = m_rows.find(fs::weakly_canonical(image.location.name, insideArchive));
        if (listed == m_rows.end())
            continue;
        found.insert(listed->first);
        choices.boxes[{position}] = std::nullopt;
        for (const ManifestRow &row : listed->second) {
            patients.insert(row.patient);
            visits.insert(row.study);
            if (row.box && !row.excluded)
                choices.boxes[{position, row.frame.value_or(Place::allFrames)}] =
                    inFrame(*row.box, image);
        }
    }
    if (!m_namesPatients)
        return;
    if (patients.size() > 1)
        throw Error(Code::SeveralPatients, m_file, study.id);
    const auto absent = std::ranges::count_if(m_rows, [&](const auto &listed) {
        return !found.contains(listed.first) && visits.contains(listed.second.front().study);
    });
    study.unreadFiles = std::max(study.unreadFiles, static_cast<int>(absent));
}

} // namespace sonograde
