// Against a real archive: dcmqrscp, or Orthanc where SONOGRADE_TEST_ORTHANC is set.
#include "core/files/Places.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/RealArchive.h"

#include <QTcpServer>

#include <set>

using namespace sonograde;
using namespace sonograde::test;

namespace {

const RealArchive::Kind kind = qEnvironmentVariableIsSet("SONOGRADE_TEST_ORTHANC")
                                   ? RealArchive::Orthanc
                                   : RealArchive::Dcmqrscp;

/// The files' data sets, whatever they are called, each in its own transfer syntax.
std::multiset<std::string> contentsOf(const std::vector<fs::path> &files)
{
    const Scratch scratch;
    std::multiset<std::string> contents;
    for (const fs::path &file : files) {
        DcmFileFormat dicom;
        dicom.loadFile(file.c_str());
        dicom.getDataset()->saveFile((scratch / "set").c_str(), EXS_Unknown, EET_ExplicitLength,
                                     EGL_withoutGL, EPD_withoutPadding);
        contents.insert(readFile(scratch / "set"));
    }
    return contents;
}

std::vector<std::string> uidsOf(const Run &query)
{
    std::vector<std::string> uids;
    const Json result = query.json();
    for (const Json &study : result.at("studies"))
        uids.push_back(study.at("study_uid"));
    return uids;
}

/// A key and a certificate, as `name.key` and `name.pem`. Without an `issuer` it signs itself.
void certify(const Scratch &folder, const std::string &name, const std::string &host,
             const std::string &issuer = {})
{
    std::vector<std::string> words{"req",
                                   "-x509",
                                   "-newkey",
                                   "rsa:2048",
                                   "-nodes",
                                   "-days",
                                   "2",
                                   "-subj",
                                   "/CN=" + name,
                                   "-addext",
                                   "subjectAltName=" + host,
                                   "-keyout",
                                   folder / (name + ".key"),
                                   "-out",
                                   folder / (name + ".pem")};
    if (!issuer.empty())
        words.insert(words.end(),
                     {"-CA", folder / (issuer + ".pem"), "-CAkey", folder / (issuer + ".key")});
    QCOMPARE(runTool("openssl", words).status, 0);
}

bool says(const Run &failed, const std::string &words)
{
    return failed.status == 1 && failed.err.find(words) != std::string::npos;
}

} // namespace

class PacsTest : public QObject
{
    Q_OBJECT

    Scratch m_files;
    std::unique_ptr<RealArchive> m_archive;

private slots:
    void initTestCase()
    {
        if (kind == RealArchive::Orthanc)
            NEEDS_TOOL("Orthanc");
        for (int number = 1; number <= 3; ++number)
            writeClip(m_files / "jane", "2.25.10", number);
        writeClip(m_files / "others", "2.25.20", 1, "Müller^Jörg", "P*", "20240615");
        writeClip(m_files / "others", "2.25.30", 1, "Doeherty^Al", "P10", "20231224");
        m_archive = std::make_unique<RealArchive>(kind);
        const Run sent = m_archive->pacs({"send", m_files.path()});
        QVERIFY2(sent.status == 0, sent.err.c_str());
        QCOMPARE(sent.json().at("stored"), 5);
    }

    void cleanupTestCase() { m_archive.reset(); }
    void init() { fs::remove_all(dataFolder() / "pacs"); }

    void echoSaysThatThePlainConnectionIsNotEncrypted()
    {
        const Json echo = m_archive->pacs({"echo"}).json();
        QCOMPARE(echo.at("encrypted"), false);
        QCOMPARE(echo.at("notes").at(0).at("code"), "no-tls");
    }

    void aWrongTitleIsRefusedAndAClosedPortIsUnreachable()
    {
        QVERIFY(says(run({"pacs", "echo", "--host", "127.0.0.1", "--port",
                          std::to_string(m_archive->port), "--called-ae", "OTHER"}),
                     "refused the connection: Called AE Title Not Recognized"));
        QVERIFY(says(runPacs(freePort(), {"echo"}), "cannot be reached"));
    }

