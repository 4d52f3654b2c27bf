#include "core/files/Download.h"

#include "core/base/File.h"
#include "core/files/Checksum.h"
#include "core/files/Places.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>

#include <map>

namespace sonograde {
namespace {

constexpr std::chrono::minutes longestSilence{5};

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

void download(const std::string &url, const std::filesystem::path &file,
              const std::optional<std::string> &sha256, const Progress &progress)
{
    QNetworkAccessManager network;
    network.setTransferTimeout(longestSilence);
    QNetworkReply *reply = network.get(QNetworkRequest(QUrl(QString::fromStdString(url))));
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);

    AtomicFile output(file);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    std::size_t received = 0;
    while (!reply->isFinished()) {
        loop.exec();
        const QByteArray bytes = reply->readAll();
        output.write(bytesOf(bytes));
        hash.addData(bytes);
        received += bytes.size();
        progress.report(Stage::Downloading, received,
                        reply->header(QNetworkRequest::ContentLengthHeader).toULongLong());
    }
    if (reply->error() != QNetworkReply::NoError)
        throw Error(Code::DownloadFailed, url, reply->errorString().toStdString());
    if (sha256 && hash.result().toHex().toStdString() != *sha256)
        throw Error(Code::ChecksumMismatch, url);
    output.commit();
}

std::filesystem::path hubWeights(const std::string &repository, const Progress &progress)
{
    auto file = cacheFolder() / "pretrained" / repository / "model.safetensors";
    const auto record = file.parent_path() / "sha256";
    const auto pin = pinnedChecksum(repository);
    const bool known = pin || std::filesystem::exists(record);
    if (!known || !std::filesystem::exists(file)
        || fileChecksum(file) != (pin ? *pin : readFile(record))) {
        const std::string url =
            qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co").toStdString() + '/'
            + repository + "/resolve/main/model.safetensors";
        download(url, file, pin ? pin : publishedChecksum(url), progress);
        writeFile(record, fileChecksum(file));
    }
    return file;
}

} // namespace sonograde
