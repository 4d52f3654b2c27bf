#include "core/annotation/ManifestImport.h"

#include "core/annotation/Cohorts.h"
#include "core/annotation/ManifestReading.h"
#include "core/base/Names.h"
#include "core/library/Consensus.h"

#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

class ManifestImport
{
public:
    ManifestImport(Library &library, const fs::path &file)
        : m_library(library), m_manifest(readManifest(file)), m_statements(readRows(m_manifest)),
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
        StudyConsistency consistency(table);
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
                consistency.add(std::to_string(given.study), row, m_statements[row]);
                who.description = table.text(row, "study");
                file.image.scanner = table.text(row, "scanner");
            }
            // However the table divides them, the library keeps a DICOM study whole, and joins a
            // patient's studies that share a picture.
            consistency.add((who.studyUid.empty() ? file.image.fingerprint : who.studyUid) + '\n'
                                + who.patientId,
                            row, m_statements[row]);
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

    /// If the manifest assigns an imported folder's pictures to several studies, that study is
    /// split.
    void settleUnnamed()
    {
        struct Claim
        {
            std::set<int> studies;
            std::set<int> images;
            /// Every row names a patient. Otherwise the import would restore the study from the
            /// bin.
            bool named = true;
        };
        std::map<StudyId, Claim> claims;
        for (const auto &[row, image] : m_images) {
            if (const auto found = unnamedHolder(image)) {
                Claim &claim = claims[found->study];
                claim.studies.insert(m_manifest.rows[row].study);
                claim.images.insert(found->image);
                claim.named = claim.named && !image.identity.patientId.empty();
            }
        }
        for (const auto &[id, claim] : claims) {
            const Entry entry = m_library.entry(id);
            const bool covered = std::ssize(claim.images) == entry.images;
            if (entry.images == 1 || (covered && claim.studies.size() == 1))
                continue;
            if (covered && claim.named && entry.state == ReviewState::New && !entry.modelSeen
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
                study.unreadFiles += m_unread[number];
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
        // A cell is a consensus, not one reader's label, if it names no reader or labels.csv is
        // present.
        const bool own = one.reader != unnamedReader && m_history.empty();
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
            const std::string cells = cellsOf(m_manifest.table, row, m_statements[row]);
            if (std::ranges::count(earlier, std::pair<const int, std::string>(image, cells)) > 0)
                continue;
            keepManifestRow(m_library, {id, image},
                            m_manifest.table.text(row, "frame")
                                + m_manifest.table.text(row, "panel_side"),
                            cells);
            mark(marks, record.study.images[image], image, row);
            for (Annotation one : m_statements[row].labels) {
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
        // Unnamed pictures that are still new may gain others, which these labels do not cover.
        const bool untouched =
            record.state == ReviewState::New && !record.identity.patientId.empty();
        m_library.changeMarks(id, record.marks, marks,
                              untouched ? ReviewState::New : ReviewState::Started);
    }

    /// What Review has a place for goes there, so that the study can be graded as it is.
    void mark(Marks &marks, const Image &own, int image, std::size_t row) const
    {
        const ManifestRow &given = m_manifest.rows[row];
        const ReferenceValues &values = m_statements[row].reference;
        if (const int frame = given.frame.value_or(own.frames / 2); given.box && frame < own.frames)
            marks.boxes[{image, frame}] = inFrame(*given.box, own);
        marks.task = m_statements[row].task.value_or(given.box ? boxedTask() : marks.task);
        for (const int side : {0, 1}) {
            if (given.covers(side) && given.view != View::Unassigned
                && (given.view != own.view || given.panel))
                marks.views[{image, Place::allFrames, side}] = given.view;
            if (given.covers(side) && given.excluded)
                marks.choices()[{image,
                                 own.frames > 1 ? given.frame.value_or(Place::allFrames)
                                                : Place::allFrames,
                                 side}] = Choice::Exclude;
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

    Library &m_library;
    Manifest m_manifest;
    std::vector<RowStatements> m_statements;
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
