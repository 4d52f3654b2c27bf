// A task that the product has never heard of works with no edit to it.
#include "core/annotation/Cohorts.h"
#include "core/annotation/ManifestImport.h"
#include "core/base/File.h"
#include "core/cohort/Training.h"
#include "core/exchange/ExportInput.h"
#include "core/imaging/Writing.h"
#include "core/library/Export.h"
#include "core/report/StoredReport.h"
#include "core/stats/Summary.h"
#include "core/tables/TableFile.h"
#include "tests/support/Pictures.h"
#include "tests/support/Tools.h"
#include "ui/report/StudyReport.h"

#include <QApplication>

using namespace sonograde;
using namespace sonograde::test;

namespace {

/// Is the spleen bright?
class SpleenTask : public ClinicalTask
{
public:
    SpleenTask()
        : ClinicalTask({.name = "spleen",
                        .title = "Bright spleen",
                        .reportTitle = "Assessment of the spleen",
                        .classes = {{Grade::Negative, "dark", "Dark", "Dark", "The spleen is dark",
                                     "SPLEEN0"},
                                    {Grade::Positive, "bright", "Bright", "Bright",
                                     "The spleen is bright", "SPLEEN1"}},
                        .labelColumn = "bright_spleen",
                        .opinionMark = "spleen_call",
                        .site = {"78961009", "SCT", "Spleen"},
                        .bodyPart = "SPLEEN",
                        .scoreTerm = {"BRIGHTNESS", "99SONOGRADE", "Brightness"}})
    {}

    bool suits(const Study &study) const override { return study.identity.description == "Spleen"; }

    void score(Assessment &result, const ScoredStudy &scored, const Card &card) const override
    {
        std::vector<double> scores;
        for (const std::size_t panel : countingPanels(scored, result, card))
            scores.push_back(result.panels[panel].score.value());
        result.score = mean(scores);
    }

    void judge(Assessment &result, const ScoredStudy & /*scored*/, const Card &card) const override
    {
        result.status = Status::Graded;
        result.grade = result.score >= card.cutoffs.front() ? Grade::Positive : Grade::Negative;
        result.candidates = {*result.grade};
    }
};

cv::Mat spleen(int seed, bool bright)
{
    return Fan{{80, -5}, 20, 110}.screen(seed, (bright ? 170 : 70) + seed % 5, {160, 120});
}

} // namespace

class ThirdTaskTest : public QObject
{
    Q_OBJECT

    SpleenTask m_rules;
    Task m_task = addTask(m_rules);

private slots:
    void itIsTrainedScoredStoredReportedAndExported()
    {
        NEEDS_TOOL("pdftotext");
        const Scratch scratch;
        Decoder decoder;
        std::string manifest = "file,patient,bright_spleen\n";
        for (int patient = 0; patient < 24; ++patient) {
            scratch.write(std::format("in/{}.png", patient),
                          encoded(".png", spleen(patient, patient % 2 == 1)));
            manifest += std::format("{0}.png,p{0},{1}\n", patient, patient % 2);
        }
        Library library(scratch / "library", Library::CreateIfMissing);
        importManifest(library, scratch.write("in/manifest.csv", manifest), decoder, {});
        const LibraryCohort cohort = cohortOf(library, {m_task}, {});
        QCOMPARE(cohort.patients, (std::vector{12, 12}));
        writeTable(scratch / "cohort.csv", cohort.table);
        std::vector<std::string> changes = tinyNetwork();
        changes.insert(changes.end(), {"name=spleen", "task=spleen", "domain.margin=3"});
        trainCohort({loadRecipe("liver", changes), scratch / "cohort.csv", scratch / "job"}, {});

        Image image;
        image.identity = {"Doe^Jo", "P-9", 20'000, "2.25.9", "2026-03-01", "Spleen"};
        writeUltrasoundDicom(scratch / "new/a.dcm", image, {spleen(101, true)});
        const Import found =
            groupIntoStudies(describeFiles({scratch / "new"}, decoder, {}), Pictures::ByFolder);
        const StudyId id = importStudies(library, found.studies, {}, {}).studies.at(0);
        Marks marks = library.record(id).marks;
        QVERIFY(marks.task == m_task);
        marks.opinion() = {Grade::Positive, false};
        library.changeMarks(id, library.record(id).marks, marks);

        Case open(library.record(id));
        ModelCache cache;
        open.take(scoreRecord(open, {{m_task, scratch / "job"}}, cache, decoder, {}));
        library.keepResult(open, true);
        const std::vector<Entry> listed =
            Library(scratch / "library").list({"bright spleen positive"});
        QCOMPARE(listed.size(), 1U);
        QCOMPARE(jsonOf(listed.front()).at("result").at("task").dump(), R"("spleen")");

        const auto render = [](const Report &report, Decoder &own) {
            return reportPdf(report, own, Paper::A4);
        };
        StoredReport report(library, open);
        report.sign("A", render, decoder, {});
        const QString said = pdfText(scratch.write("report.pdf", report.pdf(render, decoder)));
        QVERIFY(said.contains("Assessment of the spleen") && said.contains("The spleen is bright"));
        QVERIFY2(!said.contains(QRegularExpression("liver|biliary|steatosis|gallbladder",
                                                   QRegularExpression::CaseInsensitiveOption)),
                 qPrintable(said));
        const std::string structured = report.dicom(render, decoder).at(0).second;
        QVERIFY(structured.find("SPLEEN1") != std::string::npos
                && structured.find("78961009") != std::string::npos);

        exportStudies(library, {id}, scratch / "identified", {});
        exportStudies({exportStudyOf(labelsOf(library, id))}, {scratch / "research"}, decoder, {});
        for (const char *folder : {"identified", "research"}) {
            const Table table = readTable(scratch / folder / "manifest.csv", "file");
            QCOMPARE(table.text(0, "bright_spleen") + table.text(0, "biliary_atresia"), "1");
        }
        QCOMPARE(readTable(scratch / "identified/studies.csv", "study").text(0, "model_grade"),
                 "positive");
    }
};

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    ThirdTaskTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ThirdTaskTest.moc"
