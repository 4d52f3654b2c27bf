#include "core/tables/TableFile.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <format>

using namespace sonograde;
using namespace sonograde::test;

namespace {

Json firstStudy(std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), {"score", "--json"});
    return run(arguments).json().at("studies").at(0);
}

} // namespace

class RunnerTest : public QObject
{
    Q_OBJECT

private slots:
    void realPatientsAreGradedAsTheirBiopsiesWere()
    {
        NEEDS_REAL_DATA();
        const Json fatty = firstStudy({realData("liver-biopsy/p26"), "--view", "LKC"});
        QCOMPARE(fatty.at("status"), "graded");
        QCOMPARE_GT(fatty.at("score").get<double>(), 0.55);
        QCOMPARE(fatty.at("groups").at(0).at("images"), 10);
        QCOMPARE(fatty.at("model").at("checksum").get<std::string>().size(), 64U);
        const Json lean = firstStudy({realData("liver-biopsy/p04"), "--view", "LKC"});
        QCOMPARE(lean.at("grade"), "none");
        QCOMPARE_LT(lean.at("score").get<double>(), 0.25);
        QCOMPARE(firstStudy({realData("liver-biopsy/p04")}).at("status"), "provisional");
    }

    void theSamePixelsGiveTheSameScoreInAnyForm()
    {
        NEEDS_REAL_DATA();
        const Scratch scratch;
        cv::Mat loop;
        for (int frame = 0; frame < 10; ++frame) {
            const fs::path picture = realData(std::format("liver-biopsy/p26/{:02}.png", frame));
            const cv::Mat colour = cv::imread(picture);
            DicomBuilder(colour.size(), "RGB")
                .pixels(colour)
                .save(scratch / "stills" / picture.stem());
            loop.push_back(cv::imread(picture, cv::IMREAD_GRAYSCALE));
        }
        DicomBuilder({loop.cols, loop.rows / 10}, "MONOCHROME2", 10)
            .pixels(loop)
            .save(scratch / "loop");
        const Json pictures = firstStudy({realData("liver-biopsy/p26"), "--view", "d"});
        for (const char *form : {"stills", "loop"}) {
            const Json dicom = firstStudy({scratch / form, "--view", "d"});
            QCOMPARE(dicom.at("score").get<double>(), pictures.at("score").get<double>());
            QCOMPARE(dicom.at("grade"), pictures.at("grade"));
        }

        scratch.write("m.csv", "file\nloop\n");
        QCOMPARE(run({"predict", "--model", "liver", "--manifest", scratch / "m.csv", "--out",
                      scratch / "p.csv"})
                     .status,
                 0);
        COMPARE_NEAR(readTable(scratch / "p.csv", "file").number(0, "score").value(),
                     pictures.at("score").get<double>(), 1e-6);
    }

    void otherOrgansAndScannersGetNoGrade()
    {
        NEEDS_REAL_DATA();
        const Json result = run({"score", "--json", "--each", "--view", "LKC",
                                 realData("not-liver"), realData("dual-beam")})
                                .json();
        QCOMPARE(result.at("studies").size(), 52U + 24U);
        for (const Json &study : result.at("studies"))
            QVERIFY2(study.at("status") == "withheld" && study.at("calibrated") == false,
                     study.at("id").dump().c_str());
    }

    void theDemoModelRefusesImagesThatAreNotSimulated()
    {
        const Scratch scratch;
        const Json study = firstStudy({scratch.write("a.png", encoded(".png", Fan().screen(1))),
                                       "--model", "demo", "--view", "d"});
        QCOMPARE(study.at("status"), "withheld");
        QVERIFY(study.at("score").is_null() && study.at("images").at(0).at("score").is_null());
        QCOMPARE(study.at("reasons").at(0).at("code"), "real-image-for-demo-model");
    }

    void theCardsFiguresAreThoseOfItsScores()
    {
        const Table scores = readTable(sourceFolder() / "models/liver/scores.csv", "file");
        std::map<std::string, std::pair<bool, double>> patients;
        for (std::size_t row = 0; row < scores.size(); ++row) {
            auto &[fatty, sum] = patients[scores.text(row, "patient")];
            fatty = scores.number(row, "fat_percent") >= 5;
            sum += scores.number(row, "score").value();
        }
        int ordered = 0;
        for (const auto &[a, high] : patients) {
            for (const auto &[b, low] : patients)
                ordered += high.first && !low.first && high.second > low.second ? 1 : 0;
        }
        const Json card = run({"models", "liver", "--json"}).json().at("models").at(0);
        COMPARE_NEAR(card.at("results").at("thresholds").at(0).at("auc").get<double>(),
                     ordered / (38.0 * 17), 1e-9);
        QCOMPARE_LE(fs::file_size(sourceFolder() / "models/liver/network.safetensors"),
                    23'000'000U);
    }

