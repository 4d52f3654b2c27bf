// A result is for one whole examination of one patient, however its files come.
#include "core/base/File.h"
#include "core/tables/TableFile.h"
#include "tests/support/Commands.h"
#include "tests/support/Copies.h"

#include <set>

using namespace sonograde;
using namespace sonograde::test;

namespace {

const Tags oneInfant{
    {DCM_PatientName, "Baby"},   {DCM_PatientID, "0"},       {DCM_StudyInstanceUID, "2.25.77"},
    {DCM_StudyDate, "20260301"}, {DCM_PatientBirthDate, ""}, {DCM_PatientAge, "045D"},
    {DCM_PatientSex, "F"}};

Tags with(Tags changes)
{
    changes.insert(oneInfant.begin(), oneInfant.end());
    return changes;
}

/// Each study's grade or status, in alphabetical order.
std::string verdictsOf(const Json &studies)
{
    std::multiset<std::string> verdicts;
    for (const Json &study : studies) {
        const Json &result = study.contains("result") ? study.at("result") : study;
        verdicts.insert(
            result.at(result.at("grade").is_null() ? "status" : "grade").get<std::string>());
    }
    return joined(verdicts, " ");
}

} // namespace

class WholeStudyTest : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    fs::path at(const fs::path &name) const { return *m_scratch / name; }
    static std::string score(const Words &words)
    {
        return verdictsOf(run(Words{"score", "--json"} + words).json().at("studies"));
    }
    Run library(const Words &words) const
    {
        return run(Words{"library", "--library", at("library")} + words + Words{"--json"});
    }
    std::string scoreInLibrary(const fs::path &path) const
    {
        library({"import", path});
        library({"score"});
        return verdictsOf(library({"list"}).json().at("studies"));
    }
    /// One infant, with a negative image in the first series and a positive in the second, which it
    /// returns. A tie is disease.
    fs::path writeTwoSeries() const
    {
        copyWith(demoFiles(wellInfant).at(0), at("usb/ST1/SE1/IM0"), oneInfant);
        return copyWith(demoFiles(sickInfant).at(0), at("usb/ST1/SE2/IM0"), oneInfant);
    }
    void writeIndex() const
    {
        QCOMPARE(
            runTool("dcmgpdir", {"+I", "+r", "+id", at("usb"), "+D", at("usb/DICOMDIR")}).status,
            0);
    }
    static void cutShort(const fs::path &file) { fs::resize_file(file, fs::file_size(file) / 2); }

