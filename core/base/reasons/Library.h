// Part of core/base/Catalogue.h.
// clang-format off

// The library
REASON(NoLibrary, "no-library", TEXT("Reason", "There is no library in %1. Import a study first, or name another folder with --library."))
REASON(NotALibrary, "not-a-library", TEXT("Reason", "%1 holds other files, and no library. Choose a library's folder, or a new or empty one."))
REASON(LibraryDamaged, "library-damaged", TEXT("Reason", "The library in %1 is damaged (%2). Keep that folder, and open a backup."))
REASON(LibraryBusy, "library-busy", TEXT("Reason", "Another program has kept the library in %1 busy for over %2 seconds. Try again when it has finished."))
REASON(LibraryReadOnly, "library-read-only", TEXT("Reason", "The library in %1 is read-only. To change it, back it up to a disk that can be written, and open the backup."))
REASON(UnknownStudy, "unknown-study", TEXT("Reason", "The library has no study %1. \"sonograde library list\" lists them."))
REASON(CopyMissing, "copy-missing", TEXT("Reason", "Study %1: the library's copy of %2 is missing. Import the study again, or open a backup."))
REASON(CopyChanged, "copy-changed", TEXT("Reason", "Study %1: the library's copy of %2 is damaged. Import the study again, or open a backup."))
REASON(LinkBroken, "link-broken", TEXT("Reason", "Study %1: %2 was left in place, and has since been moved or changed. Import it again."))
REASON(FolderNotEmpty, "folder-not-empty", TEXT("Reason", "%1 already holds files. Choose a new or empty folder."))
REASON(StudyChanged, "study-changed", TEXT("Reason", "The study was changed by another program meanwhile. Look at it again, then repeat this."))
REASON(NotSigned, "not-signed", TEXT("Reason", "Study %1 has no signed report of version %2."))
REASON(EditsUnsaved, "edits-unsaved", TEXT("Reason", "This was not done, since it would leave out your latest changes, which are not saved. %1"))
REASON(JobUsesBin, "job-uses-bin", TEXT("Reason", "The job in %1 is using images that are in the bin. Stop it or wait for it, then empty the bin."))
REASON(NotReadAgain, "not-read-again", TEXT("Reason", "%1 was imported by an earlier release, and is not read the same way now. Open the library on a disk that can be written, and wait until its files have been read again."))

// Measuring and presenting
REASON(RegionOutside, "region-outside", TEXT("Reason", "A region reaches outside the scan area. Move it onto tissue."))
REASON(RegionsApart, "regions-apart", TEXT("Reason", "The two regions lie in different beams. Place both in one."))
REASON(RegionsAtTwoDepths, "regions-at-two-depths", TEXT("Reason", "The regions lie at different depths, so they give no index. Drag one onto the arc."))
REASON(RegionsOverlap, "regions-overlap", TEXT("Reason", "The two regions overlap. Place one in the liver, and one in the cortex of the kidney."))
REASON(RegionClipped, "region-clipped", TEXT("Reason", "Much of a region is pure black or pure white, so its brightness cannot be measured. Move it, or scan again at another gain."))
REASON(RegionMarked, "region-marked", TEXT("Reason", "Text or calipers cover most of a region. Move it clear of them."))
REASON(NothingToShow, "nothing-to-show", TEXT("Reason", "This image cannot be shown without its text: no scan area was found in it, or it is not an ultrasound image."))
REASON(TextOverScan, "text-over-scan", TEXT("Reason", "This image is marked as showing text over the scan, so it is left out."))

// De-identifying and results
REASON(CannotBeCleaned, "cannot-be-cleaned", TEXT("Reason", "%1 is left out: its content cannot be cleaned."))
REASON(NothingToKeep, "nothing-to-keep", TEXT("Reason", "%1 is left out: no ultrasound scan area was found in it, so its text cannot be blanked."))
REASON(MarkedAsText, "marked-as-text", TEXT("Reason", "%1 is left out: it is marked as showing text over the scan."))
REASON(HeldBack, "held-back", TEXT("Reason", "%1 is held back: there is text over the scan. Look at its contact sheet, then blank the text or keep it."))
REASON(TextDeclared, "text-declared", TEXT("Reason", "%1 is held back: its header says that it shows text, but none was found. Look at its contact sheet, then say that it is checked."))
REASON(OtherExport, "other-export", TEXT("Reason", "%1 holds an export of other images, or one under another key. Images that would be lost: %2. Give the same input as before, choose another folder, or add --force to replace it."))
REASON(SecretInOutput, "secret-in-output", TEXT("Reason", "%1 must not lie inside the output folder %2, which is to be shared. Choose another place for one of them."))
REASON(BadKey, "bad-key", TEXT("Reason", "%1 is not a de-identification key. Restore it from a backup: a new key gives every patient a new pseudonym."))
REASON(NotFromDicom, "not-from-dicom", TEXT("Reason", "%1 did not come from DICOM, so there is no patient or study to file a result under."))
REASON(SeveralStudies, "several-studies", TEXT("Reason", "%1 takes one study, and %2 were found. Name one study, or give a folder."))
