#include "core/library/Intake.h"

#include "core/base/File.h"
#include "core/files/FolderLock.h"
#include "core/library/Annotations.h"
#include "core/library/Copies.h"
#include "core/library/Schema.h"

#include <QDate>
#include <QLocale>

#include <functional>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

std::string lastName(const fs::path &path)
{
    const fs::path whole = fs::absolute(path).lexically_normal();
    return (whole.has_filename() ? whole : whole.parent_path()).filename();
}

StudyId addStudy(Library &library, const Study &study, const Marks &marks, qint64 imported)
{
    const Database &database = library.database();
    const Identity &who = study.identity;
    const std::string name = readableName(who.patientName);
    const std::string source = who.studyUid.empty() ? lastName(study.id) : "";
    const std::string &scanner = study.images.front().scanner;
    const QDate date = QDate::fromString(QString::fromStdString(who.date), Qt::ISODate);
    const std::array words{name.empty() ? who.patientId + source : name,
                           who.patientId,
                           who.date,
                           QLocale::c().toString(date, u"d MMMM yyyy").toStdString(),
                           who.description,
                           scanner,
                           std::string()};
    database.run("INSERT INTO studies(uid, patient_id, patient_name, name, age_days, date, "
                 "description, source, scanner, search, simulated, imported) "
                 "VALUES(?,?,?,?,?,?,?,?,?,?,?,?)",
                 who.studyUid, who.patientId, who.patientName, name, who.ageDays, who.date,
                 who.description, source, scanner, searchable(joined(words, "\n")),
                 study.simulated(), imported);
    const auto id = database.value<StudyId>("SELECT last_insert_rowid()");
    library.setIdentity(id, who);
    library.changeMarks(id, {}, marks);
    database.run("UPDATE studies SET state = 'new' WHERE id = ?", id);
    return id;
}

/// The stored studies that DICOM files of this examination belong to, those outside the bin first.
std::vector<StudyId> studiesOf(const Library &library, const std::vector<Identity> &images)
{
    const Identity &who = images.front();
    auto ids = library.database().column<StudyId>(
        "SELECT id FROM studies WHERE uid = ? AND patient_id = ? AND name = ? ORDER BY removed, id",
        who.studyUid, who.patientId, readableName(who.patientName));
    std::erase_if(ids, [&](StudyId id) {
        Study joined = library.record(id).study;
        for (const Identity &each : images)
            joined.images.push_back({.identity = each});
        return joined.mixesPatients();
    });
    return ids;
}

/// Stores how many files a study lacks: the `awaited`, and `others`. Returns whether that is news.
bool setUnread(const Library &library, const Record &known, const std::set<std::string> &awaited,
               int others)
{
    const int unread = static_cast<int>(awaited.size()) + others;
    library.database().run("UPDATE studies SET unread_files = ?, awaited = ? WHERE id = ?", unread,
                           jsonText(awaited, -1), known.id);
    return unread != known.study.unreadFiles;
}

int notAwaited(const Study &study)
{
    return study.unreadFiles - static_cast<int>(study.awaited.size());
}

/// One study on its way in.
class IncomingStudy
{
public:
    IncomingStudy(Library &library, Study study, Intake &intake)
        : m_library(library), m_database(library.database()), m_study(std::move(study)),
          m_intake(intake)
    {
        findHomes();
    }

    /// A file that cannot be copied costs only itself. A library that cannot be written stops all.
    void copyFiles(Copier &copier, const Progress &progress)
    {
        const std::vector<Image> images = std::exchange(m_study.images, {});
        for (const Image &image : images) {
            progress.report(Stage::Copying, &image - images.data(), images.size());
            try {
                m_copies[image.fingerprint] = soundCopyOf(image).value_or("");
                if (m_copies[image.fingerprint].empty())
                    m_copies[image.fingerprint] = copier.keep(image, m_library.files());
                m_study.images.push_back(image);
            } catch (const Error &error) {
                if (error.code() == Code::DiskFull || error.code() == Code::CannotWrite
                    || error.code() == Code::Cancelled)
                    throw;
                m_intake.skipped.push_back({image.location.name, error.reason()});
                ++m_study.unreadFiles;
            }
        }
    }

