#include "core/evaluation/AgreementEvaluation.h"
#include "core/evaluation/RocEvaluation.h"
#include "core/tables/TableFile.h"
#include "core/tasks/Questions.h"
#include "core/tasks/gallbladder/GallbladderEvaluation.h"
#include "core/tasks/liver/LiverEvaluation.h"
#include "core/tasks/liver/Reliability.h"
#include "tests/support/Support.h"

#include <format>

using namespace sonograde;
using namespace sonograde::test;

namespace {

Table tableFrom(const std::string &text)
{
    const Scratch scratch;
    return readTable(scratch.write("t.csv", text), text.substr(0, text.find_first_of(",;")));
}

RocQuestion asking(std::vector<std::string> scores = {"s"})
{
    RocQuestion question;
    question.truth = "t";
    question.scores = std::move(scores);
    return question;
}

Json roc(const std::string &text, const RocQuestion &question = asking())
{
    return jsonOf(evaluateRoc(tableFrom(text), question));
}

std::string notesOf(const Json &result)
{
    std::vector<std::string> codes;
    for (const Json &note : result.at("notes"))
        codes.push_back(note.at("code"));
    return joined(codes);
}

/// The first row of a table that has all these values.
Json rowOf(const Json &table, const Json &wanted)
{
    for (const Json &row : table) {
        if (std::ranges::all_of(wanted.items(), [&](const auto &each) {
                return row.at(each.key()) == each.value();
            }))
            return row;
    }
    return {};
}

} // namespace

class EvaluationTest : public QObject
{
    Q_OBJECT

private slots:
    void theTruthIsUnderstoodOrAskedFor()
    {
        // Three of the four pairs are in order.
        for (const char *text :
             {"t,s\n0,.1\n1,.3\n0,.4\n1,.8", "t,s\nNo,.1\nYES,.3\nno ,.4\nyes,.8",
              "t;s\nFALSE;10 %\nTRUE;30%\n0,0;0,4\n1;80%"})
            QCOMPARE(roc(text).at("curves").at(0).at("auc"), 0.75);
        const char *named = "t,s\nGood,.1\nPoor,.3\ngood,.4\npoor,.8";
        QCOMPARE(errorOf([&] { roc(named); }), "positive-unknown");
        QCOMPARE(errorOf([] { roc("t,s\n1,.1\n2,.3"); }), "positive-unknown");
        RocQuestion question = asking();
        question.positive = "GOOD";
        QCOMPARE(roc(named, question).at("curves").at(0).at("auc"), 0.25);
        question.positive = "bad";
        QCOMPARE(errorOf([&] { roc(named, question); }), "positive-absent");
        question = asking();
        question.atLeast = 2;
        QCOMPARE(roc("t,s\nmild,.1\nsevere,.3\n0,.4\n2,.8", question).at("curves").at(0).at("auc"),
                 0.75);
        QCOMPARE(errorOf([] { roc("t,s,reference\n1,.1,reader-after-model\n0,.3,"); }),
                 "label-after-model");
    }

    void aThirdTruthValueIsMissingOrRefusedAndNeverNegative()
    {
        const std::string cases = "t,s\n0,.1\n1,.3\n0,.4\n1,.8\n";
        RocQuestion question = asking();
        for (const bool named : {false, true}) {
            question.positive = named ? std::optional<std::string>("1") : std::nullopt;
            const Json result = roc(cases + ".,.9\n#NULL!,.9\n1,.\n0,#DIV/0!", question);
            QCOMPARE(result.at("curves").at(0).at("n"), 4);
            QCOMPARE(result.at("curves").at(0).at("auc"), 0.75);
            QCOMPARE(errorOf([&] { roc(cases + "99,.9\n99,.9\n99,.9", question); }),
                     "third-truth-value");
        }
        question.positive = "poor";
        const char *three = "t,s\ngood,.1\npoor,.3\nGood,.2\nfair,.4\ngood,.2\npoor,.8";
        try {
            roc(three, question);
            QFAIL("A third value was taken as negative");
        } catch (const Error &error) {
            QCOMPARE(error.reason().arguments.at(1), "5");
            QCOMPARE(error.reason().arguments.back(), "\"fair\"");
        }
        question.negatives = {"good", "fair"};
        QCOMPARE(roc(three, question).at("curves").at(0).at("auc"), 7.0 / 8);
    }

    void aTablesNotesReachTheFindings()
    {
        Table table = tableFrom("id,t,s,trained_on\na,0,.1,0\nb,1,.3,0\nc,0,.4,0\nd,1,.8,0\n"
                                "Mean,.5,.4,\nSD,.58,.29,");
        const Json result = jsonOf(evaluate(Evaluation::Roc, table, asking()));
        QCOMPARE(result.at("curves").at(0).at("n"), 4);
        QCOMPARE(notesOf(result), "summary-rows-left-out");
    }

