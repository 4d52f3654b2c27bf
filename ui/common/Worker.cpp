#include "ui/common/Worker.h"

#include <unistd.h>

namespace sonograde {

Worker::Worker()
{
    m_context.moveToThread(&m_thread);
    connect(
        &m_thread, &QThread::finished, &m_context, [this] { m_decoder.reset(); },
        Qt::DirectConnection);
    m_thread.start();
    // On Linux this lowers only the thread, and what it starts. Drawing then never waits for a
    // core.
    QMetaObject::invokeMethod(&m_context, [] { std::ignore = nice(5); });
}

Worker::~Worker()
{
    cancel();
    m_thread.quit();
    m_thread.wait();
}

void Worker::cancel()
{
    m_stop.request_stop();
    m_stop = {};
}

void Worker::finish(const std::function<void()> &last)
{
    QMetaObject::invokeMethod(&m_context, last, Qt::BlockingQueuedConnection);
}

void Worker::post(const Task &task, const std::function<void(const Reason &)> &failed)
{
    QMetaObject::invokeMethod(&m_context, [this, task, failed, stop = m_stop.get_token()] {
        if (stop.stop_requested())
            return;
        int lastPercent = -1;
        const auto report = [&](Stage stage, double fraction) {
            if (const auto percent = static_cast<int>(100 * fraction);
                std::exchange(lastPercent, percent) != percent)
                answer(stop, [=, this] { emit progressed(stage, fraction); });
        };
        try {
            answer(stop, task(m_decoder ? *m_decoder : m_decoder.emplace(), {report, stop}));
        } catch (const std::exception &error) {
            answer(stop, [failed, reason = reasonOf(error)] { failed(reason); });
        }
    });
}

void Worker::answer(const std::stop_token &stop, const Answer &call)
{
    QMetaObject::invokeMethod(this, [stop, call] {
        if (!stop.stop_requested())
            call();
    });
}

} // namespace sonograde