    void queriesMatchWhatWasAskedNewestFirst()
    {
        using Uids = std::vector<std::string>;
        const auto found = [this](Uids words) {
            words.insert(words.begin(), "query");
            return uidsOf(m_archive->pacs(words));
        };
        QCOMPARE(found({}), Uids({"2.25.20", "2.25.10", "2.25.30"}));
        QCOMPARE(found({"--name", "Doe"}), Uids({"2.25.10", "2.25.30"}));
        QCOMPARE(found({"--name", "Doe, J"}), Uids({"2.25.10"}));
        QCOMPARE(found({"--name", "Müll"}), Uids({"2.25.20"}));
        QCOMPARE(found({"--id", "P1"}), Uids({"2.25.10"}));
        QCOMPARE(found({"--id", "P*"}), Uids({"2.25.20"})); // An ID is never a pattern.
        QCOMPARE(found({"--from", "2024-01-01", "--to", "2024-03-01"}), Uids({"2.25.10"}));
        QCOMPARE(found({"--name", "Nobody"}), Uids());
        QCOMPARE(
            m_archive->pacs({"query", "--id", "P*"}).json().at("studies").at(0).at("patient_name"),
            "Müller^Jörg");
        QVERIFY(says(m_archive->pacs({"query", "--id", "P1\\P10"}), "without a backslash"));
        QVERIFY(says(m_archive->pacs({"query", "--from", "01/02/2024"}), "such as 2024-03-31"));
    }

    void aStudyComesBackAsItWasSent_data()
    {
        QTest::addColumn<bool>("move");
        QTest::newRow("C-GET") << false;
        QTest::newRow("C-MOVE") << true;
    }

    void aStudyComesBackAsItWasSent()
    {
        QFETCH(bool, move);
        const Scratch out;
        std::vector<std::string> words{"retrieve", "2.25.10", "--out", out.path()};
        if (move)
            words.insert(words.end(), {"--move-port", std::to_string(m_archive->movePort)});
        const Run retrieved = m_archive->pacs(words);
        QVERIFY2(retrieved.status == 0, retrieved.err.c_str());
        QVERIFY(contentsOf(filesUnder(out.path())) == contentsOf(filesUnder(m_files / "jane")));
        QVERIFY(says(m_archive->pacs(words), "already exists"));

        words.at(1) = "2.25.99";
        words.emplace_back("--force");
        QCOMPARE(m_archive->pacs(words).status, 1);
        QCOMPARE(filesUnder(out.path()).size(), 3U); // A retrieve that fails replaces nothing.
    }

    void aRetrieveThatCannotWorkSaysWhy()
    {
        const Scratch out;
        const auto retrieve = [&](const std::string &uid, const std::vector<std::string> &more) {
            std::vector<std::string> words{"retrieve", uid, "--out", out / "study"};
            words.insert(words.end(), more.begin(), more.end());
            return m_archive->pacs(words);
        };
        QVERIFY(says(retrieve("2.25.*", {}), "digits and dots"));
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        QVERIFY(says(retrieve("2.25.10", {"--move-port", std::to_string(squatter.serverPort())}),
                     "cannot be opened"));
        QVERIFY(says(retrieve("2.25.10", {"--move-port", std::to_string(freePort())}),
                     "reported a failure"));
        QVERIFY(!fs::exists(out / "study"));
    }

    void aFailedSendStaysQueuedAndGoesWithTheNext()
    {
        RealArchive archive(kind);
        archive.stop();
        QCOMPARE(run({"pacs", "add", "Main", "--host", "127.0.0.1", "--port",
                      std::to_string(freePort()), "--called-ae", "ARCHIVE"})
                     .status,
                 0);
        {
            const Scratch gone;
            writeClip(gone.path(), "2.25.40", 1);
            QVERIFY(
                says(run({"pacs", "send", gone.path()}), "still queued for the archive Main: 1"));
        }
        QCOMPARE(run({"pacs", "queue", "--json"}).json().at("queues").at(0).at("objects"), 1);
        QCOMPARE(fs::status(dataFolder() / "pacs").permissions(), fs::perms::owner_all);

        archive.start();
        QCOMPARE(
            run({"pacs", "add", "Main", "--force", "--port", std::to_string(archive.port)}).status,
            0);
        QCOMPARE(run({"pacs", "send", "--json"}).json().at("stored"), 1);
        QVERIFY(run({"pacs", "queue", "--json"}).json().at("queues").empty());
        QCOMPARE(uidsOf(archive.pacs({"query"})), std::vector<std::string>{"2.25.40"});
    }

