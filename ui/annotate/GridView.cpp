#include "ui/annotate/GridView.h"

#include "ui/annotate/Choices.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"

#include <QScrollBar>

namespace sonograde {
namespace {

constexpr QSize tile{168, 126};

class Tiles : public QAbstractListModel
{
public:
    Tiles(Session &session, Frames &thumbnails, QObject *parent)
        : QAbstractListModel(parent), m_session(session), m_thumbnails(thumbnails)
    {
        connect(&session, &Session::loaded, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_session.count();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DecorationRole) {
            QPixmap picture(tile);
            picture.fill(Qt::black);
            if (const auto *frame = m_thumbnails.get(m_session.at(index.row()).subject);
                frame && !frame->problem)
                picture = QPixmap::fromImage(imageOf(frame->pixels));
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            return icon;
        }
        const std::string own = m_session.labelAt(index.row());
        const Annotation *proposal = m_session.proposalAt(index.row());
        const LabelKind kind = m_session.settings().kind;
        if (role == Qt::ForegroundRole)
            return own.empty() ? theme::muted : theme::accent;
        if (role != Qt::DisplayRole)
            return {};
        if (proposal)
            return GridView::tr("Model: %1").arg(Choices::textOf(kind, proposal->value));
        return own.empty() ? QString("–") : Choices::textOf(kind, own);
    }

private:
    Session &m_session;
    Frames &m_thumbnails;
};

} // namespace

GridView::GridView(Session &session, const Library &library)
    : m_session(session), m_thumbnails(library, 2 * tile.width())
{
    setObjectName("grid");
    setAccessibleName(tr("Images to label"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setIconSize(tile);
    setGridSize(tile + QSize(14, 18 + fontMetrics().height()));
    setSelectionMode(ExtendedSelection);
    setModel(new Tiles(session, m_thumbnails, this));
    const auto repaint = [this] { viewport()->update(); };
    connect(&m_thumbnails, &Frames::arrived, this, repaint);
    connect(&session, &Session::labelsChanged, this, repaint);
    connect(&session, &Session::moved, this, &GridView::follow);
    connect(&session, &Session::loaded, this, &GridView::follow);
    // What has scrolled out of sight is no longer worth waiting for.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, &m_thumbnails, &Frames::dropWaiting);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, repaint);
}

std::vector<int> GridView::selected() const
{
    std::vector<int> positions;
    std::ranges::transform(selectedIndexes(), std::back_inserter(positions), &QModelIndex::row);
    std::ranges::sort(positions);
    return positions;
}

void GridView::showEvent(QShowEvent *event)
{
    QListView::showEvent(event);
    follow();
}

void GridView::follow()
{
    if (isVisible())
        selectionModel()->setCurrentIndex(model()->index(m_session.position(), 0),
                                          QItemSelectionModel::ClearAndSelect);
}

} // namespace sonograde
