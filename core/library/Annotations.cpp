#include "core/library/Annotations.h"

#include "core/library/Database.h"

#include <QDateTime>

#include <format>
#include <sstream>

namespace sonograde {
namespace {

const std::string selectAll =
    "SELECT study, image, kind, reader, role, value, after_model, given, certainty FROM labels ";

std::vector<Annotation> read(Database::Rows rows)
{
    std::vector<Annotation> all;
    while (rows.next()) {
        Annotation &one = all.emplace_back();
        rows.read(one.subject.study, one.subject.image, one.kind, one.reader, one.role, one.value,
                  one.afterModel, one.given, one.certainty);
    }
    return all;
}

} // namespace

std::string timeNow()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

void addAnnotations(Library &library, const std::vector<Annotation> &annotations)
{
    const Database &database = library.database();
    database.write([&] {
        for (const Annotation &one : annotations) {
            // A study that has been deleted for good takes no more.
            database.run("INSERT INTO labels SELECT NULL, id, ?, ?, ?, ?, ?, ?, ?, ? FROM studies "
                         "WHERE id = ?",
                         one.subject.image, one.kind, one.reader, one.role, one.value,
                         one.afterModel, one.given.empty() ? timeNow() : one.given, one.certainty,
                         one.subject.study);
        }
    });
}

std::vector<Annotation> annotationsOf(const Library &library, LabelKind kind)
{
    return read(library.database().run(selectAll + "WHERE kind = ? ORDER BY given, id", kind));
}

std::vector<Annotation> annotationsOf(const Library &library, StudyId study)
{
    return read(library.database().run(selectAll + "WHERE study = ? ORDER BY given, id", study));
}

std::vector<std::string> readersOf(const Library &library)
{
    return library.database().column<std::string>(
        "SELECT DISTINCT reader FROM labels WHERE role != 'model' ORDER BY 1");
}

std::multimap<int, std::string> manifestRowsOf(const Library &library, StudyId study)
{
    std::multimap<int, std::string> all;
    for (auto rows = library.database().run(
             "SELECT image, cells FROM manifest_rows WHERE study = ? ORDER BY rowid", study);
         rows.next();) {
        std::pair<int, std::string> row;
        rows.read(row.first, row.second);
        all.insert(std::move(row));
    }
    return all;
}

void keepManifestRow(Library &library, Subject image, const std::string &frame,
                     const std::string &cells)
{
    library.database().run("INSERT OR REPLACE INTO manifest_rows VALUES(?, ?, ?, ?)", image.study,
                           image.image, frame, cells);
}

std::optional<Subject> findImage(const Library &library, const Image &image)
{
    const Identity &who = image.identity;
    auto rows = library.database().run("SELECT id, position FROM images CROSS JOIN studies ON id = "
                                       "study WHERE fingerprint = ? AND uid = ? "
                                       "AND (patient_id = ? OR (uid = '' AND patient_id = '')) AND "
                                       "NOT removed ORDER BY patient_id DESC",
                                       image.fingerprint, who.studyUid, who.patientId);
    for (Subject found; rows.next();) {
        rows.read(found.study, found.image);
        if (couldBeOneStudy(who, library.entry(found.study).identity))
            return found;
    }
    return std::nullopt;
}

std::string FrameBox::text() const
{
    return std::format("{} {} {} {} {}", frame, box.x, box.y, box.width, box.height);
}

std::optional<FrameBox> FrameBox::of(const std::string &text)
{
    FrameBox read;
    std::istringstream numbers(text);
    if (numbers >> read.frame >> read.box.x >> read.box.y >> read.box.width >> read.box.height)
        return read;
    return std::nullopt;
}

} // namespace sonograde
