// Part of core/base/Catalogue.h.
// clang-format off

// Files
REASON(NotFound, "not-found", TEXT("Reason", "%1 does not exist. Check the path."))
REASON(CannotRead, "cannot-read", TEXT("Reason", "%1 cannot be read: %2."))
REASON(ListedButMissing, "listed-but-missing", TEXT("Reason", "%1 is listed in the DICOMDIR, but is missing. Copy or export the study again."))
REASON(MarkedIncomplete, "marked-incomplete", TEXT("Reason", "%1 marks its study as incomplete: some files were missing or unreadable when it was exported or retrieved."))
REASON(CannotWrite, "cannot-write", TEXT("Reason", "%1 cannot be written: %2."))
REASON(DiskFull, "disk-full", TEXT("Reason", "%1 cannot be written: the disk is full. What was stored before is safe. Free some space, and try again."))
REASON(OutputExists, "output-exists", TEXT("Reason", "%1 already exists. Choose another name, or add --force to replace it."))
REASON(OutputIsInput, "output-is-input", TEXT("Reason", "%1 is an input of this command, and would be lost. Choose another name for the output."))
REASON(DownloadFailed, "download-failed", TEXT("Reason", "%1 could not be downloaded: %2. Check the connection, or download it elsewhere and give its path."))
REASON(ChecksumMismatch, "checksum-mismatch", TEXT("Reason", "%1 does not match its checksum: it is damaged or has been changed. Get a fresh copy."))
REASON(InvalidJson, "invalid-json", TEXT("Reason", "%1 is not valid JSON: %2"))
REASON(UnknownSetting, "unknown-setting", TEXT("Reason", "There is no setting called %1. The choices there are: %2."))
REASON(InvalidSetting, "invalid-setting", TEXT("Reason", "The setting %1 must be %2."))
REASON(NewerFormat, "newer-format", TEXT("Reason", "%1 was made by a newer Sonograde. Update Sonograde to open it."))
REASON(Cancelled, "cancelled", TEXT("Reason", "Stopped before it finished."))
REASON(Unexpected, "unexpected", TEXT("Reason", "Something unexpected went wrong: %1"))
