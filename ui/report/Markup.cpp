#include "ui/report/Markup.h"

#include <QRegularExpression>

namespace sonograde::richtext {

QString escaped(QString text)
{
    static const QRegularExpression unsafe(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FFFC}])");
    return text.replace(unsafe, " ").toHtmlEscaped();
}

QString line(const QString &text, const QString &style)
{
    return text.isEmpty() ? QString()
                          : "<p style='margin: 1px 0; " + style + "'>" + escaped(text) + "</p>";
}

QString size(double pixels)
{
    return QString("font-size: %1px;").arg(qRound(pixels));
}

QString cell(const QString &markup, const QString &attributes)
{
    return "<td " + attributes + '>' + markup + "</td>";
}

QString table(const QStringList &rows, const QString &attributes)
{
    return rows.isEmpty() ? QString()
                          : "<table cellspacing='0' " + attributes + "><tr>"
                                + rows.join("</tr><tr>") + "</tr></table>";
}

QString facts(const QList<std::pair<QString, QString>> &pairs)
{
    QStringList rows;
    for (const auto &[name, value] : pairs) {
        if (!value.isEmpty())
            rows += cell(line(name, quiet), "style='padding-right: 10px'") + cell(line(value));
    }
    return table(rows, {});
}

QString sideBySide(const QString &left, const QString &right, int above)
{
    if (left.isEmpty() || right.isEmpty())
        return left + right;
    return table(
        {cell(left, "width='52%' style='padding-right: 14px'") + cell(right, "width='48%'")},
        QString("width='100%' style='margin-top: %1px'").arg(above));
}

} // namespace sonograde::richtext
