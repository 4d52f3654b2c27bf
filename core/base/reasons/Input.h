// Part of core/base/Catalogue.h.
// clang-format off

// Input that could not be read
REASON(Empty, "empty", TEXT("Reason", "%1 is empty. Export it again."))
REASON(Truncated, "truncated", TEXT("Reason", "%1 is cut short, as happens when a copy is interrupted. Export it again."))
REASON(Damaged, "damaged", TEXT("Reason", "%1 is damaged (%2). Export it again."))
REASON(FramesMissing, "frames-missing", TEXT("Reason", "%1 holds only %2 of the %3 frames that its header counts. Export it again."))
REASON(UnknownFormat, "unknown-format", TEXT("Reason", "%1 is not a DICOM file, a picture, a clip or a ZIP that Sonograde can read. Export it as DICOM, PNG, JPEG or MP4."))
REASON(UnsupportedEncoding, "unsupported-encoding", TEXT("Reason", "%1 is stored in a way that Sonograde cannot decode (%2). Export it uncompressed."))
REASON(TooManyPixels, "too-many-pixels", TEXT("Reason", "%1 is too large: the limit is %2 megapixels a frame. Export it at the scanner's own size."))
REASON(TooManyFrames, "too-many-frames", TEXT("Reason", "%1 has too many frames: the limit is %2. Export a shorter clip."))
REASON(NestedTooDeeply, "nested-too-deeply", TEXT("Reason", "%1 has sequences nested more than %2 deep, which no scanner writes. Export it again."))
REASON(TooMuchMemory, "too-much-memory", TEXT("Reason", "%1 is too large: reading it takes more than %2 MB of memory. Export it again."))
REASON(TooManyElements, "too-many-elements", TEXT("Reason", "%1 has more than %2 data elements, which no scanner writes. Export it again."))
REASON(ArchiveTooLarge, "archive-too-large", TEXT("Reason", "%1 is too large: the limits are %2 files, %3 GB in all and %4 GB a file, packed at most %5 to 1. Unpack it and open the folder."))
REASON(ArchiveInArchive, "archive-in-archive", TEXT("Reason", "%1 is an archive inside an archive. Unpack the outer one and open the folder."))
REASON(Encrypted, "encrypted", TEXT("Reason", "%1 is protected by a password. Unpack it and open the folder."))
REASON(DecoderCrashed, "decoder-crashed", TEXT("Reason", "%1 is damaged: it crashed the decoder. Export it again."))
REASON(DecoderTimedOut, "decoder-timed-out", TEXT("Reason", "%1 took more than %2 seconds to read. Copy it to a local disk, or export it again."))
REASON(DecoderMissing, "decoder-missing", TEXT("Reason", "The decoder %1 could not be started. Install Sonograde again."))
REASON(FileChanged, "file-changed", TEXT("Reason", "%1 has changed since it was opened. Open it again."))
REASON(NoSuchFrame, "no-such-frame", TEXT("Reason", "%1 has no frame %2: its frames are numbered 0 to %3."))
REASON(NotOneImage, "not-one-image", TEXT("Reason", "%1 holds several files. Name one image or clip."))

// Input that is sound, but is not an ultrasound image
REASON(OtherModality, "other-modality", TEXT("Reason", "%1 is not ultrasound: its modality is %2."))
REASON(Report, "report", TEXT("Reason", "%1 is a report or another document, not an image."))
REASON(MediaIndex, "media-index", TEXT("Reason", "%1 is the index of the files beside it."))
REASON(OtherFile, "other-file", TEXT("Reason", "%1 is not an image."))
REASON(OwnResult, "own-result", TEXT("Reason", "%1 is a result that Sonograde made, and is never scored."))
REASON(Duplicate, "duplicate", TEXT("Reason", "%1 is the same image as %2, and counts once."))
