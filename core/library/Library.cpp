#include "core/library/Library.h"

#include "core/files/Places.h"
#include "core/library/Copies.h"
#include "core/library/Schema.h"

#include <QDate>

#include <format>
#include <ranges>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

const std::string selectEntries =
    "SELECT s.id, uid, patient_id, patient_name, age_days, date, description, birth_date, sex, "
    "conflicting_age_days, unknown_character_set, source, scanner, images, simulated, state, "
    "model_seen, imported, removed, r.checksum, task, r.model, status, score, calibrated, grade, "
    "lowest, highest, reach, models, hepatorenal_index, signs FROM studies s ";
const std::string listedEntries =
    selectEntries + "LEFT JOIN results r ON r.study = s.id AND r.checksum = s.model ";

/// As the list words a result in English.
std::string resultWords()
{
    std::string sql;
    for (const Task task : allTasks() | std::views::drop(1))
        sql += std::format("iif(task = '{}', ' {}', '') || ", nameOf(task),
                           asciiLower(clinical(task).title));
    return sql
           + "' ' || coalesce(iif(grade IS NULL, replace(status, 'withheld', 'grade withheld'), "
             "grade || ' ' || lowest || ' or ' || highest), '')";
}

std::vector<Entry> entriesOf(Database::Rows rows)
{
    std::vector<Entry> entries;
    while (rows.next()) {
        Entry &entry = entries.emplace_back();
        Identity &who = entry.identity;
        std::string checksum;
        rows.read(entry.id, who.studyUid, who.patientId, who.patientName, who.ageDays, who.date,
                  who.description, who.birthDate, who.sex, who.conflictingAgeDays,
                  who.unknownCharacterSet, entry.source, entry.scanner, entry.images,
                  entry.simulated, entry.state, entry.modelSeen, entry.imported, entry.removed,
                  checksum);
        if (checksum.empty())
            continue;
        StoredResult &result = entry.result.emplace();
        result.checksum = std::move(checksum);
        std::optional<Grade> lowest;
        std::optional<Grade> highest;
        rows.read(result.task, result.model, result.status, result.score, result.calibrated,
                  result.grade, lowest, highest, result.reach, result.models, result.index,
                  result.signs);
        for (int grade = static_cast<int>(lowest.value_or(Grade::None));
             highest && grade <= static_cast<int>(*highest); ++grade)
            result.candidates.push_back(static_cast<Grade>(grade));
    }
    return entries;
}

/// Whether the two could be of one person at different times. An age may be in whole years.
bool couldBeOnePatient(const Identity &a, const Identity &b)
{
    const auto born = [](const Identity &who) {
        return QDate::fromString(QString::fromStdString(who.date), Qt::ISODate)
            .addDays(-who.ageDays.value_or(0));
    };
    return couldBeOneStudy({.birthDate = a.birthDate, .sex = a.sex},
                           {.birthDate = b.birthDate, .sex = b.sex})
           && (!a.ageDays || !b.ageDays || std::abs(born(a).daysTo(born(b))) <= 366);
}

} // namespace

Library::Library(const fs::path &folder, Opening opening)
    : m_folder(fs::absolute(folder).lexically_normal()),
      m_database(openLibraryDatabase(m_folder, opening == CreateIfMissing))
{}

Library::~Library() = default;

fs::path Library::defaultFolder()
{
    return dataFolder() / "library";
}

std::int64_t Library::revision() const
{
    return m_database->value<std::int64_t>("PRAGMA data_version");
}

bool Library::isReadOnly() const
{
    return m_database->isReadOnly();
}

bool Library::isEmpty() const
{
    return m_database->column<StudyId>("SELECT id FROM studies LIMIT 1").empty();
}

