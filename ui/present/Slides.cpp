#include "ui/present/Slides.h"

#include "core/assessment/Attention.h"
#include "ui/common/Theme.h"
#include "ui/common/Words.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace sonograde {
namespace {

/// A slide in the making, in the units of slideSize whatever it is drawn on.
class Sheet
{
    Q_DECLARE_TR_FUNCTIONS(Slides)

public:
    static constexpr QRectF body{60, 110, 1800, 890};

    Sheet(QPainter &painter, const QRectF &area, QSizeF size = slideSize)
        : m_painter(painter), m_size(size)
    {
        const double scale = std::min(area.width() / size.width(), area.height() / size.height());
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.translate(area.center());
        painter.scale(scale, scale);
        painter.translate(-size.width() / 2, -size.height() / 2);
    }
    ~Sheet() { m_painter.restore(); }
    Sheet(const Sheet &) = delete;
    Sheet &operator=(const Sheet &) = delete;

    /// Returns where it ended.
    double write(const QRectF &box, const QString &text, int pixels, QColor colour,
                 int flags = Qt::AlignLeft, bool bold = false)
    {
        QFont font;
        font.setPixelSize(pixels);
        font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
        font.setHintingPreference(QFont::PreferNoHinting);
        m_painter.setFont(font);
        m_painter.setPen(colour);
        QRectF used;
        m_painter.drawText(box, flags | Qt::TextWordWrap, text, &used);
        return text.isEmpty() ? box.top() : used.bottom();
    }

    void heading(int number, const QString &subject)
    {
        const QRectF line(body.x(), 24, body.width(), 70);
        if (number > 0)
            write(line, tr("Case %1").arg(number), 50, theme::text, Qt::AlignVCenter, true);
        write(line, subject, 40, theme::muted, Qt::AlignRight | Qt::AlignVCenter);
    }

    void footing(bool simulated, bool scale)
    {
        const QRectF line(body.x(), m_size.height() - 66, m_size.width() - 2 * body.x(), 50);
        const QString notice = Words::of(because(Code::ResearchUse));
        write(line, simulated ? Words::of(because(Code::Simulated)) + ' ' + notice : notice, 26,
              simulated ? theme::caution : theme::muted, Qt::AlignVCenter);
        if (!scale)
            return;
        const QRectF ramp(line.right() - 320, line.center().y() - 10, 210, 20);
        m_painter.drawImage(ramp, attentionScale());
        write(line.adjusted(0, 0, -334, 0), tr("Attention: weak"), 26, theme::muted,
              Qt::AlignRight | Qt::AlignVCenter);
        write({ramp.right() + 14, line.y(), 150, line.height()}, tr("strong"), 26, theme::muted,
              Qt::AlignVCenter);
    }

    void steps(const std::vector<std::pair<Step, Layers>> &all)
    {
        const int columns = all.size() > 6 ? 4 : std::min(3, static_cast<int>(all.size()));
        const int rows = (static_cast<int>(all.size()) + columns - 1) / columns;
        const QSizeF cell(body.width() / columns, body.height() / rows);
        int index = 0;
        for (const auto &[step, layers] : all) {
            const auto [row, column] = std::div(index++, columns);
            const QRectF own(body.topLeft() + QPointF(column * cell.width(), row * cell.height()),
                             cell);
            layers.paint(m_painter, own.adjusted(16, 10, -16, -62), 0);
            write(own.adjusted(0, 0, 0, -12), QString("%1  %2").arg(index).arg(Words::of(step)), 34,
                  theme::text, Qt::AlignHCenter | Qt::AlignBottom);
        }
    }

    void scores(const ResultText &result, const QPicture &chart)
    {
        QRectF words = body.adjusted(0, 150, chart.isNull() ? -300 : -1010, 0);
        words.setTop(write(words, result.kind, 38, theme::muted) + 10);
        words.setTop(write(words, result.headline, 96, result.colour, Qt::AlignLeft, true) + 30);
        words.setTop(write(words, result.figures.join('\n'), 42, theme::text) + 30);
        write(words, (result.reasons + result.caveats).join('\n'), 34, theme::caution);
        if (chart.isNull())
            return;
        const QSizeF size = chart.boundingRect().size();
        const QRectF room = body.adjusted(880, 30, -28, -30);
        const double scale = std::min(room.width() / size.width(), room.height() / size.height());
        const QRectF box(room.center() - scale * QPointF(size.width(), size.height()) / 2,
                         scale * size);
        m_painter.save();
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(theme::window);
        m_painter.drawRoundedRect(box.adjusted(-28, -28, 28, 16), 18, 18);
        m_painter.translate(box.topLeft());
        m_painter.scale(scale * chart.logicalDpiX() / m_painter.device()->logicalDpiX(),
                        scale * chart.logicalDpiY() / m_painter.device()->logicalDpiY());
        // Playing moves a cursor that copies share, and two threads may be drawing this slide.
        QPicture own;
        own.setData(chart.data(), chart.size());
        m_painter.drawPicture(0, 0, own);
        m_painter.restore();
    }