    std::vector<StudyId> store(qint64 imported)
    {
        std::vector<StudyId> touched;
        m_database.write([&] {
            findHomes(); // Another program may have stored the study meanwhile.
            std::map<StudyId, int> shared;
            std::vector<const Image *> fresh;
            for (const Image &image : m_study.images) {
                const std::vector<StudyId> holders = holdersOf(image);
                for (const StudyId holder : holders)
                    relocate(holder, image);
                if (holders.empty())
                    fresh.push_back(&image);
                else
                    ++shared[holders.front()];
            }
            m_intake.newImages += static_cast<int>(fresh.size());
            m_intake.knownImages += static_cast<int>(m_study.images.size() - fresh.size());

            if (fresh.empty() && shared.size() != 1)
                std::ranges::transform(shared, std::back_inserter(touched),
                                       [](auto each) { return each.first; });
            else
                touched = {extend(homeOf(shared, fresh.empty(), imported), fresh)};
            for (const StudyId id : touched)
                m_database.run("UPDATE studies SET removed = 0 WHERE id = ? AND removed", id);
        });
        return touched;
    }

private:
    void findHomes()
    {
        std::vector<Identity> identities{m_study.identity};
        std::ranges::transform(m_study.images, std::back_inserter(identities), &Image::identity);
        if (!m_study.identity.studyUid.empty())
            m_homes = studiesOf(m_library, identities);
    }

    /// The studies of this UID and patient that have these pixels, those outside the bin first.
    std::vector<StudyId> holdersOf(const Image &image) const
    {
        const Identity &who = m_study.identity;
        // A picture that names nobody is the one that a manifest has already given a patient.
        if (who.studyUid.empty() && who.patientId.empty() && who.patientName.empty()) {
            return m_database.column<StudyId>(
                "SELECT id FROM images CROSS JOIN studies ON id = study WHERE "
                "fingerprint = ? AND uid = '' ORDER BY removed, id",
                image.fingerprint);
        }
        auto holders = m_database.column<StudyId>(
            "SELECT id FROM images CROSS JOIN studies ON id = study WHERE fingerprint = ? AND "
            "uid = ? AND patient_id = ? AND name = ? ORDER BY removed, id",
            image.fingerprint, who.studyUid, who.patientId, readableName(who.patientName));
        std::erase_if(holders, [&](StudyId id) {
            return !who.studyUid.empty() && std::ranges::count(m_homes, id) == 0;
        });
        return holders;
    }

    std::optional<std::string> soundCopyOf(const Image &image) const
    {
        for (const StudyId holder : holdersOf(image)) {
            auto copy = m_database.value<std::optional<std::string>>(
                "SELECT copy FROM images WHERE study = ? AND fingerprint = ?", holder,
                image.fingerprint);
            if (copy && isSound(copyPath(m_library.files(), *copy)))
                return copy;
        }
        return std::nullopt;
    }

    std::optional<std::string> copyOf(const Image &image) const
    {
        const auto found = m_copies.find(image.fingerprint);
        return found == m_copies.end() ? std::nullopt : std::optional(found->second);
    }

    /// Points a known image at its new copy, or, if it was left in place, at where it now is.
    void relocate(StudyId holder, const Image &image) const
    {
        const Location &at = image.location;
        m_database.run("UPDATE images SET origin = ?, archive = ?, member = ?, stamp = ? "
                       "WHERE study = ? AND fingerprint = ? AND copy IS NULL",
                       absolute(at.name), absolute(at.archive), at.member, at.stamp, holder,
                       image.fingerprint);
        if (const auto copy = copyOf(image)) {
            m_database.run("UPDATE images SET copy = ? WHERE study = ? AND fingerprint = ? AND "
                           "copy IS NOT ?",
                           *copy, holder, image.fingerprint, *copy);
        }
    }

    static Blob absolute(const std::string &path)
    {
        return {path.empty() ? path : fs::absolute(path).string()};
    }

    StudyId homeOf(const std::map<StudyId, int> &shared, bool nothingNew, qint64 imported)
    {
        const Identity &who = m_study.identity;
        if (!who.studyUid.empty()) {
            // Images that could be of several stored studies join none.
            if (m_homes.size() == 1 || shared.size() == 1)
                return shared.size() == 1 ? shared.begin()->first : m_homes.front();
        } else if (shared.size() == 1) {
            const Entry known = m_library.entry(shared.begin()->first);
            if (nothingNew || !who.patientId.empty()
                || (known.images == shared.begin()->second && known.state == ReviewState::New
                    && known.identity.patientId.empty()
                    && annotationsOf(m_library, known.id).empty()))
                return known.id;
        }
        ++m_intake.newStudies;
        Marks marks;
        marks.task = taskFor(m_study);
        return addStudy(m_library, m_study, marks, imported);
    }

