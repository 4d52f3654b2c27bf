#pragma once

#include <QStringList>

/// Pieces of Qt's rich text, for paper. A `text` is escaped, and a `markup` is not.
namespace sonograde::richtext {

inline const QString quiet = "color: #555555;";
inline const QString caution = "color: #9a3412;";

/// Without control characters, or the marks that would turn the text round it back to front.
QString escaped(QString text);

QString size(double pixels);
QString line(const QString &text, const QString &style = {});
QString cell(const QString &markup, const QString &attributes = {});
QString table(const QStringList &rows, const QString &attributes = "width='100%'");

/// Rows without a value are left out.
QString facts(const QList<std::pair<QString, QString>> &pairs);

/// A margin at the top of a cell is dropped, so `above` stands in for it.
QString sideBySide(const QString &left, const QString &right, int above = 0);

} // namespace sonograde::richtext
