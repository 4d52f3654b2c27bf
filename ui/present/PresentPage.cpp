#include "ui/present/PresentPage.h"

#include "core/assessment/Attention.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/present/Exporter.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QShowEvent>

namespace sonograde {
namespace {

enum Command : std::uint8_t { Approve, Reject, Up, Down, Remove, Back, Forward };
enum Export : std::uint8_t { OneSlide, AllSlides, Clip };

constexpr QSize thumbnailSize{96, 64};

QIcon thumbnailOf(const Exhibit *exhibit)
{
    QPixmap picture(2 * thumbnailSize);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    if (exhibit && !exhibit->chart.isEmpty())
        slideOf(*exhibit, Slide::Chart, 0)(painter, picture.rect());
    else if (exhibit)
        exhibit->image.paint(painter, picture.rect(), 0);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

PresentPage::PresentPage(Workspace &workspace, QAction *toStudies)
    : m_deck(workspace), m_exporter(new Exporter(workspace.libraryWork(), this)),
      m_list(new QListWidget), m_preview(new SlideShow), m_advice(paragraph("")),
      m_slideNumber(plainLabel("muted"))
{
    makeActions();
    auto *page = new QWidget;
    auto *columns = new QHBoxLayout(page);
    columns->setContentsMargins(24, 18, 24, 18);
    columns->setSpacing(18);
    columns->addWidget(makeList());
    columns->addWidget(makePreview(), 1);
    addWidget(emptyPage(
        tr("Choose cases to present"),
        tr("Press L on an image in Review, or on studies in the list, to add them "
           "to the playlist.\nThe room sees the scan alone: no name, date or screen text."),
        {toStudies}));
    addWidget(page);
    setFocusProxy(m_list);
    connect(&m_deck, &Deck::changed, this, &PresentPage::list);
    connect(m_list, &QListWidget::currentRowChanged, this, &PresentPage::showSelected);
    connect(m_preview, &SlideShow::moved, this, &PresentPage::enableActions);
    connect(m_exporter, &Exporter::exported, this, &PresentPage::exported);
    enableActions();
}

PresentPage::~PresentPage()
{
    delete m_show;
    m_preview->disconnect(this);
    m_list->disconnect(this);
}

void PresentPage::makeActions()
{
    const auto action = [this](const QString &text, const QKeySequence &key, const QString &icon,
                               auto slot) { return keyedAction(this, text, key, icon, slot); };
    const auto shift = [this](int by) {
        return [=, this] {
            const int row = m_list->currentRow();
            m_deck.swap(row, row + by);
            m_list->setCurrentRow(row + by);
        };
    };
    const auto turn = [this](int by) {
        return [=, this] {
            const int next = m_preview->position() + by;
            const int row = m_list->currentRow() + by;
            if (next >= 0 && next < std::ssize(m_preview->pages()))
                m_preview->go(next);
            else if (row >= 0 && row < m_list->count())
                showSlide(row, by < 0 ? std::numeric_limits<int>::max() : 0);
        };
    };
    m_start = keyedAction(this, tr("Present"), Qt::Key_F5);
    m_commands = {
        action(tr("No identifying text shows"), Qt::Key_Y, {},
               [this] {
                   m_deck.approve(m_list->currentRow());
                   if (const int next = m_deck.first(Deck::State::Unchecked); next >= 0)
                       m_list->setCurrentRow(next);
               }),
        action(tr("Text shows: never use this image"), Qt::Key_X, {},
               [this] { m_deck.reject(m_list->currentRow()); }),
        action(tr("Move up"), Qt::CTRL | Qt::Key_Up, {}, shift(-1)),
        action(tr("Move down"), Qt::CTRL | Qt::Key_Down, {}, shift(1)),
        action(tr("Remove"), Qt::Key_Delete, {}, [this] { m_deck.remove(m_list->currentRow()); }),
        action(tr("Previous slide"), Qt::Key_PageUp, "previous", turn(-1)),
        action(tr("Next slide"), Qt::Key_PageDown, "next", turn(1)),
        action(tr("Present from this slide"), Qt::SHIFT | Qt::Key_F5, {},
               [this] { present(true); })};
    m_exports = {action(tr("Export this slide…"), Qt::CTRL | Qt::Key_E, {},
                        [this] {
                            m_exporter->exportSlides(
                                {m_preview->pages().at(m_preview->position()).drawing()});
                        }),
                 action(tr("Export all slides…"), {}, {},
                        [this] {
                            std::vector<Drawing> slides;
                            std::ranges::transform(allPages(), std::back_inserter(slides),
                                                   &SlideShow::Page::drawing);
                            m_exporter->exportSlides(slides);
                        }),
                 action(tr("Export this clip with attention…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                        {}, [this] {
                            const Exhibit &exhibit = *selected()->exhibit;
                            m_exporter->exportClip(exhibit.subject.value(), exhibit.frame,
                                                   defaultAttentionOpacity);
                        })};
}

QWidget *PresentPage::makeList()
{
    m_list->setObjectName("playlist");
    m_list->setAccessibleName(tr("Playlist"));
    m_list->setIconSize(thumbnailSize);
    m_list->setSpacing(3);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *buttons = new QHBoxLayout;
    for (const Command each : {Up, Down, Remove})
        buttons->addWidget(toolButton(m_commands[each], Qt::ToolButtonTextOnly));
    auto *column = new QWidget;
    column->setFixedWidth(thumbnailSize.width() + 13 * fontMetrics().height());
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel("display", tr("Playlist")));
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);
    return column;
}

QWidget *PresentPage::makePreview()
{
    m_preview->setObjectName("preview");
    m_advice->setObjectName("presentAdvice");
    auto *exports = new QPushButton(tr("Export…"));
    exports->setMenu(new QMenu(exports));
    exports->menu()->addActions(m_exports);
    auto *top = new QHBoxLayout;
    top->addWidget(toolButton(m_commands[Back], Qt::ToolButtonIconOnly));
    top->addWidget(m_slideNumber);
    top->addWidget(toolButton(m_commands[Forward], Qt::ToolButtonIconOnly));
    top->addStretch();
    top->addWidget(exports);
    top->addWidget(pushButton(m_start, "primary"));

    auto *check = new QHBoxLayout;
    m_advice->setMinimumHeight(2 * fontMetrics().lineSpacing() + 6);
    check->addWidget(m_advice, 1);
    for (const Command each : {Reject, Approve}) {
        QPushButton *button = pushButton(m_commands[each], each == Approve ? "primary" : "");
        connect(m_commands[each], &QAction::enabledChanged, button, &QWidget::setVisible);
        check->addWidget(button);
    }
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_preview, 1);
    layout->addLayout(check);
    return column;
}

void PresentPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        m_deck.prepare();
}

void PresentPage::hideEvent(QHideEvent *event)
{
    m_startWhenReady = m_startWhenReady && event->spontaneous();
    enableActions();
}

void PresentPage::present(bool fromSelected)
{
    m_fromSelected = fromSelected;
    m_startWhenReady = !m_show;
    list();
}

const Deck::Item *PresentPage::selected() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_deck.items()) ? &m_deck.items()[row] : nullptr;
}

std::vector<SlideShow::Page> PresentPage::pagesOf(int index) const
{
    std::vector<SlideShow::Page> pages;
    const auto &exhibit = m_deck.items().at(index).exhibit;
    for (const Slide slide : exhibit ? exhibit->slides() : std::vector<Slide>())
        pages.push_back({exhibit, slide, m_deck.caseNumber(index)});
    return pages;
}

std::vector<SlideShow::Page> PresentPage::allPages() const
{
    std::vector<SlideShow::Page> pages;
    for (int index = 0; index < std::ssize(m_deck.items()); ++index) {
        if (m_deck.items()[index].state() == Deck::State::Ready)
            std::ranges::copy(pagesOf(index), std::back_inserter(pages));
    }
    return pages;
}

void PresentPage::list()
{
    const std::vector<Deck::Item> &items = m_deck.items();
    const auto count = static_cast<int>(items.size());
    setCurrentIndex(count > 0 ? 1 : 0);
    QSignalBlocker quiet(m_list);
    int row = std::min(std::max(0, m_list->currentRow()), count - 1);
    m_list->clear();
    const QStringList states{tr("Preparing…"), tr("Not checked yet"), tr("Ready"), tr("Left out")};
    for (int index = 0; index < count; ++index) {
        const Deck::Item &item = items[index];
        const bool leftOut = item.state() == Deck::State::LeftOut;
        QStringList lines{item.study ? tr("Case %1").arg(m_deck.caseNumber(index)) : tr("Chart"),
                          item.exhibit ? item.exhibit->result.headline : QString(),
                          chartTitle(QByteArray::fromStdString(item.chart)),
                          item.resultChanged() ? tr("Result changed")
                                               : states.at(static_cast<int>(item.state()))};
        lines.removeAll(QString());
        auto *entry = new QListWidgetItem(thumbnailOf(item.exhibit.get()),
                                          lines.mid(leftOut ? 1 : 0).join('\n'), m_list);
        entry->setForeground(leftOut || item.state() == Deck::State::Unchecked ? theme::caution
                                                                               : theme::text);
    }
    const int unchecked = m_deck.first(Deck::State::Unchecked);
    const bool starts = m_startWhenReady && m_deck.first(Deck::State::Preparing) < 0;
    row = starts && unchecked >= 0 ? unchecked : row;
    m_list->setCurrentRow(row);
    quiet.unblock();
    showSelected();

    m_startWhenReady = m_startWhenReady && !starts;
    if (starts && unchecked < 0 && !allPages().empty())
        startShow();
}

