#pragma once

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <opencv2/core/mat.hpp>

namespace sonograde {

/// A label that never reads its text as markup. `role` picks a look from the style sheet.
QLabel *plainLabel(const char *role, const QString &text = {});
/// The same, wrapping onto as many lines as it needs.
QLabel *paragraph(const char *role, const QString &text = {});
/// Makes text safe for a tool tip, which is always read as markup.
QString toolTipText(const QString &text);

/// With its key, and a tool tip that names the key. `icon` is also its object name.
QAction *keyedAction(QObject *parent, const QString &text, const QKeySequence &key,
                     const QString &icon = {});
/// The same, calling `slot` on its parent's behalf.
template <typename Slot>
QAction *keyedAction(QObject *parent, const QString &text, const QKeySequence &key,
                     const QString &icon, Slot slot)
{
    QAction *action = keyedAction(parent, text, key, icon);
    QObject::connect(action, &QAction::triggered, parent, std::move(slot));
    return action;
}
QToolButton *toolButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
QPushButton *pushButton(QAction *action, const char *role = "");

void setColour(QLabel *label, QColor colour);
/// One line for each text, and hidden when there is none.
void showLines(QLabel *label, const QStringList &lines, const QString &between = "\n");
/// A raised panel, with a column to fill.
QFrame *cardFrame();

/// A copy of an 8-bit grey, BGR or BGRA picture, reduced to fit `most` if that is given.
QImage imageOf(const cv::Mat &picture, QSize most = {});

/// What a page shows when it has nothing else: what to do next, and the buttons for it.
QWidget *emptyPage(const QString &title, const QString &advice, const QList<QAction *> &actions);

} // namespace sonograde