std::vector<Entry> Library::list(const Search &search) const
{
    std::string sql = listedEntries + "WHERE removed = ?";
    QVariantList cells{search.removed};
    if (search.state) {
        sql += " AND state = ?";
        cells += QString::fromUtf8(nameOf(*search.state));
    }
    constexpr int mostWords = 32;
    for (const QString &word : QString::fromStdString(searchable(search.text))
                                   .replace(',', ' ')
                                   .simplified()
                                   .split(' ', Qt::SkipEmptyParts)
                                   .mid(0, mostWords)) {
        sql += " AND instr(search || " + resultWords() + ", ?)";
        cells += word;
    }
    // A hidden score must not show itself in the order.
    constexpr std::array keys{"search",
                              "patient_id",
                              "date",
                              "description",
                              "scanner",
                              "images",
                              "iif(grade IS NULL, -1, score)",
                              "instr('new started reviewed', state)",
                              "-imported"};
    const char *direction = search.descending ? " DESC" : "";
    sql += std::string(" ORDER BY ") + keys.at(static_cast<std::size_t>(search.key)) + direction
           + ", s.id" + direction;
    return entriesOf(m_database->runWith(sql, cells));
}

Entry Library::entry(StudyId id) const
{
    const std::vector<Entry> found =
        entriesOf(m_database->run(listedEntries + "WHERE s.id = ?", id));
    if (found.empty())
        throw Error(Code::UnknownStudy, id);
    return found.front();
}

Marks Library::marksOf(StudyId id) const
{
    MarkRows stored;
    for (auto rows = m_database->run("SELECT kind, place, value FROM marks WHERE study = ?", id);
         rows.next();) {
        MarkRows::key_type key;
        rows.read(key.first, key.second);
        rows.read(stored[key]);
    }
    return marksFrom(stored);
}

Record Library::record(StudyId id) const
{
    Record record;
    m_database->read([&] {
        static_cast<Entry &>(record) = entry(id);
        record.marks = marksOf(id);
        Study &study = record.study;
        study.identity = record.identity;
        study.id = record.identity.studyUid.empty() ? record.source : record.identity.studyUid;
        study.takenFromFolder = record.identity.studyUid.empty() && record.images > 1;
        study.unreadFiles =
            m_database->value<int>("SELECT unread_files FROM studies WHERE id = ?", id);
        readInto(study.awaited, Json::parse(m_database->value<std::string>(
                                    "SELECT awaited FROM studies WHERE id = ?", id)));
        auto rows =
            m_database->run("SELECT header, copy, origin, archive, member, stamp FROM images "
                            "WHERE study = ? ORDER BY position",
                            id);
        while (rows.next()) {
            std::string header;
            std::optional<std::string> copy;
            Location origin;
            rows.read(header, copy, origin.name, origin.archive, origin.member, origin.stamp);
            Image &image = study.images.emplace_back(fromJson<Image>(Json::parse(header)));
            image.location = copy ? Location{copyPath(files(), *copy)} : origin;
            record.origins.push_back(origin.name);
        }
    });
    return record;
}

std::vector<Entry> Library::history(const Entry &entry) const
{
    const Identity &who = entry.identity;
    if (!entry.result || !entry.result->grade || who.date.empty() || entry.scanner.empty()
        || who.patientId.size() < 3 || isPlaceholder(who.patientId))
        return {};
    std::vector<Entry> entries = entriesOf(m_database->run(
        selectEntries
            + "JOIN results r ON r.study = s.id WHERE patient_id = ? AND name = ? AND scanner = ? "
              "AND r.checksum = ? AND grade IS NOT NULL AND NOT removed AND date != '' "
              "AND (date, s.id) < (?, ?) ORDER BY date, s.id",
        who.patientId, readableName(who.patientName), entry.scanner, entry.result->checksum,
        who.date, entry.id));
    std::erase_if(entries,
                  [&](const Entry &other) { return !couldBeOnePatient(who, other.identity); });
    entries.push_back(entry);
    return entries;
}

std::set<StudyId> Library::studiesUnderOtherTasks() const
{
    const auto ids = m_database->column<StudyId>("SELECT study FROM marks WHERE kind = 'task'");
    return {ids.begin(), ids.end()};
}

