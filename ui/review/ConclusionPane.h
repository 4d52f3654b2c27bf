#pragma once

#include "ui/studies/Workspace.h"

#include <QFrame>

class QHBoxLayout;
class QPlainTextEdit;

namespace sonograde {

/// The foot of the result, which never scrolls away: the conclusion, and finishing the study.
class ConclusionPane : public QFrame
{
    Q_OBJECT

public:
    explicit ConclusionPane(Workspace &workspace);

    void refresh(const Marks &marks, bool afresh);
    /// For the menus.
    QList<QAction *> commands() const { return {m_write, m_reviewed}; }
    /// Gives it a button.
    void offer(QAction *action);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QPlainTextEdit *m_text;
    QAction *m_write;
    QAction *m_reviewed;
    QHBoxLayout *m_buttons;
};

} // namespace sonograde