    void aPatientWhoWasTrainedOnIsLeftOutWholeWhateverTheirColumn()
    {
        Table table = tableFrom(
            "mrn,t,s,trained_on\na,1,.9,1\na,1,.9,0\nb,1,.2,0\nc,1,.6,0\nd,0,.3,0\ne,0,.5,0");
        RocQuestion question = asking();
        question.patient = "mrn";
        const Json curve = jsonOf(evaluate(Evaluation::Roc, table, question)).at("curves").at(0);
        QCOMPARE(curve.at("n"), 4);
        QCOMPARE(curve.at("auc"), 0.5);
    }

    void aManifestsReaderColumnHoldsNamesAndNotCalls()
    {
        const Json result = jsonOf(evaluateGallbladder(
            tableFrom("patient,biliary_atresia,score,reader\n1,1,.9,A\n2,0,.1,B"), {}));
        QCOMPARE(result.at("accuracy").at(0).at("sensitivity"), 1.0);
    }

    void missingValuesAreCountedAndNeverZero()
    {
        const Json result =
            roc("t,s,u\n0,.1,.2\n1,.3,NA\n0,.4,.1\n1,.8,.9\n1,,.3\n,.9,.9\n0,.2,.5\n1,.9,.6",
                asking({"s", "u"}));
        QCOMPARE(result.at("curves").at(0).at("n"), 6);
        COMPARE_NEAR(result.at("curves").at(0).at("auc").get<double>(), 8.0 / 9, 1e-12);
        QCOMPARE(result.at("comparisons").at(0).at("n"), 5);
        QCOMPARE(result.at("notes").at(0).at("text"), "Rows left out because t is missing: 1.");
        QCOMPARE(result.at("notes").at(1).at("text"), "Rows left out because s is missing: 1.");
    }

    void whatCannotBeCalculatedIsExplained()
    {
        QCOMPARE(errorOf([] { roc("t,s\n1,.1\n1,.3"); }), "one-class");
        QCOMPARE(errorOf([] { roc("t,s\n1,NA\n0,"); }), "table-bad-value");
        const Json single = roc("t,s\n1,.3\n0,.1\n0,.2\n0,.4");
        QVERIFY(single.at("curves").at(0).at("ci").is_null());
        QCOMPARE(notesOf(single), "no-interval");
        const Json constant = roc("t,s,u\n1,5,5\n1,5,5\n0,5,5\n0,5,5", asking({"s", "u"}));
        QCOMPARE(constant.at("curves").at(0).at("auc"), 0.5);
        QVERIFY(constant.at("comparisons").at(0).at("p").is_null());
        QCOMPARE(notesOf(constant), "constant-score, constant-score, no-variance");
        QCOMPARE(notesOf(roc("t,s\n1,3\n1,4\n0,1\n0,2")), "perfect-separation");
        QCOMPARE(errorOf([] { evaluateAgreement(tableFrom("a,b\n1,2\n3,4"), {{}, "a", "b"}); }),
                 "too-few-cases");
        const Json same =
            jsonOf(evaluateAgreement(tableFrom("a,b\n1,1\n1,1\n1,1"), {{}, "a", "b"}));
        QCOMPARE(same.at("limits"), Json({0.0, 0.0}));
    }

    void copiesOfAnImageDoNotNarrowTheInterval()
    {
        std::string text = "t,s,patient\n";
        for (int row = 0; row < 600; ++row)
            text += std::format("{},{},{:03}\n", row % 2, row % 60 * 37 % 50 + 15 * (row % 2),
                                row % 60);
        RocQuestion question = asking();
        const Json images = roc(text, question).at("curves").at(0);
        question.by = "patient";
        const Json patients = roc(text, question).at("curves").at(0);
        QCOMPARE(images.at("interval"), "bootstrap");
        QCOMPARE(patients.at("n"), 60);
        for (const int end : {0, 1})
            COMPARE_NEAR(images.at("ci").at(end).get<double>(),
                         patients.at("ci").at(end).get<double>(), 0.02);
        QCOMPARE(errorOf([&] { roc("t,s,patient\n0,1,a\n1,2,A\n1,2,b", question); }),
                 "conflicting-labels");
        QCOMPARE(roc("t,s,patient\n0,1,7\n1,2,007", question).at("curves").at(0).at("n"), 2);
    }