private slots:
    void init() { m_scratch.emplace(); }

    void imagesOfTwoChildrenAreTwoStudies_data()
    {
        QTest::addColumn<Tags>("sick");
        QTest::addColumn<Tags>("well");
        QTest::newRow("sex") << oneInfant << with({{DCM_PatientSex, "M"}});
        QTest::newRow("age") << oneInfant << with({{DCM_PatientAge, "052D"}});
        QTest::newRow("date") << oneInfant << with({{DCM_StudyDate, "20260303"}});
        QTest::newRow("birth") << with({{DCM_PatientBirthDate, "20260115"}, {DCM_PatientAge, ""}})
                               << with({{DCM_PatientBirthDate, "20260116"}, {DCM_PatientAge, ""}});
    }
    void imagesOfTwoChildrenAreTwoStudies()
    {
        QFETCH(Tags, sick);
        QFETCH(Tags, well);
        copyWith(demoFiles(sickInfant).at(0), at("usb/a/IM0"), sick);
        copySeries(demoFiles(wellInfant), at("usb/b"), well);
        QCOMPARE(score({at("usb"), "--dicom", at("results")}), "negative positive");
        QCOMPARE(std::ranges::count_if(
                     filesUnder(at("results")),
                     [](const fs::path &file) { return file.string().ends_with("-sr.dcm"); }),
                 2);
        QCOMPARE(scoreInLibrary(at("usb/a")), "positive");
        QCOMPARE(scoreInLibrary(at("usb/b")), "negative positive");
        QCOMPARE(library({"import", at("usb")}).json().at("new_studies"), 0);

        const Json exported = run({"deidentify", at("usb"), "--out", at("out"), "--json"}).json();
        std::set<std::string> pseudonyms;
        for (const Json &image : exported.at("images"))
            pseudonyms.insert(image.at("patient").get<std::string>());
        QCOMPARE(pseudonyms.size(), 2U);
    }

    void oneExaminationStaysOneStudy_data()
    {
        QTest::addColumn<Tags>("other");
        QTest::newRow("past midnight")
            << with({{DCM_StudyDate, "20260302"}, {DCM_PatientAge, "046D"}});
        QTest::newRow("says less") << with({{DCM_PatientSex, ""}, {DCM_PatientAge, ""}});
        QTest::newRow("says more")
            << with({{DCM_PatientBirthDate, "20260115"}, {DCM_PatientAge, "006W"}});
    }
    void oneExaminationStaysOneStudy()
    {
        QFETCH(Tags, other);
        const fs::path second = writeTwoSeries();
        copyWith(second, second, other);
        QCOMPARE(score({at("usb")}), "positive");
    }

    void aDamagedSeriesInASiblingFolderAllowsNoNegative_data()
    {
        QTest::addColumn<int>("bytesLeft");
        QTest::newRow("whole header") << 20'000;
        QTest::newRow("part of the header") << 300;
        QTest::newRow("nothing") << 0;
    }
    void aDamagedSeriesInASiblingFolderAllowsNoNegative()
    {
        QFETCH(int, bytesLeft);
        const fs::path second = writeTwoSeries();
        copySeries(demoFiles(wellInfant), at("usb/ST2/SE1"));
        const std::string whole = readFile(second);
        fs::resize_file(second, bytesLeft);
        QCOMPARE(score({at("usb")}), "indeterminate negative");
        QCOMPARE(scoreInLibrary(at("usb")), "indeterminate negative");
        QCOMPARE(scoreInLibrary(at("usb/ST1/SE1")), "indeterminate negative");
        writeFile(second, whole);
        QCOMPARE(scoreInLibrary(at("usb")), "negative positive");
        QVERIFY(library({"export", at("out")}).status == 0
                && filesUnder(at("out/study-1")).size() == 2);
    }

    void aDamagedFileCountsOnlyAgainstTheStudyThatItsHeaderNames()
    {
        copySeries(demoFiles(wellInfant), at("usb"));
        cutShort(copyWith(demoFiles(sickInfant).at(0), at("usb/other")));
        m_scratch->write("viewer/launcher", "A program.");
        QCOMPARE(score({m_scratch->path()}), "negative");
    }

    void aDamagedSeriesThatComesLaterReachesItsStoredStudy()
    {
        cutShort(writeTwoSeries());
        QCOMPARE(scoreInLibrary(at("usb/ST1/SE1")), "negative");
        QCOMPARE(scoreInLibrary(at("usb/ST1/SE2")), "indeterminate");
    }

    void aSeriesThatTheIndexListsMustBeThere()
    {
        const fs::path second = writeTwoSeries();
        writeIndex();
        fs::rename(second, at("usb/renamed.dcm"));
        QCOMPARE(score({at("usb")}), "positive");
        QCOMPARE(run({"score", at("usb")}).status, 0);
        fs::remove(at("usb/renamed.dcm"));
        for (const char *path : {"usb", "usb/DICOMDIR", "usb/ST1", "usb/ST1/SE1/IM0"}) {
            QCOMPARE(score({at(path)}), "indeterminate");
            QCOMPARE(run({"score", at(path)}).status, 3);
        }
    }

    void anIncompleteLiverIsProvisionalWhereverItGoes()
    {
        NEEDS_TOOL("pdftotext");
        const auto files = copySeries(demoFiles(healthyLiver), at("usb/SE1"));
        QCOMPARE(score({at("usb")}), "none");
        fs::create_directories(at("usb/SE2"));
        fs::rename(files.at(5), at("usb/SE2/IM0"));
        cutShort(at("usb/SE2/IM0"));
        QCOMPARE(score({at("usb"), "--report", at("report.pdf")}), "provisional");
        QVERIFY(pdfText(at("report.pdf")).contains("This study is incomplete"));

        run({"deidentify", at("usb"), "--out", at("shared")});
        QCOMPARE(scoreInLibrary(at("usb")), "provisional");
        library({"export", at("exported")});
        for (const char *folder : {"shared", "exported"}) {
            const std::vector<fs::path> images = filesUnder(at(folder), ".dcm");
            QCOMPARE(score({images.begin(), images.end()}), "provisional");
            run({"predict", "--model", "demo", "--manifest", at(folder) / "manifest.csv", "--out",
                 at("scores.csv"), "--force"});
            QCOMPARE(readTable(at("scores.csv"), "file").text(0, "model_status"), "provisional");
        }
    }

    void theYoungerOfTwoAgesCountsAndBothAreNamed()
    {
        for (const auto &[born, stated] : {std::pair("19700101", "009Y"), {"20170101", "056Y"}}) {
            copySeries(demoFiles(healthyLiver), at("usb"),
                       {{DCM_StudyDate, "20260301"},
                        {DCM_PatientBirthDate, born},
                        {DCM_PatientAge, stated}});
            const std::string text = run({"score", at("usb")}).out;
            QVERIFY2(text.find("withheld") != std::string::npos
                         && text.find(" 9 y") != std::string::npos
                         && text.find(" 56 y") != std::string::npos,
                     text.c_str());
        }
    }

    void aChildIsAChildWithoutADateOfExamination()
    {
        copySeries(demoFiles(healthyLiver), at("usb"),
                   {{DCM_StudyDate, ""},
                    {DCM_SeriesDate, ""},
                    {DCM_ContentDate, ""},
                    {DCM_PatientAge, ""},
                    {DCM_PatientBirthDate,
                     QDate::currentDate().addYears(-9).toString("yyyyMMdd").toStdString()}});
        QCOMPARE(score({at("usb")}), "withheld");
    }

    void aBoxIsGivenInTheFilesOwnPixels()
    {
        const Tags tall{{DCM_PixelAspectRatio, "2\\1"},
                        {DCM_SequenceOfUltrasoundRegions, ""},
                        {DCM_PixelSpacing, ""}};
        const fs::path file = copyWith(demoFiles(sickInfant).at(0), at("in/a.dcm"), tall);
        const Json image = run({"score", file, "--box", "200,100,120,60", "--json"})
                               .json()
                               .at("studies")
                               .at(0)
                               .at("images")
                               .at(0);
        const Json plain =
            run({"score", demoFiles(sickInfant).at(0), "--box", "200,100,120,60", "--json"})
                .json()
                .at("studies")
                .at(0)
                .at("images")
                .at(0);
        QCOMPARE(image.at("crop").dump(), plain.at("crop").dump());
        COMPARE_NEAR(image.at("score").get<double>(), plain.at("score").get<double>(), 0.05);

        const fs::path manifest = m_scratch->write(
            "in/boxes.csv",
            "file,patient,box_x,box_y,box_width,box_height\na.dcm,p,200,100,120,60\n");
        const auto boxIn = [&](const char *folder) {
            const Table table = readTable(at(folder) / "manifest.csv", "file");
            return joined(std::array{table.text(0, "box_x"), table.text(0, "box_y"),
                                     table.text(0, "box_width"), table.text(0, "box_height")});
        };
        library({"import", manifest});
        library({"export", at("same-file")});
        QCOMPARE(boxIn("same-file"), "200, 100, 120, 60");
        run({"deidentify", "--manifest", manifest, "--out", at("stretched")});
        QCOMPARE(boxIn("stretched"), "200, 200, 120, 120");
    }
};

QTEST_GUILESS_MAIN(WholeStudyTest)
#include "WholeStudyTest.moc"
