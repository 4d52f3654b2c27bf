#pragma once

#include "core/imaging/Study.h"

namespace sonograde {

/// Where the key is kept unless the user names another.
std::filesystem::path defaultKeyFile();

/// Stand-ins for whatever identifies a patient. All are HMAC-SHA-256 under a secret key, so they
/// are the same in every run, and cannot be guessed from a patient's number.
class Pseudonyms
{
public:
    /// Makes the key if there is none. Throws BadKey if it is damaged, or has been used and lost.
    explicit Pseudonyms(const std::filesystem::path &keyFile);

    bool keyIsNew() const { return m_new; }
    /// Beside the key: the tables that lead back from each export to its patients.
    const std::filesystem::path &lookupFolder() const { return m_lookups; }

    /// Capitals and digits. Each `kind` of thing has names of its own.
    std::string name(std::string_view kind, std::string_view original, int length) const;
    std::string uid(std::string_view kind, std::string_view original) const;
    /// How far back all of one patient's dates move: from one to ten years.
    int shiftDays(std::string_view patient) const;

private:
    std::string hash(std::string_view kind, std::string_view original) const;

    std::filesystem::path m_lookups;
    std::string m_key;
    bool m_new = false;
};

/// What makes two studies one patient's: the same ID and name, whatever their letter case and
/// spacing. A study with neither is a patient of its own.
std::string patientOf(const Study &study);
/// Its UID, or for plain pictures their folder's name and the first one's pixels.
std::string studyOf(const Study &study);

} // namespace sonograde
