#include "tests/support/Publisher.h"

#include "core/files/Checksum.h"
#include "tests/support/Pictures.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <matio.h>

#include <format>

namespace sonograde::test {
namespace {

std::string matFile()
{
    const Scratch scratch;
    std::array<std::size_t, 2> shape{1, Publisher::livers};
    std::array<const char *, 5> fields{"id", "class", "fat", "images", nullptr};
    matvar_t *data = Mat_VarCreateStruct2("data", 2, shape.data(), fields.data());
    for (int patient = 0; patient < Publisher::livers; ++patient) {
        const auto set = [&](const char *field, double value) {
            std::array<std::size_t, 2> one{1, 1};
            Mat_VarSetStructFieldByName(
                data, field, patient,
                Mat_VarCreate(nullptr, MAT_C_DOUBLE, MAT_T_DOUBLE, 2, one.data(), &value, 0));
        };
        set("id", patient + 1);
        set("fat", Publisher::fat.at(patient));
        set("class", Publisher::fat.at(patient) >= 5 ? 1 : 0);
        std::array<std::size_t, 3> size{Publisher::frames, 434, 636};
        std::vector<std::uint8_t> pixels(size[0] * size[1] * size[2]);
        for (int index = 0; index < Publisher::frames; ++index) {
            const cv::Mat picture = Publisher::frame(patient, index);
            for (int y = 0; y < picture.rows; ++y) {
                for (int x = 0; x < picture.cols; ++x)
                    pixels[index + size[0] * (y + size[1] * x)] = picture.at<uchar>(y, x);
            }
        }
        Mat_VarSetStructFieldByName(
            data, "images", patient,
            Mat_VarCreate(nullptr, MAT_C_UINT8, MAT_T_UINT8, 3, size.data(), pixels.data(), 0));
    }
    mat_t *file = Mat_CreateVer((scratch / "data.mat").c_str(), nullptr, MAT_FT_MAT5);
    Mat_VarWrite(file, data, MAT_COMPRESSION_ZLIB);
    Mat_VarFree(data);
    Mat_Close(file);
    return readFile(scratch / "data.mat");
}

} // namespace

cv::Mat Publisher::frame(int patient, int index)
{
    return Fan{.outer = 420}.screen(10 * patient + index, 70 + 20 * patient, {636, 434});
}

Publisher::Publisher()
{
    const std::string infants = infantsPath;
    files[matPath] = matFile();
    files[infants + "label.csv"] = "3_0.jpg,0\r\n3_1.JPG,0\r\n12_0.jpg,1\r\n";
    for (const char *name : {"3_0.jpg", "3_1.JPG", "12_0.jpg"})
        files[infants + name] = encoded(".jpg", speckle({60, 60}, static_cast<int>(files.size())));
    start();
    m_port.wait(0);
    qputenv("SONOGRADE_SAMPLES_MIRROR", std::format("http://127.0.0.1:{}", m_port.load()));
}

Publisher::~Publisher()
{
    quit();
    wait();
}

std::string Publisher::liverChecksum() const
{
    return checksum(files.at(matPath));
}

std::string Publisher::infantsChecksum() const
{
    const auto of = [&](const char *name) {
        return checksum(files.at(std::string(infantsPath) + name));
    };
    return checksum(std::format("12_0.jpg 0 {}\n3_0.jpg 1 {}\n3_1.JPG 1 {}\n", of("12_0.jpg"),
                                of("3_0.jpg"), of("3_1.JPG")));
}

std::vector<std::string> Publisher::requests()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_requests, {});
}

void Publisher::run()
{
    QTcpServer server;
    connect(&server, &QTcpServer::newConnection, &server, [&] {
        QTcpSocket *socket = server.nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            socket->write(answer(socket->readAll()));
            socket->disconnectFromHost();
        });
    });
    m_port = server.listen(QHostAddress::LocalHost) ? server.serverPort() : -1;
    m_port.notify_all();
    exec();
}

QByteArray Publisher::answer(const QByteArray &request)
{
    static const QRegularExpression range(R"(\nrange: bytes=(\d+)-)",
                                          QRegularExpression::CaseInsensitiveOption);
    const std::string path = request.split(' ').value(1).toStdString();
    const std::size_t asked = range.match(QString::fromLatin1(request)).captured(1).toULongLong();
    const std::scoped_lock lock(m_mutex);
    m_requests.push_back(asked ? std::format("{} {}", path, asked) : path);
    if (!files.contains(path))
        return "HTTP/1.1 404 Not Found\r\nContent-Length: 4\r\nConnection: close\r\n\r\nnone";
    const std::size_t from = servesRanges ? asked : 0;
    const std::string body = files.at(path).substr(from);
    return QByteArray::fromStdString(
        std::format("HTTP/1.1 {} OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
                    from ? 206 : 200, body.size(), dropAfter ? body.substr(0, dropAfter) : body));
}

} // namespace sonograde::test
