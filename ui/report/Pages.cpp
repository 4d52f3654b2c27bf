#include "ui/report/Pages.h"

#include "core/base/File.h"
#include "ui/charts/Chart.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

namespace sonograde {
namespace {

constexpr int bodyType = 12;
constexpr int footerHeight = 26;

void layOut(QTextDocument &document, const QString &markup, double width)
{
    document.setDefaultFont(paperFont(bodyType));
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    document.setHtml(markup);
    document.setTextWidth(width);
}

} // namespace

Pages::Pages(const QString &title, QString footer) : m_footer(std::move(footer))
{
    m_bytes.open(QIODevice::WriteOnly);
    m_writer.setCreator("Sonograde");
    m_writer.setTitle(title);
    m_writer.setResolution(QPicture().logicalDpiX()); // Text is laid out as for the screen.
    m_writer.setPageSize(QPageSize::A4);
    m_writer.setPageMargins({16, 16, 16, 10}, QPageLayout::Millimeter);
    m_painter.begin(&m_writer);
    m_bottom = m_writer.height() - footerHeight;
}

double Pages::heightOf(const QString &markup) const
{
    QTextDocument document;
    layOut(document, markup, width());
    return document.size().height();
}

void Pages::need(double height)
{
    if (height <= roomLeft() || m_y == 0)
        return;
    writeFooter();
    m_writer.newPage();
    ++m_page;
    m_y = 0;
}

void Pages::write(const QString &markup)
{
    QTextDocument document;
    layOut(document, markup, width());
    need(document.size().height());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black); // Whatever the application's theme.
    m_painter.save();
    m_painter.translate(0, m_y);
    document.documentLayout()->draw(&m_painter, context);
    m_painter.restore();
    m_y += document.size().height();
}

void Pages::draw(const QList<std::pair<QPicture, QSize>> &pictures, int columns)
{
    const double each = width() / columns;
    double height = 0;
    for (const auto &[picture, size] : pictures)
        height = std::max(height, each * size.height() / size.width());
    need(height);
    double left = (width() - each * static_cast<double>(pictures.size())) / 2;
    for (const auto &[picture, size] : pictures) {
        m_painter.save();
        m_painter.translate(std::exchange(left, left + each), m_y);
        m_painter.scale(each / size.width(), each / size.width());
        m_painter.drawPicture(0, 0, picture);
        m_painter.restore();
    }
    m_y += height;
}

void Pages::writeFooter()
{
    const QRectF line(0, m_bottom, width(), footerHeight);
    m_painter.setFont(paperFont(9));
    m_painter.setPen(Qt::darkGray);
    m_painter.drawText(line, Qt::AlignLeft | Qt::AlignBottom, m_footer);
    m_painter.drawText(line, Qt::AlignRight | Qt::AlignBottom, QString::number(m_page));
}

void Pages::save(const std::filesystem::path &file)
{
    writeFooter();
    m_painter.end();
    writeFile(file, bytesOf(m_bytes.data()));
}

} // namespace sonograde