    void blandAndAltmansPeakFlowsAreReproduced()
    {
        // The Lancet, 1986: a mean difference of -2.1 l/min, with a deviation of 38.8.
        const std::array wright{494, 395, 516, 434, 476, 557, 413, 442, 650,
                                433, 417, 656, 267, 478, 178, 423, 427};
        const std::array mini{512, 430, 520, 428, 500, 600, 364, 380, 658,
                              445, 432, 626, 260, 477, 259, 350, 451};
        std::string text = "a,b\n";
        for (std::size_t i = 0; i < wright.size(); ++i)
            text += std::format("{},{}\n", wright.at(i), mini.at(i));
        const Json result = jsonOf(evaluateAgreement(tableFrom(text), {{}, "a", "b"}));
        QCOMPARE(std::format("{} {:.1f} {:.1f} {:.1f} {:.1f}", result.at("n").get<int>(),
                             result.at("bias").get<double>(), result.at("sd").get<double>(),
                             result.at("limits").at(0).get<double>(),
                             result.at("limits").at(1).get<double>()),
                 "17 -2.1 38.8 -78.1 73.9");
    }

    void aKnownSpreadAndAKnownBiasAreRecovered()
    {
        // Each group's three images lie 0.02 apart, which is also their deviation. B reads 0.1
        // more.
        std::string text = "patient,scanner,view,acquisition,score\n";
        for (int row = 0; row < 12 * 2 * 2 * 3; ++row) {
            const int scanner = row / 6 % 2;
            const std::string line = std::format(
                "{},{:c},{},{},{}\n", row / 12, 'A' + scanner, row / 3 % 2 ? "c" : "d", row,
                0.1 + 0.05 * std::floor(row / 12.0) + 0.1 * scanner + 0.02 * (row % 3));
            text += line + line; // Two frames of one loop.
        }
        const Json repeat = jsonOf(evaluateRepeatability(tableFrom(text), {}));
        const Json group = rowOf(repeat.at("pooled_coefficient"), {{"group", "RLL"}});
        QCOMPARE(group.at("patients"), 12);
        COMPARE_NEAR(group.at("k2").get<double>(), 1.96 * 0.02, 1e-5);
        COMPARE_NEAR(rowOf(repeat.at("pooled_coefficient"), {{"group", "All View Groups"}})
                         .at("k1")
                         .get<double>(),
                     1.96 * 0.02, 1e-5);
        COMPARE_NEAR(repeat.at("maximum_coefficient").at(0).at("k2").get<double>(),
                     1.96 * 0.02 / 0.8862, 1e-5);

        const Json pair = jsonOf(evaluateScanners(tableFrom(text), {})).at("agreement").at(0);
        QCOMPARE(pair.at("scanners"), "A − B");
        COMPARE_NEAR(pair.at("bias").get<double>(), -0.1, 1e-9);
        QCOMPARE(pair.at("agreement"), 0.0);
    }

    void framesOfOneLoopAndVisitsOnOtherDaysAreNotRepeats()
    {
        QCOMPARE(errorOf([] {
                     evaluateRepeatability(
                         readTable(sourceFolder() / "models/liver/scores.csv", "file"), {});
                 }),
                 "too-few-cases");
        std::string text = "patient,scanner,date,score\n";
        for (int row = 0; row < 60; ++row)
            text +=
                std::format("{},{},2026-01-0{},0.{}\n", row / 6, row % 2, 1 + row % 2, row + 10);
        QCOMPARE(errorOf([&] { evaluateScanners(tableFrom(text), {}); }), "too-few-cases");
    }

    void withoutDatesOnlyStudiesOfOneVisitArePaired()
    {
        const auto table = [](bool namedByScanner) {
            std::string text = "patient,study,scanner,score\n";
            for (int row = 0; row < 5 * 12; ++row)
                text += std::format("{},{},{},0.{}\n", row / 12, row % (namedByScanner ? 4 : 2),
                                    row % 4 / 2, 10 + 50 * (row % 2) + row % 7);
            return tableFrom(text);
        };
        QCOMPARE(jsonOf(evaluateScanners(table(false), {})).at("agreement").at(0).at("n"), 10);
        QCOMPARE(errorOf([&] { evaluateScanners(table(true), {}); }), "table-bad-value");
    }

    void percentagesAreComparedWithFractionsAsFractions()
    {
        COMPARE_NEAR(
            jsonOf(evaluateAgreement(tableFrom("a,b\n85%,0.8\n15%,0.1\n55%,0.5"), {{}, "a", "b"}))
                .at("bias")
                .get<double>(),
            0.05, 1e-12);
        COMPARE_NEAR(
            jsonOf(evaluateAgreement(tableFrom("a,b\n85%,80\n15%,10\n55%,50"), {{}, "a", "b"}))
                .at("bias")
                .get<double>(),
            5, 1e-12);
    }

