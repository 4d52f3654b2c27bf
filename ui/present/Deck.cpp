#include "ui/present/Deck.h"

#include "core/assessment/Installed.h"
#include "ui/charts/ScoreChart.h"
#include "ui/common/Toggle.h"
#include "ui/present/Exporter.h"

#include <ranges>

namespace sonograde {
namespace {

/// An image that counts towards the result and may be shown, or else the first.
int typicalImage(const Case &scored)
{
    for (std::size_t i = 0; i < scored.scored.panels.size(); ++i) {
        const int image = scored.scored.panels[i].place().image;
        if (scored.assessment.panels[i].score && !scored.marks.textOverScan.contains(image))
            return image;
    }
    return 0;
}

} // namespace

Deck::State Deck::Item::state() const
{
    if (!exhibit)
        return State::Preparing;
    if (exhibit->problem)
        return State::LeftOut;
    const bool clean = !study || exhibit->simulated || checked == exhibit->digest;
    return clean && !resultChanged() ? State::Ready : State::Unchecked;
}

bool Deck::Item::resultChanged() const
{
    return exhibit && !exhibit->problem && !outcome.empty() && outcome != exhibit->outcome;
}

Deck::Deck(Workspace &workspace) : m_workspace(workspace)
{
    for (const PlaylistItem &item : playlistOf(workspace.store().library()))
        m_items.push_back({item});
}

int Deck::first(State state) const
{
    const auto found = std::ranges::find(m_items, state, &Item::state);
    return found == m_items.end() ? -1 : static_cast<int>(found - m_items.begin());
}

int Deck::caseNumber(int index) const
{
    return static_cast<int>(
        std::ranges::count_if(m_items | std::views::take(index + 1), [](const Item &item) {
            return item.study && item.state() != State::LeftOut;
        }));
}

void Deck::edit(const QString &name, const std::function<void(std::vector<Item> &)> &change)
{
    std::vector<Item> after = m_items;
    change(after);
    m_workspace.undoStack().push(new Toggle(name, [this, before = m_items, after](bool done) {
        // Exhibits are taken only from the present, since a study may have changed since.
        const std::vector<Item> old = std::exchange(m_items, done ? after : before);
        for (Item &item : m_items) {
            const auto same = std::ranges::find_if(old, [&](const Item &each) {
                return each.study == item.study && each.image == item.image
                       && each.chart == item.chart;
            });
            item.exhibit = same == old.end() ? nullptr : same->exhibit;
        }
        store();
        prepareMissing();
    }));
}

void Deck::store()
{
    m_workspace.store().write([items = std::vector<PlaylistItem>(m_items.begin(), m_items.end())](
                                  Library &library) { setPlaylist(library, items); });
}

int Deck::add(StudyId study, std::optional<int> image)
{
    const auto index = std::ranges::find(m_items, study, &Item::study) - m_items.begin();
    edit(tr("add to the playlist"), [&](std::vector<Item> &items) {
        if (index == std::ssize(items))
            items.push_back({{study}});
        items[index].image = image.value_or(items[index].image);
    });
    return static_cast<int>(index);
}

void Deck::addChart(const QByteArray &svg)
{
    edit(tr("add to the playlist"),
         [&](std::vector<Item> &items) { items.push_back({{.chart = svg.toStdString()}}); });
}

void Deck::remove(int index)
{
    edit(tr("remove from the playlist"),
         [&](std::vector<Item> &items) { items.erase(items.begin() + index); });
}

void Deck::swap(int first, int second)
{
    edit(tr("reorder the playlist"),
         [&](std::vector<Item> &items) { std::swap(items.at(first), items.at(second)); });
}

void Deck::approve(int index)
{
    edit(tr("check a case"), [&](std::vector<Item> &items) {
        Item &item = items.at(index);
        item.checked = item.exhibit->digest;
        item.outcome = item.exhibit->outcome;
    });
}

void Deck::reject(int index)
{
    const Item item = m_items.at(index);
    m_workspace.setCurrent(item.study.value());
    m_workspace.edit(tr("mark text over the scan"),
                     [&](Marks &marks) { marks.textOverScan[item.exhibit->position] = true; });
    prepare();
}

void Deck::prepare()
{
    for (Item &item : m_items)
        item.exhibit.reset();
    prepareMissing();
}

void Deck::prepareMissing()
{
    m_worker.cancel();
    for (Item &item : m_items) {
        const auto give = [this, index = &item - m_items.data()](Exhibit exhibit) {
            Item &own = m_items[index];
            own.exhibit = std::make_shared<const Exhibit>(std::move(exhibit));
            // A simulated case needs no check, so its result counts as seen once it is listed.
            if (own.outcome.empty() && own.state() == State::Ready
                && !m_workspace.store().library().isReadOnly()) {
                own.outcome = own.exhibit->outcome;
                store();
            }
            emit changed();
        };
        const auto record =
            item.study && !item.exhibit ? m_workspace.recordOf(*item.study) : std::nullopt;
        if (!item.exhibit && (!record || record->removed)) {
            item.exhibit = std::make_shared<const Exhibit>(
                item.study ? Exhibit{because(Code::UnknownStudy, *item.study)}
                           : Exhibit{.chart = QByteArray::fromStdString(item.chart)});
        }
        if (item.exhibit)
            continue;
        m_worker.run(
            [this, record = *record, image = item.image,
             names = m_workspace.models()](Decoder &decoder, const Progress &progress) {
                ModelNames inUse = names;
                inUse.merge(chosenModels());
                Case scored(record);
                if (const auto known = m_scored.find(record.id);
                    known != m_scored.end() && known->second.first == inUse
                    && sameImages(known->second.second.study, record.study))
                    scored.take(static_cast<const RecordScores &>(known->second.second));
                if (!scored.upToDate() || !scored.scored.skipped.empty())
                    scored.take(scoreRecord(record, names, m_cache, decoder, progress));
                m_scored.insert_or_assign(record.id, std::pair(inUse, scored));
                return std::pair(
                    exhibitOf(scored, image < 0 ? typicalImage(scored) : image, decoder), scored);
            },
            [this, give](std::pair<Exhibit, Case> made) {
                auto &[exhibit, scored] = made;
                m_workspace.keepResult(scored);
                if (scored.assessment.calibrated) {
                    ScoreChart chart;
                    chart.plot(scored.scored, scored.assessment, scored.models.card(), -1);
                    exhibit.scores = chart.picture(slideChartWidth);
                }
                give(std::move(exhibit));
            },
            [give](const Reason &reason) { give({reason}); });
    }
    emit changed();
}

} // namespace sonograde
