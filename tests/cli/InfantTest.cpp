// The bundled gallbladder model, on infants that none of its members saw.
#include "core/tables/TableFile.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <format>
#include <set>

using namespace sonograde;
using namespace sonograde::test;

namespace {

const cv::Rect place(210, 150, 300, 200);
constexpr auto box = "210,150,300,200";

Json study(std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), {"score", "--json", "--task", "gallbladder"});
    return run(arguments).json().at("studies").at(0);
}

/// A thumbnail blown up onto a scanner's screen, with the fine speckle that it lost put back.
cv::Mat screenWith(const fs::path &thumbnail)
{
    cv::Mat screen = speckle({720, 540}, 1, 90);
    cv::Mat large;
    cv::resize(cv::imread(thumbnail, cv::IMREAD_GRAYSCALE), large, place.size(), 0, 0,
               cv::INTER_LANCZOS4);
    cv::Mat grain(place.size(), CV_16S);
    cv::RNG(1).fill(grain, cv::RNG::NORMAL, 0, 4);
    cv::add(large, grain, screen(place), cv::noArray(), CV_8U);
    return screen;
}

} // namespace

class InfantTest : public QObject
{
    Q_OBJECT

    Table m_scores = readTable(sourceFolder() / "models/gallbladder/scores.csv", "file");

    /// The first few reserved images with this diagnosis, and their scores in training.
    std::vector<std::pair<fs::path, double>> reserved(const char *diagnosis,
                                                      std::size_t count) const
    {
        std::vector<std::pair<fs::path, double>> images;
        for (std::size_t row = 0; row < m_scores.size() && images.size() < count; ++row) {
            if (m_scores.text(row, "fold") == "reserved"
                && m_scores.text(row, "biliary_atresia") == diagnosis)
                images.emplace_back(realData("gallbladder") / m_scores.text(row, "file"),
                                    m_scores.number(row, "score").value());
        }
        return images;
    }

private slots:
    void theModelKeepsItsPromises()
    {
        std::uintmax_t bytes = 0;
        for (const auto &file : fs::directory_iterator(sourceFolder() / "models/gallbladder"))
            bytes += file.file_size();
        QCOMPARE_LE(bytes, 29'000'000U);
        const Json result = run({"evaluate", "gallbladder",
                                 sourceFolder() / "models/gallbladder/scores.csv", "--json"})
                                .json();
        const Json card = run({"models", "gallbladder", "--json"}).json().at("models").at(0);
        QCOMPARE_GE(result.at("accuracy").at(1).at("auc").get<double>(), 0.95);
        for (const auto &[table, row] : {std::pair("accuracy", 1), std::pair("reserved", 3)}) {
            for (const char *figure : {"auc", "sensitivity", "specificity"})
                COMPARE_NEAR(result.at(table).at(1).at(figure).get<double>(),
                             card.at("results").at("binary").at(row).at(figure).get<double>(),
                             1e-4);
        }
    }

    void atMostOneDiseasedInfantInTwentyFiveIsBelowTheRuleOutThreshold()
    {
        std::map<std::string, std::vector<double>> diseased;
        for (std::size_t row = 0; row < m_scores.size(); ++row) {
            if (m_scores.text(row, "fold") != "reserved"
                && m_scores.text(row, "biliary_atresia") == "1")
                diseased[m_scores.text(row, "patient")].push_back(
                    m_scores.number(row, "score").value());
        }
        const double threshold =
            run({"models", "gallbladder", "--json"}).json().at("models").at(0).at("rule_out_below");
        const auto below = [&](double limit) {
            return std::ranges::count_if(
                diseased, [&](const auto &each) { return cv::mean(each.second)[0] < limit; });
        };
        QCOMPARE(diseased.size(), 297U);
        QCOMPARE(below(threshold - 1e-6), 11); // 4% is 11.9.
        QCOMPARE(below(threshold + 1e-6), 12);
    }