    void imagesLeftOutForWantOfAViewAreCounted()
    {
        const Json result = jsonOf(
            evaluateLiver(tableFrom("patient,view,grade,score\n1,d,0,.1\n1,,0,.9\n2,d,1,.4"), {}));
        QCOMPARE(result.at("notes").at(0).at("text"), "Rows left out because view is missing: 1.");
    }

    void theTwoSettingsCountTheStudiesThatLiCounted()
    {
        // Odd patients lack the left lobe, and every fourth has a CAP that ranks them backwards.
        std::string text = "patient,view,fat_percent,cap,score\n";
        for (int patient = 0; patient < 16; ++patient) {
            for (const char view : std::string(patient % 2 ? "accccddeeff" : "aabbccccddeeff"))
                text +=
                    std::format("{},{},{},{},{}\n", patient, view, 6 * patient,
                                patient % 4 ? "" : std::to_string(400 - patient), 0.05 * patient);
        }
        const Json result = jsonOf(evaluateLiver(tableFrom(text), {}));
        QCOMPARE(rowOf(result.at("individual"), {{"group", "LLL"}}).at("n"), 8);
        const Json subcostal =
            rowOf(result.at("individual"), {{"group", "SC"}, {"finding", "Fat ≥ 66%"}});
        QCOMPARE(std::pair(subcostal.at("n").get<int>(), subcostal.at("positives").get<int>()),
                 std::pair(16, 5));
        QCOMPARE(rowOf(result.at("complete"), {{"group", "SC"}}).at("n"), 8);
        const Json cap =
            rowOf(result.at("cap"), {{"group", "All View Groups"}, {"finding", "Fat ≥ 33%"}});
        QCOMPARE(Json({cap.at("n"), cap.at("auc"), cap.at("cap_auc")}), Json({4, 1.0, 0.0}));
    }

    void onlyAReferenceIsTakenForOne()
    {
        const char *mri =
            "patient,fat_percent,reference,score\n1,3,pdff,.1\n2,9,pdff,.4\n3,20,pdff,.3";
        QCOMPARE(errorOf([&] { evaluateLiver(tableFrom(mri), {}); }), "table-bad-value");
        LiverQuestion question;
        question.fatCutoffs = {6.4, 17.4, 22.1};
        QCOMPARE(jsonOf(evaluateLiver(tableFrom(mri), question)).at("individual").at(1).at("auc"),
                 0.5);
        QCOMPARE(errorOf([] {
                     evaluateLiver(
                         tableFrom("study,grade,model_checksum,score\n1,none,x,.1\n2,mild,x,.4"),
                         {});
                 }),
                 "table-missing-column");
    }

    void aTiedVoteIsDiseaseAndAClipVotesOnce()
    {
        const Json result = jsonOf(evaluateReaders(
            tableFrom("patient,biliary_atresia,acquisition,selected,score,reader_a,attention\n"
                      "1,1,,,.1,0,on\n1,1,,yes,.6,0,on\n"                      // A tie.
                      "2,1,,,.2,1,off\n"                                       // Only the reader.
                      "3,0,c,,.9,0,\n3,0,c,,.8,0,\n3,0,,,.1,0,\n3,0,,,.1,0,\n" // One against two.
                      "4,0,,,.3,1,on\n"),
            {}));
        const auto figures = [&](const char *level, const char *by) {
            const Json row = rowOf(result.at("accuracy"), {{"level", level}, {"by", by}});
            return std::format("{} {} {}", row.at("n").get<int>(),
                               row.at("sensitivity").get<double>(),
                               row.at("specificity").get<double>());
        };
        QCOMPARE(figures("Image", "Model"), std::format("7 {} 0.75", 1.0 / 3));
        QCOMPARE(figures("Patient, vote", "Model"), "4 0.5 1");
        QCOMPARE(figures("Patient, one image", "Model"), "4 0.5 0.5");
        QCOMPARE(figures("Patient, vote", "reader_a"), "4 0.5 0.5");
        QCOMPARE(figures("Patient, vote", "reader_a + model"), "4 1 0.5");
        QCOMPARE(
            rowOf(result.at("attention"), {{"model", "Wrong"}, {"diagnosis", "Total"}}).at("share"),
            0.5);
        QCOMPARE(errorOf([] {
                     evaluateGallbladder(tableFrom("patient,biliary_atresia,score\n1,1,85\n2,0,10"),
                                         {});
                 }),
                 "table-bad-value");
    }
};

QTEST_GUILESS_MAIN(EvaluationTest)
#include "EvaluationTest.moc"
