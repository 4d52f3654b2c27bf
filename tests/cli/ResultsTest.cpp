// The report and the DICOM results, as Poppler, dsrdump and dciodvfy read them.
#include "core/files/Places.h"
#include "core/imaging/Import.h"
#include "core/report/DicomResults.h"
#include "tests/support/Pictures.h"
#include "tests/support/RealArchive.h"
#include "ui/report/StudyReport.h"

#include <QApplication>
#include <QRegularExpression>

#include <future>
#include <set>

using namespace sonograde;
using namespace sonograde::test;
using namespace std::chrono;

namespace {

fs::path demo(const std::string &study)
{
    return bundledFolder("demo") / "studies" / ("SIM-0-" + study);
}

QString dump(const fs::path &report)
{
    const Run read = runTool("dsrdump", {"+Pl", "+Pc", "+Pt", "+Pu", report});
    return read.status == 0 ? QString::fromStdString(read.out) : QString();
}

QString pagesOf(const fs::path &pdf)
{
    return QString::fromStdString(runTool("pdfinfo", {pdf}).out).simplified();
}

QString errorsUnder(const fs::path &folder)
{
    QString errors;
    for (const fs::path &file : filesUnder(folder, ".dcm"))
        errors += dicomErrors(file);
    return errors;
}

void keepPicture(const fs::path &pdf, const std::string &name)
{
    if (const QByteArray folder = qgetenv("SONOGRADE_SCREENSHOTS"); !folder.isEmpty())
        runTool("pdftoppm", {"-png", "-r", "90", pdf, folder.toStdString() + "/report-" + name});
}

} // namespace

class ResultsTest : public QObject
{
    Q_OBJECT

    Report m_signed;

private slots:
    void initTestCase()
    {
        NEEDS_TOOL("pdftotext");
        NEEDS_TOOL("dciodvfy");
        Decoder decoder;
        const ModelSet models = ModelCache().setAround("demo");
        Report &report = m_signed;
        report.study =
            groupIntoStudies(describeFiles({demo("001")}, decoder, {}), Pictures::ByFolder)
                .studies.at(0);
        const AssessedStudy result = assessStudy(report.study, {}, models, decoder, {});
        report.scored = result.scored;
        report.assessment = result.assessment;
        report.card = models.card();
        report.modelChecksum = models.grader->checksum();
        report.distances = {{152.26, LengthUnit::Millimetres, 5}, {40, LengthUnit::Pixels, 2}};
        report.assessment.index = {1.874, 0, 1, true};
        report.readerGrade = Grade::Severe;
        report.references = {{"Fat in the biopsy", "48%"}};
        report.conclusion = "Bright liver; <b>bold</b> & %1 stay as typed.\nNo focal lesion.";
        report.signing = {"Dr Zoë Ωmega", sys_days(2026y / 2 / 3) + 12h};
    }

    void eachStatusSaysWhatItIs_data()
    {
        QTest::addColumn<QString>("study");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("term");
        QTest::newRow("graded") << "004" << "Severe steatosis" << "STEATOSIS3";
        QTest::newRow("provisional") << "006" << "Not graded: provisional" << "PROVISIONAL";
        QTest::newRow("indeterminate") << "007" << "Not graded: indeterminate" << "INDETERMINATE";
        QTest::newRow("withheld") << "008-c" << "Not graded: withheld" << "WITHHELD";
        QTest::newRow("positive") << "009" << "Positive for biliary atresia" << "ATRESIA1";
        QTest::newRow("negative") << "010"
                                  << "Negative for biliary atresia A negative does not exclude"
                                  << "ATRESIA0";
    }

