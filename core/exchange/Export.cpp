#include "core/exchange/Export.h"

#include "core/base/Json.h"
#include "core/exchange/CleanDicom.h"
#include "core/exchange/Equipment.h"
#include "core/exchange/ProofSheets.h"
#include "core/exchange/Pseudonyms.h"
#include "core/exchange/Tags.h"
#include "core/files/Places.h"
#include "core/files/Staging.h"
#include "core/imaging/Incomplete.h"
#include "core/imaging/Writing.h"
#include "core/preprocess/Overlays.h"
#include "core/tables/TableFile.h"

#include <QCoreApplication>
#include <QDateTime>
#include <opencv2/core.hpp>

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto manifestName = "manifest.csv";

/// Letters of five bits each. Among a million patients, the chance that two share a pseudonym is
/// under one in two million.
constexpr int nameLength = 12;

fs::path keyFileOf(const ExportSettings &settings)
{
    return settings.keyFile.empty() ? defaultKeyFile() : settings.keyFile;
}

std::string patientKey(const ExportStudy &study)
{
    return (study.patient.empty() ? patientOf(study.study) : folded(study.patient))
           + study.distinction;
}

std::string studyKey(const ExportStudy &study)
{
    if (study.visit && study.study.identity.studyUid.empty())
        return patientKey(study) + '\n' + folded(*study.visit);
    return patientKey(study) + '\n' + studyOf(study.study);
}

/// How the names of one export's private files start.
fs::path newRecord(const Pseudonyms &pseudonyms)
{
    const fs::path &folder = pseudonyms.lookupFolder();
    std::error_code error;
    fs::create_directories(folder, error);
    if (fs::permissions(folder, fs::perms::owner_all, error); error)
        throw Error(Code::CannotWrite, folder, error.message());
    return folder
           / QDateTime::currentDateTimeUtc()
                 .toString("yyyyMMdd-HHmmss-zzz")
                 .toStdString()
                 .append(std::format("-{}", QCoreApplication::applicationPid()));
}

std::vector<Box> allInFile(std::vector<Box> boxes, const Image &image)
{
    for (Box &box : boxes)
        box = inFile(box, image);
    return boxes;
}

struct Verdict
{
    Proof proof;
    std::optional<Code> heldBack;
};

class Exporter
{
public:
    Exporter(const ExportSettings &settings, const Pseudonyms &pseudonyms, Decoder &decoder)
        : m_settings(settings), m_decoder(decoder), m_pseudonyms(pseudonyms),
          m_staging(settings.folder), m_sheets(m_staging.path() / "contact-sheet", 4),
          m_record(newRecord(pseudonyms)), m_heldBackSheets(m_record.string() + "-held-back", 2)
    {
        for (const std::string &token : exportListOf(settings.folder).searched)
            m_searchedBefore.insert(token);
    }

    void add(const ExportStudy &study, std::size_t index, const Progress &progress)
    {
        const Image &image = study.study.images[index];
        const std::string &name = image.location.name;
        if (study.study.unreadFiles > 0)
            m_incomplete.insert(folderOf(study));
        try {
            const TextCheck check =
                study.checks.contains(index) ? study.checks.at(index) : TextCheck();
            if (check.excluded)
                throw Error(Code::MarkedAsText, name);
            write(study, index, check, progress);
        } catch (const Error &error) {
            if (error.code() == Code::Cancelled || error.code() == Code::CannotWrite
                || error.code() == Code::DiskFull || error.code() == Code::DecoderMissing)
                throw;
            m_result.leftOut.push_back({name, error.reason()});
            if (m_result.leftOut.back().unreadable())
                m_incomplete.insert(folderOf(study));
        } catch (const cv::Exception &) {
            m_result.leftOut.push_back({name, because(Code::CannotBeCleaned, name)});
        }
    }

    Exported finish()
    {
        ExportList list{.files = {ExportList::fileName},
                        .shown = m_shown,
                        .cropped = m_settings.cropped,
                        .searched = m_searched};
        std::ranges::transform(m_result.images, std::back_inserter(list.files),
                               &ExportedImage::file);
        for (const ExportedImage &image : m_result.images) {
            if (const fs::path folder = fs::path(image.file).parent_path();
                m_incomplete.erase(folder) > 0)
                list.files.push_back(folder / markIncomplete(m_staging.path() / folder).filename());
        }
        for (const fs::path &sheet : m_sheets.finish()) {
            list.files.push_back(sheet.filename());
            m_result.contactSheets.push_back(m_settings.folder / sheet.filename());
        }
        m_result.heldBackSheets = m_heldBackSheets.finish();
        if (!m_result.images.empty()) {
            writeTable(m_staging.path() / manifestName, writeLabels(m_rows));
            list.files.emplace_back(manifestName);
            m_result.manifest = m_settings.folder / manifestName;
            m_result.lookup = m_record.string() + ".csv";
            writeTable(m_result.lookup, m_lookup);
        }
        if (!m_shown.empty())
            writeJson(m_staging.path() / ExportList::fileName, toJson(list));
        // Also when nothing is left: an image that has since been marked must not stay.
        removeExport(m_settings.folder);
        m_staging.commit();
        return m_result;
    }

private:
    /// Relative to the export's.
    fs::path folderOf(const ExportStudy &study) const
    {
        return fs::path("SG-" + m_pseudonyms.name("patient", patientKey(study), nameLength))
               / m_pseudonyms.name("study", studyKey(study), nameLength);
    }