    StudyId extend(StudyId id, const std::vector<const Image *> &fresh)
    {
        const Record known = m_library.record(id);
        int position = known.images;
        for (const Image *image : fresh) {
            Image header = *image;
            const Location at = std::exchange(header.location, {});
            m_database.run("INSERT INTO images VALUES(?,?,?,?,?,?,?,?,?)", id, position++,
                           image->fingerprint, jsonText(toJson(header), -1), copyOf(*image),
                           absolute(at.name), absolute(at.archive), at.member, at.stamp);
        }
        // Earlier unreadable files are forgotten only if this import holds the whole study.
        const bool whole = std::ssize(m_study.images) >= position;
        std::set awaited(known.study.awaited.begin(), known.study.awaited.end());
        if (whole && !fresh.empty())
            std::erase_if(awaited, [](const std::string &file) { return file.starts_with('/'); });
        awaited.insert(m_study.awaited.begin(), m_study.awaited.end());
        for (const Image &image : known.study.images)
            awaited.erase(image.instanceUid);
        for (const Image *image : fresh) {
            awaited.erase(image->instanceUid);
            awaited.erase(fs::absolute(image->location.name).lexically_normal());
        }
        const bool unreadChanged =
            setUnread(m_library, known, awaited,
                      std::max(notAwaited(m_study), whole ? 0 : notAwaited(known.study)));

        Identity who = known.identity;
        fillGaps(who, m_study.identity);
        m_library.setIdentity(id, who);
        m_database.run("UPDATE studies SET images = ?, simulated = simulated AND ? WHERE id = ?",
                       position, m_study.simulated(), id);
        if (!fresh.empty() || unreadChanged || who.youngestAge() != known.identity.youngestAge())
            m_library.dropResults(id);
        return id;
    }

    Library &m_library;
    const Database &m_database;
    Study m_study;
    Intake &m_intake;
    /// For DICOM, the stored studies that it could join.
    std::vector<StudyId> m_homes;
    /// By fingerprint.
    std::map<std::string, std::string> m_copies;
};

} // namespace

Intake importStudies(Library &library, const std::vector<Study> &studies,
                     const IntakeSettings &settings, const Progress &progress)
{
    if (const FolderLock alone(library.files(), FolderLock::AloneIfFree); alone.held())
        removeAbandonedWrites(library.files());
    // Emptying the bin deletes unused copies, and ours look unused until their study is stored.
    const FolderLock copying(library.files(), FolderLock::Shared);
    const qint64 began = QDateTime::currentMSecsSinceEpoch();
    Intake intake;
    Copier copier(progress);
    std::set<StudyId> seen;
    for (std::size_t i = 0; i < studies.size(); ++i) {
        progress.report(Stage::Copying, i, studies.size());
        IncomingStudy incoming(library, studies[i], intake);
        if (settings.copy)
            incoming.copyFiles(copier, progress.part(Stage::Copying, i, studies.size()));
        for (const StudyId id : incoming.store(began)) {
            if (!seen.insert(id).second)
                continue;
            intake.studies.push_back(id);
            if (settings.stored)
                settings.stored(id);
        }
    }
    return intake;
}

void noteUnreadFiles(Library &library, const std::vector<Image> &files)
{
    for (const Image &file : files) {
        library.together([&] {
            for (const StudyId id : studiesOf(library, {file.identity})) {
                const Record known = library.record(id);
                const bool hasUid = !file.instanceUid.empty();
                if (hasUid
                    && std::ranges::count(known.study.images, file.instanceUid, &Image::instanceUid)
                           > 0)
                    continue;
                std::set awaited(known.study.awaited.begin(), known.study.awaited.end());
                awaited.insert(hasUid
                                   ? file.instanceUid
                                   : fs::absolute(file.location.name).lexically_normal().string());
                if (setUnread(library, known, awaited, notAwaited(known.study)))
                    library.dropResults(id);
            }
        });
    }
}

std::vector<StudyId> separatePictures(Library &library, StudyId id)
{
    const Database &database = library.database();
    std::vector<StudyId> parts;
    database.write([&] {
        const Record whole = library.record(id);
        for (int image = 0; image < whole.images; ++image) {
            const Study alone{whole.origins[image], whole.identity, {whole.study.images[image]}};
            const StudyId part =
                addStudy(library, alone, whole.marks.ofImage(image), whole.imported);
            database.run(
                "INSERT INTO images SELECT ?, 0, fingerprint, header, copy, origin, archive, "
                "member, stamp FROM images WHERE study = ? AND position = ?",
                part, id, image);
            database.run(
                "INSERT INTO labels SELECT NULL, ?, 0, kind, reader, role, value, after_model, "
                "given, certainty FROM labels WHERE study = ? AND image = ? ORDER BY id",
                part, id, image);
            database.run("UPDATE studies SET images = 1, model_seen = ? WHERE id = ?",
                         whole.modelSeen, part);
            database.run("INSERT INTO to_reread SELECT ? FROM to_reread WHERE study = ?", part, id);
            parts.push_back(part);
        }
        library.setRemoved({id}, true);
    });
    return parts;
}

} // namespace sonograde
