#pragma once

#include "core/exchange/Outbox.h"
#include "ui/report/StudyReport.h"

#include <QDialog>

#include <set>

class QLabel;
class QPushButton;

namespace sonograde {

class Activity;
class ArchiveChooser;

/// Sends a report's DICOM results to an archive, with whatever is already queued for it. Without a
/// report, it sends only the queue.
class SendDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SendDialog(std::optional<Report> report, Paper paper, QWidget *parent = nullptr);

signals:
    /// The archive has stored the report, and nothing is left in its queue.
    void sent(const QString &archive);

private:
    void send();
    void refresh();

    std::shared_ptr<const Report> m_report;
    Paper m_paper;
    /// The archives whose queues have been given the report. Only the worker touches it.
    std::shared_ptr<std::set<std::string>> m_given = std::make_shared<std::set<std::string>>();
    ArchiveChooser *m_archives;
    QLabel *m_queue;
    Activity *m_activity;
    QPushButton *m_send;
    QString m_finished;
};

} // namespace sonograde
