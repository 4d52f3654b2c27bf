#pragma once

#include "core/library/Case.h"
#include "core/library/Signatures.h"
#include "core/report/DicomResults.h"
#include "core/report/StoredReport.h"
#include "ui/report/StudyReport.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace sonograde {

class Activity;

/// A study's report as it stands: read it, sign it, save it or send it.
class ReportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `open` must be scored, and its changes stored.
    ReportDialog(const Library &library, const Case &open, QWidget *parent);

private:
    QLayout *makeCommands();
    Paper paper() const;
    void refresh();
    void sign();
    StoredReport::Renderer renderer() const;
    void write(const QString &done, const std::function<void(Decoder &)> &writer);
    void saveEarlier(int version);

    std::filesystem::path m_library;
    StudyId m_study;
    StoredReport m_report;
    QLabel *m_page;
    QLabel *m_state;
    QComboBox *m_paper;
    QLineEdit *m_signer;
    QPushButton *m_sign = nullptr;
    QPushButton *m_earlier;
    Activity *m_activity;
};

} // namespace sonograde
