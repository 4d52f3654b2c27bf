#pragma once

#include "core/exchange/Archives.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace sonograde {

class Activity;

/// Adds, tests, changes or removes a saved archive.
class ArchiveDialog : public QDialog
{
    Q_OBJECT

public:
    /// One without a name is new.
    explicit ArchiveDialog(const PacsArchive &archive, QWidget *parent = nullptr);

signals:
    /// The name is empty if it was removed.
    void saved(const QString &name);

private:
    QLineEdit *addField(const char *name, const QString &label, const std::string &value,
                        const QString &hint = {});
    QLineEdit *addFile(const char *name, const QString &label, const std::string &value,
                       const QString &hint);
    QWidget *makeButtons();
    PacsArchive archive() const;
    void test();
    void save();
    void remove();

    PacsArchive m_original;
    QFormLayout *m_form;
    QLineEdit *m_name;
    QLineEdit *m_host;
    QLineEdit *m_port;
    QLineEdit *m_calledAe;
    QLineEdit *m_callingAe;
    QLineEdit *m_movePort;
    QLineEdit *m_timeout;
    QComboBox *m_tls;
    QLineEdit *m_trusted;
    QLineEdit *m_certificate;
    QLineEdit *m_key;
    Activity *m_activity;
};

} // namespace sonograde
