#pragma once

#include <QSize>
#include <QStringList>

class QWidget;

namespace sonograde {

/// Rich text from plain text: everything that goes in is escaped.
class TextPage
{
public:
    void heading(const QString &text);
    void paragraph(const QString &text);
    void paragraph(const std::string &text) { paragraph(QString::fromStdString(text)); }
    /// The first cell of each row is its label.
    void table(const QList<QStringList> &rows);

    /// The first row is its header. Only that wraps; a cell may have lines of its own.
    void figures(const QList<QStringList> &rows);

    const QString &markup() const { return m_html; }
    /// Beside the work, without blocking it.
    void show(const QString &title, QSize size, QWidget *parent) const;

private:
    QString m_html;
};

} // namespace sonograde
