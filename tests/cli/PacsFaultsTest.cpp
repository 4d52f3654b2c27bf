// What a real archive does only on a bad day.
#include "core/files/Places.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/ScriptedArchive.h"

#include <QElapsedTimer>

#include <atomic>
#include <format>

using namespace sonograde;
using namespace sonograde::test;
using namespace std::string_literals;

namespace {

std::string codesOf(const Json &reasons)
{
    std::vector<std::string> codes;
    for (const Json &reason : reasons)
        codes.push_back(reason.at("code"));
    return joined(codes, " ");
}

bool match(Call &call, int number)
{
    DcmDataset study;
    study.putAndInsertString(DCM_SpecificCharacterSet, "ISO_IR 100");
    study.putAndInsertString(DCM_PatientName, "Buc^J\xE9r\xF4me");
    study.putAndInsertString(DCM_StudyInstanceUID, ("2.25." + std::to_string(number)).c_str());
    return call.answer(STATUS_Pending, &study);
}

Run save(const std::string &host, int port, const std::string &title)
{
    return run({"pacs", "add", "Main", "--force", "--host", host, "--port", std::to_string(port),
                "--called-ae", title, "--tls", "off"});
}

} // namespace

class PacsFaultsTest : public QObject
{
    Q_OBJECT

    Scratch m_files;
    fs::path m_first = writeClip(m_files / "study", "2.25.10", 1);
    fs::path m_second = writeClip(m_files / "study", "2.25.10", 2);
    fs::path m_foreign = writeClip(m_files.path(), "2.25.20", 1);

private slots:
    void init() { fs::remove_all(dataFolder() / "pacs"); }

