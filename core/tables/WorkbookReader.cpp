#include "core/tables/Workbook.h"

#include "core/base/Names.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

#include <format>
#include <functional>
#include <map>

namespace sonograde {
namespace {

constexpr std::uint64_t mostMegabytes = 512;
constexpr int mostColumns = 16384;

/// What a number's format adds to its meaning.
struct Meaning
{
    bool percent = false;
    bool date = false;
    /// A date in one East Asian language, and a time of day in another.
    bool dateOrTime = false;
    int digits = 0;
};

/// Of a built-in format, by its number (ECMA-376 part 1, section 18.8.30).
Meaning meaningOf(int id)
{
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    const bool western = within(14, 17) || id == 22;
    const bool eastAsian = within(27, 31) || within(34, 36) || within(50, 58);
    const bool thai = within(71, 74) || id == 77 || id == 81;
    return {.percent = within(9, 10) || within(67, 68),
            .date = western || eastAsian || thai,
            .dateOrTime = within(34, 35) || within(52, 53) || within(55, 56)};
}

Meaning meaningOf(QString code)
{
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].|general|standard)",
                                            QRegularExpression::CaseInsensitiveOption);
    // A year, a day or a month's name. An e is a year of an era, and a b is a Buddhist one.
    static const QRegularExpression date("yy|^[^0#?]*(d|mmm|e.?m|bb|ว|ป)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression zeros("^0+$");
    code.remove(literal);
    return {.percent = code.contains('%'),
            .date = date.match(code).hasMatch(),
            .digits = zeros.match(code).hasMatch() ? static_cast<int>(code.size()) : 0};
}

/// Whether the formula of the cell at `reference`, such as C30, sums up other rows of its column.
bool aggregatesItsColumn(const QString &formula, QStringView reference)
{
    static const QRegularExpression aggregate(
        R"(\b(SUM|AVERAGE|COUNT|MEDIAN|MIN|MAX|STDEV|VAR|SUBTOTAL|AGGREGATE|QUARTILE|PERCENTILE))"
        R"([A-Z.]*\(.*?(?:\$?(?<column>[A-Z]+)\$?\d+:\$?\k<column>\$?\d|\[[^@#\[\]]+\]\)))");
    const QRegularExpressionMatch found = aggregate.match(formula);
    // A named column, as in SUBTOTAL(109,[score]), is how a table's total row is written.
    const QString column = found.captured("column");
    return found.hasMatch()
           && (column.isEmpty()
               || (reference.startsWith(column) && reference.mid(column.size()).toInt() > 0));
}

bool isTrue(QStringView value)
{
    return value == u"1" || value == u"true";
}

/// The text of the element that has just started, without its phonetic guide. `readFormula` is
/// called at the start of a formula, and must read to its end.
QString textWithin(QXmlStreamReader &xml, const std::function<void()> &readFormula = {})
{
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"r" || xml.name() == u"is")
            text += textWithin(xml);
        else if (xml.name() == u"f" && readFormula)
            readFormula();
        else
            xml.skipCurrentElement();
    }
    return text;
}

class Workbook
{
public:
    struct Sheet
    {
        std::string name;
        QString part;
    };

    Workbook(std::string_view bytes, const std::filesystem::path &file)
        : m_file(file), m_zip(nullptr, zip_discard)
    {
        zip_source_t *source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!m_zip) {
            zip_source_free(source);
            throw Error(Code::TableNotWorkbook, file);
        }
        std::map<QString, QString> parts;
        visit("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader &xml) {
            const QXmlStreamAttributes all = xml.attributes();
            const QString part =
                QDir::cleanPath(QDir("/xl").filePath(all.value("Target").toString()));
            parts[all.value("Id").toString()] = part.mid(1);
            if (all.value("Type").endsWith(u"/sharedStrings"))
                readStrings(part.mid(1));
            else if (all.value("Type").endsWith(u"/styles"))
                readStyles(part.mid(1));
        });
        visit("xl/workbook.xml", [&](QXmlStreamReader &xml) {
            const QXmlStreamAttributes all = xml.attributes();
            if (isTrue(all.value("date1904")))
                m_dayZero = {1904, 1, 1};
            for (const QXmlStreamAttribute &attribute : all) {
                if (xml.name() == u"sheet" && attribute.name() == u"id"
                    && !all.value("state").endsWith(u"idden"))
                    sheets.push_back({all.value("name").toString().toStdString(),
                                      parts[attribute.value().toString()]});
            }
        });
    }

    std::vector<Table::Row> rowsOf(const Sheet &sheet) const
    {
        std::vector<Table::Row> rows;
        bool otherNumbers = false;
        // A formula that was filled across cells is written out only in the first.
        std::map<QString, bool> shared;
        visit(sheet.part, [&](QXmlStreamReader &xml) {
            const QXmlStreamAttributes all = xml.attributes();
            if (xml.name() == u"row") {
                const int next = rows.empty() ? 1 : rows.back().line + 1;
                rows.push_back({.line = std::max(next, all.value("r").toInt()),
                                .hidden = isTrue(all.value("hidden")) || all.value("ht") == u"0"});
                otherNumbers = false;
            } else if (xml.name() == u"c" && !rows.empty()) {
                Table::Row &row = rows.back();
                const std::size_t column = columnOf(all.value("r"), row.cells.size());
                bool aggregates = false;
                const QString stored = textWithin(xml, [&] {
                    const QString group = xml.attributes().value("si").toString();
                    aggregates = aggregatesItsColumn(xml.readElementText(), all.value("r"));
                    if (!group.isEmpty())
                        aggregates = shared.try_emplace(group, aggregates).first->second;
                });
                otherNumbers |= !aggregates && !stored.isEmpty() && holdsNumber(all);
                row.aggregates = (row.aggregates || aggregates) && !otherNumbers;
                // Empty cells that only carry a style can reach to the sheet's last column.
                if (std::string text = cell(all, stored); !text.empty() || !all.hasAttribute("r")) {
                    row.cells.resize(std::max(row.cells.size(), column + 1));
                    row.cells[column] = std::move(text);
                }
            }
        });
        return rows;
    }

    std::vector<Sheet> sheets;

