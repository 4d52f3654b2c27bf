#include "ui/studies/Store.h"

namespace sonograde {

Store::Store(const std::filesystem::path &folder)
    : m_library(folder, Library::CreateIfMissing), m_revision(m_library.revision())
{
    connect(&m_clock, &QTimer::timeout, this, [this] {
        look();
        writeNext();
    });
    m_clock.start(700);
}

Store::~Store()
{
    flush();
    m_worker.finish([this] { m_writer.reset(); });
}

void Store::write(const Change &change, const std::function<void()> &done)
{
    m_waiting.push_back(std::make_shared<Waiting>(change, done));
    emit savedChanged();
    if (!m_obstacle)
        writeNext();
}

void Store::writeNext()
{
    if (m_waiting.empty() || std::exchange(m_writing, true))
        return;
    m_worker.run(
        [this, next = m_waiting.front(), folder = m_library.folder()](Decoder &, const Progress &) {
            Library &library = m_writer ? *m_writer : m_writer.emplace(folder);
            library.together([&] { next->change(library); });
            next->stored = true;
            return next;
        },
        [this](const std::shared_ptr<Waiting> &stored) {
            m_writing = false;
            m_obstacle.reset();
            m_waiting.pop_front();
            if (stored->done)
                stored->done();
            look();
            emit savedChanged();
            writeNext();
        },
        [this](const Reason &reason) { fail(reason); });
}

void Store::fail(const Reason &reason)
{
    m_writing = false;
    const bool news = !m_obstacle;
    m_obstacle = reason;
    if (reason.code == Code::UnknownStudy) { // It has been deleted for good, so waiting is no use.
        m_obstacle.reset();
        m_waiting.pop_front();
    }
    emit savedChanged();
    if (news)
        emit failed(reason);
}

bool Store::flush()
{
    m_worker.finish();
    m_worker.cancel();
    m_writing = false;
    try {
        for (; !m_waiting.empty(); m_waiting.pop_front()) {
            const Waiting &next = *m_waiting.front();
            if (!next.stored)
                m_library.together([&] { next.change(m_library); });
            QMetaObject::invokeMethod(
                this,
                [this, done = next.done] {
                    if (done)
                        done();
                    emit changed(); // A connection's own writes do not move its revision.
                    emit savedChanged();
                },
                Qt::QueuedConnection);
        }
        m_obstacle.reset();
    } catch (const std::exception &error) {
        m_obstacle = reasonOf(error);
    }
    return saved();
}

void Store::look()
{
    try {
        const std::int64_t now = m_library.revision();
        if (now == m_revision)
            return;
        // A study with unsaved edits is not reloaded, so keep reporting the change until they are
        // saved.
        if (saved())
            m_revision = now;
        emit changed();
    } catch (const Error &error) {
        if (std::exchange(m_revision, -1) != -1) // Once is enough.
            emit failed(error.reason());
    }
}

} // namespace sonograde