    void eachStatusSaysWhatItIs()
    {
        QFETCH(QString, study);
        QFETCH(QString, headline);
        QFETCH(QString, term);
        const Scratch out;
        const fs::path source = demo(study.toStdString());
        const Run scored =
            run({"score", source, "--json", "--report", out / "r.pdf", "--dicom", out / "dicom"});
        QVERIFY2(scored.status == 0, scored.err.c_str());
        const Json result = scored.json().at("studies").at(0);
        keepPicture(out / "r.pdf", QTest::currentDataTag());
        const QString text = pdfText(out / "r.pdf");
        QVERIFY2(text.contains(headline), qPrintable(text));
        QVERIFY(text.contains("DRAFT") && text.contains("Not a medical device"));
        QVERIFY(pagesOf(out / "r.pdf").contains("Pages: 1 "));
        QCOMPARE(errorsUnder(out.path()), "");

        const fs::path sr = filesUnder(out.path(), "sr.dcm").at(0);
        const QString tree = dump(sr);
        QVERIFY(tree.contains("TID 1500") && tree.contains(term) && !tree.contains("129100"));
        QCOMPARE(tagOf(sr, DCM_VerificationFlag), "UNVERIFIED");
        if (result.at("status") == "graded") {
            const QRegularExpression number("NUM:\\((SCORE|PROBABILITY),[^=]*=.([0-9.e-]+)");
            COMPARE_NEAR(number.match(tree).captured(2).toDouble(),
                         result.at("score").get<double>(), 1e-5);
        } else {
            const QRegularExpression grade(R"(\b(none|mild|moderate|severe|steatosis)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
            QVERIFY(!tree.contains(grade) && !tree.contains("(GRADE,")
                    && !tree.contains("(SCORE,"));
            QVERIFY(!text.section("The model and its limits", 0, 0).contains(grade));
            QVERIFY(text.contains(
                QString::fromStdString(result.at("reasons").at(0).at("text")).left(30)));
            for (const fs::path &file : filesUnder(out.path(), ".dcm"))
                QVERIFY(tagOf(file, DCM_SeriesDescription).find("NO GRADE") != std::string::npos);
        }
        // The index and the signs are measurements. No other number may be given.
        if (result.at("calibrated") == false)
            QVERIFY(!tree.contains(QRegularExpression(R"(NUM:\((?!HRI|SIGN))"))
                    && !QString(text)
                            .remove(QRegularExpression(R"(Hepatorenal index \S+ \(IQR \S+)"))
                            .contains(QRegularExpression(R"(\b[01]\.\d\d\b)")));
    }

    void resultsAreFiledWithTheirSourceAndNeverScored()
    {
        const Scratch folder;
        fs::copy(demo("003"), folder.path());
        const fs::path source = folder / "01.dcm";
        const std::vector<std::string> words{"score", folder.path(), "--json", "--dicom",
                                             folder / "results"};
        const Json first = run({"score", folder.path(), "--json", "--dicom", folder / "results",
                                "--report", folder / "r.pdf", "--attention", folder / "maps"})
                               .json();
        const std::vector<fs::path> files = filesUnder(folder / "results");
        std::set<std::string> series{tagOf(source, DCM_SeriesInstanceUID)};
        for (const fs::path &file : files) {
            for (const DcmTagKey &tag :
                 {DCM_PatientName, DCM_PatientID, DCM_StudyInstanceUID, DCM_StudyDate})
                QCOMPARE(tagOf(file, tag), tagOf(source, tag));
            series.insert(tagOf(file, DCM_SeriesInstanceUID));
        }
        QCOMPARE(series.size(), 4U);
        QVERIFY(dump(filesUnder(folder.path(), "sr.dcm").at(0))
                    .contains(tagOf(source, DCM_SOPInstanceUID).c_str()));
        runTool("dcmdecap", {filesUnder(folder.path(), "pdf.dcm").at(0), folder / "inside.pdf"});
        QVERIFY(readFile(folder / "inside.pdf") == readFile(folder / "r.pdf"));
        QCOMPARE(run(words).status, 1);

        const Json again = run({"score", folder.path(), "--json"}).json();
        QCOMPARE(again.at("studies").size(), 1U);
        QCOMPARE(again.at("studies").at(0).at("groups"), first.at("studies").at(0).at("groups"));
        const auto own = [](const Json &file) {
            return file.at("reason").at("code") == "own-result";
        };
        QCOMPARE(std::ranges::count_if(again.at("skipped"), own),
                 std::ssize(files) + std::ssize(filesUnder(folder / "maps")));

        const RealArchive archive;
        QCOMPARE(archive.pacs({"send", folder / "results"}).json().at("stored"), files.size());
        archive.pacs({"retrieve", tagOf(source, DCM_StudyInstanceUID), "--out", folder / "back"});
        QCOMPARE(std::ranges::count_if(
                     run({"score", folder / "back", "--json"}).json().at("skipped"), own),
                 std::ssize(files));
    }

    void aSignedVersionIsVerifiedAndNamesTheOneBefore()
    {
        const Scratch out;
        Decoder decoder;
        // As the window does it: on another thread.
        const std::string pdf = std::async(std::launch::async, [this] {
                                    Decoder own;
                                    return reportPdf(m_signed, own, Paper::Letter);
                                }).get();
        const fs::path file = out.write("r.pdf", pdf);
        keepPicture(file, "signed");
        QVERIFY(pagesOf(file).contains("Pages: 1 ") && pagesOf(file).contains("612 x 792"));
        for (const char *words : {"Signed by Dr Zoë Ωmega", "<b>bold</b> & %1 stay as typed.",
                                  "152.3 mm", "40.0 pixels", "Hepatorenal index 1.87",
                                  "Fat in the biopsy 48%", "own grade: severe"})
            QVERIFY2(pdfText(file).contains(words), words);
        QVERIFY(!pdfText(file).contains("draft", Qt::CaseInsensitive));

        const fs::path first = writeDicomResults(m_signed.study, m_signed.version,
                                                 dicomResults(m_signed, pdf, decoder), out.path())
                                   .at(0);
        const std::string uid = tagOf(first, DCM_SOPInstanceUID);
        QCOMPARE(tagOf(first, DCM_VerificationFlag), "VERIFIED");
        QCOMPARE(tagOf(first, DCM_VerifyingObserverName, true), "Dr Zoë Ωmega^");
        QVERIFY(dump(first).contains("\"152.26\" (mm,UCUM"));
        QCOMPARE(tagOf(writeDicomResults(m_signed.study, m_signed.version,
                                         dicomResults(m_signed, pdf, decoder), out / "again")
                           .at(0),
                       DCM_SOPInstanceUID),
                 uid);

        Report changed = m_signed;
        changed.version = 2;
        changed.previousSigning =
            std::exchange(changed.signing, Signing{"B", sys_days(2026y / 2 / 4)});
        const fs::path second = writeDicomResults(changed.study, changed.version,
                                                  dicomResults(changed, pdf, decoder), out.path())
                                    .at(0);
        QCOMPARE_NE(tagOf(second, DCM_SOPInstanceUID), uid);
        QVERIFY(readFile(second).find(uid) != std::string::npos);
        QCOMPARE(errorsUnder(out.path()), "");
    }

    void aLongConclusionIsNeverCut()
    {
        const Scratch out;
        Decoder decoder;
        for (const auto &[sentences, onePage] : {std::pair(40, true), {600, false}}) {
            Report report = m_signed;
            for (int i = 1; i <= sentences; ++i)
                report.conclusion +=
                    " Sentence number" + std::to_string(i) + " says a little more about it.";
            const fs::path file = out.write("r.pdf", reportPdf(report, decoder, Paper::A4));
            keepPicture(file, "long" + std::to_string(sentences));
            QCOMPARE(pagesOf(file).contains("Pages: 1 "), onePage);
            QVERIFY(pagesOf(file).contains("(A4)"));
            const QString text = pdfText(file);
            for (int i = 1; i <= sentences; ++i)
                QVERIFY(text.contains(QString("number%1 ").arg(i)));
        }
    }

    void aNameInAnyScriptIsDrawnOrItsLettersAreNamed()
    {
        const Scratch out;
        Decoder decoder;
        for (const char *name : {"Люксембург", "Διονυσιος", "שרון", "山田", "홍길동"}) {
            Report report = m_signed;
            report.study.identity.patientName = name;
            const fs::path file = out.write("r.pdf", reportPdf(report, decoder, Paper::A4));
            // A font may draw an ideograph and the radical of the same shape with one glyph.
            const QString text = pdfText(file).normalized(QString::NormalizationForm_KC);
            const QChar letter = QString(name).front();
            QVERIFY2(text.contains(letter)
                         || (letter.unicode() > 0x2000
                             && text.contains(QString::asprintf("U+%04X", letter.unicode()))),
                     name);
        }
    }

    void oneFileNeverHoldsTwoPatientsAndPicturesHaveNoStudy()
    {
        const Scratch out;
        QCOMPARE(run({"score", demo("009"), demo("010"), "--report", out / "r.pdf"}).status, 1);
        QCOMPARE(run({"score", demo("009"), demo("010"), "--report", out / "all"}).status, 0);
        QCOMPARE(filesUnder(out.path()),
                 std::vector({out / "all/report-001.pdf", out / "all/report-002.pdf"}));

        const fs::path picture = out.write("Smith/1.png", encoded(".png", Fan().screen(1)));
        const Run scored =
            run({"score", picture, "--dicom", out / "dicom", "--report", out / "p.pdf"});
        QCOMPARE(scored.status, 1);
        QVERIFY(scored.err.find("did not come from DICOM") != std::string::npos);
        QVERIFY(pdfText(out / "p.pdf").contains("Patient not identified"));
    }

    void realFilesGiveValidResults()
    {
        NEEDS_REAL_DATA();
        const Scratch out;
        const Run scored =
            run({"score", realData("dicom/ultrasound"), "--json", "--dicom", out.path()});
        QVERIFY2(scored.status == 0, scored.err.c_str());
        const Json studies = scored.json().at("studies");
        QCOMPARE(filesUnder(out.path(), "sr.dcm").size(), studies.size());
        for (const Json &study : studies) {
            const fs::path source = study.at("images").at(0).at("file").get<std::string>();
            // Two studies have UIDs under an illegal root, which must go back as they came.
            QStringList errors;
            for (const Json &file : study.at("dicom"))
                errors += dicomErrors(file.get<std::string>()).split('\n', Qt::SkipEmptyParts);
            errors.removeIf([](const QString &error) {
                return error.contains("Illegal root for UID - \"999.");
            });
            QVERIFY2(errors.isEmpty(), qPrintable(source.c_str() + errors.join('\n')));
        }
    }
};

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    ResultsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ResultsTest.moc"
