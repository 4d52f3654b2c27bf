#include "core/tables/TableFile.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"
#include "ui/report/EvaluationReport.h"

#include <QTextDocument>

#include <format>

using namespace sonograde;
using namespace sonograde::test;

class EvaluateTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qunsetenv("DISPLAY"); }

    void theBundledModelsScoresGiveItsCardsFiguresAndAReport()
    {
        const Scratch scratch;
        const std::vector<std::string> command{
            "evaluate", "liver",         sourceFolder() / "models/liver/scores.csv",
            "--out",    scratch / "out", "--json"};
        const Run result = run(command);
        QVERIFY2(result.status == 0, result.err.c_str());
        const Json card = readJson(sourceFolder() / "models/liver/model.json").at("results");
        for (const int boundary : {0, 1, 2}) {
            COMPARE_NEAR(result.json().at("individual").at(boundary).at("auc").get<double>(),
                         card.at("thresholds").at(boundary).at("auc").get<double>(), 1e-9);
        }
        QCOMPARE(result.json().at("graded").at(0).at("n"), card.at("graded").at("patients"));
        QCOMPARE(readJson(scratch / "out/results.json").at("individual"),
                 result.json().at("individual"));
        COMPARE_NEAR(readTable(scratch / "out/individual.csv", "auc").number(0, "auc_low").value(),
                     card.at("thresholds").at(0).at("ci").at("low").get<double>(), 1e-9);

        for (const char *name : {"report.pdf", "roc-individual-all.pdf"}) {
            const std::string pdf = readFile(scratch / "out" / name);
            QVERIFY2(pdf.starts_with("%PDF") && pdf.find("/Subtype /Image") == std::string::npos,
                     name);
        }
        const cv::Mat chart =
            cv::imread(scratch / "out/roc-individual-all.png", cv::IMREAD_GRAYSCALE);
        COMPARE_NEAR(chart.cols, 89 / 25.4 * 600, 1);
        COMPARE_NEAR(cv::countNonZero(chart < 160) / static_cast<double>(chart.total()), 0.04,
                     0.03);
        QVERIFY(run(command).err.find("--force") != std::string::npos);
    }

    void onlyATableWithFoldsIsCalledOutOfFold()
    {
        const Scratch scratch;
        const fs::path bundled = sourceFolder() / "models/liver/scores.csv";
        Table table = readTable(bundled, "fold");
        table.setColumn("fold", std::vector<std::string>(table.size()));
        writeTable(scratch / "predicted.csv", table);
        for (const fs::path &file : {bundled, scratch / "predicted.csv"}) {
            const Run result = run({"evaluate", "liver", file, "--replicates", "200"});
            QCOMPARE(result.status, 0);
            QCOMPARE(result.out.find("out of fold") != std::string::npos, file == bundled);
        }
    }

    void everyCommandWritesItsChartsAndKeepsNamesAsText()
    {
        const Scratch scratch;
        std::string text = "patient,scanner,view,biliary_atresia,grade,score,=<b>u</b>,reader_a\n";
        for (int row = 0; row < 12 * 6; ++row) {
            const int patient = row / 6;
            text += std::format("{},{},c,{},{},{},{},{}\n", patient, row % 2 ? "../x" : "=1+1",
                                patient % 2, patient % 4,
                                0.2 + 0.1 * (patient % 4) + 0.01 * (row * 7 % 31), row * 5 % 17,
                                patient % 3 % 2);
        }
        const std::string table = scratch.write("t.csv", text);
        const std::vector<std::pair<std::vector<std::string>, const char *>> commands{
            {{"roc", table, "--truth", "grade", "--at-least", "2", "--score", "score", "=<b>u</b>",
              "--subgroup", "scanner"},
             "roc-subgroups-2"},
            {{"agreement", table, "--a", "score", "--b", "=<b>u</b>"}, "bland-altman-regression"},
            {{"repeatability", table}, "repeatability-rll"},
            {{"scanners", table}, "scanners-all"},
            {{"gallbladder", table, "--subgroup", "scanner"}, "roc-subgroup-4"},
            {{"readers", table}, "roc-accuracy-single"}};
        for (auto [command, figure] : commands) {
            const fs::path out = scratch / command.front();
            command.insert(command.begin(), "evaluate");
            command.insert(command.end(), {"--out", out, "--replicates", "200"});
            const Run result = run(command);
            QVERIFY2(result.status == 0 && result.out.find("nan") == std::string::npos,
                     (result.out + result.err).c_str());
            QVERIFY2(fs::exists(out / (std::string(figure) + ".pdf"))
                         && fs::exists(out / "report.pdf"),
                     figure);
        }
        QVERIFY(readFile(scratch / "roc/curves.csv").find("\n'=<b>u</b>,") != std::string::npos);

        const ResultTable markup{
            "t", "t", {{"a", "<i>a</i>"}}, {}, {{QString("<b>O'Brien</b> %1")}}};
        QTextDocument document;
        document.setHtml(tableMarkup(markup, markup.rows));
        QCOMPARE(document.toPlainText().simplified(), "<i>a</i> <b>O'Brien</b> %1");
    }

    void theTableBeingReadIsNeverOverwritten()
    {
        const Scratch scratch;
        const std::string table = scratch.write("curves.csv", "t,s\n0,1\n1,2\n0,3\n1,4\n");
        QCOMPARE(run({"evaluate", "roc", table, "--truth", "t", "--score", "s", "--out",
                      scratch.path(), "--force"})
                     .status,
                 1);
        QVERIFY(readFile(table).starts_with("t,s"));
        QCOMPARE(run({"evaluate", "roc", table, "--truth", "t"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(EvaluateTest)
#include "EvaluateTest.moc"