    void reference(const Exhibit &exhibit)
    {
        exhibit.image.paint(m_painter, body.adjusted(0, 60, -1000, -60), 0);
        QRectF words = body.adjusted(880, 200, 0, 0);
        words.setTop(write(words, exhibit.reference.front(), 72, theme::text, Qt::AlignLeft, true)
                     + 30);
        words.setTop(write(words, exhibit.reference.mid(1).join('\n'), 46, theme::text) + 50);
        words.setTop(write(words, tr("The model: %1").arg(exhibit.result.headline), 46,
                           exhibit.result.colour)
                     + 30);
        write(words, exhibit.result.caveats.join('\n'), 34, theme::caution);
    }

    void chart(const QByteArray &svg)
    {
        QSvgRenderer drawing(svg);
        QRectF box({}, drawing.viewBoxF().size().scaled(body.size(), Qt::KeepAspectRatio));
        box.moveCenter(body.center());
        write({body.x(), 24, body.width(), 70}, chartTitle(svg), 40, theme::text, Qt::AlignCenter,
              true);
        drawing.render(&m_painter, box);
    }

    void show(const Exhibit &exhibit, Slide slide, int number, const Layers &image)
    {
        const QStringList subjects{{},
                                   tr("From the screen to the network"),
                                   tr("Where the network looked"),
                                   tr("Result"),
                                   tr("Reference"),
                                   {}};
        heading(slide == Slide::Chart ? 0 : number, subjects.at(static_cast<int>(slide)));
        footing(exhibit.simulated, slide == Slide::Attention);
        if (slide == Slide::Image) {
            image.paint(m_painter, body.adjusted(0, 0, 0, -50), 0);
        } else if (slide == Slide::Steps) {
            steps(exhibit.steps);
        } else if (slide == Slide::Attention) {
            exhibit.attention.paint(m_painter, body.adjusted(0, 0, 0, -50),
                                    defaultAttentionOpacity);
            write(body, exhibit.attentionCaption, 32, theme::text,
                  Qt::AlignHCenter | Qt::AlignBottom);
        } else if (slide == Slide::Score) {
            scores(exhibit.result, exhibit.scores);
        } else if (slide == Slide::Reference) {
            reference(exhibit);
        } else {
            chart(exhibit.chart);
        }
    }

private:
    QPainter &m_painter;
    QSizeF m_size;
};

constexpr double footingShare = 80.0 / slideSize.width();

} // namespace

Drawing slideOf(const Exhibit &exhibit, Slide slide, int number)
{
    return [&exhibit, slide, number](QPainter &painter, const QRectF &area) {
        Sheet(painter, area).show(exhibit, slide, number, exhibit.image);
    };
}

Drawing slideOf(const Exhibit &exhibit, const Layers &frame, int number)
{
    return [&exhibit, frame, number](QPainter &painter, const QRectF &area) {
        Sheet(painter, area).show(exhibit, Slide::Image, number, frame);
    };
}

QString chartTitle(const QByteArray &svg)
{
    QXmlStreamReader header(svg);
    const bool found =
        header.readNextStartElement() && header.readNextStartElement() && header.name() == u"title";
    return found ? header.readElementText() : QString();
}

Drawing scoresDrawing(const ResultText &result, const QPicture &scores)
{
    return [=](QPainter &painter, const QRectF &area) {
        Sheet sheet(painter, area);
        sheet.scores(result, scores);
        sheet.footing(false, false);
    };
}

void paintPicture(QPainter &painter, const QRectF &area, const Layers &layers, double opacity,
                  bool simulated)
{
    layers.paint(painter, area.adjusted(0, 0, 0, -footingShare * area.width()), opacity);
    Sheet(painter, area, area.size() * (slideSize.width() / area.width()))
        .footing(simulated, !layers.overlay.empty());
}

QSize pictureSize(const Layers &layers)
{
    constexpr int leastWidth = 1200; // For the band's type.
    const cv::Mat &pixels = layers.picture.pixels;
    const int width = std::max(leastWidth, pixels.cols);
    return {width, qRound(width * (std::min(1.0 * pixels.rows / pixels.cols, 1.5) + footingShare))};
}

} // namespace sonograde
