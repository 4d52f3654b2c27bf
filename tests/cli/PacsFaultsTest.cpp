// What a real archive does only on a bad day.
#include "core/files/Places.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/ScriptedArchive.h"

#include <QElapsedTimer>

#include <atomic>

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
