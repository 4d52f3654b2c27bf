#pragma once

// Signed reports, which are kept as they were signed and never changed.

#include "core/library/Library.h"

namespace sonograde {

struct Signature
{
    /// From 1.
    int version = 0;
    std::string signer;
    /// In seconds since 1970.
    std::int64_t time = 0;
    /// See contentOf().
    std::string content;
};

/// A digest of everything that a report of the record would say. It leaves out the private note.
std::string contentOf(const Record &record);

/// Oldest first.
std::vector<Signature> signaturesOf(const Library &library, StudyId study);
std::string signedPdf(const Library &library, StudyId study, int version);

/// Also marks the study as reviewed. Throws StudyChanged unless the stored study still says what
/// was signed, and this is its next version.
void sign(Library &library, StudyId study, const Signature &signature, const std::string &pdf);

} // namespace sonograde
