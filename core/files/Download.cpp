#include "core/files/Download.h"

#include "core/base/File.h"
#include "core/files/Checksum.h"
#include "core/files/FolderLock.h"
#include "core/files/Places.h"

#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

#include <map>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr std::chrono::minutes longestSilence{5};
constexpr int ok = 200;
constexpr int partialContent = 206;
constexpr int rangeNotSatisfiable = 416;

/// The weights that built-in recipes start from must be the ones they were measured with.
std::optional<std::string> pinnedChecksum(const std::string &repository)
{
    static const std::map<std::string, std::string> pins{
        {"timm/resnet18.tv_in1k",
         "694f673df6520a3158624e8a89af086f59923ee4cd7436fe5bc3bc71d295ad81"},
        {"timm/resnet18.a1_in1k",
         "80c49dee3da4822c009c5a7fe591e9223c5a2cfcf95a4067ca4dfb5a7b89c612"},
        {"timm/resnet34.tv_in1k",
         "0bb82595a564991a9d424708b33f5d843f5aaed7f6c0886ff10849ff97022235"},
        {"timm/resnet50.tv_in1k",
         "5d061a3c593d795bfe682d9b152bafbcf550579873492def3515b46db1189888"},
        {"timm/densenet201.tv_in1k",
         "0f5db56213cd09ba5b4c53ddcdab0ae1c9a11bbd8fc07f0da71b0c099b2fd971"},
    };
    const auto found = pins.find(repository);
    return found == pins.end() ? std::nullopt : std::optional(found->second);
}

/// The hub names a large file's SHA-256 in its entity tag, before any redirection.
std::optional<std::string> publishedChecksum(const std::string &url)
{
    QNetworkAccessManager network;
    network.setTransferTimeout(longestSilence);
    network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply *reply = network.head(QNetworkRequest(QUrl(QString::fromStdString(url))));
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    static const QRegularExpression sha256("[0-9a-f]{64}");
    const auto match = sha256.match(
        QString::fromLatin1(reply->rawHeader("X-Linked-ETag") + ' ' + reply->rawHeader("ETag")));
    return match.hasMatch() ? std::optional(match.captured().toStdString()) : std::nullopt;
}

} // namespace

Downloader::Downloader() : m_network(std::make_unique<QNetworkAccessManager>())
{
    m_network->setTransferTimeout(longestSilence);
}

Downloader::~Downloader() = default;

void Downloader::fetch(const std::string &url, const fs::path &file,
                       const std::optional<std::string> &sha256, const Progress &progress)
{
    const fs::path partial = file.string() + ".part";
    makePrivateFolder(fs::absolute(file).parent_path());
    QFile output(partial);
    const qint64 had = output.size();
    QNetworkRequest request(QUrl(QString::fromStdString(url)));
    request.setRawHeader("Accept-Encoding", "identity"); // Ranges count the bytes as they are sent.
    if (had > 0) // From its last byte, so that the range is not empty even if nothing is missing.
        request.setRawHeader("Range", "bytes=" + QByteArray::number(had - 1) + '-');
    const std::unique_ptr<QNetworkReply> reply(m_network->get(request));

    QEventLoop loop;
    QTimer listening; // For a request to stop, while the server says nothing.
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&listening, &QTimer::timeout, &loop, &QEventLoop::quit);
    listening.start(200);
    int status = 0;
    qint64 whole = 0; // If the server says.
    while (!reply->isFinished()) {
        loop.exec();
        status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const qint64 start = status == partialContent ? had - 1 : 0;
        if (status == ok || status == partialContent) {
            const bool open =
                output.isOpen()
                || (output.open(QIODevice::Append | QIODevice::Unbuffered) && output.resize(start));
            const QByteArray bytes = reply->readAll();
            if (!open || output.write(bytes) != bytes.size())
                throw Error(Code::CannotWrite, file, output.errorString().toStdString());
        }
        const qint64 length = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        whole = length > 0 ? start + length : 0;
        progress.report(Stage::Downloading, whole ? output.size() : 0, std::max<qint64>(1, whole));
    }
    if (status == rangeNotSatisfiable)
        output.remove();
    if (reply->error() != QNetworkReply::NoError || !output.isOpen())
        throw Error(Code::DownloadFailed, url, reply->errorString().toStdString());
    // Qt sometimes reports no error for a connection that was closed early.
    if (output.size() < whole)
        throw Error(Code::DownloadFailed, url, "Connection closed");
    if (sha256 && fileChecksum(partial) != *sha256) {
        output.remove();
        throw Error(Code::ChecksumMismatch, url);
    }
    fs::rename(partial, file);
}

std::filesystem::path hubWeights(const std::string &repository, const Progress &progress)
{
    auto file = cacheFolder() / "pretrained" / repository / "model.safetensors";
    const auto record = file.parent_path() / "sha256";
    const auto pin = pinnedChecksum(repository);
    const auto sound = [&] {
        return (pin || fs::exists(record)) && fs::exists(file)
               && fileChecksum(file) == (pin ? *pin : readFile(record));
    };
    if (sound())
        return file;
    // The tasks of a cluster's array all ask at once. One fetches, and the others find it there.
    makePrivateFolder(file.parent_path());
    if (const FolderLock turn(file.parent_path(), ".lock", FolderLock::Alone); !sound()) {
        const std::string url =
            qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co").toStdString() + '/'
            + repository + "/resolve/main/model.safetensors";
        Downloader().fetch(url, file, pin ? pin : publishedChecksum(url), progress);
        writeFile(record, fileChecksum(file));
    }
    return file;
}

} // namespace sonograde
