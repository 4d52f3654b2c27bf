#include "ui/common/Widgets.h"

#include "ui/common/Theme.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {

QLabel *plainLabel(const char *role, const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

QLabel *paragraph(const char *role, const QString &text)
{
    QLabel *label = plainLabel(role, text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long file name must not widen the window.
    return label;
}

QString toolTipText(const QString &text)
{
    return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QAction *keyedAction(QObject *parent, const QString &text, const QKeySequence &key,
                     const QString &icon)
{
    auto *action = new QAction(icon.isEmpty() ? QIcon() : theme::icon(icon), text, parent);
    action->setObjectName(icon);
    action->setShortcut(key);
    if (!key.isEmpty())
        action->setToolTip(text + " (" + key.toString(QKeySequence::NativeText) + ')');
    return action;
}

QToolButton *toolButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::NoFocus); // Its action has a key of its own.
    return button;
}

QPushButton *pushButton(QAction *action, const char *role)
{
    auto *button = new QPushButton(action->iconText());
    button->setProperty("role", role);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    button->setEnabled(action->isEnabled());
    button->setToolTip(action->toolTip());
    QObject::connect(action, &QAction::changed, button,
                     [=] { button->setText(action->iconText()); });
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

void setColour(QLabel *label, QColor colour)
{
    // Restyling is slow enough to be felt on every key.
    if (label->property("colour") != colour)
        label->setStyleSheet("color: " + colour.name());
    label->setProperty("colour", colour);
}

void showLines(QLabel *label, const QStringList &lines, const QString &between)
{
    label->setText(lines.join(between));
    label->setVisible(!lines.isEmpty());
}

QHBoxLayout *rowOf(std::initializer_list<QWidget *> widgets)
{
    auto *row = new QHBoxLayout;
    for (QWidget *widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

QFrame *cardFrame()
{
    auto *card = new QFrame;
    card->setProperty("role", "card");
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 11, 14, 12);
    layout->setSpacing(4);
    return card;
}

QImage imageOf(const cv::Mat &picture, QSize most)
{
    cv::Mat shown = picture;
    if (most.isValid()) {
        const QSize size =
            QSize(picture.cols, picture.rows).scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1});
        cv::resize(picture, shown, {size.width(), size.height()}, 0, 0, cv::INTER_AREA);
    }
    QImage::Format format = QImage::Format_Grayscale8;
    if (shown.channels() > 1)
        format = shown.channels() == 3 ? QImage::Format_BGR888 : QImage::Format_ARGB32;
    return QImage(shown.data, shown.cols, shown.rows, static_cast<qsizetype>(shown.step), format)
        .copy();
}

QWidget *emptyPage(const QString &title, const QString &advice, const QList<QAction *> &actions)
{
    auto *page = new QWidget;
    auto *logo = new QLabel;
    logo->setPixmap(theme::icon("sonograde").pixmap(72));
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction *action : actions)
        buttons->addWidget(pushButton(action, action == actions.front() ? "primary" : ""));
    buttons->addStretch();

    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(14);
    layout->addStretch(2);
    for (QLabel *label : {logo, plainLabel("display", title), paragraph("muted", advice)}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(8);
    layout->addLayout(buttons);
    layout->addStretch(3);
    return page;
}

} // namespace sonograde