    Alias aliasOf(const ExportStudy &study, std::size_t index, const Header &header) const
    {
        const Identity &identity = study.study.identity;
        const std::string key = studyKey(study);
        const QDate date = QDate::fromString(QString::fromStdString(identity.date), Qt::ISODate)
                               .addDays(-m_pseudonyms.shiftDays(patientKey(study)));
        return {folderOf(study).parent_path(),
                m_pseudonyms.uid("study", key),
                m_pseudonyms.uid("series", key + '\n' + valueOf(header, DCM_SeriesInstanceUID)),
                m_pseudonyms.uid("image", key + '\n' + study.study.images[index].fingerprint),
                date.toString(Qt::ISODate).toStdString(),
                identity.ageDays,
                static_cast<int>(index) + 1};
    }

    /// It changes with anything that could change what a search finds. The image's name alone would
    /// not do, since that comes from a few of its frames.
    std::string searchToken(const std::string &name, const BlankedImage &pixels) const
    {
        const Image &image = pixels.image();
        const Json facts{name,
                         toJson(image.location),
                         toJson(image.correction),
                         toJson(pixels.blanks()),
                         m_settings.cropped,
                         overlayChecksum()};
        return m_pseudonyms.name("searched", jsonText(facts, -1), nameLength);
    }

    /// Writes the file, unless it is to be held back.
    Verdict writePixels(const fs::path &file, BlankedImage &pixels, const Header &header,
                        const Alias &alias, const TextCheck &check, const Progress &progress)
    {
        const Image &image = pixels.image();
        std::optional<CleanDicom> dicom;
        if (file.extension() == ".dcm")
            dicom.emplace(file, image, header, alias);
        const std::string token = searchToken(file.stem(), pixels);
        const bool search = !check.harmless && !check.searched && !m_searchedBefore.contains(token);
        Verdict verdict{proofOf(pixels, search, progress, [&](const cv::Mat &frame) {
            if (dicom)
                dicom->addFrame(frame);
        })};
        if (!verdict.proof.lettering.empty())
            verdict.heldBack = Code::HeldBack;
        else if (!check.checked && pixels.blanks().empty()
                 && hidesDeclaredText(image, header, m_decoder))
            verdict.heldBack = Code::TextDeclared;
        else if (dicom)
            dicom->commit();
        else
            writePng(file, verdict.proof.views.front().picture);
        if (verdict.proof.lettering.empty() && !check.harmless && !image.location.stamp.empty())
            m_searched.push_back(token);
        return verdict;
    }

    void write(const ExportStudy &study, std::size_t index, const TextCheck &check,
               const Progress &progress)
    {
        const Image &image = study.study.images[index];
        const Header header =
            image.format == Format::Dicom ? m_decoder.header(image.location) : Header();
        Alias alias = aliasOf(study, index, header);
        alias.checked = check.checked;

        const std::string name = exportName(m_pseudonyms, study, image);
        if (!m_names.insert(name).second)
            throw Error(Code::Duplicate, image.location.name, name);
        // A study must stay in one format, or it would be read back as two.
        const bool stills = std::ranges::all_of(study.study.images, [](const Image &each) {
            return each.format != Format::Dicom && each.frames == 1;
        });
        const fs::path file = folderOf(study) / (name + (stills ? ".png" : ".dcm"));

        BlankedImage pixels(image, m_decoder, m_settings.cropped);
        for (const Box &area : check.blanks)
            pixels.blank(area);
        Verdict verdict =
            writePixels(m_staging.path() / file, pixels, header, alias, check, progress);
        // What is written is always searched itself, since blanking can leave the end of a word.
        constexpr int mostRounds = 3;
        for (int round = 0;
             round < mostRounds && check.blankLettering && !verdict.proof.lettering.empty();
             ++round) {
            for (const Box &area : verdict.proof.lettering)
                pixels.blank(area);
            verdict = writePixels(m_staging.path() / file, pixels, header, alias, check, progress);
        }

        const auto &[proof, heldBack] = verdict;
        m_shown.push_back(name);
        (heldBack ? m_heldBackSheets : m_sheets).add(proof, name, image.frames);
        (heldBack ? m_result.heldBack : m_result.images)
            .push_back({image.location.name, heldBack ? fs::path() : file, name, alias.patient,
                        alias.checked && !heldBack, allInFile(proof.lettering, image),
                        proof.letteredFrames, allInFile(pixels.blanks(), image)});
        if (heldBack)
            throw Error(*heldBack, image.location.name);
        record(study, index, header, alias, file);
    }

