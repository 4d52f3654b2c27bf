#pragma once

#include "ui/present/Exhibit.h"
#include "ui/studies/Workspace.h"

namespace sonograde {

/// The library's playlist, and its exhibits, which are prepared in the background.
class Deck : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { Preparing, Unchecked, Ready, LeftOut };

    struct Item : PlaylistItem
    {
        /// Null while it is being prepared.
        std::shared_ptr<const Exhibit> exhibit;

        State state() const;
        /// Its result is no longer the one that the speaker saw.
        bool resultChanged() const;
    };

    explicit Deck(Workspace &workspace);

    const std::vector<Item> &items() const { return m_items; }
    /// The first in that state, or -1.
    int first(State state) const;
    /// As the room counts: cases only, and not those left out.
    int caseNumber(int index) const;

    /// A study that is there already gets this image instead. Returns its position.
    int add(StudyId study, std::optional<int> image);
    void addChart(const QByteArray &svg);
    void remove(int index);
    void swap(int first, int second);
    /// The speaker has seen its result, and no identifying text in it.
    void approve(int index);
    /// The speaker has seen text over the scan, so that image is never shown or exported.
    void reject(int index);
    /// Makes the exhibits again, from the studies as they are now.
    void prepare();

signals:
    void changed();

private:
    void edit(const QString &name, const std::function<void(std::vector<Item> &)> &change);
    void prepareMissing();
    void store();

    Workspace &m_workspace;
    std::vector<Item> m_items;
    /// Used on the worker's thread only.
    ModelCache m_cache;
    std::map<StudyId, std::pair<ModelNames, Case>> m_scored;
    Worker m_worker;
};

} // namespace sonograde
