#pragma once

#include "core/library/Library.h"
#include "ui/common/Worker.h"

#include <QTimer>

#include <deque>

namespace sonograde {

/// The window's way to the library. Reading never waits for a writer, so it is done in place.
/// Writing waits for the disk, and so is done in order on a thread; a change that a full disk or
/// another program holds up is kept, and tried again until it is stored.
class Store : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<void(Library &)>;

    explicit Store(const std::filesystem::path &folder);
    ~Store() override;

    const Library &library() const { return m_library; }
    /// `change` is one transaction. `done` is called once it is on disk.
    void write(const Change &change, const std::function<void()> &done = {});
    bool saved() const { return m_waiting.empty(); }
    /// Why the oldest waiting change has not been stored.
    const std::optional<Reason> &obstacle() const { return m_obstacle; }
    /// Stores what is waiting now, and calls back later. Returns whether all of it went in.
    bool flush();
    /// Emits changed() now if there is news, and does not wait for the next regular look.
    void look();

signals:
    /// This window or another program has written something.
    void changed();
    void savedChanged();
    void failed(const sonograde::Reason &reason);

private:
    struct Waiting
    {
        Change change;
        std::function<void()> done;
        /// Set on the worker's thread.
        bool stored = false;
    };

    void writeNext();
    void fail(const Reason &reason);
    Library m_library;
    std::int64_t m_revision;
    std::deque<std::shared_ptr<Waiting>> m_waiting;
    bool m_writing = false;
    std::optional<Reason> m_obstacle;
    QTimer m_clock;
    /// Used on the worker's thread only.
    std::optional<Library> m_writer;
    Worker m_worker;
};

} // namespace sonograde
