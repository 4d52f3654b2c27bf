#include "ui/review/Filmstrip.h"

#include "core/base/Names.h"
#include "core/stats/Summary.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace sonograde {
namespace {

enum Role : std::uint16_t {
    IndexRole = Qt::UserRole,
    ThumbnailRole,
    DetailRole,
    ScoreRole,
    ExcludedRole
};

constexpr QSize thumbnailSize{68, 52};

int indexOf(const QListWidgetItem *item)
{
    return item && item->data(IndexRole).isValid() ? item->data(IndexRole).toInt() : -1;
}

class Delegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int line = option.fontMetrics.height();
        return {0, index.data(IndexRole).isValid() ? std::max(thumbnailSize.height(), 2 * line) + 12
                                                   : line + 16};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const auto write = [&](QRect box, const QString &text, QColor colour, bool bold,
                               Qt::Alignment alignment) {
            QFont font = option.font;
            font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(box, static_cast<int>(alignment),
                              QFontMetrics(font).elidedText(text, Qt::ElideRight, box.width()));
        };
        const QRect row = option.rect.adjusted(6, 2, -4, -2);
        if (!index.data(IndexRole).isValid()) {
            write(row.adjusted(5, 0, 0, -2), index.data().toString(), theme::muted, true,
                  Qt::AlignBottom);
            painter->restore();
            return;
        }

        if (option.state & QStyle::State_Selected) {
            painter->setPen(theme::accent);
            painter->setBrush(theme::selection);
            painter->drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        const bool excluded = index.data(ExcludedRole).toBool();
        const QRect frame({row.x() + 4, row.center().y() - thumbnailSize.height() / 2 + 1},
                          thumbnailSize);
        const auto thumbnail = index.data(ThumbnailRole).value<QImage>();
        QRect picture({}, thumbnail.size().scaled(thumbnailSize, Qt::KeepAspectRatio));
        picture.moveCenter(frame.center());
        painter->fillRect(frame, Qt::black);
        painter->setOpacity(excluded ? 0.35 : 1);
        painter->drawImage(picture, thumbnail);
        painter->setOpacity(1);
        if (excluded)
            theme::icon("exclude").paint(painter, frame.adjusted(14, 14, -14, -14));

        const QRect upper(QPoint(frame.right() + 10, row.y()),
                          QPoint(row.right() - 6, row.center().y() - 1));
        const QRect lower(QPoint(upper.x(), row.center().y() + 2),
                          QPoint(upper.right(), row.bottom()));
        const QString score = index.data(ScoreRole).toString();
        write(upper, score, theme::text, true, Qt::AlignRight | Qt::AlignBottom);
        write(upper.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(score) - 6, 0),
              index.data().toString(), theme::text, false, Qt::AlignBottom);
        write(lower, index.data(DetailRole).toString(), excluded ? theme::caution : theme::muted,
              false, Qt::AlignTop);
        painter->restore();
    }
};

} // namespace

Filmstrip::Filmstrip()
{
    setObjectName("filmstrip");
    setAccessibleName(tr("Images by view"));
    setItemDelegate(new Delegate(this));
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(thumbnailSize.width() + 10 * fontMetrics().height());
    connect(this, &QListWidget::currentRowChanged, this, &Filmstrip::acquisitionChanged);
}

