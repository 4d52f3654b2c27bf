#include "ui/common/Theme.h"

#include "ui/common/Preferences.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>

namespace sonograde::theme {

namespace {

class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        // Scrolling past a view or a biopsy's grade must not change it.
        return hint == SH_ComboBox_AllowWheelScrolling
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

QColor colourOf(Grade grade)
{
    constexpr std::array colours{QColor{0x6c, 0xc5, 0xa1}, QColor{0xe3, 0xd3, 0x6b},
                                 QColor{0xf0, 0xa0, 0x50}, QColor{0xee, 0x74, 0x70},
                                 // A negative does not exclude atresia, so it is not green.
                                 QColor{0x9d, 0xb8, 0xd9}, QColor{0xee, 0x74, 0x70}};
    return colours.at(static_cast<std::size_t>(grade));
}

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QIcon icon(const QString &name)
{
    return QIcon(":/icons/" + name + ".svg");
}

void apply(QApplication &application)
{
    QPalette palette(raised, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, muted.darker(140));
    }
    palette.setColor(QPalette::Base, raised);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::Accent, accent);
    palette.setColor(QPalette::Link, accent);
    QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(icon("sonograde"));

    QFile file(":/theme/dark.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
    const std::initializer_list<std::pair<const char *, QColor>> colours{
        {"@sunken", sunken}, {"@window", window},       {"@raised", raised},
        {"@line", line},     {"@selection", selection}, {"@text", text},
        {"@muted", muted},   {"@accent", accent},       {"@caution", caution}};
    for (const auto &[name, colour] : colours)
        sheet.replace(name, colour.name());
    application.setStyleSheet(sheet);

    applyLanguage();
}

} // namespace sonograde::theme
