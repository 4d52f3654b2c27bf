#include "core/annotation/ManifestImport.h"

#include "core/annotation/Cohorts.h"
#include "core/annotation/Consensus.h"
#include "core/base/File.h"
#include "core/cohort/Manifest.h"
#include "core/library/Export.h"
#include "core/tables/TableFile.h"

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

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
                               isMissing(reader) ? "imported" : reader,
                               Role::Reader,
                               std::string(value),
                               afterModel});
    };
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

/// Every row's, having checked that no study has two of anything.
std::vector<Said> readRows(const Manifest &manifest)
{
    // Here such a grade is kept, with its flag. It is training that refuses it.
    Table blind = manifest.table;
    std::vector<std::string> sources;
    for (std::size_t row = 0; row < blind.size(); ++row)
        sources.emplace_back(
            Table::sameName(blind.text(row, "reference"), "histology") ? "histology" : "");
    blind.setColumn("reference", sources);

    std::vector<Said> all;
    std::map<int, std::size_t> firstRows;
    for (std::size_t row = 0; row < blind.size(); ++row) {
        all.push_back(readRow(manifest, blind, row));
        if (all.back().reference == ReferenceValues())
            continue;
        const std::size_t first =
            firstRows.try_emplace(manifest.rows[row].study, row).first->second;
        const ReferenceValues &a = all[first].reference;
        const ReferenceValues &b = all.back().reference;
        if ((a.biopsyGrade() && b.biopsyGrade() && a.biopsyGrade() != b.biopsyGrade())
            || (a.biliaryAtresia && b.biliaryAtresia && a.biliaryAtresia != b.biliaryAtresia))
            throw Error(Code::ConflictingLabels, blind.file(), blind.rows()[first].line,
                        blind.rows()[row].line);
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
        std::vector<Skipped> skipped;
        const std::vector<Study> fresh = describe(decoder, skipped, progress);
        Intake intake = importStudies(m_library, fresh, {}, progress);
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
    /// The studies of the images that the library lacks.
    std::vector<Study> describe(Decoder &decoder, std::vector<Skipped> &skipped,
                                const Progress &progress)
    {
        const Table &table = m_manifest.table;
        std::map<int, std::vector<Description>> ofStudy;
        std::map<fs::path, Description> described;
        for (std::size_t row = 0; row < table.size(); ++row) {
            progress.report(Stage::Reading, row, table.size());
            const fs::path &path = m_manifest.rows[row].file;
            const bool first = !described.contains(path);
            Description file = first ? described[path] = decoder.describe({path}) : described[path];
            if (file.image.format == Format::Zip)
                file.skipped = because(Code::NotOneImage, path);
            if (file.skipped) {
                skipped.push_back({path, *file.skipped});
                continue;
            }
            Image &image = file.image;
            if (image.identity.studyUid.empty()) {
                image.identity.patientId =
                    isMissing(table.text(row, "patient")) ? "" : table.text(row, "patient");
                image.identity.description = table.text(row, "study");
                image.scanner = table.text(row, "scanner");
            }
            m_images.emplace(row, image);
            if (findImage(m_library, image))
                m_known += first ? 1 : 0;
            else if (first)
                ofStudy[m_manifest.rows[row].study].push_back(std::move(file));
        }
        std::vector<Study> studies;
        for (auto &[number, files] : ofStudy) {
            // Wherever a study's pictures lie, the table has said that they belong together.
            std::optional<std::size_t> pictures;
            for (Study &study : groupIntoStudies(std::move(files), Pictures::Each).studies) {
                if (study.identity.studyUid.empty() && pictures) {
                    Study &whole = studies[*pictures];
                    if (std::ranges::count(whole.images, study.images.front().fingerprint,
                                           &Image::fingerprint)
                        == 0)
                        whole.images.push_back(study.images.front());
                    continue;
                }
                pictures = study.identity.studyUid.empty() ? studies.size() : pictures;
                studies.push_back(std::move(study));
            }
        }
        return studies;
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
        for (const auto &[image, row] : rows) {
            keepManifestRow(m_library, {id, image}, m_manifest.table.text(row, "frame"),
                            cellsOf(row));
            mark(marks, record.study.images[image], image, row);
            for (Annotation one : m_said[row].labels) {
                one.subject = {id, isOfStudy(one.kind) ? Subject::wholeStudy : image};
                std::vector<Annotation> same;
                std::ranges::copy_if(known, std::back_inserter(same), [&](const Annotation &other) {
                    return other.kind == one.kind && other.subject == one.subject;
                });
                const auto repeats = [&](const auto &each) {
                    return agree(one.kind, each.second.value, one.value);
                };
                if (std::ranges::none_of(presentLabels(same, Role::Reader), repeats)
                    && !agree(one.kind, consensusOf(same).value, one.value)) {
                    history.push_back(one);
                    known.push_back(one);
                }
            }
        }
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
                                   "view_after_model"});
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
        return jsonText(cells, -1);
    }

    Library &m_library;
    Manifest m_manifest;
    std::vector<Said> m_said;
    std::vector<std::pair<fs::path, Annotation>> m_history;
    /// By row.
    std::map<std::size_t, Image> m_images;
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
