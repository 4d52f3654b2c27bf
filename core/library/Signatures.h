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
    /// A digest of the images and of the marks that a report shows, which leaves out the private
    /// note.
    std::string content;
    /// StoredResult::outcome() and StoredResult::models. Release 0.1.0 did not record the models.
    std::string outcome;
    std::string models;

    /// Whether a report that `now` describes would say what this one did.
    bool covers(const Signature &now) const
    {
        return content == now.content && outcome == now.outcome
               && (models.empty() || models == now.models);
    }
};

/// DICOM objects in the order of sending, each with its kind, such as "sr".
using SignedObjects = std::vector<std::pair<std::string, std::string>>;

/// What signing the record would cover. It has no version, signer or time yet.
Signature blankSignature(const Record &record);

/// Oldest first.
std::vector<Signature> signaturesOf(const Library &library, StudyId study);
std::string signedPdf(const Library &library, StudyId study, int version);
/// None for plain pictures, or for a report that release 0.1.0 signed.
SignedObjects signedObjects(const Library &library, StudyId study, int version);

/// Also marks the study as reviewed. Throws StudyChanged unless the stored study still says what
/// was signed, and this is its next version.
void sign(Library &library, StudyId study, const Signature &signature, const std::string &pdf,
          const SignedObjects &objects);

} // namespace sonograde