private:
    /// Calls `element` at the start of each element of a part.
    void visit(const QString &part, const std::function<void(QXmlStreamReader &)> &element) const
    {
        zip_stat_t entry;
        if (zip_stat(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE, &entry) != 0)
            throw Error(Code::TableNotWorkbook, m_file);
        if (entry.size > mostMegabytes << 20)
            throw Error(Code::TableTooLarge, m_file, mostMegabytes);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> member(
            zip_fopen_index(m_zip.get(), entry.index, 0), zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(entry.size), 0);
        // The checksum is compared on reading past the end.
        if (char beyond = 0; !member
                             || zip_fread(member.get(), bytes.data(), entry.size) != bytes.size()
                             || zip_fread(member.get(), &beyond, 1) != 0)
            throw Error(Code::TableNotWorkbook, m_file);

        QXmlStreamReader xml(bytes);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                element(xml);
        }
        if (xml.hasError())
            throw Error(Code::TableNotWorkbook, m_file);
    }

    void readStrings(const QString &part)
    {
        visit(part, [this](QXmlStreamReader &xml) {
            if (xml.name() == u"si")
                m_strings += textWithin(xml);
        });
    }

    void readStyles(const QString &part)
    {
        std::map<int, QString> codes;
        visit(part, [&](QXmlStreamReader &xml) {
            const auto id = [&] { return xml.attributes().value("numFmtId").toInt(); };
            if (xml.name() == u"numFmt")
                codes.try_emplace(id(), xml.attributes().value("formatCode").toString());
            for (const bool cells = xml.name() == u"cellXfs"; cells && xml.readNextStartElement();
                 xml.skipCurrentElement())
                m_styles += codes.contains(id()) ? meaningOf(codes[id()]) : meaningOf(id());
        });
    }

    std::size_t columnOf(QStringView reference, std::size_t otherwise) const
    {
        std::size_t column = 0;
        for (const QChar letter : reference) {
            if (letter >= u'A' && letter <= u'Z' && column <= mostColumns)
                column = 26 * column + (letter.unicode() - u'A' + 1);
        }
        if (column > mostColumns)
            throw Error(Code::TableNotWorkbook, m_file);
        return column ? column - 1 : otherwise;
    }

    static bool holdsNumber(const QXmlStreamAttributes &cell)
    {
        return cell.value("t").isEmpty() || cell.value("t") == u"n";
    }

    std::string cell(const QXmlStreamAttributes &all, const QString &text) const
    {
        const QStringView type = all.value("t");
        if (text.isEmpty())
            return {};
        if (type == u"b")
            return text == u"0" ? "FALSE" : "TRUE";
        if (type == u"d")
            return text.section('T', 0, 0).toStdString();
        if (!holdsNumber(all))
            return tidyCell(type == u"s" ? m_strings.value(text.toInt()) : text);

        const Meaning meaning = m_styles.value(all.value("s").toInt());
        const double number = text.toDouble();
        if (meaning.percent)
            return std::format("{:.15g}%", 100 * number);
        if (meaning.date && std::abs(number) < 1e7 && (!meaning.dateOrTime || number >= 1))
            return m_dayZero.addDays(static_cast<int>(number)).toString(Qt::ISODate).toStdString();
        if (meaning.digits > 1 && number == std::floor(number))
            return std::format("{:0{}.0f}", number, meaning.digits);
        return std::format("{:.15g}", number); // As many digits as a spreadsheet keeps.
    }

    std::filesystem::path m_file;
    std::unique_ptr<zip_t, void (*)(zip_t *)> m_zip;
    QStringList m_strings;
    QList<Meaning> m_styles;
    QDate m_dayZero{1899, 12, 30};
};

} // namespace

Table readWorkbook(std::string_view bytes, const std::filesystem::path &file, std::string_view key)
{
    const Workbook workbook(bytes, file);
    std::optional<Table> table;
    std::vector<std::string> sheetsWithKey;
    for (const Workbook::Sheet &sheet : workbook.sheets) {
        std::vector<Table::Row> rows = workbook.rowsOf(sheet);
        const auto header = std::ranges::find_if(
            rows, [&](const Table::Row &row) { return Table::isHeader(row, key); });
        if (header == rows.end())
            continue;
        sheetsWithKey.push_back(sheet.name);
        // Notes to the right of a table belong to no column.
        table.emplace(header->cells, file);
        for (Table::Row &row : std::ranges::subrange(header + 1, rows.end())) {
            row.cells.resize(header->cells.size());
            table->addData(std::move(row));
        }
    }
    if (sheetsWithKey.size() > 1)
        throw Error(Code::TableSeveralSheets, file, key, joined(sheetsWithKey));
    if (!table)
        throw Error(Code::TableMissingColumn, file, key);
    return std::move(*table);
}

} // namespace sonograde