    void silenceTimesOut()
    {
        const ScriptedArchive archive([](Call &call) { call.listen(); });
        QElapsedTimer clock;
        clock.start();
        const Run query = archive.pacs({"query", "--timeout", "1"});
        QCOMPARE(query.status, 1);
        QVERIFY2(query.err.find("did not answer within 1 seconds") != std::string::npos,
                 query.err.c_str());
        QCOMPARE_LT(clock.elapsed(), 10'000);
    }

    void fiveThousandMatchesAreCutOffOrAllListed()
    {
        const ScriptedArchive archive([](Call &call) {
            for (int number = 1; number <= 5000; ++number) {
                if (!match(call, number))
                    return;
            }
            call.answer(STATUS_Success);
            call.listen();
        });
        const Json some = archive.pacs({"query", "--tls", "off"}).json();
        QCOMPARE(some.at("studies").size(), 500U);
        QCOMPARE(some.at("complete"), false);
        QCOMPARE(codesOf(some.at("notes")), "too-many-matches");
        QCOMPARE(some.at("studies").at(0).at("patient_name"), "Buc^Jérôme");

        QElapsedTimer clock;
        clock.start();
        const Json all = archive.pacs({"query", "--limit", "5000"}).json();
        qInfo("5,000 matches: %lld ms", clock.elapsed());
        QCOMPARE(all.at("studies").size(), 5000U);
        QCOMPARE(all.at("complete"), true);
        QVERIFY(filesUnder(dataFolder() / "pacs").empty());
    }

    void aListThatEndsInFailureIsNotComplete()
    {
        const ScriptedArchive archive([](Call &call) {
            match(call, 1);
            call.answer(STATUS_FIND_Refused_OutOfResources);
            call.listen();
        });
        const Json found = archive.pacs({"query", "--tls", "off"}).json();
        QCOMPARE(found.at("studies").size(), 1U);
        QCOMPARE(found.at("complete"), false);
        QCOMPARE(codesOf(found.at("notes")), "archive-failed");
    }

    void aDeeplyNestedMatchCostsOnlyItself()
    {
        const ScriptedArchive archive([](Call &call) {
            call.sendRaw(DUL_DATASETPDV, nestedSequences(50'000));
            match(call, 1);
            call.answer(STATUS_Success);
            call.listen();
        });
        const Json found = archive.pacs({"query"}).json();
        QCOMPARE(found.at("studies").size(), 1U);
        QCOMPARE(found.at("complete"), false);
    }

    void aDeeplyNestedCommandIsAnErrorAndNoCrash()
    {
        const ScriptedArchive archive([](Call &call) {
            std::string nested;
            for (int level = 0; level < 100'000; ++level)
                nested += "\x08\0\x40\x11\xFF\xFF\xFF\xFF\xFE\xFF\0\xE0\xFF\xFF\xFF\xFF"s;
            call.sendRaw(DUL_COMMANDPDV, nested);
        });
        const Run query = archive.pacs({"query"});
        QCOMPARE(query.status, 1);
        QVERIFY(query.err.find("broke off") != std::string::npos);
    }

    void aPartialStudyIsMarkedForEveryLaterImport_data()
    {
        QTest::addColumn<bool>("dies");
        QTest::addColumn<QString>("reasons");
        QTest::newRow("warning status") << false << "partly-retrieved";
        QTest::newRow("dies mid-transfer") << true << "archive-broke-off partly-retrieved";
    }

    void aPartialStudyIsMarkedForEveryLaterImport()
    {
        QFETCH(bool, dies);
        QFETCH(QString, reasons);
        const ScriptedArchive archive([&](Call &call) {
            call.deliver(m_first);
            call.answer(STATUS_Pending, nullptr, 1, 0, 2);
            if (dies)
                return;
            DcmDataset failed;
            failed.putAndInsertString(DCM_FailedSOPInstanceUIDList, "2.25.10.2\\2.25.10.3");
            call.answer(STATUS_GET_Warning_SubOperationsCompleteOneOrMoreFailures, &failed, 1, 2);
            call.listen();
        });
        const Scratch out;
        const Run retrieved = archive.pacs({"retrieve", "2.25.10", "--out", out.path()});
        QCOMPARE(retrieved.status, 1);
        QCOMPARE(codesOf(retrieved.json().at("reasons")), reasons.toStdString());
        QVERIFY(retrieved.err.find("Only 1 of the 3 objects") != std::string::npos);
        const Run scored = run({"score", out.path(), "--json"});
        QCOMPARE(scored.status, 3);
        QVERIFY(codesOf(scored.json().at("studies").at(0).at("notes")).find("files-unread")
                != std::string::npos);
    }

    void anEndingMustShowThatEveryObjectArrived_data()
    {
        QTest::addColumn<int>("status");
        // Completed, failed, with a warning and remaining. -1 is left out.
        QTest::addColumn<QList<int>>("counts");
        QTest::addColumn<QString>("reasons");
        const auto add = [](const char *name, int status, const QList<int> &counts,
                            const char *reasons) {
            QTest::newRow(name) << status << counts << reasons;
        };
        add("only a failed count", 0xB000, {-1, 1, -1, -1}, "partly-retrieved");
        add("only a completed count", 0xB000, {2, -1, -1, -1}, "archive-failed");
        add("only a warning count", 0xB000, {-1, -1, 1, -1}, "archive-failed");
        add("a warning without a cause", 0xB000, {2, 0, 0, -1}, "archive-failed");
        add("no count", 0xB000, {-1, -1, -1, -1}, "archive-failed");
        add("success with a failure", 0, {-1, 1, -1, -1}, "partly-retrieved");
        add("success with one to come", 0, {-1, -1, -1, 1}, "partly-retrieved");
        add("cancelled", 0xFE00, {2, 0, 0, 0}, "archive-failed");
        add("warnings alone", 0xB000, {1, 0, 1, -1}, "");
        add("plain success", 0, {-1, -1, -1, -1}, "");
    }

    void anEndingMustShowThatEveryObjectArrived()
    {
        QFETCH(int, status);
        QFETCH(QList<int>, counts);
        QFETCH(QString, reasons);
        const std::array tags{DCM_NumberOfCompletedSuboperations, DCM_NumberOfFailedSuboperations,
                              DCM_NumberOfWarningSuboperations, DCM_NumberOfRemainingSuboperations};
        std::map<DcmTagKey, int> given;
        for (int i = 0; i < counts.size(); ++i) {
            if (counts[i] >= 0)
                given[tags.at(i)] = counts[i];
        }
        for (const bool move : {false, true}) {
            const std::string port = std::to_string(freePort());
            const ScriptedArchive archive([&](Call &call) {
                if (move) {
                    run({"pacs", "send", m_first, m_second, "--host", "127.0.0.1", "--port", port,
                         "--called-ae", "SONOGRADE"});
                } else {
                    call.deliver(m_first);
                    call.deliver(m_second);
                }
                call.end(status, given);
                call.listen();
            });
            const Scratch out;
            std::vector<std::string> words{"retrieve", "2.25.10", "--out", out.path()};
            if (move)
                words.insert(words.end(), {"--move-port", port});
            const Json result = archive.pacs(words).json();
            QCOMPARE(result.at("objects"), 2);
            QCOMPARE(codesOf(result.at("reasons")), reasons.toStdString());
            QCOMPARE(fs::exists(out / "RETRIEVE-INCOMPLETE"), !reasons.isEmpty());
        }
    }

    void whateverCanBeReadCanBeRetrieved_data()
    {
        QTest::addColumn<QStringList>("classes");
        QTest::addColumn<QStringList>("syntaxes");
        QTest::addColumn<bool>("atOnce");
        const QStringList all{"6.1", "3.1", "7", "6", "3", "7.2", "7.3", "7.4", "6.2"};
        QTest::newRow("HTJ2K") << all.first(3) << QStringList{".4.201", ".4.202", ".4.203"} << true;
        QTest::newRow("retired and multi-frame")
            << all << QStringList{".5", ".4.50", ".4.70", ".4.80", ".4.90", ".4.91"} << true;
        QTest::newRow("one rare object") << QStringList{"3"} << QStringList{".4.108"} << false;
        QTest::newRow("everything")
            << all
            << QString(
                   " .1 .1.99 .2 .5 .4.50 .4.51 .4.53 .4.55 .4.57 .4.70 .4.80 .4.81 .4.90 .4.91 "
                   ".4.92 .4.93 .4.100 .4.100.1 .4.101 .4.101.1 .4.102 .4.102.1 .4.103 .4.103.1 "
                   ".4.104 .4.104.1 .4.105 .4.105.1 .4.106 .4.106.1 .4.107 .4.108 .4.110 .4.111 "
                   ".4.112 .4.201 .4.202 .4.203")
                   .split(' ')
            << false;
    }

    /// From an archive that converts nothing.
    void whateverCanBeReadCanBeRetrieved()
    {
        QFETCH(QStringList, classes);
        QFETCH(QStringList, syntaxes);
        QFETCH(bool, atOnce);
        std::atomic<int> associations = 0;
        std::atomic<qsizetype> mostRoles = 0;
        const ScriptedArchive archive(
            [&](Call &call) {
                ++associations;
                int sent = 0;
                int failed = 0;
                for (const QString &ending : classes) {
                    const std::string sopClass = "1.2.840.10008.5.1.4.1.1." + ending.toStdString();
                    // A role item ends with its class, and then "not SCU, but SCP".
                    mostRoles =
                        std::max(mostRoles.load(), QByteArrayView(call.associationRequest)
                                                       .count(QByteArrayView(sopClass + "\0\1"s)));
                    for (const QString &syntax : syntaxes) {
                        ++(call.deliverAs(sopClass.c_str(),
                                          qPrintable("1.2.840.10008.1.2" + syntax), "2.25.10",
                                          "2.25.10." + std::to_string(sent + failed))
                               ? sent
                               : failed);
                    }
                }
                call.answer(failed == 0 ? 0 : sent == 0 ? 0xA702 : 0xB000, nullptr, sent, failed);
                call.listen();
            },
            nullptr);
        const Scratch out;
        const Run retrieved = archive.pacs({"retrieve", "2.25.10", "--out", out.path()});
        QVERIFY2(retrieved.status == 0, retrieved.err.c_str());
        QCOMPARE(std::ssize(filesUnder(out.path())), classes.size() * syntaxes.size());
        QCOMPARE(associations == 1, atOnce);
        QCOMPARE(mostRoles.load(), 1);
    }

    void aQueueGoesOnlyToTheArchiveThatItWasMadeFor_data()
    {
        QTest::addColumn<QString>("change");
        for (const char *change : {"removed", "another host", "another title"})
            QTest::newRow(change) << change;
    }

    void aQueueGoesOnlyToTheArchiveThatItWasMadeFor()
    {
        QFETCH(QString, change);
        std::atomic<int> stored = 0;
        std::atomic<bool> full = true;
        const auto storing = [&](Call &call) {
            do {
                stored += full ? 0 : 1;
                call.answer(full ? STATUS_STORE_Refused_OutOfResources : STATUS_Success);
            } while (call.listen());
        };
        const ScriptedArchive first(storing);
        const ScriptedArchive second(storing);
        save("127.0.0.1", first.port, "ARCHIVE");
        QCOMPARE(run({"pacs", "send", m_first}).status, 1);
        full = false;

        const std::string address = "ARCHIVE@127.0.0.1:" + std::to_string(first.port);
        if (change == "removed")
            QVERIFY(run({"pacs", "remove", "Main"}).err.find(address) != std::string::npos);
        const Run changed = save(change == "another host" ? "localhost" : "127.0.0.1", second.port,
                                 change == "another title" ? "RESEARCH" : "ARCHIVE");
        QVERIFY(changed.err.find(address) != std::string::npos);
        const Json sent = run({"pacs", "send", m_second, "--json"}).json();
        QCOMPARE(stored.load(), 1);
        QCOMPARE(codesOf(sent.at("notes")), "queue-left-behind");
        const Json queues = run({"pacs", "queue", "--json"}).json().at("queues");
        QCOMPARE(queues.size(), 1U);
        QCOMPARE(queues.at(0).at("archive"), address);

        QCOMPARE(first.pacs({"send"}).json().at("stored"), 1);
        QVERIFY(filesUnder(dataFolder() / "pacs", ".dcm").empty());
    }

    void aQueueAsTheFirstReleaseStoredItIsSent()
    {
        const ScriptedArchive archive([](Call &call) {
            call.answer(STATUS_Success);
            call.listen();
        });
        const Json saved = Json::parse(std::format(
            R"({{"name": "Main", "host": "127.0.0.1", "port": {}, "called_ae": "ARCHIVE",
                 "calling_ae": "SONOGRADE", "move_port": null, "timeout_seconds": 30,
                 "tls": "auto", "trusted": "", "certificate": "", "key": ""}})",
            archive.port));
        const fs::path queue = dataFolder() / "pacs/queue/eb814be3ca3b78c0";
        writeJson(dataFolder() / "pacs/archives.json",
                  {{"format_version", 1}, {"archives", Json::array({saved})}});
        writeJson(queue / "archive.json", {{"format_version", 1}, {"archive", saved}});
        fs::copy(m_first, queue / "0123456789abcdef0123456789abcdef.dcm");
        QCOMPARE(run({"pacs", "queue", "--json"}).json().at("queues").at(0).at("archive"), "Main");
        QCOMPARE(run({"pacs", "send", "--json"}).json().at("stored"), 1);
    }

    void onlyTheStudyAskedForIsKeptAndNeverUnderItsOwnNames()
    {
        const Scratch out;
        std::atomic<int> foreignStatus = 0;
        const ScriptedArchive archive([&](Call &call) {
            call.deliver(m_first, "../../escaped");
            foreignStatus = call.deliver(m_foreign);
            call.deliver(m_second);
            call.answer(STATUS_GET_Warning_SubOperationsCompleteOneOrMoreFailures, nullptr, 2, 1);
            call.listen();
        });
        const Run retrieved =
            archive.pacs({"retrieve", "2.25.10", "--out", out / "a/b", "--tls", "off"});
        QCOMPARE(codesOf(retrieved.json().at("notes")), "not-asked-for");
        QCOMPARE(foreignStatus, STATUS_STORE_Refused_NotAuthorized);
        QCOMPARE(filesUnder(out.path(), ".dcm"),
                 std::vector({out / "a/b/000001.dcm", out / "a/b/000002.dcm"}));
        QCOMPARE(tagOf(out / "a/b/000002.dcm", DCM_SOPInstanceUID), "2.25.10.2");
    }

    void eachStoreStatusHasItsOutcome_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("queued");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("coerced") << 0xB000 << 0 << "archive-warned";
        QTest::newRow("out of resources") << 0xA700 << 1 << "archive-failed still-queued";
        QTest::newRow("dies") << -1 << 1 << "archive-broke-off still-queued";
    }

