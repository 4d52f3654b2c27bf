#include "ui/report/StudyReport.h"

#include "ui/charts/Chart.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/report/ReportText.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QGlyphRun>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

namespace sonograde {
namespace {

constexpr int dotsPerInch = 96;
constexpr int footerHeight = 22;
/// From the roomiest to the tightest. Type of 9 pixels is just under 7 points.
constexpr std::array fits{ReportFit{13, 190}, ReportFit{12, 180}, ReportFit{12, 150},
                          ReportFit{11, 140}, ReportFit{10, 120}, ReportFit{9, 90}};

/// Letters that no font on this computer has.
QString missingLetters(const QString &text)
{
    QList<char32_t> seen;
    QStringList codes;
    for (const char32_t letter : text.toUcs4()) {
        if (letter < 0x80 || !QChar::isLetterOrNumber(letter) || seen.contains(letter))
            continue;
        seen += letter;
        QTextLayout layout(QString::fromUcs4(&letter, 1), paperFont(12));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        if (std::ranges::any_of(layout.glyphRuns(), [](const QGlyphRun &run) {
                return run.glyphIndexes().contains(0);
            }))
            codes += QString::asprintf("U+%04X", static_cast<unsigned>(letter));
    }
    constexpr int most = 12;
    return codes.mid(0, most).join(' ') + (codes.size() > most ? " …" : "");
}

/// The grades' bands from 0 to 1, a dot for each image, and a pointer at the study's score.
void paintScale(QPainter &painter, const QRectF &place, const Report &report)
{
    const ClinicalTask &task = report.card.task();
    const auto x = [&](double score) {
        return place.left() + std::clamp(score, 0.0, 1.0) * place.width();
    };
    const QRectF bar(place.left(), place.top() + 12, place.width(), 14);
    std::vector<double> edges{0};
    std::ranges::copy(report.card.cutoffs, std::back_inserter(edges));
    edges.push_back(1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(paperFont(10));
    for (std::size_t band = 0; band + 1 < edges.size(); ++band) {
        const QRectF part(QPointF(x(edges[band]), bar.top()),
                          QPointF(x(edges[band + 1]), bar.bottom()));
        const int grey =
            238 - static_cast<int>(band * 75 / std::max<std::size_t>(1, edges.size() - 2));
        painter.setPen(Qt::white);
        painter.setBrush(QColor(grey, grey, grey));
        painter.drawRect(part);
        const auto grade = task.classes.at(band).grade;
        painter.setPen(Qt::black);
        painter.drawText(part.translated(0, bar.height() + 2), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(Words::of(grade), Qt::ElideRight,
                                                          static_cast<int>(part.width())));
    }
    painter.setBrush(Qt::white);
    painter.setPen(QPen(Qt::black, 0.7));
    for (std::size_t i = 0; i < report.scored.panels.size(); ++i) {
        const auto covered = [&](ViewGroup group) { return report.card.covers(group); };
        if (const auto score = report.assessment.panels.at(i).score;
            score
            && (!task.usesViews
                || std::ranges::any_of(groupsOf(report.scored.panels[i].view), covered)))
            painter.drawEllipse(QPointF(x(*score), bar.center().y()), 2.5, 2.5);
    }
    // Images may vote between two classes, so the mean can lie on the other side from the result.
    if (task.isBinary())
        return;
    const double at = x(report.assessment.score.value());
    painter.setBrush(Qt::black);
    painter.drawPolygon(
        QPolygonF{{at, bar.top()}, {at - 5, bar.top() - 9}, {at + 5, bar.top() - 9}});
    if (const auto &band = report.assessment.band)
        painter.drawLine(QLineF(x(band->low), bar.top() - 5, x(band->high), bar.top() - 5));
}

std::optional<QRectF> placeOfScale(const QTextDocument &document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            if (range.format.toImageFormat().name() == scaleResource)
                return document.documentLayout()->blockBoundingRect(block);
        }
    }
    return std::nullopt;
}

void layOut(QTextDocument &document, const Report &report, const std::vector<KeyImage> &images,
            QSizeF page)
{
    const std::vector<SignPicture> signs = signPictures(report);
    QImage nothing(1, 1, QImage::Format_RGB32);
    nothing.fill(Qt::white);
    const auto set = [&](ReportFit fit, const QString &missing) {
        QFont font = paperFont(fit.type);
        font.setFeature("liga", 0); // A search of the PDF would miss a word with a ligature.
        document.setDefaultFont(font);
        document.setHtml(ReportText(report, images, signs, fit, page.width()).markup(missing));
        document.addResource(QTextDocument::ImageResource, QUrl(scaleResource), nothing);
        for (std::size_t i = 0; i < images.size(); ++i)
            document.addResource(QTextDocument::ImageResource, QUrl(imageResource(i)),
                                 imageOf(images[i].picture(images[i].area)));
        for (const auto &[sign, picture] : signs)
            document.addResource(QTextDocument::ImageResource, QUrl(signResource(sign)),
                                 imageOf(picture));
        document.setPageSize(page);
        return document.pageCount() == 1;
    };
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(0);
    set(fits.front(), {});
    const QString missing = missingLetters(document.toPlainText());
    if (std::ranges::none_of(fits, [&](ReportFit fit) { return set(fit, missing); }))
        set(fits.at(2), missing);
}

void paintPage(QPainter &painter, const QTextDocument &document, const Report &report, int number)
{
    const QSizeF page = document.pageSize();
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black); // Whatever the application's theme.
    context.clip = QRectF(QPointF(0, number * page.height()), page);
    painter.save();
    painter.translate(-context.clip.topLeft());
    painter.setClipRect(context.clip);

