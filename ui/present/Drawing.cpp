#include "ui/present/Drawing.h"

#include "core/base/Error.h"
#include "core/base/File.h"
#include "core/base/Names.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTemporaryFile>
#include <opencv2/videoio.hpp>

namespace sonograde {
namespace {

QImage imageOf(const Drawing &drawing, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    drawing(painter, image.rect());
    return image;
}

} // namespace

void saveDrawings(const std::filesystem::path &file, const std::vector<Drawing> &pages, QSize size)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (asciiLower(file.extension().string()) == ".pdf") {
        QPdfWriter writer(&bytes);
        writer.setCreator("Sonograde");
        writer.setResolution(144);
        writer.setPageSize(QPageSize(size / 2, {}, QPageSize::ExactMatch));
        writer.setPageMargins({0, 0, 0, 0});
        QPainter painter(&writer);
        for (const Drawing &page : pages) {
            if (&page != &pages.front())
                writer.newPage();
            painter.fillRect(QRect({}, size), Qt::black);
            page(painter, QRect({}, size));
        }
    } else {
        imageOf(pages.at(0), size).save(&bytes, "PNG");
    }
    writeFile(file, bytesOf(bytes.data()));
}

void saveVideo(const std::filesystem::path &file, int frames, double framesPerSecond, QSize size,
               const std::function<void(int, QPainter &, const QRectF &)> &frame)
{
    // The encoder picks its container by the name, and says nothing when a write fails.
    QTemporaryFile draft(QString::fromStdString(std::filesystem::absolute(file).parent_path()
                                                / ".sonograde-XXXXXX.mp4"));
    if (!draft.open())
        throw Error(Code::CannotWrite, file, draft.errorString().toStdString());
    const std::string name = draft.fileName().toStdString();
    const cv::Size even(size.width() / 2 * 2, size.height() / 2 * 2);
    cv::VideoWriter writer(name, cv::CAP_FFMPEG, cv::VideoWriter::fourcc('a', 'v', 'c', '1'),
                           framesPerSecond, even);
    for (int index = 0; index < frames && writer.isOpened(); ++index) {
        QImage image = imageOf(std::bind_front(frame, index), {even.width, even.height})
                           .convertToFormat(QImage::Format_BGR888);
        writer.write(cv::Mat(even, CV_8UC3, image.bits(), image.bytesPerLine()));
    }
    writer.release();
    if (cv::VideoCapture(name, cv::CAP_FFMPEG).get(cv::CAP_PROP_FRAME_COUNT) != frames)
        throw Error(Code::CannotWrite, file,
                    TEXT("Cause", "the video could not be encoded, or the disk is full"));
    writeFile(file, readFile(name));
}

} // namespace sonograde
