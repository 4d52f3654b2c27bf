#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>

#include <filesystem>

namespace sonograde {

/// A PDF that blocks flow down, page after page. Markup is Qt's rich text, and whoever makes it
/// escapes what goes into it.
class Pages
{
public:
    /// `footer` is plain text, at the foot of every page beside its number.
    Pages(const QString &title, QString footer);

    double width() const { return m_writer.width(); }
    double roomLeft() const { return m_bottom - m_y; }
    double heightOf(const QString &markup) const;

    /// Starts a new page unless this much is left.
    void need(double height);
    void skip(double height) { m_y += height; }
    void write(const QString &markup);
    /// Side by side, each scaled to one of `columns` equal parts of the width.
    void draw(const QList<std::pair<QPicture, QSize>> &pictures, int columns);

    void save(const std::filesystem::path &file);

private:
    void writeFooter();

    QBuffer m_bytes;
    QPdfWriter m_writer{&m_bytes};
    QPainter m_painter;
    QString m_footer;
    double m_y = 0;
    double m_bottom = 0;
    int m_page = 1;
};

} // namespace sonograde
