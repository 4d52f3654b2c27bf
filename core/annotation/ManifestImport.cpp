#include "core/annotation/ManifestImport.h"

#include "core/annotation/Cohorts.h"
#include "core/annotation/Consensus.h"
#include "core/base/File.h"
#include "core/cohort/Manifest.h"
#include "core/library/Export.h"
#include "core/tables/TableFile.h"

#include <format>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// The reader of a row that names none.
constexpr auto nobody = "imported";

/// What one row says.
struct Said
{
    ReferenceValues reference;
    std::vector<Annotation> labels;
};

Said readRow(const Manifest &manifest, const Table &blind, std::size_t row)
{
    const Table &table = manifest.table;
    const auto source = [&](const char *name) {
        return Table::sameName(table.text(row, "reference"), name);
    };
    const bool byReader = source("reader") || source("reader-after-model");
    const std::string reader = table.text(row, "reader");
    Said said;
    const auto label = [&](LabelKind kind, std::string_view value, bool afterModel) {
        said.labels.push_back({{},
                               kind,
                               isMissing(reader) ? nobody : reader,
                               Role::Reader,
                               std::string(value),
                               afterModel});
    };
    if (!byReader && !source("histology") && !source("pdff")
        && !isMissing(table.text(row, "reference"))
        && !(isMissing(table.text(row, "grade")) && isMissing(table.text(row, "fat_percent"))))
        throw table.badValue(row, "reference",
                             TEXT("Cause", "histology, pdff, reader or reader-after-model"));
    said.reference.cap = table.number(row, "cap");
    said.reference.pdffPercent = table.number(row, source("pdff") ? "fat_percent" : "pdff_percent");
    if (const auto grade = labelOf(blind, row, Task::Liver); grade && source("histology")) {
        said.reference.histologyGrade = static_cast<Grade>(grade->value);
        // Pathologists draw the boundaries differently, and the grade is what they reported.
        if (grade->fatPercent
            && gradeOf(*grade->fatPercent, histologyCutoffs) == said.reference.histologyGrade)
            said.reference.histologyPercent = grade->fatPercent;
    } else if (grade) {
        label(LabelKind::Grade, nameOf(static_cast<Grade>(grade->value)),
              source("reader-after-model"));
    }
    if (const auto disease = table.flag(row, "biliary_atresia"); disease && byReader)
        label(LabelKind::Diagnosis, nameOf(*disease ? Grade::Positive : Grade::Negative),
              source("reader-after-model"));
    else
        said.reference.biliaryAtresia = disease;
    if (const auto qualifies = table.flag(row, "qualifying"))
        label(LabelKind::Qualifying, *qualifies ? "yes" : "no:other",
              table.flag(row, "qualifying_after_model").value_or(false));
    return said;
}

void requireAgreement(const Table &table, const std::vector<Said> &said, std::size_t first,
                      std::size_t row)
{
    const ReferenceValues &a = said[first].reference;
    const ReferenceValues &b = said[row].reference;
    if ((a.biopsyGrade() && b.biopsyGrade() && a.biopsyGrade() != b.biopsyGrade())
        || (a.biliaryAtresia && b.biliaryAtresia && a.biliaryAtresia != b.biliaryAtresia))
        throw Error(Code::ConflictingLabels, table.file(), table.rows()[first].line,
                    table.rows()[row].line);
}

/// Every row's, having checked that no study has two of anything.
std::vector<Said> readRows(const Manifest &manifest)
{
    // Here such a grade is kept, with its flag. It is training that refuses it.
    Table blind = manifest.table;
    std::vector<std::string> sources(blind.size());
    for (std::size_t row = 0; row < blind.size(); ++row)
        sources[row] =
            Table::sameName(blind.text(row, "reference"), "histology") ? "histology" : "";
    blind.setColumn("reference", sources);

    std::vector<Said> all;
    std::map<int, std::size_t> firstRows;
    for (std::size_t row = 0; row < blind.size(); ++row) {
        all.push_back(readRow(manifest, blind, row));
        if (all.back().reference.biopsyGrade() || all.back().reference.biliaryAtresia)
            requireAgreement(blind, all,
                             firstRows.try_emplace(manifest.rows[row].study, row).first->second,
                             row);
        blind.flag(row, "excluded");
    }
    return all;
}

