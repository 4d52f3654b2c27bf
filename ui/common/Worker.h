#pragma once

#include "core/base/Progress.h"
#include "core/imaging/Decoder.h"

#include <QObject>
#include <QThread>

namespace sonograde {

/// A thread with its own Decoder. Tasks run in order, and answer on the thread that owns the
/// worker. Once cancel() returns, no earlier task answers, so a late result can never appear under
/// another patient's name.
class Worker : public QObject
{
    Q_OBJECT

public:
    Worker();
    ~Worker() override;

    /// Calls `done` with the result of `work(decoder, progress)`, or `failed` with its reason.
    template <typename Work, typename Done>
    void run(Work work, const Done &done, const std::function<void(const Reason &)> &failed)
    {
        post(
            [work = std::move(work), done](Decoder &decoder, const Progress &progress) -> Answer {
                return
                    [done, result = work(decoder, progress)]() mutable { done(std::move(result)); };
            },
            failed);
    }

    void cancel();
    /// Waits until every task has run on the thread, and then `last`. Their answers are still to
    /// come.
    void finish(const std::function<void()> &last = [] {});

signals:
    void progressed(sonograde::Stage stage, double fraction);

private:
    using Answer = std::function<void()>;
    using Task = std::function<Answer(Decoder &, const Progress &)>;

    void post(const Task &task, const std::function<void(const Reason &)> &failed);
    void answer(const std::stop_token &stop, const Answer &call);

    QThread m_thread;
    /// These two belong to the thread.
    QObject m_context;
    std::optional<Decoder> m_decoder;
    std::stop_source m_stop;
};

} // namespace sonograde
