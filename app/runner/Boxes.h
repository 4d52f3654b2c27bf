#pragma once

#include "app/runner/Commands.h"
#include "core/assessment/Scoring.h"
#include "core/cohort/Manifest.h"

#include <map>

namespace sonograde {

bool speaksOfGallbladder(const ScoreOptions &options);

/// Where `score` has been told that the gallbladders are.
class Boxes
{
public:
    explicit Boxes(const ScoreOptions &options);

    /// Throws if the table gives the study several patients. Its patient's rows that are not among
    /// its images count as unread.
    void reconcile(Study &study) const;
    std::vector<BoxedFrame> framesOf(const Study &study) const;
    /// Whether a box is laid on frames of a clip that nobody chose.
    bool samples(const Study &study) const;

private:
    /// Each entry has a frame, a box, both or neither.
    std::vector<ManifestRow> wantedOf(const Image &image) const;

    const ScoreOptions &m_options;
    std::map<std::filesystem::path, std::vector<ManifestRow>> m_listed;
    bool m_namesPatients = false;
};

} // namespace sonograde
