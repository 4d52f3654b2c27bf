#include "ui/exchange/SendDialog.h"

#include "core/files/Staging.h"
#include "ui/common/Activity.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/exchange/ArchiveChooser.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace sonograde {
namespace {

void queueReport(const Outbox &outbox, const Report &report, const SendDialog::Results &results,
                 Decoder &decoder)
{
    requireDicomSource(report.study);
    const Staging scratch(newIncomingFolder());
    const auto files =
        writeDicomResults(report.study, report.version, results(decoder), scratch.path());
    // It cannot be stopped, so that a report is never half in the queue.
    if (const std::vector<Skipped> skipped = outbox.add(files, decoder, {}); !skipped.empty())
        throw Error(skipped.front().reason);
}

} // namespace

SendDialog::SendDialog(std::optional<Report> report, Results results, QWidget *parent)
    : QDialog(parent), m_report(report ? std::make_shared<Report>(std::move(*report)) : nullptr),
      m_results(std::move(results)), m_archives(new ArchiveChooser), m_queue(paragraph("muted")),
      m_activity(new Activity), m_send(new QPushButton(tr("Send")))
{
    setWindowTitle(tr("Send to a PACS"));
    m_queue->setObjectName("queue");
    m_send->setObjectName("send");
    m_send->setProperty("role", "primary");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_send, QDialogButtonBox::AcceptRole);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    if (m_report) {
        layout->addWidget(paragraph("title", Words::title(m_report->study)));
        layout->addWidget(
            m_report->signing
                ? paragraph("", tr("Version %1 of the report, exactly as it was signed.")
                                    .arg(m_report->version))
                : paragraph("advice", tr("Nobody has signed this report. It will be filed as an "
                                         "unverified draft.")));
    }
    for (QWidget *part : std::initializer_list<QWidget *>{m_archives, m_queue, m_activity})
        layout->addWidget(part);
    layout->addStretch();
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_send, &QPushButton::clicked, this, &SendDialog::send);
    connect(m_archives, &ArchiveChooser::changed, this, &SendDialog::refresh);
    connect(m_archives, &ArchiveChooser::failed, m_activity, &Activity::fail);
    connect(m_activity, &Activity::busyChanged, this, &SendDialog::refresh);
    connect(this, &QDialog::finished, m_activity, &Activity::stop);
    resize(600, 320);
}

void SendDialog::send()
{
    const std::optional<PacsArchive> archive = m_archives->current();
    if (!archive)
        return;
    const auto work = [archive, report = m_report, results = m_results,
                       given = m_given](Decoder &decoder, const Progress &progress) {
        const Outbox outbox(*archive);
        if (report && !given->contains(archive->name)) {
            queueReport(outbox, *report, results, decoder);
            given->insert(archive->name);
        }
        return outbox.send(decoder, progress);
    };
    m_activity->run(
        tr("Sending…"), work, [this, name = QString::fromStdString(archive->name)](Sent result) {
            const bool whole = result.failures.empty();
            result.failures.insert(result.failures.end(), result.notes.begin(), result.notes.end());
            m_activity->say(tr("Objects that the archive has stored: %1.").arg(result.stored),
                            result.failures, !whole);
            if (whole)
                m_finished = name;
        });
}

void SendDialog::refresh()
{
    const std::optional<PacsArchive> archive = m_archives->current();
    const int waiting = archive ? Outbox(*archive).size() : 0;
    const bool unsent = archive && m_report && m_finished.toStdString() != archive->name;
    m_queue->setText(waiting > 0 ? tr("Objects waiting in its queue: %1.").arg(waiting)
                                 : QString());
    m_archives->setEnabled(!m_activity->busy());
    m_send->setEnabled(!m_activity->busy() && (unsent || waiting > 0));
}

} // namespace sonograde
