#include "ui/exchange/ProofGrid.h"

#include "ui/common/Theme.h"

#include <QCache>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace sonograde {
namespace {

constexpr QSize pictureSize(280, 210);
constexpr int margin = 5;

} // namespace

class ProofGrid::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(ProofGrid *grid) : QStyledItemDelegate(grid), m_grid(*grid) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return pictureSize + QSize(2 * margin, 3 * margin + option.fontMetrics.height());
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Proof &proof = m_grid.m_proofs.at(index.row());
        const QRect place(option.rect.topLeft() + QPoint(margin, margin), pictureSize);
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, theme::selection);
        painter->fillRect(place, Qt::black);
        if (!proof.pictures.empty()) {
            const QPixmap tile = tileOf(index.row(), painter->device()->devicePixelRatio());
            QRectF shown({}, tile.deviceIndependentSize());
            shown.moveCenter(QRectF(place).center());
            painter->drawPixmap(shown.topLeft(), tile);
        }
        if (proof.marked || !proof.leftOut.isEmpty()) {
            painter->fillRect(place, theme::faded(theme::sunken, 190));
            painter->setPen(theme::caution);
            painter->drawText(place.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                              proof.marked ? ProofGrid::tr("Left out: text over the scan")
                                           : proof.leftOut);
        } else if (!proof.lettering.empty()) {
            painter->setPen(QPen(theme::caution, 2));
            painter->drawRect(place);
            painter->drawText(place.adjusted(6, 4, 0, 0), Qt::AlignTop,
                              proof.harmless ? ProofGrid::tr("Its text is kept")
                                             : ProofGrid::tr("Held back: text over the scan"));
        }
        painter->setPen(option.state & QStyle::State_Selected ? theme::text : theme::muted);
        painter->drawText(
            QRect(place.left(), place.bottom() + margin, place.width(),
                  option.fontMetrics.height()),
            Qt::AlignLeft | Qt::TextSingleLine,
            option.fontMetrics.elidedText(proof.caption, Qt::ElideMiddle, place.width()));
        painter->restore();
    }

    void forget(int row) { m_tiles.remove(row); }

private:
    QPixmap tileOf(int row, double ratio) const
    {
        if (!m_tiles.contains(row)) {
            auto *tile = new QPixmap(QPixmap::fromImage(m_grid.pictures(row).front().image().scaled(
                pictureSize * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
            tile->setDevicePixelRatio(ratio);
            m_tiles.insert(row, tile);
        }
        return *m_tiles.object(row);
    }

    const ProofGrid &m_grid;
    mutable QCache<int, QPixmap> m_tiles{200};
};

ProofGrid::ProofGrid()
{
    setAccessibleName(tr("Contact sheet"));
    setItemDelegate(new Delegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QListWidget::doubleClicked, this,
            [this](const QModelIndex &index) { toggleMark(index.row()); });
}

void ProofGrid::addProof(const QString &caption, bool marked)
{
    m_proofs.push_back({.caption = caption, .marked = marked});
    addItem(caption);
}

void ProofGrid::setPictures(int row, std::vector<ProofPicture> pictures,
                            std::vector<sonograde::Box> lettering)
{
    Proof &proof = m_proofs.at(row);
    proof.needsACloseLook = proof.needsACloseLook || pictures.size() > 1 || !lettering.empty();
    proof.pictures = std::move(pictures);
    proof.lettering = std::move(lettering);
    proof.seen = proof.harmless = false;
    static_cast<Delegate *>(itemDelegate())->forget(row);
    update(model()->index(row, 0));
}

void ProofGrid::setHarmless(int row, bool harmless)
{
    m_proofs.at(row).harmless = harmless;
    update(model()->index(row, 0));
}

bool ProofGrid::isHeldBack(int row) const
{
    return !isMarked(row) && !lettering(row).empty() && !isHarmless(row);
}

void ProofGrid::setLeftOut(int row, const QString &why)
{
    m_proofs.at(row).leftOut = why;
    update(model()->index(row, 0));
}

bool ProofGrid::isMarked(int row) const
{
    return m_proofs.at(row).marked;
}

bool ProofGrid::isExported(int row) const
{
    return !isMarked(row) && !isHeldBack(row) && m_proofs[row].leftOut.isEmpty();
}

bool ProofGrid::wasSeen(int row) const
{
    return m_proofs.at(row).seen;
}

void ProofGrid::toggleMark(int row)
{
    if (row < 0)
        return;
    m_proofs.at(row).marked = !isMarked(row);
    update(model()->index(row, 0));
    emit markToggled(row, isMarked(row));
}

void ProofGrid::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    bool any = false;
    for (int row = 0; row < count(); ++row) {
        Proof &proof = m_proofs[row];
        if (proof.seen || proof.pictures.empty() || proof.marked)
            continue;
        // All of the picture, since text is most often at an edge.
        const QRect place(visualItemRect(item(row)).topLeft() + QPoint(margin, margin),
                          pictureSize);
        proof.seen =
            (viewport()->rect().contains(place) && !proof.needsACloseLook) || row == currentRow();
        any = any || proof.seen;
    }
    if (any)
        emit seen();
}

void ProofGrid::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        toggleMark(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace sonograde