    void theReservedInfantsGetTheNegativesThatTheCardCounts()
    {
        NEEDS_REAL_DATA();
        const Scratch scratch;
        std::string manifest = "file,patient,biliary_atresia\n";
        for (std::size_t row = 0; row < m_scores.size(); ++row) {
            if (m_scores.text(row, "fold") == "reserved")
                manifest += std::format(
                    "{},{},{}\n", (realData("gallbladder") / m_scores.text(row, "file")).string(),
                    m_scores.text(row, "patient"), m_scores.text(row, "biliary_atresia"));
        }
        run({"predict", "--model", "gallbladder", "--cropped", "--manifest",
             scratch.write("in.csv", manifest), "--out", scratch / "out.csv"});
        const Table scored = readTable(scratch / "out.csv", "file");
        std::map<std::string, std::set<std::string>> negatives;
        for (std::size_t row = 0; row < scored.size(); ++row) {
            if (scored.text(row, "model_grade") == "negative")
                negatives[scored.text(row, "biliary_atresia")].insert(scored.text(row, "patient"));
        }
        const Json card = run({"models", "gallbladder", "--json"})
                              .json()
                              .at("models")
                              .at(0)
                              .at("results")
                              .at("rule_out")
                              .at(1);
        QCOMPARE(negatives["1"].size(), card.at("diseased_negative").get<std::size_t>());
        QCOMPARE(negatives["0"].size(), card.at("others_negative").get<std::size_t>());
    }

    void aCropABoxAndAPhotoOfTheScreenAgree()
    {
        NEEDS_REAL_DATA();
        const Scratch scratch;
        std::string crops = "file\n";
        std::string boxes = "file,box_x,box_y,box_width,box_height\n";
        auto images = reserved("1", 20);
        std::ranges::copy(reserved("0", 20), std::back_inserter(images));
        for (std::size_t i = 0; i < images.size(); ++i) {
            const cv::Mat screen = screenWith(images[i].first);
            // Three times the size, out of focus, bluish, and with a monitor's raised blacks.
            cv::Mat photo;
            cv::resize(screen, photo, {}, 3, 3);
            cv::GaussianBlur(photo, photo, {}, 2);
            cv::merge(std::vector<cv::Mat>{photo * 0.95 + 24, photo * 0.9 + 16, photo * 0.85 + 12},
                      photo);
            crops += images[i].first.string() + '\n';
            boxes += std::format(
                "{},{}\n{},630,450,900,600\n",
                scratch.write(std::format("{}.png", i), encoded(".png", screen)).string(), box,
                scratch.write(std::format("{}.jpg", i), encoded(".jpg", photo)).string());
        }
        run({"predict", "--model", "gallbladder", "--cropped", "--manifest",
             scratch.write("crops.csv", crops), "--out", scratch / "a.csv"});
        run({"predict", "--model", "gallbladder", "--manifest", scratch.write("boxes.csv", boxes),
             "--out", scratch / "b.csv"});
        const Table cropped = readTable(scratch / "a.csv", "file");
        const Table boxed = readTable(scratch / "b.csv", "file");
        std::array<double, 2> shifts{};
        int inside = 0;
        for (std::size_t i = 0; i < images.size(); ++i) {
            COMPARE_NEAR(cropped.number(i, "score").value(), images[i].second, 1e-4);
            for (const std::size_t form : {0, 1}) {
                shifts.at(form) +=
                    std::abs(boxed.number(2 * i + form, "score").value() - images[i].second) / 40;
                inside += boxed.text(2 * i + form, "in_domain") == "1"
                                  && boxed.text(2 * i + form, "qualifies") == "1"
                              ? 1
                              : 0;
            }
        }
        qInfo("mean shift: box %.3f, photo %.3f; %d of 80 inside the domain", shifts[0], shifts[1],
              inside);
        QCOMPARE_LT(std::max(shifts[0], shifts[1]), 0.06);
        QCOMPARE_GE(inside, 72);
    }