void Filmstrip::list(const Case *open, bool afresh)
{
    const Place none{-1};
    const Place wasCurrent = afresh || !current() ? none : current()->place;
    const std::vector<Acquisition> wasSelected = afresh ? std::vector<Acquisition>() : selected();
    const int scroll = afresh ? 0 : verticalScrollBar()->value();
    QSignalBlocker quiet(this);
    clear();
    m_listed.clear();
    if (afresh)
        m_thumbnails.clear();
    const bool byView = open && clinical(open->marks.task).usesViews;
    const std::vector<Acquisition> all = open ? open->acquisitions() : std::vector<Acquisition>();
    for (const ViewGroup group :
         {ViewGroup::Unassigned, ViewGroup::Lll, ViewGroup::Rll, ViewGroup::Lkc, ViewGroup::Sc}) {
        const int heading = count();
        for (const Acquisition &each : all) {
            if (groupsOf(byView ? open->marks.viewAt(each.place, open->study) : View::Unassigned)
                    .front()
                == group)
                add(*open, each);
        }
        if (count() > heading) {
            insertItem(heading, byView ? Words::of(group) : tr("Images"));
            item(heading)->setFlags(Qt::NoItemFlags);
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
    setCurrentRow(1);
    select({wasCurrent.image}); // Its right-hand beam may be gone.
    select(wasCurrent);
    for (int row = 0; row < count(); ++row) {
        if (const int index = indexOf(item(row));
            index >= 0
            && std::ranges::count(wasSelected, m_listed[index].place, &Acquisition::place) > 0)
            item(row)->setSelected(true);
    }
    quiet.unblock();
    if (afresh || (current() && current()->place != wasCurrent))
        emit acquisitionChanged();
}

QImage Filmstrip::thumbnailOf(const sonograde::Panel &panel)
{
    auto &[input, thumbnail] = m_thumbnails[panel.input.data];
    if (input.empty()) {
        // The input is a square, with black above and below a wide beam.
        input = panel.input;
        const auto [top, bottom] = std::ranges::minmax(panel.outline, {}, &cv::Point::y);
        const int margin =
            input.rows * (panel.square.height - (bottom.y - top.y + 1)) / (2 * panel.square.height);
        thumbnail = imageOf(input.rowRange(margin, input.rows - margin), thumbnailSize * 2);
    }
    return thumbnail;
}

void Filmstrip::add(const Case &open, const Acquisition &acquisition)
{
    const Place place = acquisition.place;
    const Image &image = open.study.images[place.image];
    auto *entry = new QListWidgetItem(tr("Image %1").arg(place.image + 1), this);
    entry->setData(IndexRole, static_cast<int>(m_listed.size()));
    entry->setToolTip(toolTipText(QString::fromStdString(open.origins[place.image])));
    m_listed.push_back(acquisition);

    QStringList details;
    const View view = clinical(open.marks.task).usesViews ? open.marks.viewAt(place, open.study)
                                                          : View::Unassigned;
    if (view != View::Unassigned && view <= View::F)
        details += tr("View %1").arg(nameOf(view));
    if (!acquisition.panels.empty()) {
        const int key = acquisition.panels[acquisition.panels.size() / 2];
        const ScoredPanel &panel = open.scored.panels[key];
        std::vector<double> scores;
        for (const int each : acquisition.panels) {
            if (const auto score = open.assessment.panels[each].score)
                scores.push_back(*score);
        }
        const bool unboxed = open.assessment.panels[key].excluded == because(Code::NoBox);
        if (scores.empty())
            details = {unboxed ? tr("No box") : tr("Left out")};
        else if (view == View::Unassigned && panel.proposed != View::Unassigned)
            details = {tr("Proposed: %1").arg(nameOf(panel.proposed))};
        if (panel.splitX)
            details += panel.geometry.outline.front().x < *panel.splitX ? tr("left") : tr("right");
        entry->setData(ThumbnailRole, thumbnailOf(panel.geometry));
        entry->setData(ExcludedRole, scores.empty() && !unboxed);
        if (!scores.empty() && open.showsScores())
            entry->setData(ScoreRole, Words::score(mean(scores)));
    } else if (open.models.grader) {
        details = {tr("Unreadable")};
        entry->setData(ExcludedRole, true);
    }
    if (image.frames > 1)
        details += tr("clip");
    entry->setData(DetailRole, details.join(" · "));
}

const Acquisition *Filmstrip::near(int offset) const
{
    const int index = indexOf(currentItem());
    return index >= 0 && index + offset >= 0 && index + offset < std::ssize(m_listed)
               ? &m_listed[index + offset]
               : nullptr;
}

std::vector<Acquisition> Filmstrip::selected() const
{
    std::vector<Acquisition> chosen;
    for (const QListWidgetItem *each : selectedItems())
        chosen.push_back(m_listed.at(indexOf(each)));
    if (chosen.empty() && current())
        chosen.push_back(*current());
    return chosen;
}

void Filmstrip::select(Place place)
{
    for (int row = 0; row < count(); ++row) {
        if (const int index = indexOf(item(row));
            index >= 0 && m_listed[index].place == place.wholeClip())
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

void Filmstrip::step(int direction)
{
    if (const Acquisition *next = near(direction))
        select(next->place);
}

} // namespace sonograde
