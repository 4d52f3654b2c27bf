#pragma once

#include "core/exchange/Pacs.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPushButton;
class QStandardItemModel;
class QTableView;

namespace sonograde {

class Activity;
class ArchiveChooser;

/// Searches an archive and retrieves a study. Nothing is sent until the user asks. Closing it stops
/// its work; keep it for the next search, since destroying it waits for that.
class PacsDialog : public QDialog
{
    Q_OBJECT

public:
    explicit PacsDialog(QWidget *parent = nullptr);

signals:
    /// The folder stays until discardIncoming() is called. The dialog has closed.
    void retrieved(const std::filesystem::path &folder);

private:
    QLayout *makeFields();
    void makeTable();
    void search();
    void showMatches(const Matches &matches);
    void retrieve();
    void deliver(const std::filesystem::path &folder);
    void forgetResults();
    void discardPartial();
    void refresh();

    ArchiveChooser *m_archives;
    QLineEdit *m_name;
    QLineEdit *m_id;
    QLineEdit *m_accession;
    QComboBox *m_period;
    QPushButton *m_search;
    QStandardItemModel *m_matches;
    QTableView *m_results;
    Activity *m_activity;
    QPushButton *m_openPartial;
    QPushButton *m_retrieve;
    /// What arrived of a study that is not whole.
    std::filesystem::path m_partial;
};

} // namespace sonograde