    document.documentLayout()->draw(&painter, context);
    if (const auto place = placeOfScale(document); place && context.clip.contains(place->center()))
        paintScale(painter, {6, place->top(), page.width() - 12, place->height()}, report);
    painter.restore();

    const QRectF foot(0, page.height(), page.width(), footerHeight);
    painter.setFont(paperFont(9));
    painter.setPen(QColor(0x44, 0x44, 0x44));
    painter.drawText(foot, Qt::AlignLeft | Qt::AlignBottom, Words::of(because(Code::ResearchUse)));
    painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom,
                     ReportText::footer(report, number + 1, document.pageCount()));
}

QPageLayout layoutOf(Paper paper)
{
    return {QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter),
            QPageLayout::Portrait,
            {16, 13, 16, 10},
            QPageLayout::Millimeter};
}

/// What the text may fill.
QSizeF roomOn(Paper paper)
{
    return layoutOf(paper).paintRectPixels(dotsPerInch).size() - QSize(0, footerHeight);
}

} // namespace

Paper localPaper()
{
    constexpr std::array countries{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                   QLocale::Philippines,  QLocale::Chile,  QLocale::Colombia};
    return std::ranges::count(countries, QLocale::system().territory()) ? Paper::Letter : Paper::A4;
}

std::string reportPdf(const Report &report, FrameSource &source, Paper paper)
{
    const std::vector<KeyImage> images = keyImages(report, source);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setCreator("Sonograde");
    writer.setTitle(ReportText::title(report));
    writer.setResolution(dotsPerInch);
    writer.setPageLayout(layoutOf(paper));
    QTextDocument document;
    layOut(document, report, images, roomOn(paper));

    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (int number = 0; number < document.pageCount(); ++number) {
        if (number > 0)
            writer.newPage();
        paintPage(painter, document, report, number);
    }
    painter.end();
    return bytes.data().toStdString();
}

QImage reportPicture(const Report &report, FrameSource &source, Paper paper, double scale)
{
    QTextDocument document;
    layOut(document, report, keyImages(report, source), roomOn(paper));
    const QSize sheet = layoutOf(paper).fullRectPixels(dotsPerInch).size();
    QImage picture(QSize(sheet.width(), sheet.height() * document.pageCount()) * scale,
                   QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    painter.translate(layoutOf(paper).paintRectPixels(dotsPerInch).topLeft());
    for (int number = 0; number < document.pageCount();
         ++number, painter.translate(0, sheet.height()))
        paintPage(painter, document, report, number);
    return picture;
}

} // namespace sonograde
