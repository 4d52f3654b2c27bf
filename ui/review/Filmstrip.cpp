#include "ui/review/Filmstrip.h"

#include "core/base/Names.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace sonograde {
namespace {

enum Role : std::uint16_t {
    PanelRole = Qt::UserRole,
    ThumbnailRole,
    DetailRole,
    ScoreRole,
    ExcludedRole
};

constexpr QSize thumbnailSize{68, 52};

int panelOf(const QListWidgetItem *item)
{
    return item && item->data(PanelRole).isValid() ? item->data(PanelRole).toInt() : -1;
}

class Delegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int line = option.fontMetrics.height();
        return {0, index.data(PanelRole).isValid() ? std::max(thumbnailSize.height(), 2 * line) + 12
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
        if (!index.data(PanelRole).isValid()) {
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
    setFixedWidth(thumbnailSize.width() + 11 * fontMetrics().height());
    connect(this, &QListWidget::currentRowChanged, this, &Filmstrip::panelChanged);
}

void Filmstrip::list(const Case *open, bool afresh)
{
    const int wasCurrent = afresh ? -1 : currentPanel();
    const std::vector<int> wasSelected = afresh ? std::vector<int>() : selectedPanels();
    const int scroll = afresh ? 0 : verticalScrollBar()->value();
    QSignalBlocker quiet(this);
    clear();
    const bool liver = open && open->marks.task == Task::Liver;
    for (const ViewGroup group :
         {ViewGroup::Unassigned, ViewGroup::Lll, ViewGroup::Rll, ViewGroup::Lkc, ViewGroup::Sc}) {
        const int heading = count();
        for (int index = 0; open && open->model && index < std::ssize(open->scored.panels);
             ++index) {
            if (groupsOf(liver ? open->scored.panels[index].view : View::Unassigned).front()
                == group)
                addPanel(*open, index);
        }
        if (count() > heading) {
            insertItem(heading, liver ? Words::of(group) : tr("Gallbladder"));
            item(heading)->setFlags(Qt::NoItemFlags);
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
    select(wasCurrent);
    if (currentPanel() < 0)
        step(1);
    for (int row = 0; row < count(); ++row) {
        if (std::ranges::count(wasSelected, panelOf(item(row))) > 0)
            item(row)->setSelected(true);
    }
    quiet.unblock();
    if (afresh || currentPanel() != wasCurrent)
        emit panelChanged();
}

void Filmstrip::addPanel(const Case &open, int index)
{
    const ScoredPanel &panel = open.scored.panels[index];
    const PanelOutcome &outcome = open.assessment.panels[index];
    const Image &image = open.study.images[panel.image];
    QStringList details;
    const bool unboxed = outcome.excluded == because(Code::NoBox);
    if (outcome.excluded)
        details += unboxed ? tr("No box") : tr("Left out");
    else if (panel.view == View::Unassigned && panel.proposed != View::Unassigned)
        details += tr("Proposed: %1").arg(nameOf(panel.proposed));
    else if (panel.view != View::Unassigned && panel.view <= View::F)
        details += tr("View %1").arg(nameOf(panel.view));
    if (image.frames > 1)
        details += tr("frame %1").arg(panel.frame + 1);
    if (panel.splitX)
        details += panel.geometry.outline.front().x < *panel.splitX ? tr("left") : tr("right");

    // The input is a square, with black above and below a wide beam.
    const cv::Mat &input = panel.geometry.input;
    const auto [top, bottom] = std::ranges::minmax(panel.geometry.outline, {}, &cv::Point::y);
    const int margin = input.rows * (panel.geometry.square.height - (bottom.y - top.y + 1))
                       / (2 * panel.geometry.square.height);

    auto *entry = new QListWidgetItem(tr("Image %1").arg(panel.image + 1), this);
    entry->setData(PanelRole, index);
    entry->setData(ThumbnailRole,
                   imageOf(input.rowRange(margin, input.rows - margin), thumbnailSize * 2));
    entry->setData(DetailRole, details.join(" · "));
    entry->setData(ScoreRole,
                   outcome.score && open.showsScores() ? Words::score(*outcome.score) : QString());
    entry->setData(ExcludedRole, outcome.excluded && !unboxed);
    entry->setToolTip(toolTipText(QString::fromStdString(image.location.name)));
}

int Filmstrip::currentPanel() const
{
    return panelOf(currentItem());
}

std::vector<int> Filmstrip::selectedPanels() const
{
    std::vector<int> panels;
    std::ranges::transform(selectedItems(), std::back_inserter(panels), panelOf);
    if (panels.empty() && currentPanel() >= 0)
        panels.push_back(currentPanel());
    return panels;
}

void Filmstrip::select(int panel)
{
    for (int row = 0; panel >= 0 && row < count(); ++row) {
        if (panelOf(item(row)) == panel)
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

void Filmstrip::step(int direction)
{
    for (int row = currentRow() + direction; row >= 0 && row < count(); row += direction) {
        if (panelOf(item(row)) >= 0) {
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
            return;
        }
    }
}

} // namespace sonograde
