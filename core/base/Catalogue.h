// Every error and reason: its enumerator, its stable code, and the sentence that users read.
// A sentence names the cause and the remedy. %1, %2, … are the arguments; a file comes first.
// It has no include guard: it is read once for the enumerators and once for the sentences.
// clang-format off

// Files
REASON(NotFound, "not-found", TEXT("Reason", "%1 does not exist. Check the path."))
REASON(CannotRead, "cannot-read", TEXT("Reason", "%1 cannot be read: %2."))
REASON(CannotWrite, "cannot-write", TEXT("Reason", "%1 cannot be written: %2."))
REASON(OutputExists, "output-exists", TEXT("Reason", "%1 already exists. Choose another name, or add --force to replace it."))
REASON(DownloadFailed, "download-failed", TEXT("Reason", "%1 could not be downloaded: %2. Check the connection, or download it elsewhere and give its path."))
REASON(ChecksumMismatch, "checksum-mismatch", TEXT("Reason", "%1 does not match its checksum: it is damaged or has been changed. Get a fresh copy."))
REASON(InvalidJson, "invalid-json", TEXT("Reason", "%1 is not valid JSON: %2"))
REASON(UnknownSetting, "unknown-setting", TEXT("Reason", "There is no setting called %1. The choices there are: %2."))
REASON(InvalidSetting, "invalid-setting", TEXT("Reason", "The setting %1 must be %2."))
REASON(NewerFormat, "newer-format", TEXT("Reason", "%1 was made by a newer Sonograde. Update Sonograde to open it."))
REASON(Cancelled, "cancelled", TEXT("Reason", "Stopped before it finished."))
REASON(Unexpected, "unexpected", TEXT("Reason", "Something unexpected went wrong: %1"))

// Input that could not be read
REASON(Empty, "empty", TEXT("Reason", "%1 is empty. Export it again."))
REASON(Truncated, "truncated", TEXT("Reason", "%1 is cut short, as happens when a copy is interrupted. Export it again."))
REASON(Damaged, "damaged", TEXT("Reason", "%1 is damaged (%2). Export it again."))
REASON(UnknownFormat, "unknown-format", TEXT("Reason", "%1 is not a DICOM, PNG, JPEG, BMP, TIFF, AVI, MP4 or ZIP file. Export it in one of those formats."))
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
REASON(Duplicate, "duplicate", TEXT("Reason", "%1 is the same image as %2, and counts once."))

// Tables and cohorts
REASON(TableEncoding, "table-encoding", TEXT("Reason", "%1 is not UTF-8 text. Save it as \"CSV UTF-8\"."))
REASON(TableUnclosedQuote, "table-unclosed-quote", TEXT("Reason", "%1, line %2: a quotation mark is never closed."))
REASON(TableMissingColumn, "table-missing-column", TEXT("Reason", "%1 has no column called %2. Add it to the header row."))
REASON(TableRepeatedColumn, "table-repeated-column", TEXT("Reason", "%1 has two columns called %2. Rename one."))
REASON(TableExtraCells, "table-extra-cells", TEXT("Reason", "%1, line %2 has more cells than the header. Put quotation marks round any value that contains the separator."))
REASON(TableBadValue, "table-bad-value", TEXT("Reason", "%1, line %2: %3 is \"%4\", but must be %5."))
REASON(TableNoRows, "table-no-rows", TEXT("Reason", "%1 has no rows under its header."))
REASON(NoLabel, "no-label", TEXT("Reason", "%1, line %2 has no grade. Give a grade, or a fat_percent whose reference is histology."))
REASON(LabelAfterModel, "label-after-model", TEXT("Reason", "%1, line %2 was graded after seeing a model's answer, so it cannot set cut-offs or measure accuracy. Remove the row."))
REASON(ConflictingLabels, "conflicting-labels", TEXT("Reason", "%1, lines %2 and %3 give one study two grades. Correct one, or tell the studies apart in a study column."))
REASON(TooFewPatients, "too-few-patients", TEXT("Reason", "This training needs at least %1 patients, and has %2. Add patients or use fewer folds."))
REASON(OneGrade, "one-grade", TEXT("Reason", "Every patient has the same grade, so there is nothing to learn. Add patients of other grades."))
REASON(UndefinedStatistic, "undefined-statistic", TEXT("Reason", "%1 cannot be calculated: the cases are too few, or all alike."))

