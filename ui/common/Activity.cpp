#include "ui/common/Activity.h"

#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace sonograde {

Activity::Activity()
    : m_message(paragraph("muted")), m_warning(paragraph("advice")), m_bar(new QProgressBar),
      m_stop(new QPushButton(tr("Stop")))
{
    m_message->setObjectName("message");
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_warning->setObjectName("warning");
    m_warning->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_stop->setObjectName("stop");
    m_stop->setAutoDefault(false);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(160);
    connect(m_stop, &QPushButton::clicked, this, &Activity::stop);
    connect(&m_worker, &Worker::progressed, this, [this](Stage, double fraction) {
        m_bar->setMaximum(100);
        m_bar->setValue(qRound(100 * fraction));
    });

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_message, 1);
    layout->addWidget(m_warning, 1);
    layout->addWidget(m_bar);
    layout->addWidget(m_stop);
    setMinimumHeight(m_stop->sizeHint().height());
    say({});
    setBusy(false);
}

void Activity::begin(const QString &message)
{
    m_worker.cancel();
    m_bar->setMaximum(0);
    say(message);
    setBusy(true);
}

void Activity::stop()
{
    if (!m_busy)
        return;
    m_worker.cancel();
    say({}, {because(Code::Cancelled)});
    setBusy(false);
}

void Activity::say(const QString &message, const std::vector<Reason> &reasons, bool warning)
{
    QStringList lines{message};
    for (const Reason &reason : reasons)
        lines += Words::of(reason);
    lines.removeAll(QString());
    m_message->setText(warning ? QString() : lines.join('\n'));
    m_warning->setText(warning ? lines.join('\n') : QString());
    m_message->setVisible(!warning);
    m_warning->setVisible(warning);
}

void Activity::setBusy(bool busy)
{
    m_busy = busy;
    m_bar->setVisible(busy);
    m_stop->setVisible(busy);
    emit busyChanged();
}

} // namespace sonograde
