#include "core/tables/Csv.h"

#include "core/base/File.h"
#include "core/base/Names.h"

#include <QString>
#include <QTextStream>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr int mostTitleRows = 50;

bool looksLikeFormula(std::string_view cell)
{
    bool isNumber = false;
    std::ignore = QByteArrayView(cell).toDouble(&isNumber);
    return !isNumber && cell.size() > 1 && cell.find_first_of("=+-@\t\r") == 0;
}

/// RFC 4180, with any separator and any line ending.
class RowReader
{
public:
    RowReader(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_position >= m_text.size(); }
    bool insideQuotes() const { return m_quoted; }

    Table::Row next()
    {
        Table::Row row{{}, m_line};
        QString cell;
        while (!atEnd()) {
            const QChar letter = m_text[m_position++];
            const bool endsLine = letter == '\n' || (letter == '\r' && !comesNext('\n'));
            m_line += endsLine ? 1 : 0;
            if (m_quoted && letter == '"') {
                m_quoted = comesNext('"');
                if (m_quoted)
                    cell += m_text[m_position++];
            } else if (!m_quoted && endsLine) {
                break;
            } else if (letter == '"' && QStringView(cell).trimmed().isEmpty()) {
                m_quoted = true;
            } else if (!m_quoted && letter == m_separator) {
                row.cells.push_back(finished(std::exchange(cell, {})));
            } else {
                cell += letter;
            }
        }
        row.cells.push_back(finished(cell));
        return row;
    }

private:
    bool comesNext(QChar letter) const { return !atEnd() && m_text[m_position] == letter; }

    static std::string finished(const QString &cell)
    {
        std::string text = tidyCell(cell);
        return text.starts_with('\'') && looksLikeFormula(text.substr(1)) ? text.substr(1) : text;
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_position = 0;
    int m_line = 1;
    bool m_quoted = false;
};

Table readBelowHeader(const fs::path &file, RowReader &reader, const Table::Row &header,
                      bool commaIsDecimal)
{
    Table table(header.cells, file, commaIsDecimal);
    while (!reader.atEnd()) {
        Table::Row row = reader.next();
        if (reader.insideQuotes())
            throw Error(Code::TableUnclosedQuote, file, row.line);
        table.addData(std::move(row));
    }
    return table;
}

std::string written(const std::string &cell, char separator)
{
    std::string text = looksLikeFormula(cell) ? '\'' + cell : cell;
    // Semicolons are quoted too: a spreadsheet may split on them, and so start a new cell.
    if (text.find_first_of(std::string("\"\r\n;\t") + separator) == std::string::npos)
        return text;
    return '"' + QByteArray::fromStdString(text).replace('"', "\"\"").toStdString() + '"';
}

} // namespace

Table readCsv(std::string_view bytes, const fs::path &file, std::string_view key)
{
    const QString text = QTextStream(QByteArrayView(bytes).toByteArray()).readAll();
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null))
        throw Error(Code::TableEncoding, file);

    for (const char separator : {',', ';', '\t'}) {
        RowReader reader(text, separator);
        for (int above = 0; above <= mostTitleRows && !reader.atEnd(); ++above) {
            const Table::Row row = reader.next();
            if (Table::isHeader(row, key))
                return readBelowHeader(file, reader, row, separator == ';');
        }
    }
    throw Error(Code::TableMissingColumn, file, key);
}

void writeCsv(const fs::path &file, const Table &table, char separator)
{
    AtomicFile output(file);
    const auto writeRow = [&](std::vector<std::string> cells) {
        for (std::string &cell : cells)
            cell = written(cell, separator);
        output.write(joined(cells, {&separator, 1}) + '\n');
    };
    writeRow(table.columns());
    for (const Table::Row &row : table.rows())
        writeRow(row.cells);
    output.commit();
}

} // namespace sonograde
