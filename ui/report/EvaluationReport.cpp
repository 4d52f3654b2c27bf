#include "ui/report/EvaluationReport.h"

#include "core/base/Version.h"
#include "core/tables/TableFile.h"
#include "ui/charts/Chart.h"
#include "ui/common/Words.h"
#include "ui/report/Pages.h"

#include <QDate>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

QString text(const QString &words, int pixels, const char *style = "")
{
    return QString("<div style='font-size: %1px; %2'>%3</div>")
        .arg(QString::number(pixels), style, words.toHtmlEscaped());
}

QString cellMarkup(const Cell &cell, Notation notation, bool crowded)
{
    if (notation == Notation::Text)
        return cell.text.left(80).toHtmlEscaped();
    if (!cell.number)
        return "–";
    QString markup = written(cell.number->value, notation).toHtmlEscaped();
    if (const auto &interval = cell.number->interval) {
        markup += (crowded ? "<br><span style='color: #555; font-size: 8px'>("
                           : " <span style='color: #555'>(")
                  + written(*interval, notation).toHtmlEscaped() + ")</span>";
    }
    return "<nobr>" + markup + "</nobr>";
}

class Report
{
public:
    explicit Report(const Findings &findings)
        : m_pages(findings.title, FindingText::tr("Sonograde %1 · %2")
                                      .arg(version(), Words::of(because(Code::ResearchUse))))
    {
        m_pages.write(text(findings.title, 22, "font-weight: bold"));
        m_pages.skip(3);
        m_pages.write(
            text(findings.source + " · " + QLocale().toString(QDate::currentDate(), "d MMMM yyyy"),
                 11, "color: #555"));
        m_pages.skip(10);
        list(findings.summary, 12);
    }

    /// `next` is called before each table and each figure.
    void addSection(const Section &section, const fs::path &folder,
                    const std::function<void()> &next)
    {
        heading(section.heading, section.tables.empty() ? 380 : 150);
        for (const ResultTable &table : section.tables) {
            next();
            addTable(table);
        }
        constexpr int columns = 2;
        QList<std::pair<QPicture, QSize>> row;
        for (const Figure &figure : section.figures) {
            next();
            const Chart chart(figure, Look::Paper);
            chart.savePng(folder / (figure.name + ".png"));
            chart.savePdf(folder / (figure.name + ".pdf"));
            row += {chart.picture(), chart.sizeHint()};
            if (row.size() == columns || &figure == &section.figures.back()) {
                m_pages.skip(8);
                m_pages.draw(std::exchange(row, {}), columns);
            }
        }
    }

    void finish(const Findings &findings, const fs::path &file)
    {
        QStringList notes;
        for (const Reason &note : findings.notes)
            notes += Words::of(note);
        if (!notes.isEmpty())
            heading(FindingText::tr("Notes"), 40);
        list(notes, 10);
        const QString methods = text(findings.methods, 10, "line-height: 125%");
        heading(FindingText::tr("Methods"), m_pages.heightOf(methods));
        m_pages.write(methods);
        m_pages.save(file);
    }

private:
    /// It stays with `following` pixels of what comes after it.
    void heading(const QString &words, double following)
    {
        if (words.isEmpty())
            return;
        m_pages.skip(16);
        m_pages.need(28 + following);
        m_pages.write(text(words, 15, "font-weight: bold"));
        m_pages.skip(4);
    }

    void list(const QStringList &items, int pixels)
    {
        for (const QString &item : items) {
            m_pages.write("<table><tr><td width='12'>" + text("•", pixels) + "</td><td>"
                          + text(item, pixels) + "</td></tr></table>");
        }
    }

    void addTable(const ResultTable &table)
    {
        const QString caption =
            text(FindingText::tr("Table %1. %2").arg(QString::number(++m_tables), table.title), 11,
                 "font-weight: bold");
        constexpr std::size_t fewestTogether = 6;
        constexpr std::size_t moreThanAPage = 70;
        for (std::span<const Cells> left = table.rows; !left.empty();) {
            const auto markup = [&](std::size_t count) {
                return caption + tableMarkup(table, left.first(count));
            };
            m_pages.skip(10);
            m_pages.need(m_pages.heightOf(markup(std::min(left.size(), fewestTogether))));
            std::size_t count = std::min(left.size(), moreThanAPage);
            while (count > 1 && m_pages.heightOf(markup(count)) > m_pages.roomLeft())
                --count;
            m_pages.write(markup(count));
            left = left.subspan(count);
        }
        if (!table.footnote.isEmpty()) {
            m_pages.skip(3);
            m_pages.write(text(table.footnote, 9, "color: #333"));
        }
    }

    Pages m_pages;
    int m_tables = 0;
};

} // namespace

QString tableMarkup(const ResultTable &table, std::span<const Cells> rows)
{
    const bool crowded = table.columns.size() > 6;
    const auto cell = [&](std::size_t column, const QString &style, const QString &markup,
                          std::size_t span = 1) {
        return QString("<td align='%1' style='%2' rowspan='%3'>%4</td>")
            .arg(table.columns[column].notation == Notation::Text ? "left" : "center", style,
                 QString::number(span), markup);
    };
    const QString rule = "1px solid black;";
    QString html =
        QString(
            "<table width='100%' cellspacing='0' cellpadding='2' style='border-collapse: collapse; "
            "margin-top: 4px; font-size: %1px'><tr>")
            .arg(crowded ? 9 : 10);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        html += cell(column,
                     "font-weight: bold; vertical-align: bottom; border-top: " + rule
                         + "border-bottom: " + rule,
                     table.columns[column].title.left(80).toHtmlEscaped());
    }
    html += "</tr>";
    // Rows that start alike form a block, which is named once.
    const bool named = table.columns[0].notation == Notation::Text;
    bool shaded = false;
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end, shaded = !shaded) {
        for (end = first + 1;
             named && end < rows.size() && rows[end][0].text == rows[first][0].text;)
            ++end;
        for (std::size_t row = first; row < end; ++row) {
            html += "<tr>";
            for (std::size_t column = row == first ? 0 : 1; column < table.columns.size();
                 ++column) {
                const std::size_t span = column == 0 ? end - first : 1;
                html += cell(column,
                             (shaded ? "background-color: #f2f2f2;" : "")
                                 + (row + span == rows.size() ? "border-bottom: " + rule : ""),
                             cellMarkup(rows[row][column], table.columns[column].notation, crowded),
                             span);
            }
            html += "</tr>";
        }
    }
    return html + "</table>";
}

std::vector<fs::path> filesOf(const Findings &findings, const fs::path &folder)
{
    std::vector files{folder / "report.pdf", folder / "results.json"};
    for (const Section &section : findings.sections) {
        for (const ResultTable &table : section.tables)
            files.push_back(folder / (table.name + ".csv"));
        for (const Figure &figure : section.figures)
            files.insert(files.end(),
                         {folder / (figure.name + ".png"), folder / (figure.name + ".pdf")});
    }
    return files;
}

void writeFindings(const Findings &findings, const fs::path &folder, const Progress &progress)
{
    std::size_t steps = 0;
    for (const Section &section : findings.sections)
        steps += section.tables.size() + section.figures.size();
    std::size_t done = 0;

    writeJson(folder / "results.json", jsonOf(findings));
    Report report(findings);
    for (const Section &section : findings.sections) {
        for (const ResultTable &table : section.tables)
            writeTable(folder / (table.name + ".csv"), tableOf(table));
        report.addSection(section, folder, [&] { progress.report(Stage::Writing, done++, steps); });
    }
    report.finish(findings, folder / "report.pdf");
}

} // namespace sonograde
