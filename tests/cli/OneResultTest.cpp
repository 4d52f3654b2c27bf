// The runner, the library and a manifest give one study one result, and one set of labels.
#include "core/annotation/Cohorts.h"
#include "core/annotation/ManifestImport.h"
#include "core/base/File.h"
#include "core/exchange/ExportInput.h"
#include "core/library/Case.h"
#include "core/library/Export.h"
#include "core/tables/TableFile.h"
#include "core/tasks/Tasks.h"
#include "tests/support/Commands.h"
#include "tests/support/Copies.h"
#include "tests/support/DicomBuilder.h"

#include <opencv2/imgproc.hpp>
#include <rapidcheck.h>

using namespace sonograde;
using namespace sonograde::test;

class OneResultTest : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    Decoder m_decoder;
    ModelCache m_cache;

    fs::path at(const fs::path &name) const { return *m_scratch / name; }
    Run library(const Words &words) const
    {
        return run(Words{"library", "--library", at("library")} + words + Words{"--json"});
    }
    cv::Mat frameOf(const fs::path &file)
    {
        return m_decoder.frame(m_decoder.describe({file}).image, 0);
    }

    /// One of a simulated adult's files, in the right liver lobe.
    fs::path writeClip(int number, const std::vector<cv::Mat> &frames) const
    {
        cv::Mat stacked;
        cv::vconcat(frames, stacked);
        fs::create_directories(at("in"));
        return DicomBuilder(frames.front().size(), "MONOCHROME2", static_cast<int>(frames.size()))
            .set(DCM_PatientID, "P-1")
            .set(DCM_StudyInstanceUID, "2.25.1")
            .set(DCM_InstanceNumber, std::to_string(number))
            .set(DCM_SyntheticData, "YES")
            .set(DCM_ViewName, "LI VIEW c")
            .pixels(stacked)
            .save(at("in") / std::format("{}.dcm", number));
    }
    void edit(const std::function<void(Marks &)> &change) const
    {
        Library stored(at("library"));
        const Marks before = stored.record(1).marks;
        Marks after = before;
        change(after);
        stored.changeMarks(1, before, after);
    }
    static std::string verdictOf(const Json &result)
    {
        return result.at("status").get<std::string>() + ' '
               + (result.at("grade").is_null() ? "" : result.at("grade").get<std::string>());
    }
    Table predict(const fs::path &manifest, const char *model = "demo") const
    {
        run({"predict", "--model", model, "--manifest", manifest, "--out", at("scores.csv"),
             "--force"});
        return readTable(at("scores.csv"), "file");
    }
    /// Of the library as it is, and of `predict` on the labels that it exports.
    std::pair<std::string, std::string> storedAndPredicted()
    {
        const Library stored(at("library"));
        Case open(stored.record(1));
        open.take(scoreRecord(open, {}, m_cache, m_decoder, {}));
        fs::remove_all(at("out"));
        exportLabels(stored, {}, at("out"), {});
        const Table scores = predict(at("out/manifest.csv"));
        return {verdictOf(toJson(open.result)),
                scores.text(0, "model_status") + ' ' + scores.text(0, "model_grade")};
    }

