#include "ui/annotate/AnswerPane.h"

#include "core/evaluation/Findings.h"
#include "ui/annotate/Choices.h"
#include "ui/common/Widgets.h"

#include <QDateTime>

namespace sonograde {

AnswerPane::AnswerPane(Session &session)
    : m_session(session), m_column(new QVBoxLayout),
      m_accept(keyedAction(this, tr("Accept the proposal"), Qt::Key_Return, {},
                           [this] { emit answered({}); })),
      m_question(paragraph("title")), m_proposal(paragraph("advice")),
      m_history(paragraph("muted")), m_agreement(paragraph(""))
{
    setObjectName("result");
    m_proposal->setObjectName("proposal");
    m_history->setObjectName("history");
    m_agreement->setObjectName("agreement");
    m_column->setContentsMargins(14, 12, 14, 12);
    m_column->setSpacing(5);
    m_column->addWidget(m_question);
    m_column->addWidget(m_proposal);
    constexpr int mostAnswers = 7;
    for (int each = 0; each < mostAnswers; ++each) {
        m_answers += keyedAction(this, {}, {}, {}, [this, each] {
            emit answered(Choices::of(m_session.settings().kind).at(each).value);
            showSubject();
        });
        m_answers.back()->setCheckable(true);
        QToolButton *button = toolButton(m_answers.back());
        button->setProperty("role", "choice");
        button->setIconSize({40, 40});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_column->addWidget(button);
        m_buttons += button;
    }
    m_column->addSpacing(6);
    m_column->addWidget(m_history);
    m_column->addWidget(m_agreement);
    m_column->addStretch();
    setWidget(new QWidget);
    widget()->setLayout(m_column);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(std::max(300, 20 * fontMetrics().height()));

    connect(&session, &Session::loaded, this, &AnswerPane::showKind);
    connect(&session, &Session::moved, this, &AnswerPane::showSubject);
    showKind();
}

void AnswerPane::offer(QAction *action)
{
    QPushButton *button = pushButton(action);
    button->setFocusPolicy(Qt::NoFocus);
    m_column->addWidget(button);
}

void AnswerPane::showKind()
{
    const LabelKind kind = m_session.settings().kind;
    const std::vector<Choices::Answer> answers = Choices::of(kind);
    m_question->setText(Choices::question(kind));
    for (int each = 0; each < m_answers.size(); ++each) {
        const bool offered = each < std::ssize(answers);
        const Choices::Answer answer = offered ? answers[each] : Choices::Answer{};
        m_answers[each]->setText(answer.text);
        m_answers[each]->setShortcut(answer.key);
        m_answers[each]->setIcon(answer.diagram);
        // A viewpoint's name starts with its key.
        const QString key = QKeySequence(answer.key).toString();
        m_answers[each]->setIconText(answer.diagram.isNull() ? key + " · " + answer.text
                                                             : answer.text);
        m_answers[each]->setVisible(offered);
        m_buttons[each]->setVisible(offered);
    }
    showAgreement();
    showSubject();
}

void AnswerPane::showAgreement()
{
    QStringList lines;
    if (m_session.settings().queue == Queue::Disputed && !m_session.loading()) {
        for (const ReaderAgreement &pair : m_session.worklist().agreement()) {
            lines +=
                tr("%1 and %2 agree on %3 of %4.")
                    .arg(QString::fromStdString(pair.a), QString::fromStdString(pair.b),
                         written(pair.share, Notation::Percentage), QString::number(pair.subjects));
            if (pair.kappa)
                lines.back() +=
                    ' ' + tr("Kappa is %1.").arg(written(*pair.kappa, Notation::Decimal));
        }
    }
    showLines(m_agreement, lines, "\n\n");
}

void AnswerPane::showSubject()
{
    const Session::Settings &settings = m_session.settings();
    const int position = m_session.position();
    const bool any = position < m_session.count();
    const std::vector<Choices::Answer> answers = Choices::of(settings.kind);
    for (int each = 0; each < std::ssize(answers); ++each)
        m_answers[each]->setChecked(any && answers[each].value == m_session.labelAt(position));

    QStringList advice;
    if (const Annotation *proposal = any ? m_session.proposalAt(position) : nullptr)
        advice += tr("The model proposes: %1. Enter accepts it.")
                      .arg(Choices::textOf(settings.kind, proposal->value));
    if (any && m_session.at(position).modelSeen)
        advice += tr("A model's answer for this study has been shown, so this label cannot train "
                     "or test one.");
    showLines(m_proposal, advice);

    QStringList lines;
    for (const Annotation &one : any ? m_session.at(position).history : std::vector<Annotation>()) {
        if (one.role == Role::Model
            || (settings.queue != Queue::Disputed
                && (one.role != Role::Reader || folded(one.reader) != folded(settings.reader))))
            continue;
        const QDateTime given =
            QDateTime::fromString(QString::fromStdString(one.given), Qt::ISODateWithMs);
        lines.prepend((one.afterModel ? tr("%1: %2 (%3, after a model)") : tr("%1: %2 (%3)"))
                          .arg(QString::fromStdString(one.reader),
                               Choices::textOf(settings.kind, one.value),
                               QLocale().toString(given.toLocalTime(), tr("d MMM, hh:mm"))));
    }
    showLines(m_history, lines.mid(0, 12));
}

} // namespace sonograde
