#pragma once

#include "ui/annotate/Session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QStackedWidget;

namespace sonograde {

class AnswerPane;
class GridView;
class SingleView;

/// A queue of the library's images, labelled with one key each.
class AnnotatePage : public QWidget
{
    Q_OBJECT

public:
    /// `openers` are offered while the library is empty.
    AnnotatePage(Workspace &workspace, const QList<QAction *> &openers);
    ~AnnotatePage() override;

    Session &session() { return m_session; }
    /// Turns to that kind of label, for the studies that a search finds.
    void start(LabelKind kind, const QString &search);
    /// For the menus. They are enabled only while this page is on screen.
    QList<QList<QAction *>> commands() const;

signals:
    /// An undo has changed a label, which must be seen.
    void attentionWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum View : std::uint8_t { Single, Grid, Notice, Empty };

    QLayout *makeTop();
    void makeActions();
    void restore(const Session::Settings &settings);
    void reload();
    void answer(const std::string &value);
    void propose();
    void refresh();

    Workspace &m_workspace;
    Session m_session;
    QComboBox *m_reader;
    QComboBox *m_kind;
    QComboBox *m_queue;
    QLineEdit *m_search;
    QLabel *m_progress;
    QProgressBar *m_bar;
    QStackedWidget *m_views;
    SingleView *m_single;
    GridView *m_grid;
    QLabel *m_notice;
    AnswerPane *m_answers;
    QAction *m_showGrid = nullptr;
    QList<QAction *> m_go;
    QAction *m_propose = nullptr;
    QList<QAction *> m_manifests;
};

} // namespace sonograde
