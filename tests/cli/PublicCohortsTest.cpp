#include "core/tables/TableFile.h"
#include "tests/support/Commands.h"
#include "tests/support/Publisher.h"

#include <format>

using namespace sonograde;
using namespace sonograde::test;

class PublicCohortsTest : public QObject
{
    Q_OBJECT

    std::optional<Publisher> m_publisher;
    std::optional<Scratch> m_out;

    Run fetch(const std::string &cohort, const Words &more = {}) const
    {
        const std::string checksum =
            cohort == "liver" ? m_publisher->liverChecksum() : m_publisher->infantsChecksum();
        return run(Words{"samples", cohort, "--out", m_out->path(), "--checksum", checksum} + more);
    }

    static std::vector<std::string> notesOn(const Words &scoring)
    {
        const Json result = run(Words{"score", "--json"} + scoring).json();
        std::vector<std::string> notes;
        for (const Json &note : result.at("studies").at(0).at("notes"))
            notes.push_back(note.at("text"));
        return notes;
    }

private slots:
    void init()
    {
        m_publisher.emplace();
        m_out.emplace();
    }

    void theLiversComeOutPixelForPixelWithTheirGradesAndCredit()
    {
        const Run result = fetch("liver");
        QVERIFY2(result.status == 0, result.err.c_str());
        QVERIFY(result.out.starts_with("12 images of 4 patients"));
        QVERIFY(result.err.find("CC BY 4.0") != std::string::npos);
        QVERIFY(readFile(*m_out / "liver/CREDIT.txt").starts_with("Byra"));
        const Table table = readTable(*m_out / "liver/manifest.csv", "file");
        QCOMPARE(table.rows().at(7).cells, (Words{"p03/01.png", "p03", "p03", "p03-loop", "LKC",
                                                  "GE Vivid E9", "40", "2", "histology"}));
        for (int row = 0; row < 12; ++row) {
            QCOMPARE(table.number(row, "grade"), row / 3);
            const cv::Mat picture =
                cv::imread(*m_out / "liver" / table.text(row, "file"), cv::IMREAD_UNCHANGED);
            QCOMPARE(difference(picture, Publisher::frame(row / 3, row % 3)), 0);
        }
    }

    void aBrokenDownloadGoesOnFromWhereItWas_data()
    {
        QTest::addColumn<bool>("ranges");
        QTest::newRow("a server with ranges") << true;
        QTest::newRow("one without") << false;
    }

    void aBrokenDownloadGoesOnFromWhereItWas()
    {
        QFETCH(bool, ranges);
        m_publisher->servesRanges = ranges;
        m_publisher->dropAfter = 100'000;
        QCOMPARE(fetch("liver").status, 1);
        QVERIFY(!fs::exists(*m_out / "liver/manifest.csv"));
        m_publisher->dropAfter = 0;
        m_publisher->requests();
        QCOMPARE(fetch("liver").status, 0);
        QCOMPARE(m_publisher->requests(), Words{std::format("{} 99999", Publisher::matPath)});
    }

    void aMismatchExplainsItselfAndCostsNoSecondDownload()
    {
        const Run refused = run({"samples", "--out", m_out->path()});
        QCOMPARE(refused.status, 1);
        for (const std::string &part :
             {m_publisher->liverChecksum(), std::string("912dc5367e06"), std::string("--checksum")})
            QVERIFY2(refused.err.find(part) != std::string::npos, refused.err.c_str());
        QVERIFY(!fs::exists(*m_out / "liver/p01"));
        QCOMPARE(fetch("liver").status, 0);
        QCOMPARE(m_publisher->requests().size(), 1U);
    }

    void theInfantsAreFetchedFileByFileAndZeroIsTheDisease()
    {
        const std::string folder = Publisher::infantsPath;
        auto last = m_publisher->files.extract(folder + "12_0.jpg");
        QCOMPARE(run({"samples", "gallbladder", "--out", m_out->path()}).status, 1);
        m_publisher->files.insert(std::move(last));
        const Run result = fetch("gallbladder");
        QVERIFY2(result.status == 0, result.err.c_str());
        QCOMPARE(m_publisher->requests(),
                 (Words{folder + "label.csv", folder + "3_0.jpg", folder + "3_1.JPG",
                        folder + "12_0.jpg", folder + "12_0.jpg"}));
        const Table table = readTable(*m_out / "gallbladder/manifest.csv", "file");
        QCOMPARE(table.columns(), (Words{"file", "patient", "biliary_atresia", "box_x", "box_y",
                                         "box_width", "box_height"}));
        QCOMPARE(table.rows().at(1).cells,
                 (Words{"images/3_1.JPG", "3", "1", "0", "0", "60", "60"}));
        QCOMPARE(table.rows().at(2).cells,
                 (Words{"images/12_0.jpg", "12", "0", "0", "0", "60", "60"}));
    }