std::vector<std::pair<fs::path, Annotation>> readHistory(const fs::path &file)
{
    std::vector<std::pair<fs::path, Annotation>> all;
    // Many cohorts have a table of that name which is none of ours.
    if (!fs::exists(file) || readFile(file).substr(0, 200).find("after_model") == std::string::npos)
        return all;
    const Table table = readTable(file, "file");
    for (std::size_t row = 0; row < table.size(); ++row) {
        const auto kind = named<LabelKind>(table.text(row, "kind"));
        const auto role = named<Role>(table.text(row, "role"));
        if (!kind || !role)
            throw table.badValue(row, kind ? "role" : "kind",
                                 kind ? joined(namesOf(Role())) : joined(namesOf(LabelKind())));
        all.push_back({file.parent_path() / table.text(row, "file"),
                       {{},
                        *kind,
                        table.text(row, "reader"),
                        *role,
                        table.text(row, "value"),
                        table.flag(row, "after_model").value_or(false),
                        table.text(row, "given"),
                        table.number(row, "certainty")}});
    }
    return all;
}

class ManifestImport
{
public:
    ManifestImport(Library &library, const fs::path &file)
        : m_library(library), m_manifest(readManifest(file)), m_said(readRows(m_manifest)),
          m_history(readHistory(file.parent_path() / historyName))
    {}

    Intake run(Decoder &decoder, const Progress &progress)
    {
        const std::vector<Skipped> skipped = describe(decoder, progress);
        settleUnnamed();
        Intake intake = importStudies(m_library, studies(), {}, progress);
        intake.skipped.insert(intake.skipped.begin(), skipped.begin(), skipped.end());
        intake.knownImages += m_known;

        std::map<StudyId, std::vector<std::pair<int, std::size_t>>> rowsOf;
        std::map<fs::path, Subject> places;
        for (const auto &[row, image] : m_images) {
            if (const auto found = findImage(m_library, image)) {
                rowsOf[found->study].emplace_back(found->image, row);
                places[m_manifest.rows[row].file] = *found;
            }
        }
        std::map<StudyId, std::vector<Annotation>> histories;
        for (auto [file, one] : m_history) {
            if (!places.contains(file))
                continue;
            one.subject = {places[file].study,
                           isOfStudy(one.kind) ? Subject::wholeStudy : places[file].image};
            histories[one.subject.study].push_back(one);
        }
        intake.studies.clear();
        for (const auto &[id, rows] : rowsOf) {
            progress.report(Stage::Writing, intake.studies.size(), rowsOf.size());
            m_library.together([&] { label(id, rows, histories[id]); });
            intake.studies.push_back(id);
        }
        return intake;
    }

private:
    std::vector<Skipped> describe(Decoder &decoder, const Progress &progress)
    {
        const Table &table = m_manifest.table;
        std::vector<Skipped> skipped;
        std::map<fs::path, Description> described;
        std::map<int, std::string> spellings;
        std::map<std::string, std::size_t> firstRows;
        for (std::size_t row = 0; row < table.size(); ++row) {
            progress.report(Stage::Reading, row, table.size());
            const ManifestRow &given = m_manifest.rows[row];
            if (!described.contains(given.file))
                described[given.file] = decoder.describe({given.file});
            Description file = described[given.file];
            if (file.image.format == Format::Zip)
                file.skipped = because(Code::NotOneImage, given.file);
            if (file.skipped) {
                skipped.push_back({given.file, *file.skipped});
                m_unread[given.study] += skipped.back().unreadable() ? 1 : 0;
                continue;
            }
            Identity &who = file.image.identity;
            if (who.studyUid.empty()) {
                const std::string patient = table.text(row, "patient");
                who.patientId =
                    spellings.try_emplace(given.patient, isMissing(patient) ? "" : patient)
                        .first->second;
                who.description = table.text(row, "study");
                file.image.scanner = table.text(row, "scanner");
            } else if (m_said[row].reference.biopsyGrade()
                       || m_said[row].reference.biliaryAtresia) {
                // The library keeps a DICOM study whole, however the table divides it.
                requireAgreement(
                    table, m_said,
                    firstRows.try_emplace(who.studyUid + who.patientId, row).first->second, row);
            }
            m_images.emplace(row, file.image);
        }
        return skipped;
    }

