#pragma once

#include "core/exchange/Outbox.h"
#include "core/report/DicomResults.h"
#include "core/report/Report.h"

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
    using Results = std::function<DicomObjects(Decoder &)>;

    /// `results` gives the report's DICOM results, on another thread.
    SendDialog(std::optional<Report> report, Results results, QWidget *parent);

private:
    void send();
    void refresh();

    std::shared_ptr<const Report> m_report;
    Results m_results;
    /// The archives whose queues have been given the report. Only the worker touches it.
    std::shared_ptr<std::set<std::string>> m_given = std::make_shared<std::set<std::string>>();
    ArchiveChooser *m_archives;
    QLabel *m_queue;
    Activity *m_activity;
    QPushButton *m_send;
    QString m_finished;
};

} // namespace sonograde