private slots:
    void init() { m_scratch.emplace(); }

    void scoreTheLibraryAndPredictAgree()
    {
        // Livers of three grades, and blank frames. A clip's frames share a size, so the dual
        // screens, which are wider, have a pool of their own.
        std::map<int, std::vector<cv::Mat>> pools;
        for (const int patient : {1, 2, 4}) {
            for (const fs::path &file : demoFiles(patient)) {
                const cv::Mat frame = frameOf(file);
                if (patient == 1 || pools[frame.cols].size() < 17)
                    pools[frame.cols].push_back(frame);
            }
        }
        QCOMPARE(pools.size(), 2U);
        for (auto &[width, pool] : pools) {
            for (const int level : {0, 255})
                pool.emplace_back(pool.front().size(), CV_8U, cv::Scalar(level));
        }

        std::set<std::string> verdicts;
        bool anyPanelRow = false;
        rc::detail::TestParams parameters;
        parameters.seed = 1;
        parameters.maxSuccess = 10;
        parameters.disableShrinking = true;
        const auto outcome = rc::detail::checkTestable(
            [&] {
                const auto below = [](std::size_t end) {
                    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(end)));
                };
                m_scratch.emplace();
                const int images = 3 + below(3);
                for (int number = 0; number < images; ++number) {
                    const auto &pool = (below(3) == 0 ? *pools.rbegin() : *pools.begin()).second;
                    std::vector<cv::Mat> frames(below(2) == 0 ? 1 : 2 + below(2));
                    std::ranges::generate(frames, [&] { return pool.at(below(pool.size())); });
                    writeClip(number, frames);
                }
                library({"import", at("in")});
                const Json direct = run({"score", at("in"), "--json"}).json().at("studies").at(0);
                const auto [stored, predicted] = storedAndPredicted();
                RC_ASSERT(verdictOf(direct) == stored);
                RC_ASSERT(stored == predicted);
                verdicts.insert(stored);

                Case open(Library(at("library")).record(1));
                open.take(scoreRecord(open, {}, m_cache, m_decoder, {}));
                edit([&](Marks &marks) {
                    for (const ScoredPanel &panel : open.scored.panels) {
                        if (below(4) == 0)
                            marks.beamChoices[below(3) == 0 ? panel.place().wholeClip()
                                                            : panel.place()] = Choice::Exclude;
                    }
                });
                const auto [storedAfter, predictedAfter] = storedAndPredicted();
                RC_ASSERT(storedAfter == predictedAfter);
                verdicts.insert(storedAfter);
                anyPanelRow =
                    anyPanelRow || readTable(at("out/manifest.csv"), "file").find("panel_side");
            },
            rc::detail::TestMetadata{}, parameters);
        std::ostringstream message;
        rc::detail::printResultMessage(outcome, message);
        QVERIFY2(outcome.is<rc::detail::SuccessResult>(), message.str().c_str());
        qInfo("%s", joined(verdicts).c_str());
        // The studies must have been varied enough to tell.
        QCOMPARE_GE(verdicts.size(), 3U);
        QVERIFY(anyPanelRow);
    }

    void aBlackFrameChangesNeitherScoreNorPredict()
    {
        NEEDS_REAL_DATA();
        std::vector<cv::Mat> frames;
        for (const char *name : {"00.png", "03.png", "06.png", "09.png"})
            cv::extractChannel(frameOf(realData("liver-biopsy/p30") / name), frames.emplace_back(),
                               0);
        frames.emplace_back(frames.front().size(), CV_8U, cv::Scalar(0));
        const fs::path file = writeClip(0, frames);
        copyWith(file, file, {{DCM_SyntheticData, ""}});
        const Json direct =
            run({"score", file, "--view", "LKC", "--json"}).json().at("studies").at(0);
        const Table scores =
            predict(m_scratch->write("in/list.csv", "file,view\n0.dcm,LKC\n"), "liver");
        QCOMPARE(direct.at("status").get<std::string>(), "graded");
        QCOMPARE(scores.text(0, "model_grade"), direct.at("grade").get<std::string>());
        COMPARE_NEAR(scores.number(0, "score").value(), direct.at("score").get<double>(), 1e-5);
    }

    void anUnboxedInfantHasOneTaskEverywhere()
    {
        const fs::path infant = demoFiles(11).front();
        library({"import", infant});
        QCOMPARE(library({"score"}).json().at("studies").at(0).at("result").at("task").dump(),
                 R"("gallbladder")");
        QCOMPARE(run({"score", infant, "--json"}).json().at("studies").at(0).at("task").dump(),
                 R"("gallbladder")");
    }

    void everyExportHasTheLabelsOfTheAnnotatePage()
    {
        library({"import", demoFiles(healthyLiver).front()});
        Library stored(at("library"));
        addAnnotations(stored, {{{1}, LabelKind::Grade, "A", Role::Reader, "mild"},
                                {{1, 0}, LabelKind::View, "A", Role::Reader, "f"},
                                {{1, 0}, LabelKind::Qualifying, "A", Role::Reader, "yes"}});
        library({"export", at("identified")});
        exportStudies({exportStudyOf(labelsOf(stored, 1))}, {at("research")}, m_decoder, {});
        for (const char *folder : {"identified", "research"}) {
            const Table table = readTable(at(folder) / "manifest.csv", "file");
            QCOMPARE(joined(std::array{table.text(0, "grade"), table.text(0, "view"),
                                       table.text(0, "qualifying")}),
                     "mild, f, 1");
        }
        QCOMPARE(readTable(at("identified/studies.csv"), "study").text(0, "grade"), "mild");
    }

    void anExcludedFrameCostsOnlyItself()
    {
        const auto files = demoFiles(healthyLiver);
        library({"import",
                 writeClip(0, {frameOf(files.at(4)), frameOf(files.at(5)), frameOf(files.at(6))})});
        edit([](Marks &marks) {
            marks.reference.histologyPercent = 2;
            marks.beamChoices[{0, 1}] = Choice::Exclude;
        });
        const Table cohort = cohortOf(Library(at("library")), {liverTask}, {}).table;
        QCOMPARE(cohort.size(), 2U);
        QCOMPARE(cohort.text(0, "frame") + cohort.text(1, "frame"), "02");

        library({"labels", at("out")});
        run({"deidentify", "--manifest", at("out/manifest.csv"), "--out", at("shared")});
        Library other(at("other"), Library::CreateIfMissing);
        importManifest(other, at("shared/manifest.csv"), m_decoder, {});
        QCOMPARE(other.record(1).marks.choiceAt({0, 1}), Choice::Exclude);
        QCOMPARE(other.record(1).marks.choiceAt({0, 2}), Choice::Automatic);
    }

    void anOutlineIsALabel()
    {
        copyWith(demoFiles(healthyLiver).front(), at("in/a.dcm"));
        const std::string outlines = "liver 10 20 400.5 20 250 360; kidney 1 2 3 4 5 9";
        library({"import", m_scratch->write("in/list.csv", "file,patient,organ_outlines\na.dcm,p,"
                                                               + outlines + '\n')});
        const Labels labels = labelsOf(Library(at("library")), 1).rows.at(0);
        QCOMPARE(labels.outlines.at(0).corners.at(1), (Point{400.5, 20}));
        QCOMPARE(labels.outlines.at(1).organ, Organ::Kidney);
        library({"export", at("out")});
        run({"deidentify", "--manifest", at("out/manifest.csv"), "--out", at("shared")});
        QCOMPARE(readTable(at("shared/manifest.csv"), "file").text(0, "organ_outlines"), outlines);
        const fs::path named =
            m_scratch->write("in/list.csv", "file,organ_outlines\na.dcm,Smith 1 2 3 4 5 9\n");
        QCOMPARE(run({"deidentify", "--manifest", named, "--out", at("refused")}).status, 1);
    }

    void theRunnerGivesTheSignedReportOrElseADraft()
    {
        NEEDS_TOOL("pdftotext");
        fs::copy(sourceFolder() / "tests/fixtures/0.1.0/library", at("library"),
                 fs::copy_options::recursive);
        const Json first =
            library({"report", "1", "--out", at("signed.pdf"), "--dicom", at("dicom")}).json();
        QVERIFY(first.at("signed") == true
                && pdfText(at("signed.pdf")).contains("Signed by Reader A"));
        QCOMPARE(first.at("dicom").size(), 1U); // Release 0.1.0 kept only the PDF.
        QVERIFY(readFile(filesUnder(at("dicom")).at(0)).find(readFile(at("signed.pdf")))
                != std::string::npos);

        edit([](Marks &marks) { marks.conclusion = "Second thoughts."; });
        QCOMPARE(library({"report", "1", "--out", at("signed.pdf")}).status, 1);
        QCOMPARE(library({"report", "1", "--out", at("draft.pdf"), "--dicom", at("dicom")})
                     .json()
                     .at("dicom")
                     .size(),
                 5U);
        for (const char *words :
             {"DRAFT", "Second thoughts.", "It replaces version 1", "Fat in the biopsy 2%", " mm"})
            QVERIFY2(pdfText(at("draft.pdf")).contains(words), words);
        library({"report", "1", "--signed", "1", "--out", at("again.pdf")});
        QCOMPARE(readFile(at("again.pdf")), readFile(at("signed.pdf")));
    }
};

QTEST_GUILESS_MAIN(OneResultTest)
#include "OneResultTest.moc"
