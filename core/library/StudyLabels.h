#pragma once

#include "core/library/Consensus.h"

namespace sonograde {

/// A manifest's row for an image, a frame or a panel of a stored study.
struct ImageLabels : Labels
{
    int image = 0;
    /// A manifest without boxes said that the image is a crop.
    bool cropped = false;
};

struct StudyLabels
{
    Record record;
    /// Their files are the library's own copies. An image that was left inside an archive has none.
    std::vector<ImageLabels> rows;
    /// Where readers disagree and nobody has adjudicated: a kind for each such image or study.
    std::multiset<LabelKind> disputes;
};

/// Everything that is known of a study, as rows for `task`, or else for the task that it has a
/// label for. This is the only place where sources are merged. A reference value comes before
/// readers' consensus, that before the opinion given in Review, and that before an imported
/// manifest.
StudyLabels labelsOf(const Library &library, StudyId id, std::optional<Task> task = {});

/// For splitting by patient: the ID, or else something made of the name, or else of the study.
std::string patientKey(const Entry &entry);

} // namespace sonograde