    /// Its study, if the library has this picture under no patient.
    std::optional<Subject> unnamedHolder(const Image &image) const
    {
        const auto found =
            image.identity.studyUid.empty() ? findImage(m_library, image) : std::nullopt;
        return found && m_library.entry(found->study).identity.patientId.empty() ? found
                                                                                 : std::nullopt;
    }

    /// A folder of pictures that was taken as one study stays one only if the table says the same.
    void settleUnnamed()
    {
        std::map<StudyId, std::pair<std::set<int>, std::set<int>>> claims;
        for (const auto &[row, image] : m_images) {
            if (const auto found = unnamedHolder(image)) {
                claims[found->study].first.insert(m_manifest.rows[row].study);
                claims[found->study].second.insert(found->image);
            }
        }
        for (const auto &[id, claim] : claims) {
            const Entry entry = m_library.entry(id);
            const bool covered = std::ssize(claim.second) == entry.images;
            if (entry.images == 1 || (covered && claim.first.size() == 1))
                continue;
            if (covered && entry.state == ReviewState::New && !entry.modelSeen
                && annotationsOf(m_library, id).empty())
                m_library.setRemoved({id}, true);
            else
                separatePictures(m_library, id);
        }
    }

    std::vector<Study> studies()
    {
        std::map<int, std::vector<Description>> ofStudy;
        std::set<std::pair<int, std::string>> seen;
        for (const auto &[row, image] : m_images) {
            const int study = m_manifest.rows[row].study;
            if (!seen.emplace(study, image.fingerprint).second)
                continue;
            if (unnamedHolder(image))
                ++m_known;
            else
                ofStudy[study].push_back({image});
        }
        std::vector<Study> all;
        for (auto &[number, files] : ofStudy) {
            // Wherever a study's pictures lie, the table has said that they belong together.
            std::optional<std::size_t> pictures;
            for (Study &study : groupIntoStudies(std::move(files), Pictures::Each).studies) {
                if (study.identity.studyUid.empty() && pictures) {
                    all[*pictures].images.push_back(study.images.front());
                    continue;
                }
                pictures = study.identity.studyUid.empty() ? all.size() : pictures;
                study.unreadFiles = m_unread[number];
                all.push_back(std::move(study));
            }
        }
        return all;
    }

    bool isNews(const Annotation &one, const std::vector<Annotation> &known) const
    {
        std::vector<Annotation> same;
        std::ranges::copy_if(known, std::back_inserter(same), [&](const Annotation &other) {
            return other.kind == one.kind && other.subject == one.subject;
        });
        // Beside a history, and without a name, a cell is what readers came to and no one's own.
        const bool own = one.reader != nobody && m_history.empty();
        const auto repeats = [&](const auto &each) {
            return (!own || each.first == folded(one.reader))
                   && agree(one.kind, each.second.value, one.value);
        };
        return std::ranges::none_of(presentLabels(same, Role::Reader), repeats)
               && (own || !agree(one.kind, consensusOf(same).value, one.value));
    }