    void aClipsChosenFramesVoteOnceAndShowTheirAttention()
    {
        NEEDS_REAL_DATA();
        const Scratch scratch;
        const auto sure = [&](const char *diagnosis, double sign) {
            return std::ranges::max(reserved(diagnosis, 20), {},
                                    [&](const auto &image) { return sign * image.second; })
                .first;
        };
        cv::Mat frames;
        for (const fs::path &image : {sure("0", -1), sure("1", 1), sure("0", -1)})
            frames.push_back(screenWith(image));
        DicomBuilder clip({720, 540}, "MONOCHROME2", 3);
        const std::string file =
            clip.set(DCM_PatientAge, "045D").pixels(frames).save(scratch / "clip");

        const Json positive =
            study({file, "--box", box, "--frames", "1", "--attention", scratch / "maps"});
        QCOMPARE(positive.at("grade"), "positive");
        QCOMPARE(positive.at("images").at(0).at("members").size(), 5U);
        cv::Mat overlay = cv::imread(positive.at("images").at(0).at("attention").at("file"));
        cv::cvtColor(overlay, overlay, cv::COLOR_BGR2HSV);
        cv::extractChannel(overlay, overlay, 1);
        QVERIFY(cv::countNonZero(overlay) > 1000 && (cv::boundingRect(overlay) | place) == place);

        const Json negative = study({file, "--box", box, "--frames", "0,2"});
        QCOMPARE(negative.at("vote").at("images"), 1);
        QCOMPARE(negative.at("notes").at(0).at("code"), "does-not-exclude");
        QCOMPARE(study({file, "--box", box, "--frames", "0", "--fed"}).at("status"),
                 "indeterminate");
        QCOMPARE(study({file, "--box", box}).at("status"), "provisional");
        QCOMPARE(study({file, "--box", "210,150,9,9", "--frames", "0"}).at("status"), "withheld");
        QCOMPARE(study({file, "--not-seen"}).at("reasons").at(0).at("code"),
                 "gallbladder-not-seen");
        const std::string table = scratch.write(
            "b.csv", std::format("file,frame,box_x,box_y,box_width,box_height\nclip,1,{}\n", box));
        QCOMPARE(study({file, "--boxes", table}).at("score"), positive.at("score"));

        clip.set(DCM_PatientAge, "045Y").save(scratch / "adult");
        QCOMPARE(study({scratch / "adult", "--box", box, "--frames", "0"})
                     .at("reasons")
                     .at(0)
                     .at("code"),
                 "too-old-for-card");
        QCOMPARE(run({"score", file, "--task", "gallbladder", "--model", "liver"}).status, 1);
    }

    void aNegativeNeedsAllOfOneInfantsImages()
    {
        NEEDS_REAL_DATA();
        const Scratch scratch;
        const auto images = reserved("0", 20);
        const std::string sound = readFile(
            std::ranges::min(images, {}, [](const auto &image) { return image.second; }).first);
        scratch.write("infant/a.jpg", sound);
        QCOMPARE(study({scratch / "infant", "--cropped"}).at("grade"), "negative");
        scratch.write("infant/b.jpg", sound.substr(0, 400));
        QCOMPARE(study({scratch / "infant", "--cropped"}).at("status"), "indeterminate");

        const std::string rows =
            scratch.write("m.csv", "file,patient,fold\ninfant/a.jpg,1,3\ninfant/b.jpg,1,3\n");
        run({"predict", "--model", "gallbladder", "--cropped", "--manifest", rows, "--out",
             scratch / "p.csv"});
        const Table predicted = readTable(scratch / "p.csv", "file");
        QCOMPARE(predicted.text(0, "model_status") + predicted.text(0, "fold"), "indeterminate");

        scratch.write("infant/b.jpg", readFile(reserved("1", 1).front().first));
        const auto boxes = [&](int second) {
            return scratch
                .write("b.csv", std::format("file,patient,box_x,box_y,box_width,box_height\n"
                                            "infant/a.jpg,1,0,0,60,60\ninfant/b.jpg,{},0,0,60,60\n",
                                            second))
                .string();
        };
        QCOMPARE(study({scratch / "infant/a.jpg", "--boxes", boxes(1)}).at("status"),
                 "indeterminate");
        QVERIFY(run({"score", scratch / "infant", "--boxes", boxes(2)}).err.find("several patients")
                != std::string::npos);
    }

    void otherAnatomyGetsNoGrade()
    {
        NEEDS_REAL_DATA();
        const Json studies = run({"score", "--json", "--each", "--cropped", realData("not-liver"),
                                  realData("liver-biopsy/p01")})
                                 .json()
                                 .at("studies");
        const auto withheld = std::ranges::count(studies, "withheld", [](const Json &each) {
            return each.at("status").get<std::string>();
        });
        qInfo("%td of %zu withheld", withheld, studies.size());
        QCOMPARE_GE(withheld, 0.95 * static_cast<double>(studies.size()));

        // A box on liver, as where the gallbladder is absent.
        const Json boxed = run({"score", "--json", "--each", "--box", "270,170,110,90",
                                realData("liver-outlines")})
                               .json()
                               .at("studies");
        const auto negative = std::ranges::count_if(
            boxed, [](const Json &each) { return each.at("grade") == "negative"; });
        qInfo("%td of %zu boxes on liver were called negative", negative, boxed.size());
        QCOMPARE_LE(negative, 0.05 * static_cast<double>(boxed.size()));
    }
};

QTEST_GUILESS_MAIN(InfantTest)
#include "InfantTest.moc"
