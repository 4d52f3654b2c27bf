#include "ui/review/ConclusionPane.h"

#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace sonograde {

ConclusionPane::ConclusionPane(Workspace &workspace)
    : m_text(new QPlainTextEdit),
      m_write(keyedAction(this, tr("Write the conclusion"), Qt::Key_I, {},
                          [this] {
                              m_text->setFocus();
                              m_text->moveCursor(QTextCursor::End);
                          })),
      m_reviewed(keyedAction(this, tr("Mark as reviewed"), Qt::CTRL | Qt::Key_Return, "reviewed",
                             [this, &workspace](bool on) {
                                 m_text->clearFocus();
                                 workspace.edit(tr("mark as reviewed"),
                                                [=](Marks &marks) { marks.reviewed = on; });
                             })),
      m_buttons(new QHBoxLayout)
{
    setObjectName("footer");
    m_reviewed->setCheckable(true);
    m_text->setObjectName("conclusion");
    m_text->setAccessibleName(tr("Conclusion"));
    m_text->setPlaceholderText(tr("Your conclusion (I)"));
    m_text->setTabChangesFocus(true);
    m_text->installEventFilter(this);
    m_text->setFixedHeight(3 * fontMetrics().lineSpacing() + 14);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this, &workspace] {
        workspace.edit(
            tr("write conclusion"),
            [this](Marks &marks) { marks.conclusion = m_text->toPlainText().toStdString(); }, true);
    });
    offer(m_reviewed);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 9, 14, 9);
    layout->addWidget(m_text);
    layout->addLayout(m_buttons);
}

/// Paging through the text must not open another patient, whom the next letters would then edit.
bool ConclusionPane::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        if (const int key = static_cast<QKeyEvent *>(event)->key();
            key == Qt::Key_PageUp || key == Qt::Key_PageDown)
            event->accept();
    }
    return false;
}

void ConclusionPane::offer(QAction *action)
{
    QToolButton *button = toolButton(action);
    button->setProperty("role", "choice");
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_buttons->addWidget(button);
}

void ConclusionPane::refresh(const Marks &marks, bool afresh)
{
    const QSignalBlocker quiet(m_text);
    if (const QString text = QString::fromStdString(marks.conclusion);
        afresh || m_text->toPlainText() != text)
        m_text->setPlainText(text);
    m_reviewed->setChecked(marks.reviewed);
    m_reviewed->setIconText(marks.reviewed ? tr("Reviewed") : m_reviewed->text());
}

} // namespace sonograde