// Models and training
REASON(UnknownRecipe, "unknown-recipe", TEXT("Reason", "%1 is neither a recipe file nor a built-in recipe (%2)."))
REASON(UnknownModel, "unknown-model", TEXT("Reason", "%1 is neither a model folder nor a bundled model (%2)."))
REASON(BadWeights, "bad-weights", TEXT("Reason", "%1 is not a sound safetensors file. Get a fresh copy."))
REASON(WeightsDoNotFit, "weights-do-not-fit", TEXT("Reason", "%1 does not fit this network: %2 is missing or has another shape. Use matching weights, or set pretrained to nothing to start from random ones."))
REASON(NoGpu, "no-gpu", TEXT("Reason", "No CUDA device can be used by this build. Use --device cpu."))
REASON(Diverged, "diverged", TEXT("Reason", "The loss stopped being a number in epoch %1. Lower the learning rate and train again."))
REASON(JobExists, "job-exists", TEXT("Reason", "%1 already holds a training run. Add --resume to continue it, or --force to start again."))
REASON(NotAJob, "not-a-job", TEXT("Reason", "%1 holds other files. Train into a new or empty folder."))
REASON(JobChanged, "job-changed", TEXT("Reason", "%1 was started with another recipe or manifest. Resume it with the same ones, or train into a new folder."))
REASON(JobBusy, "job-busy", TEXT("Reason", "Another process is training in %1. Wait for it, or train into a new folder."))

// Why an image has no score
REASON(NoScanArea, "no-scan-area", TEXT("Reason", "No scan area was found in this image."))
REASON(NotBMode, "not-b-mode", TEXT("Reason", "This image shows Doppler or M-mode. Only plain B-mode is scored."))
REASON(RepeatedFrame, "repeated-frame", TEXT("Reason", "This frame repeats an earlier one, and counts once."))
REASON(UnlikeTheRest, "unlike-the-rest", TEXT("Reason", "Unlike the rest of the study, this image is outside what the model was trained on."))
REASON(ExcludedByReader, "excluded-by-reader", TEXT("Reason", "Excluded by the reader."))
REASON(RealImageForDemo, "real-image-for-demo-model", TEXT("Reason", "This model knows only simulated images and does not score real ones. Use the liver model."))

// Why a study has no grade
REASON(NoImageScored, "no-image-scored", TEXT("Reason", "No image could be scored. Acquire plain B-mode images of the liver."))
REASON(AgeOutsideCard, "age-outside-card", TEXT("Reason", "The model is for patients aged %1 or over."))
REASON(OutsideDomain, "outside-domain", TEXT("Reason", "These images are unlike those the model was trained on: another scanner, preset or organ. To grade them, train a model on labelled cases from this scanner."))
REASON(NoCutoffs, "no-cutoffs", TEXT("Reason", "The model has no grade cut-offs. Train it on a cohort that includes both no and severe steatosis."))
REASON(ViewsUnassigned, "views-unassigned", TEXT("Reason", "Images without a view: %1. Assign a view to each, or exclude it."))
REASON(NoGroupOnCard, "no-group-on-card", TEXT("Reason", "The model grades only from these view groups: %1. Assign or acquire such a view."))
REASON(CardHasNoGroups, "card-has-no-groups", TEXT("Reason", "The model was trained without views, so none is validated for a grade. Train it with a view column."))
REASON(TooFewAcquisitions, "too-few-acquisitions", TEXT("Reason", "%1 has %2 of the %3 images that the model needs. Acquire more."))
REASON(GradesDisagree, "grades-disagree", TEXT("Reason", "The images point to grades that are not adjacent. Exclude poor images, or scan again."))

// What a reader should know about a result
REASON(AgeNotChecked, "age-not-checked", TEXT("Reason", "The patient's age is unknown and was not checked."))
REASON(FolderAsStudy, "folder-as-study", TEXT("Reason", "The %1 pictures in this folder were taken as one patient's study."))
REASON(Simulated, "simulated", TEXT("Reason", "Simulated study: no real patient."))
REASON(Overruled, "overruled", TEXT("Reason", "Images included against the automatic check: %1."))
REASON(FilesUnread, "files-unread", TEXT("Reason", "Images of this study that could not be read: %1."))
REASON(ResearchUse, "research-use", TEXT("Reason", "For research use. Not a medical device."))
