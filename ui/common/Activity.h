#pragma once

#include "ui/common/Worker.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace sonograde {

/// A dialog's one piece of background work: its message, its progress bar and its Stop button.
class Activity : public QWidget
{
    Q_OBJECT

public:
    Activity();

    /// Stops any earlier work. See Worker::run(). A failure is shown here.
    template <typename Work, typename Done>
    void run(const QString &message, Work work, const Done &done)
    {
        begin(message);
        m_worker.run(
            std::move(work),
            [this, done](const auto &result) {
                say({});
                done(result);
                setBusy(false);
            },
            [this](const Reason &reason) {
                fail(reason);
                setBusy(false);
            });
    }

    bool busy() const { return m_busy; }
    void stop();
    /// With the reasons' sentences under it. A `warning` stands out.
    void say(const QString &message, const std::vector<Reason> &reasons = {}, bool warning = false);
    void fail(const Reason &reason) { say({}, {reason}, true); }

signals:
    void busyChanged();

private:
    void begin(const QString &message);
    void setBusy(bool busy);

    Worker m_worker;
    QLabel *m_message;
    QLabel *m_warning;
    QProgressBar *m_bar;
    QPushButton *m_stop;
    bool m_busy = false;
};

} // namespace sonograde