    void realFilesSurviveTheRoundTripInTheirOwnEncoding()
    {
        NEEDS_REAL_DATA();
        if (kind != RealArchive::Orthanc)
            QSKIP("dcmqrscp handles one compression at a time");
        for (const char *name :
             {"hp-jpeg-cine17", "ge-vivid7-jpeg-private", "ge-logiq700-us1-j2k-lossless",
              "philips-cx50-palette-rle", "philips-epiq7c-mono-jpeglossless"}) {
            const RealArchive archive(kind);
            const fs::path file = realData("dicom/ultrasound") / (std::string(name) + ".dcm");
            QVERIFY2(archive.pacs({"send", file}).status == 0, name);
            for (const bool move : {false, true}) {
                const Scratch out;
                std::vector<std::string> words{"retrieve", tagOf(file, DCM_StudyInstanceUID),
                                               "--out", out.path()};
                if (move)
                    words.insert(words.end(), {"--move-port", std::to_string(archive.movePort)});
                QVERIFY2(archive.pacs(words).status == 0, name);
                QVERIFY2(contentsOf(filesUnder(out.path())) == contentsOf({file}), name);
            }
        }
    }

    void tlsIsUsedAndItsCertificateChecked()
    {
        if (kind == RealArchive::Orthanc)
            QSKIP("dcmqrscp covers TLS");
        const Scratch keys;
        certify(keys, "authority", "DNS:authority");
        certify(keys, "archive", "IP:127.0.0.1", "authority");
        certify(keys, "elsewhere", "DNS:elsewhere", "authority");
        certify(keys, "us", "DNS:us");
        const auto secure = [&](const std::string &name, const char *peers) {
            return std::vector<std::string>{"--enable-tls",         keys / (name + ".key"),
                                            keys / (name + ".pem"), "--add-cert-file",
                                            keys / "us.pem",        peers};
        };
        const std::string authority = keys / "authority.pem";
        const RealArchive open(kind, secure("archive", "--ignore-peer-cert"));
        QCOMPARE(open.pacs({"echo", "--trusted", authority}).json().at("encrypted"), true);
        QVERIFY(says(open.pacs({"echo"}), "No secure connection"));
        QVERIFY(says(open.pacs({"echo", "--trusted", keys / "us.pem"}), "No secure connection"));
        QVERIFY(says(m_archive->pacs({"echo", "--tls", "required"}), "No secure connection"));

        const RealArchive misnamed(kind, secure("elsewhere", "--ignore-peer-cert"));
        QVERIFY(says(misnamed.pacs({"echo", "--trusted", authority}), "for another host"));
        QCOMPARE(misnamed.pacs({"echo", "--trusted", keys / "elsewhere.pem"}).status, 0);

        // With an authority that the system trusts, TLS is found unasked, and then insisted on.
        run({"pacs", "add", "Main", "--host", "127.0.0.1", "--port", std::to_string(open.port),
             "--called-ae", "ARCHIVE"});
        qputenv("SSL_CERT_FILE", authority);
        const Run found = run({"pacs", "echo", "--json"});
        qunsetenv("SSL_CERT_FILE");
        QCOMPARE(found.json().at("encrypted"), true);
        QCOMPARE(run({"pacs", "list", "--json"}).json().at("archives").at(0).at("tls"), "required");

        const RealArchive mutual(kind, secure("archive", "--require-peer-cert"));
        QVERIFY(says(mutual.pacs({"echo", "--trusted", authority}), "No secure connection"));
        const auto asUs = [&](std::vector<std::string> words) {
            words.insert(words.end(), {"--trusted", authority, "--certificate", keys / "us.pem",
                                       "--key", keys / "us.key"});
            return mutual.pacs(words);
        };
        QCOMPARE(asUs({"send", m_files / "jane"}).json().at("stored"), 3);
        QCOMPARE(asUs({"retrieve", "2.25.10", "--out", keys / "get"}).json().at("objects"), 3);
        const Run moved = asUs({"retrieve", "2.25.10", "--out", keys / "move", "--move-port",
                                std::to_string(mutual.movePort)});
        QVERIFY2(moved.status == 0, moved.err.c_str());
        QCOMPARE(filesUnder(keys / "move").size(), 3U);
    }
};

QTEST_GUILESS_MAIN(PacsTest)
#include "PacsTest.moc"