    /// Adds an exported image to the manifest and to the look-up table.
    void record(const ExportStudy &study, std::size_t index, const Header &header,
                const Alias &alias, const fs::path &file)
    {
        const Image &image = study.study.images[index];
        const Identity &identity = study.study.identity;
        m_lookup.addRow(
            {{file, alias.patient, study.patient.empty() ? identity.patientId : study.patient,
              readableName(identity.patientName), identity.studyUid, identity.date, alias.date,
              image.location.name}});
        const auto listed = study.rows.find(index);
        for (const Labels &given :
             listed == study.rows.end() ? std::vector<Labels>(1) : listed->second) {
            Labels &row = m_rows.emplace_back(forExport(given, image));
            row.file = file;
            row.patient = alias.patient;
            row.study = folderOf(study).filename();
            row.scanner = cleanScanner(header);
            row.view = row.view == View::Unassigned ? image.view : row.view;
            if (!isMissing(given.acquisition))
                row.acquisition = m_pseudonyms.name(
                    "acquisition", studyKey(study) + folded(given.acquisition), nameLength);
            if (!alias.date.empty())
                row.others.emplace_back("date", alias.date);
            if (alias.ageDays)
                row.others.emplace_back("age", cleanAge(*alias.ageDays));
        }
    }

    const ExportSettings &m_settings;
    Decoder &m_decoder;
    const Pseudonyms &m_pseudonyms;
    Staging m_staging;
    ProofSheets m_sheets;
    fs::path m_record;
    ProofSheets m_heldBackSheets;
    std::set<std::string> m_names;
    std::set<fs::path> m_incomplete;
    std::vector<std::string> m_shown;
    std::set<std::string> m_searchedBefore;
    std::vector<std::string> m_searched;
    std::vector<Labels> m_rows;
    Table m_lookup{{"file", "pseudonym", "patient_id", "patient_name", "study_uid", "date",
                    "shifted_date", "source"}};
    Exported m_result;
};

} // namespace

void tellNamesakesApart(std::vector<ExportStudy> &studies)
{
    std::map<std::string, std::vector<ExportStudy *>> byKey;
    for (ExportStudy &study : studies)
        byKey[studyKey(study)].push_back(&study);
    for (const auto &[key, namesakes] : byKey) {
        for (ExportStudy *study : namesakes) {
            const Identity &who = study->study.identity;
            if (std::ranges::any_of(namesakes, [&](const ExportStudy *other) {
                    return !couldBeOneStudy(who, other->study.identity);
                }))
                study->distinction = std::format("\n{} {} {} {}", who.birthDate, who.sex,
                                                 who.ageDays.value_or(-1), who.date);
        }
    }
}

void requireExportFolder(const ExportSettings &settings)
{
    const fs::path &folder = settings.folder;
    requireSetting(!folder.empty(), "--out", TEXT("Cause", "a folder"));
    for (const fs::path &secret : {keyFileOf(settings), dataFolder()}) {
        if (liesWithin(secret, folder))
            throw Error(Code::SecretInOutput, secret, folder);
    }
    if (entriesOf(folder).empty())
        return;
    if (exportListOf(folder).files.empty())
        throw Error(Code::FolderNotEmpty, folder);
    if (!settings.replace)
        throw Error(Code::OutputExists, folder);
}

std::string exportName(const Pseudonyms &pseudonyms, const ExportStudy &study, const Image &image)
{
    return pseudonyms.name("image", studyKey(study) + '\n' + image.fingerprint, nameLength);
}

Exported exportStudies(const std::vector<ExportStudy> &studies, const ExportSettings &settings,
                       Decoder &decoder, const Progress &progress)
{
    requireExportFolder(settings);
    removeAbandonedStaging(settings.folder);
    const Pseudonyms pseudonyms(keyFileOf(settings));
    Exporter exporter(settings, pseudonyms, decoder);

    std::multimap<std::string, const ExportStudy *> ordered;
    std::size_t total = 0;
    for (const ExportStudy &study : studies) {
        // By pseudonym, since the input may be in the patients' alphabetical order.
        ordered.emplace(pseudonyms.name("patient", patientKey(study), nameLength), &study);
        total += study.study.images.size();
    }
    std::size_t done = 0;
    for (const auto &[pseudonym, study] : ordered) {
        for (std::size_t index = 0; index < study->study.images.size(); ++index, ++done) {
            progress.report(Stage::Writing, done, total);
            exporter.add(*study, index, progress.part(Stage::Writing, done, total));
        }
    }
    progress.report(Stage::Writing, total, total);
    return exporter.finish();
}

} // namespace sonograde