    void eachStoreStatusHasItsOutcome()
    {
        QFETCH(int, status);
        QFETCH(int, queued);
        QFETCH(QString, outcome);
        // The second object is always stored: the first must not hold it up.
        const ScriptedArchive archive([&](Call &call) {
            do {
                OFString instance;
                call.data().findAndGetOFString(DCM_SOPInstanceUID, instance);
                if (instance == "2.25.10.1" && status < 0)
                    return;
                call.answer(instance == "2.25.10.1" ? status : STATUS_Success);
            } while (call.listen());
        });
        const Run sent = archive.pacs({"send", m_files / "study", "--tls", "off"});
        QCOMPARE(sent.status, queued);
        QCOMPARE(sent.json().at("stored"), 2 - queued);
        QCOMPARE(codesOf(sent.json().at(queued ? "reasons" : "notes")), outcome.toStdString());
        const std::vector<fs::path> waiting = filesUnder(dataFolder() / "pacs", ".dcm");
        QCOMPARE(std::ssize(waiting), queued);
        QVERIFY(waiting.empty() || readFile(waiting.front()) == readFile(m_first));
    }

    void anArchiveThatKnowsOnlyImplicitSyntaxGetsTheSamePixels()
    {
        const Scratch stored;
        const ScriptedArchive archive(
            [&](Call &call) {
                DcmFileFormat(&call.data())
                    .saveFile((stored / "file").c_str(), EXS_LittleEndianExplicit);
                call.answer(STATUS_Success);
                call.listen();
            },
            UID_LittleEndianImplicitTransferSyntax);
        QCOMPARE(archive.pacs({"send", m_first}).status, 0);
        QCOMPARE(tagOf(stored / "file", DCM_PatientName), "Doe^Jane");
        constexpr std::size_t pixels = 3UL * 640 * 480;
        const std::string original = readFile(m_first);
        QVERIFY(readFile(stored / "file").ends_with(original.substr(original.size() - pixels)));
    }
};

QTEST_GUILESS_MAIN(PacsFaultsTest)
#include "PacsFaultsTest.moc"
