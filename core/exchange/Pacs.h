#pragma once

// Talking to a PACS. docs/conformance.md lists what is proposed. Each function throws an Error
// that names the archive, and stops at once when its progress asks it to.

#include "core/base/Progress.h"
#include "core/exchange/Archives.h"
#include "core/imaging/Decoder.h"

namespace sonograde {

struct Contact
{
    bool encrypted = false;
    /// What the user should know, though it did not fail.
    std::vector<Reason> notes;
};

Contact echoArchive(const PacsArchive &archive, const Progress &progress);

/// An empty field matches anything.
struct StudyQuery
{
    /// The start of "Family" or "Family, Given". `*` and `?` are wildcards.
    std::string patientName;
    /// These two match exactly: no sign in them is a wildcard.
    std::string patientId;
    std::string accession;
    /// YYYY-MM-DD.
    std::string from;
    std::string to;
    bool ultrasoundOnly = true;
    int limit = 500;
};

struct FoundStudy
{
    /// Its age is not asked for.
    Identity identity;
    std::string birthDate;
    std::string accession;
    std::string modalities;
    std::optional<int> objects;

    static void fields(auto &self, auto &&field)
    {
        field("study_uid", self.identity.studyUid);
        field("patient_name", self.identity.patientName);
        field("patient_id", self.identity.patientId);
        field("birth_date", self.birthDate);
        field("date", self.identity.date);
        field("description", self.identity.description);
        field("accession", self.accession);
        field("modalities", self.modalities);
        field("objects", self.objects);
    }
};

struct Matches : Contact
{
    /// Newest first.
    std::vector<FoundStudy> studies;
    /// False if there were more than the limit, or some could not be read.
    bool complete = true;
};

Matches queryArchive(const PacsArchive &archive, const StudyQuery &query, Decoder &decoder,
                     const Progress &progress);

struct Retrieved : Contact
{
    std::filesystem::path folder;
    int objects = 0;
    /// Why the study is not whole. Its folder then also holds `incompleteMark`, which every import
    /// counts as a file that could not be read.
    std::vector<Reason> shortfall;
};

constexpr auto incompleteMark = "RETRIEVE-INCOMPLETE";

/// Stores the study's objects, as they come, under numbers. They replace any that an earlier
/// retrieve left in `folder`. Throws if none arrives.
Retrieved retrieveStudy(const PacsArchive &archive, const std::string &studyUid,
                        const std::filesystem::path &folder, Decoder &decoder,
                        const Progress &progress);

/// A new private place to retrieve into. Any that is over a day old is deleted, unless it is kept.
std::filesystem::path newIncomingFolder();
/// Renames such a folder so that only discardIncoming() deletes it, and gives its new path.
std::filesystem::path keepIncoming(const std::filesystem::path &folder);
std::vector<std::filesystem::path> keptIncoming();
/// Deletes such a folder, once it has been imported. Any other is left alone.
void discardIncoming(const std::filesystem::path &folder);

} // namespace sonograde
