#include "core/files/Download.h"

#include "core/base/File.h"
#include "core/files/Checksum.h"
#include "core/files/Places.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>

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
    };
    const auto found = pins.find(repository);
    return found == pins.end() ? std::nullopt : std::optional(found->second);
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
    const auto pin = pinnedChecksum(repository);
    if (!std::filesystem::exists(file) || (pin && fileChecksum(file) != *pin)) {
        const std::string hub =
            qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co").toStdString();
        download(hub + '/' + repository + "/resolve/main/model.safetensors", file, pin, progress);
    }
    return file;
}

} // namespace sonograde