    void aListCannotLeadOutOfItsFolder()
    {
        m_publisher->files[std::string(Publisher::infantsPath) + "label.csv"] =
            "../test_data/1_0.jpg,0\n";
        QVERIFY(fetch("gallbladder").err.find("is not this cohort") != std::string::npos);
        QCOMPARE(m_publisher->requests().size(), 1U);
    }

    void theUsersOwnFilesServeAndNothingOfTheirsIsReplaced()
    {
        const Scratch own;
        for (const auto &[path, bytes] : m_publisher->files)
            own.write(fs::path(path).filename(), bytes);
        const Words mat{"--from", own / fs::path(Publisher::matPath).filename()};
        QCOMPARE(fetch("gallbladder", {"--from", own.path()}).status, 0);
        m_out->write("liver/manifest.csv", "mine");
        QCOMPARE(fetch("liver", mat).status, 1);
        fs::remove(*m_out / "liver/manifest.csv");
        QCOMPARE(fetch("liver", mat).status, 0);
        m_out->write("liver/manifest.csv", "edited");
        QCOMPARE(fetch("liver", mat).status, 0);
        QCOMPARE(readFile(*m_out / "liver/manifest.csv"), "edited");
        QVERIFY(m_publisher->requests().empty());

        m_publisher->files[Publisher::matPath] = "<html>";
        QVERIFY(
            fetch("liver", {"--from", own.write("page.mat", "<html>")}).err.find("no struct data")
            != std::string::npos);
    }

    void theRealInfantsHaveOurChecksum()
    {
        NEEDS_REAL_DATA();
        const Scratch own;
        const Table real = readTable(realData("gallbladder/manifest.csv"), "file");
        std::string list;
        for (std::size_t row = 0; row < real.size(); ++row) {
            const fs::path file = realData("gallbladder") / real.text(row, "file");
            fs::create_symlink(file, own / file.filename());
            list += file.filename().string()
                    + (real.flag(row, "biliary_atresia").value() ? ",0\n" : ",1\n");
        }
        const Run result = run({"samples", "gallbladder", "--out", m_out->path(), "--from",
                                own.write("label.csv", list)});
        QVERIFY2(result.out.starts_with("3705 images of 1141 patients"), result.err.c_str());
    }

    void aCaseThatWasTrainedOnSaysSoWithItsOutOfFoldScore()
    {
        NEEDS_REAL_DATA();
        const Table scores = readTable(sourceFolder() / "models/gallbladder/scores.csv", "file");
        const auto notesOnRow = [&](std::size_t row) {
            return notesOn({realData("gallbladder") / scores.text(row, "file"), "--cropped"});
        };
        const auto outOfFold = [](double score) {
            return because(Code::OutOfFoldScore, std::format("{:.2f}", score)).text();
        };
        const std::string trained = because(Code::TrainedOn).text();
        QCOMPARE(notesOnRow(0).at(0), trained);
        QCOMPARE(notesOnRow(0).at(1), outOfFold(scores.number(0, "score").value()));
        std::size_t reserved = 0;
        while (scores.text(reserved, "fold") != "reserved")
            ++reserved;
        QCOMPARE(std::ranges::count(notesOnRow(reserved), trained), 0);

        const Table livers = readTable(sourceFolder() / "models/liver/scores.csv", "file");
        double sum = 0;
        for (std::size_t row = 0; row < 10; ++row)
            sum += livers.number(row, "score").value();
        QCOMPARE(notesOn({realData("liver-biopsy/p01")}).at(1), outOfFold(sum / 10));
    }
};

QTEST_GUILESS_MAIN(PublicCohortsTest)
#include "PublicCohortsTest.moc"