    void label(StudyId id, const std::vector<std::pair<int, std::size_t>> &rows,
               std::vector<Annotation> history)
    {
        std::vector<Annotation> known = annotationsOf(m_library, id);
        std::erase_if(history,
                      [&](const Annotation &one) { return std::ranges::count(known, one) > 0; });
        known.insert(known.end(), history.begin(), history.end());
        const Record record = m_library.record(id);
        Marks marks = record.marks;
        marks.folderConfirmed = record.study.takenFromFolder;
        const auto earlier = manifestRowsOf(m_library, id);
        for (const auto &[image, row] : rows) {
            // A row that has come before must not undo what a reader has done since.
            const std::string cells = cellsOf(row);
            if (std::ranges::count(earlier, std::pair<const int, std::string>(image, cells)) > 0)
                continue;
            keepManifestRow(m_library, {id, image}, m_manifest.table.text(row, "frame"), cells);
            mark(marks, record.study.images[image], image, row);
            for (Annotation one : m_said[row].labels) {
                one.subject = {id, isOfStudy(one.kind) ? Subject::wholeStudy : image};
                if (isNews(one, known)) {
                    history.push_back(one);
                    known.push_back(one);
                }
            }
        }
        marks.reviewed =
            marks.reviewed && static_cast<const GradingChoices &>(marks) == record.marks;
        addAnnotations(m_library, history);
        m_library.changeMarks(id, record.marks, marks);
    }

    /// What Review has a place for goes there, so that the study can be graded as it is.
    void mark(Marks &marks, const Image &own, int image, std::size_t row) const
    {
        const ManifestRow &given = m_manifest.rows[row];
        const ReferenceValues &values = m_said[row].reference;
        if (given.view != View::Unassigned && given.view != own.view) {
            for (const int side : {0, 1})
                marks.views[{image, Place::allFrames, side}] = given.view;
        }
        if (const int frame = given.frame.value_or(own.frames / 2); given.box && frame < own.frames)
            marks.boxes[{image, frame}] = given.box;
        if (given.box || !isMissing(m_manifest.table.text(row, "biliary_atresia")))
            marks.task = Task::Gallbladder;
        if (m_manifest.table.flag(row, "excluded").value_or(false)) {
            for (const int side : {0, 1})
                marks.choices()[{image, Place::allFrames, side}] = Choice::Exclude;
        }
        if (values.histologyGrade) {
            marks.reference.histologyGrade = values.histologyGrade;
            marks.reference.histologyPercent = values.histologyPercent;
        }
        for (const auto number : {&ReferenceValues::pdffPercent, &ReferenceValues::cap})
            marks.reference.*number = values.*number ? values.*number : marks.reference.*number;
        if (values.biliaryAtresia)
            marks.reference.biliaryAtresia = values.biliaryAtresia;
    }

    /// Under the usual spelling of the columns that we know, and with numbers that any table can
    /// hold.
    std::string cellsOf(std::size_t row) const
    {
        const Table &table = m_manifest.table;
        std::vector<std::string> usual = manifestColumns();
        usual.insert(usual.end(), {"file", "acquisition", "qualifying", "qualifying_after_model",
                                   "view_after_model", "excluded"});
        Json cells = Json::object();
        for (const std::string &column : table.columns()) {
            const auto known = std::ranges::find_if(
                usual, [&](const std::string &name) { return Table::sameName(name, column); });
            const bool numeric =
                known != usual.end() && (known->ends_with("percent") || *known == "cap");
            const auto number = numeric ? table.number(row, column) : std::nullopt;
            if (!column.empty())
                cells[known == usual.end() ? column : *known] =
                    number ? std::format("{}", *number) : table.text(row, column);
        }
        if (const auto grade = m_said[row].reference.histologyGrade) {
            cells["grade"] = nameOf(*grade);
            cells["reference"] = "histology";
        }
        cells["file"] = ""; // The same row may come again from another folder.
        return jsonText(cells, -1);
    }

    Library &m_library;
    Manifest m_manifest;
    std::vector<Said> m_said;
    std::vector<std::pair<fs::path, Annotation>> m_history;
    /// By row.
    std::map<std::size_t, Image> m_images;
    /// By the manifest's study.
    std::map<int, int> m_unread;
    int m_known = 0;
};

} // namespace

Intake importManifest(Library &library, const fs::path &file, Decoder &decoder,
                      const Progress &progress)
{
    return ManifestImport(library, file).run(decoder, progress);
}

bool isTable(const fs::path &file)
{
    const std::string ending = asciiLower(file.extension().string());
    return ending == ".csv" || ending == ".tsv" || ending == ".xlsx";
}

} // namespace sonograde
