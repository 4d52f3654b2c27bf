#pragma once

// How studies get into the library.

#include "core/imaging/Import.h"
#include "core/library/Library.h"

namespace sonograde {

struct IntakeSettings
{
    /// Otherwise the files are left in place, and must stay there.
    bool copy = true;
    /// Called for each study once it is safely stored, whether or not it is new.
    std::function<void(StudyId)> stored;
};

struct Intake
{
    /// Every study that the files belong to.
    std::vector<StudyId> studies;
    int newStudies = 0;
    int newImages = 0;
    int knownImages = 0;
    std::vector<Skipped> skipped;
};

/// Stores each study whole or not at all. Images that the library has already change nothing,
/// except that a missing or damaged copy is made again and a study in the bin comes back.
///
/// DICOM joins a stored study only if its UID, patient ID and name all agree, and they
/// couldBeOneStudy(). Pictures with a
/// patient ID join that patient's study which has one of them. Others join one only if their folder
/// holds all of that study's pictures, and nobody has started on it or labelled it.
Intake importStudies(Library &library, const std::vector<Study> &studies,
                     const IntakeSettings &settings, const Progress &progress);

/// Marks as incomplete the stored studies that an import's unclaimed files belong to.
void noteUnreadFiles(Library &library, const std::vector<Image> &files);

/// Makes a study of each picture, with that picture's marks and labels, and puts the whole one in
/// the bin.
std::vector<StudyId> separatePictures(Library &library, StudyId id);

} // namespace sonograde