    void theExitStatusSaysHowItWent()
    {
        const Scratch scratch;
        const std::string good = scratch.write("good.png", encoded(".png", Fan().screen(1)));
        QCOMPARE(run({"inspect", good}).status, 0);
        QCOMPARE(run({"score", scratch / "absent"}).status, 1);
        QCOMPARE(run({"score", good, "--model", scratch.path()}).status, 1);
        QCOMPARE(run({"score", good, "--view", "z"}).status, 2);
        QCOMPARE(run({"score"}).status, 2);

        const std::string bad = scratch.write("bad.dcm", "");
        const Run partly = run({"score", scratch.path(), "--json"});
        QCOMPARE(partly.status, 3);
        QCOMPARE(partly.json().at("studies").size(), 1U);
        QCOMPARE(partly.json().at("skipped").at(0).at("file").get<std::string>(), bad);
        QVERIFY(partly.err.find(bad + " is empty") != std::string::npos);
    }

    void aMistypedCommandIsNamedBesideThoseThatWouldDo()
    {
        const Run mistyped = run({"evaluate", "livr", "scores.csv"});
        QCOMPARE(mistyped.status, 2);
        QVERIFY(mistyped.err.starts_with("livr is not a command")
                && mistyped.err.find("liver, ") != std::string::npos);
        QVERIFY(run({"scor", "a.dcm"}).err.starts_with("scor is not a command"));
        QVERIFY(run({}).err.starts_with("A command is missing. Choose one of: score, "));
        QVERIFY(run({"library", "import"}).err.starts_with("PATH is required"));
    }

    void outputIsWrittenOnceUnlessForced()
    {
        const Scratch scratch;
        const std::string input = scratch.write("in/=a.png", encoded(".png", dualScreen(500, 1)));
        const std::string out = scratch / "out";
        for (std::vector<std::string> command : std::vector<std::vector<std::string>>{
                 {"score", input, "--csv", out + "/s.csv"},
                 {"score", input, "--overrule", "--attention", out + "/a"},
                 {"preprocess", input, "--steps", "--out", out + "/p"},
                 {"convert", input, "--out", out + "/c"}}) {
            QCOMPARE(run(command).status, 0);
            QVERIFY(run(command).err.find("--force") != std::string::npos);
            command.emplace_back("--force");
            QCOMPARE(run(command).status, 0);
        }
        QCOMPARE(readTable(out + "/s.csv", "file").size(), 2U);
        QCOMPARE(cv::imread(out + "/a/in-=a.attention.png").size(), cv::Size(1000, 560));
        QCOMPARE(std::distance(fs::directory_iterator(out + "/p"), {}), 2 + 8);
        QCOMPARE(
            difference(cv::imread(out + "/c/0000.png", cv::IMREAD_UNCHANGED), dualScreen(500, 1)),
            0.0);
    }

    void preprocessGivesOutlinesInTheOriginalsCoordinates()
    {
        const Scratch scratch;
        // Two files that would get the same name.
        scratch.write("x/s/0.png", encoded(".png", dualScreen(480, 1)));
        scratch.write("y/s/0.png", encoded(".png", Fan().screen(1)));
        const Json images =
            run({"preprocess", scratch / "x", scratch / "y", "--out", scratch / "out", "--json"})
                .json()
                .at("images");
        COMPARE_NEAR(images.at(0).at("split_x").get<int>(), 480, 2);
        for (const Json &point : images.at(0).at("panels").at(1).at("outline"))
            QCOMPARE_GE(point.at(0).get<int>(), 478);
        QVERIFY(images.at(1).at("split_x").is_null());
        QCOMPARE(std::distance(fs::directory_iterator(scratch / "out"), {}), 3);
    }

    void inspectReportsTheHeaderAndKeepsNamesAsText()
    {
        const Scratch scratch;
        const fs::path file = DicomBuilder({640, 480}, "MONOCHROME2")
                                  .set(DCM_PatientName, "Doe\a^Jane")
                                  .set(DCM_PatientAge, "041Y")
                                  .region(1, 1, {10, 10, 600, 450})
                                  .pixels(Fan().screen(1))
                                  .save(scratch / "IM1");
        const Json listed = run({"inspect", file, "--json"}).json().at("files").at(0);
        QCOMPARE(listed.at("mode"), "b-mode");
        QCOMPARE(listed.at("regions").at(0).at("mm_per_pixel_x").get<double>(), 0.2);
        const std::string text = run({"inspect", file}).out;
        QVERIFY(text.find("Doe?, Jane") != std::string::npos
                && text.find("41 years") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(RunnerTest)
#include "RunnerTest.moc"
