#pragma once

#include "core/library/Library.h"
#include "ui/common/Worker.h"

namespace sonograde {

/// Long work on the library that the user has asked for, such as an import or a backup, one piece
/// after another.
class LibraryWork : public QObject
{
    Q_OBJECT

public:
    explicit LibraryWork(std::filesystem::path library) : m_library(std::move(library))
    {
        connect(&m_worker, &Worker::progressed, this, &LibraryWork::progressed);
    }

    /// Calls `done` with the result of `work(library, decoder, progress)`.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        count(m_waiting + 1);
        m_worker.run(
            [work = std::move(work), folder = m_library](Decoder &decoder,
                                                         const Progress &progress) {
                Library library(folder);
                return work(library, decoder, progress);
            },
            [this, done = std::move(done)](auto &&result) {
                done(std::forward<decltype(result)>(result));
                count(m_waiting - 1);
            },
            [this](const Reason &reason) {
                count(m_waiting - 1);
                emit failed(reason);
            });
    }

    bool busy() const { return m_waiting > 0; }
    void cancel()
    {
        m_worker.cancel();
        count(0);
    }

signals:
    void busyChanged();
    void progressed(sonograde::Stage stage, double fraction);
    void failed(const sonograde::Reason &reason);

private:
    void count(int waiting)
    {
        m_waiting = std::max(0, waiting);
        emit busyChanged();
    }

    std::filesystem::path m_library;
    int m_waiting = 0;
    Worker m_worker;
};

} // namespace sonograde