void PresentPage::showSlide(int row, int position)
{
    m_list->setCurrentRow(row);
    m_preview->go(position);
}

void PresentPage::startShow()
{
    const std::vector<SlideShow::Page> pages = allPages();
    m_show = SlideShow::present(pages, screen());
    const Deck::Item *item = selected();
    if (const auto first = std::ranges::find(pages, item->exhibit, &SlideShow::Page::exhibit);
        m_fromSelected && first != pages.end())
        m_show->go(static_cast<int>(first - pages.begin()) + m_preview->position());
    connect(m_show, &SlideShow::left, this, [this, pages](int position) {
        const auto shown = pages.begin() + position;
        const std::vector<Deck::Item> &items = m_deck.items();
        if (shown == pages.end())
            return;
        if (const auto own = std::ranges::find(items, shown->exhibit, &Deck::Item::exhibit);
            own != items.end())
            showSlide(
                static_cast<int>(own - items.begin()),
                static_cast<int>(
                    shown - std::ranges::find(pages, shown->exhibit, &SlideShow::Page::exhibit)));
    });
}

void PresentPage::showSelected()
{
    const Deck::Item *item = selected();
    const auto pages = item ? pagesOf(m_list->currentRow()) : std::vector<SlideShow::Page>();
    const auto same = [](const SlideShow::Page &a, const SlideShow::Page &b) {
        return a.exhibit == b.exhibit && a.caseNumber == b.caseNumber;
    };
    if (!std::ranges::equal(pages, m_preview->pages(), same))
        m_preview->setPages(pages);
    enableActions();
    if (!item)
        return;
    QString advice =
        QStringList{tr("Preparing…"),
                    tr("Check this case before presenting: is any name, number or date written "
                       "over the scan? "
                       "Watch a clip to its end."),
                    tr("This is what the room will see. PgDn steps on, B blanks the screen, and "
                       "Esc comes back here."),
                    tr("This case cannot be shown, and is left out. Open it in Review to see why.")}
            .at(static_cast<int>(item->state()));
    if (item->resultChanged()
        && (item->exhibit->simulated || item->checked == item->exhibit->digest))
        advice = tr("This case's result has changed since you checked it, because its model, marks "
                    "or images have. Look at its slides again.");
    else if (item->state() == Deck::State::Unchecked && !item->exhibit->stencil.text.empty())
        advice = tr("Text over this scan has been blacked out. Check that none is left, and watch "
                    "a clip to its end.");
    // Other reasons name files, and files name people.
    if (const auto problem = item->exhibit ? item->exhibit->problem : std::nullopt;
        problem && problem->arguments.empty())
        advice = Words::of(*problem) + ' ' + tr("Press L on another of its images in Review.");
    else if (problem && problem->code == Code::UnknownStudy)
        advice = tr("This case is left out, because its study was moved to the bin.");
    m_advice->setText(advice);
}

void PresentPage::enableActions()
{
    const Deck::Item *item = isVisible() ? selected() : nullptr;
    const auto is = [&](Deck::State state) { return item && item->state() == state; };
    const int row = m_list->currentRow();
    const bool real = item && item->study && item->exhibit && !item->exhibit->simulated;
    const std::array enabled{is(Deck::State::Unchecked),
                             real && !is(Deck::State::LeftOut),
                             item && row > 0,
                             item && row + 1 < m_list->count(),
                             item != nullptr,
                             item != nullptr,
                             item != nullptr,
                             is(Deck::State::Ready)};
    for (int each = 0; each < m_commands.size(); ++each)
        m_commands[each]->setEnabled(enabled.at(each));
    m_commands[Approve]->setText(item && item->resultChanged() ? tr("Keep it, with this result")
                                                               : tr("No identifying text shows"));
    const bool ready = is(Deck::State::Ready);
    m_exports[OneSlide]->setEnabled(ready);
    m_exports[AllSlides]->setEnabled(item && m_deck.first(Deck::State::Ready) >= 0
                                     && m_deck.first(Deck::State::Unchecked) < 0
                                     && m_deck.first(Deck::State::Preparing) < 0);
    m_exports[Clip]->setEnabled(ready && item->study
                                && item->exhibit->subject.value().image().frames > 1);
    m_slideNumber->setText(
        m_preview->pages().empty()
            ? QString()
            : tr("Slide %1 of %2").arg(m_preview->position() + 1).arg(m_preview->pages().size()));
}

} // namespace sonograde
