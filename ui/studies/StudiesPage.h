#pragma once

#include "ui/studies/Workspace.h"

#include <QStackedWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace sonograde {

/// The library's studies, and what the latest import left out.
class StudiesPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `openers` are the ways to import something, most important first. The list keeps the first
    /// and the last.
    StudiesPage(Workspace &workspace, const QList<QAction *> &openers);

    std::vector<StudyId> selection() const;
    /// Those that are selected, or else all that are listed.
    std::vector<StudyId> selectionOrAll() const;
    void startSearch();
    /// For the menus.
    QAction *findAction() const { return m_find; }
    QAction *binAction() const { return m_bin; }
    QAction *emptyBinAction() const { return m_emptyBin; }
    /// Offers these on the selected studies.
    void addContextActions(const QList<QAction *> &actions);

signals:
    void reviewRequested();

private:
    QWidget *makeList(const QList<QAction *> &openers);
    void makeTable();
    void search();
    void refresh();
    void emptyBin();

    Workspace &m_workspace;
    QAction *m_find;
    QAction *m_bin;
    QAction *m_emptyBin;
    QLabel *m_count;
    QLineEdit *m_search;
    QComboBox *m_filter;
    QTableView *m_table;
    QLabel *m_nothing;
    QWidget *m_binButtons = nullptr;
    /// Across a change of rows.
    std::vector<StudyId> m_wasSelected;
};

} // namespace sonograde