void Library::changeMarks(StudyId id, const Marks &before, const Marks &after, ReviewState state)
{
    m_database->write([&] {
        entry(id);
        const Marks stored = marksOf(id);
        const Marks merged = withChange(stored, before, after);
        if (merged == stored)
            return;
        m_database->run("DELETE FROM marks WHERE study = ?", id);
        for (const auto &[key, value] : rowsOf(merged))
            m_database->run("INSERT INTO marks VALUES(?, ?, ?, ?)", id, key.first, key.second,
                            value);
        m_database->run("UPDATE studies SET state = ? WHERE id = ?",
                        merged.reviewed ? ReviewState::Reviewed : state, id);
        if (static_cast<const GradingChoices &>(merged) != stored)
            m_database->run("DELETE FROM results WHERE study = ?", id);
    });
}

void Library::keepResult(const Record &record, bool whole)
{
    m_database->write([&] {
        m_database->run("UPDATE studies SET model_seen = 1 WHERE id = ? AND ? AND NOT model_seen",
                        record.id, record.modelSeen);
        const bool same =
            m_database->value<int>("SELECT count(*) FROM studies WHERE id = ? AND images = ? AND "
                                   "unread_files = ? AND age_days IS ?",
                                   record.id, record.images, record.study.unreadFiles,
                                   record.identity.ageDays)
                > 0
            && static_cast<const GradingChoices &>(record.marks) == marksOf(record.id);
        if (!same || !record.result)
            return;
        const auto stored = entry(record.id).result;
        if (stored == record.result || (stored && !whole))
            return;

        const StoredResult &result = *record.result;
        if (stored && !stored->agreesWith(result))
            takeBackReview(record.id);
        const auto &span = result.candidates;
        m_database->run(
            "INSERT OR REPLACE INTO results(study, checksum, task, model, status, score, "
            "calibrated, grade, lowest, highest, reach, models, hepatorenal_index, signs) "
            "VALUES(?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
            record.id, result.checksum, result.task, result.model, result.status, result.score,
            result.calibrated, result.grade,
            span.empty() ? std::nullopt : std::optional(span.front()),
            span.empty() ? std::nullopt : std::optional(span.back()), result.reach, result.models,
            result.index, result.signs);
        m_database->run("UPDATE studies SET model = ? WHERE id = ?", result.checksum, record.id);
    });
}

void Library::takeBackReview(StudyId id)
{
    Marks reviewed;
    reviewed.reviewed = true;
    changeMarks(id, reviewed, {});
}

void Library::setIdentity(StudyId id, const Identity &who)
{
    m_database->run("UPDATE studies SET patient_id = ?, patient_name = ?, name = ?, age_days = ?, "
                    "date = ?, birth_date = ?, "
                    "sex = ?, conflicting_age_days = ?, unknown_character_set = ? WHERE id = ?",
                    who.patientId, who.patientName, readableName(who.patientName), who.ageDays,
                    who.date, who.birthDate, who.sex, who.conflictingAgeDays,
                    who.unknownCharacterSet, id);
}

void Library::dropResults(StudyId id)
{
    m_database->run("DELETE FROM results WHERE study = ?", id);
    takeBackReview(id);
}

void Library::setRemoved(const std::vector<StudyId> &ids, bool removed)
{
    m_database->write([&] {
        for (const StudyId id : ids)
            m_database->run("UPDATE studies SET removed = ? WHERE id = ?", removed, entry(id).id);
    });
}

void Library::together(const std::function<void()> &calls)
{
    m_database->write(calls);
}

bool isPlaceholder(const std::string &text)
{
    const std::string id = asciiLower(text);
    return id.find_first_not_of("0-_ .?x") == std::string::npos
           || std::ranges::count(
                  std::to_array<std::string_view>({"anon", "anonymous", "anonymized", "anonymised",
                                                   "unknown", "none", "test", "123", "1234"}),
                  id)
                  > 0;
}

std::optional<bool> exceedsRepeatability(const StoredResult &earlier, const StoredResult &later)
{
    if (!earlier.reach || !later.reach)
        return std::nullopt;
    // The errors of two examinations are independent, so they add in squares.
    return std::abs(later.score.value() - earlier.score.value())
           > std::hypot(*earlier.reach, *later.reach);
}

} // namespace sonograde
