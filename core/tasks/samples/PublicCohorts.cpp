#include "core/tasks/samples/PublicCohorts.h"

#include "core/assessment/Grade.h"
#include "core/base/File.h"
#include "core/base/Names.h"
#include "core/files/Checksum.h"
#include "core/files/Download.h"
#include "core/files/Places.h"
#include "core/imaging/Writing.h"
#include "core/tables/Csv.h"
#include "core/tables/TableFile.h"
#include "core/tasks/samples/BiopsyFile.h"

#include <QRegularExpression>

#include <format>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto biopsyName = "dataset_liver_bmodes_steatosis_assessment_IJCARS.mat";
/// As a third party gives it.
constexpr auto biopsySha256 = "912dc5367e06ccf24d8ba33e503d7b755b92ba84a6840cb232c92096dbe936f7";

/// The repository's other folder is the authors' blinded test, which is never to be fetched.
constexpr auto infantsPath = "youngyzzZ/Sonographic-Gallbladder-Images-for-BA-Diagnosis/"
                             "e5ea0d7e1d2e7e626d2e0ab22257aaefb2fd70df/data/training_data/";
/// Of the sorted lines "name disease SHA-256", for the copy that the bundled model was trained on.
constexpr auto infantsSha256 = "9db51ac7316a4627b575035f3559974806909ff0824183006c572efbd9597eee";

std::string addressOf(const char *host, const std::string &path)
{
    return qEnvironmentVariable("SONOGRADE_SAMPLES_MIRROR", host).toStdString() + '/' + path;
}

void requireExpected(const fs::path &source, const std::string &found, const std::string &ours,
                     const CohortRequest &request)
{
    if (found != ours && found != asciiLower(request.checksum))
        throw Error(Code::SampleMismatch, source, found,
                    request.checksum.empty() ? ours : request.checksum);
}

Table fetchLivers(const CohortRequest &request, const fs::path &folder, const Progress &progress)
{
    const fs::path file = request.own.empty() ? folder / biopsyName : request.own;
    if (request.own.empty() && !fs::exists(file))
        Downloader().fetch(
            addressOf("https://zenodo.org", std::string("records/1009146/files/") + biopsyName),
            file, std::nullopt, progress);
    requireExpected(file, fileChecksum(file), biopsySha256, request);

    Table table({"file", "patient", "study", "acquisition", "view", "scanner", "fat_percent",
                 "grade", "reference"});
    const std::vector<BiopsyPatient> patients = readBiopsyFile(file);
    for (std::size_t i = 0; i < patients.size(); ++i) {
        progress.report(Stage::Writing, i, patients.size());
        const auto &[id, fat, frames] = patients[i];
        const std::string patient = std::format("p{:02}", id);
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            const std::string name = std::format("{}/{:02}.png", patient, frame);
            writePng(folder / name, frames[frame]);
            table.addRow(
                {{name, patient, patient, patient + "-loop", "LKC", "GE Vivid E9",
                  std::format("{}", fat),
                  std::to_string(static_cast<int>(gradeOf(fat, histologyCutoffs))), "histology"}});
        }
    }
    return table;
}

/// The authors' list has no header, and 0 stands for the disease.
Table readInfantList(const fs::path &file)
{
    static const QRegularExpression plainName(R"(\A[0-9A-Za-z]+_[\w-]+\.[A-Za-z]+\z)");
    const Table list = readCsv("file,label\n" + readFile(file), file, "file");
    // Each picture is a crop of 60 by 60, so its box is all of it. Review scores nothing without
    // one.
    Table table(
        {"file", "patient", "biliary_atresia", "box_x", "box_y", "box_width", "box_height"});
    for (std::size_t row = 0; row < list.size(); ++row) {
        const std::string name = list.text(row, "file");
        const std::string label = list.text(row, "label");
        if (!plainName.match(QString::fromStdString(name)).hasMatch()
            || (label != "0" && label != "1"))
            throw Error(Code::NotTheCohort, file,
                        TEXT("Cause", "its rows are not an image's name and 0 or 1"));
        table.addRow({{"images/" + name, name.substr(0, name.find('_')), label == "0" ? "1" : "0",
                       "0", "0", "60", "60"}});
    }
    return table;
}

Table fetchInfants(const CohortRequest &request, const fs::path &folder, const Progress &progress)
{
    Downloader downloader;
    const fs::path own = fs::is_directory(request.own) ? request.own / "label.csv" : request.own;
    const auto fetch = [&](const fs::path &file, const fs::path &copy) {
        if (!own.empty())
            writeFile(file, readFile(copy));
        else if (!fs::exists(file))
            downloader.fetch(addressOf("https://raw.githubusercontent.com",
                                       infantsPath + file.filename().string()),
                             file, std::nullopt, progress.silent());
    };
    fetch(folder / "label.csv", own);
    Table table = readInfantList(folder / "label.csv");

    std::set<std::string> lines;
    for (std::size_t row = 0; row < table.size(); ++row) {
        progress.report(own.empty() ? Stage::Downloading : Stage::Copying, row, table.size());
        const fs::path file = folder / table.text(row, "file");
        fetch(file, own.parent_path() / file.filename());
        lines.insert(std::format("{} {} {}\n", file.filename().string(),
                                 table.text(row, "biliary_atresia"), fileChecksum(file)));
    }
    requireExpected(folder, checksum(joined(lines, "")), infantsSha256, request);
    return table;
}

} // namespace

std::string creditOf(PublicCohort cohort)
{
    if (cohort == PublicCohort::Liver)
        return "Byra et al., International Journal of Computer Assisted Radiology and Surgery, "
               "2018.\ndoi:10.5281/zenodo.1009146\nLicence: CC BY 4.0, "
               "https://creativecommons.org/licenses/by/4.0/";
    return "Zhou et al., Nature Communications, 2021.\n"
           "https://github.com/youngyzzZ/Sonographic-Gallbladder-Images-for-BA-Diagnosis\n"
           "Licence: MIT, copyright 2020 youngyzzZ";
}

FetchedCohort fetchCohort(const CohortRequest &request, const Progress &progress)
{
    if (!request.own.empty() && !fs::exists(request.own))
        throw Error(Code::NotFound, request.own);
    const fs::path folder = request.folder / nameOf(request.cohort);
    const fs::path manifest = folder / "manifest.csv";
    // The credit comes first, and so marks the folder as one of ours.
    const fs::path credit = folder / "CREDIT.txt";
    if (fs::exists(folder) && !fs::is_empty(folder) && !fs::exists(credit))
        throw Error(Code::FolderNotEmpty, folder);
    writeFile(credit, creditOf(request.cohort) + '\n');

    const Table table = (request.cohort == PublicCohort::Liver ? fetchLivers : fetchInfants)(
        request, folder, progress);
    // A manifest that is there already may have columns of the user's.
    if (!fs::exists(manifest))
        writeTable(manifest, table);
    std::set<std::string> patients;
    for (std::size_t row = 0; row < table.size(); ++row)
        patients.insert(table.text(row, "patient"));
    return {manifest, patients.size(), table.size()};
}

fs::path samplesFolder()
{
    return dataFolder() / "samples";
}

} // namespace sonograde
