#pragma once

#include "ui/annotate/Session.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace sonograde {

/// The right of the Annotate page: the question, its answers with their keys, and what has been
/// said so far. Other readers' labels show only to an adjudicator.
class AnswerPane : public QScrollArea
{
    Q_OBJECT

public:
    explicit AnswerPane(Session &session);

    /// For the menus. Their words and keys follow the kind of label.
    QList<QAction *> answers() const { return m_answers; }
    QAction *acceptAction() const { return m_accept; }
    /// Gives a button at the foot to an action on the whole queue.
    void offer(QAction *action);

signals:
    /// Empty to accept the proposal.
    void answered(const std::string &value);

private:
    void showKind();
    void showSubject();
    void showAgreement();

    Session &m_session;
    QVBoxLayout *m_column;
    QList<QAction *> m_answers;
    QList<QWidget *> m_buttons;
    QAction *m_accept;
    QLabel *m_question;
    QLabel *m_proposal;
    QLabel *m_history;
    QLabel *m_agreement;
};

} // namespace sonograde
