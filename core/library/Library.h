#pragma once

#include "core/library/Record.h"

#include <memory>
#include <set>

namespace sonograde {

class Database;

/// Imported puts the latest import first, and its studies in the order in which they came.
enum class SortKey : std::uint8_t {
    Patient,
    Id,
    Date,
    Description,
    Scanner,
    Images,
    Result,
    State,
    Imported
};

struct Search
{
    /// Each word must be found in the name, ID, date, description, scanner or result.
    std::string text;
    std::optional<ReviewState> state;
    /// Lists the bin instead.
    bool removed = false;
    SortKey key = SortKey::Imported;
    bool descending = false;

    bool operator==(const Search &) const = default;
};

/// The user's studies: a folder with a database and copies of their files. Any number of processes
/// may use it at once, and each thread opens its own. What a call has changed is on disk when it
/// returns.
class Library
{
public:
    enum Opening : std::uint8_t { Existing, CreateIfMissing };

    explicit Library(const std::filesystem::path &folder, Opening opening = Existing);
    ~Library();

    /// The one that is used unless another is named.
    static std::filesystem::path defaultFolder();

    const std::filesystem::path &folder() const { return m_folder; }
    std::filesystem::path files() const { return m_folder / "files"; }
    // For the rest of core/library.
    const Database &database() const { return *m_database; }
    /// All but the UID and the description, which never change.
    void setIdentity(StudyId id, const Identity &who);
    /// For a study whose images or age have changed. It is no longer reviewed.
    void dropResults(StudyId id);
    /// Changes whenever another connection has written.
    std::int64_t revision() const;

    /// It is on a disk that cannot be written, so every change throws LibraryReadOnly.
    bool isReadOnly() const;

    /// The bin counts.
    bool isEmpty() const;
    std::vector<Entry> list(const Search &search = {}) const;
    /// These two throw UnknownStudy.
    Entry entry(StudyId id) const;
    Record record(StudyId id) const;
    /// The graded studies of the same patient, scanner and model, oldest first, up to and including
    /// this one. A patient is the same only if ID, name and age all say so.
    std::vector<Entry> history(const Entry &entry) const;

    /// Those whose task is not the default.
    std::set<StudyId> studiesUnderOtherTasks() const;

    /// Stores what differs between the two, leaving whatever else has been stored meanwhile.
    /// Results that no longer hold are dropped. Unless it is reviewed, the study is then in
    /// `state`.
    void changeMarks(StudyId id, const Marks &before, const Marks &after,
                     ReviewState state = ReviewState::Started);
    /// Stores the record's result and whether a model was seen. The result is let go if the stored
    /// study is no longer the one that it was worked out for, and also if some of its images could
    /// not be read (it is not `whole`) and there is an earlier result. A result with another status
    /// or
    /// grade than the earlier one takes back the mark as reviewed.
    void keepResult(const Record &record, bool whole);
    /// Moves studies to the bin, or back.
    void setRemoved(const std::vector<StudyId> &ids, bool removed);
    /// Makes several calls one: all of them are stored, or none.
    void together(const std::function<void()> &calls);

private:
    Marks marksOf(StudyId id) const;
    void takeBackReview(StudyId id);

    std::filesystem::path m_folder;
    std::unique_ptr<Database> m_database;
};

/// What exports put in place of an ID or a name, or a hurried hand types. Many patients share each.
bool isPlaceholder(const std::string &text);

/// Whether two scores differ by more than repeating the examinations would explain. Empty where the
/// model's repeatability is not known.
std::optional<bool> exceedsRepeatability(const StoredResult &earlier, const StoredResult &later);

} // namespace sonograde
