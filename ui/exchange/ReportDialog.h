#pragma once

#include "core/exchange/DicomResults.h"
#include "core/library/Case.h"
#include "core/library/Signatures.h"
#include "ui/report/StudyReport.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace sonograde {

class Activity;

/// A study's report as it stands: read it, sign it, save it or send it. If it says what the latest
/// signed version said, it is that version; otherwise it is a draft of the next.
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
    /// Gives the PDF as it was signed, or else the draft's. It may be called on any thread.
    std::function<std::string(Decoder &)> pdfSource() const;
    /// The same for the DICOM results.
    std::function<DicomObjects(Decoder &)> dicomSource() const;
    void write(const QString &done, const std::function<void(Decoder &)> &writer);
    void saveEarlier(int version);

    std::filesystem::path m_library;
    StudyId m_study;
    /// What signing now would cover.
    Signature m_blank;
    Report m_report;
    std::vector<Signature> m_signatures;
    QLabel *m_page;
    QLabel *m_state;
    QComboBox *m_paper;
    QLineEdit *m_signer;
    QPushButton *m_sign = nullptr;
    QPushButton *m_earlier;
    Activity *m_activity;
};

} // namespace sonograde
