#pragma once

#include "core/assessment/Choices.h"
#include "core/labels/Manifest.h"

namespace sonograde {

/// A manifest that says where the boxes are, in images that were found some other way.
class BoxTable
{
public:
    /// Throws if it has no boxes, or names a file that does not exist.
    explicit BoxTable(const Manifest &manifest);

    /// Lays its boxes on the images that it lists, in place of any others. Its patient's files that
    /// are not among them make the study incomplete. Throws if it gives the study several patients.
    void apply(Study &study, ScoringChoices &choices) const;

private:
    std::filesystem::path m_file;
    bool m_namesPatients;
    std::map<std::filesystem::path, std::vector<ManifestRow>> m_rows;
};

} // namespace sonograde
