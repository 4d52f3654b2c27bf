#pragma once

#include "core/base/Progress.h"
#include "core/imaging/Decoder.h"

namespace sonograde {

/// Describes every file at or under `paths`, in a stable order: folders are searched whatever
/// their files are called, archives are listed, and a DICOMDIR that is named gives what it lists.
std::vector<Description> describeFiles(const std::vector<std::filesystem::path> &paths,
                                       Decoder &decoder, const Progress &progress);

/// How plain pictures, which name no study, are put together.
enum class Pictures : std::uint8_t { ByFolder, Each };

struct Import
{
    std::vector<Study> studies;
    std::vector<Skipped> skipped;
    /// Unread files that name a study of which nothing here could be read.
    std::vector<Image> unclaimed;
};

/// DICOM images share a study when their study UID, patient ID and patient name all agree, and they
/// couldBeOneStudy(). Within a study, the same image twice counts once.
Import groupIntoStudies(std::vector<Description> files, Pictures pictures);

} // namespace sonograde
