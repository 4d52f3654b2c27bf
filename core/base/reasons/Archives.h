// Part of core/base/Catalogue.h.
// clang-format off

// Archives
REASON(UnknownArchive, "unknown-archive", TEXT("Reason", "No archive is called %1. Give its host, port and AE title."))
REASON(ArchiveUnreachable, "archive-unreachable", TEXT("Reason", "The archive %1 cannot be reached: %2. Check its host and port, and the network."))
REASON(ArchiveRefused, "archive-refused", TEXT("Reason", "The archive %1 refused the connection: %2. Ask its administrator to check both AE titles."))
REASON(ArchiveTimedOut, "archive-timed-out", TEXT("Reason", "The archive %1 did not answer within %2 seconds. Try again later."))
REASON(ArchiveBrokeOff, "archive-broke-off", TEXT("Reason", "The archive %1 broke off the connection. Try again."))
REASON(ArchiveFailed, "archive-failed", TEXT("Reason", "The archive %1 reported a failure: %2."))
REASON(ArchiveWarned, "archive-warned", TEXT("Reason", "The archive %1 took %2, with a warning: %3."))
REASON(ArchiveUnsupported, "archive-unsupported", TEXT("Reason", "The archive %1 does not offer %2. Ask its administrator to allow it."))
REASON(ArchiveNotTrusted, "archive-not-trusted", TEXT("Reason", "No secure connection to the archive %1 could be made: %2. Check its certificate."))
REASON(NoTls, "no-tls", TEXT("Reason", "The archive %1 does not offer TLS, so this connection is not encrypted."))
REASON(TooManyMatches, "too-many-matches", TEXT("Reason", "More than %1 studies match. Only those are listed: narrow the search."))
REASON(NoSuchStudy, "no-such-study", TEXT("Reason", "The archive %1 has no study %2."))
REASON(PartlyRetrieved, "partly-retrieved", TEXT("Reason", "Only %1 of the %2 objects of this study arrived. Retrieve it again before relying on a result."))
REASON(NotAskedFor, "not-asked-for", TEXT("Reason", "Objects of other studies, which the archive sent and were refused: %1."))
REASON(PortBusy, "port-busy", TEXT("Reason", "Port %1 cannot be opened to receive images: %2. Choose another, or use C-GET."))
REASON(QueueLeftBehind, "queue-left-behind", TEXT("Reason", "Objects that are still queued for %1, which is no longer the archive called %2: %3. They go to no other archive. To send them, save an archive with that address and the same AE titles. \"sonograde pacs queue --archive %1 --clear\" gives them up."))
REASON(RetrievedKept, "retrieved-kept", TEXT("Reason", "Not all of the retrieved study is in the library, so its files are kept in %1. Import that folder, or retrieve the study again."))
REASON(StillQueued, "still-queued", TEXT("Reason", "Objects that are still queued for the archive %1: %2. They go with the next send."))
