#include "core/files/Checksum.h"
#include "core/files/Download.h"
#include "tests/support/Support.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace sonograde;
using namespace sonograde::test;

class FilesTest : public QObject
{
    Q_OBJECT

    /// Answers every request on loopback with `m_response`.
    QTcpServer m_server;
    QByteArray m_response;
    QByteArrayList m_requests;
    // FIPS 180-2, appendix B.1.
    const std::string m_abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    std::string address() const
    {
        return "http://127.0.0.1:" + std::to_string(m_server.serverPort());
    }

private slots:
    void initTestCase()
    {
        QVERIFY(m_server.listen(QHostAddress::LocalHost));
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = m_server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                m_requests += socket->readAll();
                socket->write(m_response);
                socket->disconnectFromHost();
            });
        });
    }

    void checksumsAreSha256()
    {
        const Scratch scratch;
        QCOMPARE(checksum("abc"), m_abc);
        QCOMPARE(fileChecksum(scratch.write("file", "abc")), m_abc);
    }

    void aDownloadAppearsOnlyWhenItIsRight_data()
    {
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<QString>("error");
        QTest::newRow("whole") << QByteArray("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabc")
                               << "none";
        QTest::newRow("altered") << QByteArray("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabd")
                                 << "checksum-mismatch";
        QTest::newRow("cut off") << QByteArray("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nabc")
                                 << "download-failed";
        QTest::newRow("absent") << QByteArray("HTTP/1.1 404 No\r\nContent-Length: 3\r\n\r\nabc")
                                << "download-failed";
    }

    void aDownloadAppearsOnlyWhenItIsRight()
    {
        QFETCH(QByteArray, response);
        QFETCH(QString, error);
        m_response = response;
        const Scratch scratch;
        QCOMPARE(errorOf([&] { Downloader().fetch(address(), scratch / "file", m_abc, {}); }),
                 error.toStdString());
        QCOMPARE(fs::exists(scratch / "file"), error == "none");
        QCOMPARE(fs::exists(scratch / "file.part"),
                 QTest::currentDataTag() == QByteArray("cut off"));
    }

    void hubWeightsAreFetchedOnceAndPinned()
    {
        const Scratch scratch;
        qputenv("HF_ENDPOINT", address());
        qputenv("SONOGRADE_CACHE", scratch.path().string());
        m_response = "HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabc";
        m_requests.clear();
        QCOMPARE(readFile(hubWeights("lab/net", {})), "abc");
        QCOMPARE(readFile(hubWeights("lab/net", {})), "abc");
        QCOMPARE(m_requests.size(), 2);
        QVERIFY(m_requests.back().startsWith("GET /lab/net/resolve/main/model.safetensors "));
        writeFile(hubWeights("lab/net", {}), "damaged in the cache");
        QCOMPARE(readFile(hubWeights("lab/net", {})), "abc");
        QCOMPARE(errorOf([] { hubWeights("timm/resnet18.tv_in1k", {}); }), "checksum-mismatch");
        m_response = "HTTP/1.1 200 OK\r\nX-Linked-ETag: \"" + QByteArray::fromStdString(m_abc)
                     + "\"\r\nContent-Length: 3\r\n\r\nabd";
        QCOMPARE(errorOf([] { hubWeights("lab/other", {}); }), "checksum-mismatch");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "FilesTest.moc"
