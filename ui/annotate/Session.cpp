#include "ui/annotate/Session.h"

#include "core/tables/Table.h"
#include "ui/common/Toggle.h"

#include <QPointer>

namespace sonograde {

Session::Session(Workspace &workspace) : m_workspace(workspace) {}

void Session::load(const Settings &settings)
{
    m_worker.cancel();
    m_settings = settings;
    m_queue.clear();
    m_position = 0;
    m_loading = true;
    emit loaded();
    // An empty change is done once everything before it is stored.
    m_workspace.store().write(
        [](Library &) {},
        [this, settings, alive = QPointer(this)] {
            if (!alive || settings != m_settings)
                return;
            m_worker.run(
                [settings, folder = m_workspace.store().library().folder()](Decoder &,
                                                                            const Progress &) {
                    Worklist all(Library(folder), settings.kind, {settings.search});
                    std::vector<std::size_t> queue = all.queue(settings.queue, settings.reader);
                    const std::size_t labelled =
                        all.items().size() - all.queue(Queue::ToDo, settings.reader).size();
                    return std::tuple(std::move(all), std::move(queue), static_cast<int>(labelled));
                },
                [this](auto read) {
                    std::tie(m_worklist, m_queue, m_labelled) = std::move(read);
                    m_position = 0;
                    m_loading = false;
                    emit loaded();
                },
                [this](const Reason &reason) { emit m_workspace.failed(reason); });
        });
}

void Session::go(int position)
{
    m_position = std::clamp(position, 0, count());
    emit moved();
}

std::string Session::labelAt(int position) const
{
    return at(position).labelBy(m_settings.reader, role());
}

const Annotation *Session::proposalAt(int position) const
{
    return role() == Role::Reader && labelAt(position).empty() ? at(position).proposal() : nullptr;
}

void Session::label(const std::vector<int> &positions, const std::string &value)
{
    std::vector<Annotation> before;
    std::vector<Annotation> after;
    for (const int position : positions) {
        const Worklist::Item &item = at(position);
        const Annotation *proposal = proposalAt(position);
        if (value.empty() && !proposal)
            continue;
        // What a reader has once seen, they have seen for every later label.
        bool seen = item.modelSeen || proposal;
        Annotation old{item.subject, m_settings.kind, m_settings.reader, role()};
        for (const Annotation &earlier : item.history) {
            if (earlier.role != old.role || folded(earlier.reader) != folded(old.reader))
                continue;
            seen = seen || earlier.afterModel;
            old.value = earlier.value;
            old.afterModel = earlier.afterModel;
        }
        before.push_back(old);
        after.push_back({item.subject, old.kind, old.reader, old.role,
                         value.empty() ? proposal->value : value, seen});
    }
    if (after.empty())
        return;
    m_workspace.undoStack().push(
        new Toggle(tr("label"), [=, this, settings = m_settings](bool done) {
            store(done ? after : before, settings);
            if (settings != m_settings)
                return;
            const auto isShown = [&](std::size_t index) {
                return m_worklist.items()[index].subject
                       == (done ? after.back() : after.front()).subject;
            };
            if (const auto found = std::ranges::find_if(m_queue, isShown); found != m_queue.end())
                go(static_cast<int>(found - m_queue.begin()) + (done ? 1 : 0));
        }));
}

void Session::store(std::vector<Annotation> labels, const Settings &madeWith)
{
    for (Annotation &one : labels) {
        one.given = timeNow();
        const Worklist::Item *item =
            madeWith == m_settings ? m_worklist.find(one.subject) : nullptr;
        if (item && one.role == Role::Reader)
            m_labelled +=
                (one.value.empty() ? 0 : 1) - (item->labelBy(one.reader, one.role).empty() ? 0 : 1);
        m_worklist.add(one);
    }
    m_workspace.store().write([labels](Library &library) { addAnnotations(library, labels); });
    emit labelsChanged();
    emit wanted(madeWith);
}

} // namespace sonograde
