#include "core/tables/Table.h"

#include "core/base/Names.h"

#include <QRegularExpression>

#include <cmath>
#include <format>
#include <functional>
#include <map>

namespace sonograde {
namespace {

/// Such as 1,234, which is a thousand times more in one country than in the next.
bool couldBeThousands(std::string_view cell, char mark)
{
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2}[,.]\d{3}\s*%?$)");
    return cell.find(mark) != std::string::npos
           && thousands.match(QString::fromUtf8(cell)).hasMatch();
}

} // namespace

Table::Table(std::vector<std::string> columns, std::filesystem::path file, bool commaIsDecimal)
    : m_file(std::move(file)), m_commaIsDecimal(commaIsDecimal), m_columns(std::move(columns))
{
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        if (!m_columns[i].empty() && find(m_columns[i]) != i)
            throw Error(Code::TableRepeatedColumn, m_file, m_columns[i]);
    }
}

bool Table::sameName(std::string_view a, std::string_view b)
{
    const auto plain = [](char letter) {
        return letter == ' ' || letter == '-' ? '_'
                                              : std::tolower(static_cast<unsigned char>(letter));
    };
    return std::ranges::equal(a, b, {}, plain, plain);
}

bool Table::isHeader(const Row &row, std::string_view key)
{
    if (key.empty()) // A title has one cell.
        return std::ranges::count_if(row.cells, std::not_fn(&std::string::empty)) > 1;
    return std::ranges::any_of(row.cells,
                               [&](const std::string &cell) { return sameName(cell, key); });
}

void Table::require(std::string_view column) const
{
    if (!find(column))
        throw Error(Code::TableMissingColumn, m_file, column);
}

std::optional<std::size_t> Table::find(std::string_view column) const
{
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        if (sameName(m_columns[i], column))
            return i;
    }
    return std::nullopt;
}

std::string Table::text(std::size_t row, std::string_view column) const
{
    const auto index = find(column);
    return index ? m_rows.at(row).cells[*index] : std::string();
}

std::optional<double> Table::number(std::size_t row, std::string_view column) const
{
    return number(row, column, m_commaIsDecimal);
}

std::optional<double> Table::number(std::size_t row, std::string_view column,
                                    bool commaIsDecimal) const
{
    const std::string cell = text(row, column);
    if (isMissing(cell))
        return std::nullopt;
    QString digits = QString::fromStdString(cell);
    if (digits.endsWith('%'))
        digits = digits.chopped(1).trimmed();
    if (!commaIsDecimal && couldBeThousands(cell, ','))
        throw badValue(row, column,
                       TEXT("Cause", "written with a decimal point and no thousands separator"));

    bool parsed = false;
    const double value = digits.replace(',', '.').replace(u'−', '-').toDouble(&parsed);
    if (!parsed || !std::isfinite(value))
        throw badValue(row, column, TEXT("Cause", "a number"));
    return value;
}

std::vector<std::optional<double>> Table::numbers(std::string_view column, Percent percent) const
{
    require(column);
    const std::size_t index = find(column).value();
    const bool plainComma = std::ranges::any_of(m_rows, [&](const Row &row) {
        const std::string &cell = row.cells[index];
        return cell.find(',') != std::string::npos && !couldBeThousands(cell, ',');
    });

    std::vector<std::optional<double>> values;
    const Row *withSign = nullptr;
    const Row *doubtful = nullptr;
    for (const Row &row : m_rows) {
        const std::string &cell = row.cells[index];
        if (plainComma && couldBeThousands(cell, '.'))
            throw badValue(values.size(), column,
                           TEXT("Cause", "written with a decimal comma like the others"));
        auto &value =
            values.emplace_back(number(values.size(), column, m_commaIsDecimal || plainComma));
        const bool fraction = percent == Percent::AsFraction;
        if (cell.ends_with('%')) {
            withSign = &row;
            value = value.value() / (fraction ? 100 : 1);
        } else if (value && (fraction ? *value > 1 : *value > 0 && *value < 1)) {
            doubtful = &row;
        }
        if (withSign && doubtful)
            throw Error(Code::TableMixedPercent, m_file, withSign->line, doubtful->line, column);
    }
    return values;
}

std::optional<bool> Table::flag(std::size_t row, std::string_view column) const
{
    const std::string cell = text(row, column);
    const std::optional<bool> answer = yesOrNo(cell);
    if (!answer && !isMissing(cell))
        throw badValue(row, column, TEXT("Cause", "yes or no, or 1 or 0"));
    return answer;
}

Error Table::badValue(std::size_t row, std::string_view column, std::string_view expected) const
{
    return Error(Code::TableBadValue, m_file, m_rows.at(row).line, column, text(row, column),
                 expected);
}

Table Table::subset(const std::vector<std::size_t> &indices) const
{
    Table part(m_columns, m_file, m_commaIsDecimal);
    part.m_notes = m_notes;
    for (const std::size_t index : indices)
        part.m_rows.push_back(m_rows.at(index));
    return part;
}

void Table::addRow(Row row)
{
    for (std::size_t extra = m_columns.size(); extra < row.cells.size(); ++extra) {
        if (!row.cells[extra].empty())
            throw Error(Code::TableExtraCells, m_file, row.line);
    }
    row.cells.resize(m_columns.size());
    m_rows.push_back(std::move(row));
}

void Table::addData(Row row)
{
    if (row.cells != m_columns && !std::ranges::all_of(row.cells, &std::string::empty))
        addRow(std::move(row));
}

void Table::setColumn(const std::string &column, const std::vector<std::string> &cells)
{
    const std::size_t index = find(column).value_or(m_columns.size());
    if (index == m_columns.size())
        m_columns.push_back(column);
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        m_rows[row].cells.resize(m_columns.size());
        m_rows[row].cells[index] = cells.at(row);
    }
}

bool isMissing(std::string_view cell)
{
    static const QRegularExpression marks(
        QRegularExpression::anchoredPattern(
            R"(n/?a|n\.a\.?|nan|null|--?|–|—|\\n)"
            R"(|<na>|na_(integer|real|character)_)"        // R and pandas
            R"(|\.[a-z_]?)"                                // SPSS, SAS and Stata
            R"(|#[^\d\s]\S*[!?]|#n/[adb]|#nv|err:\d{3})"), // Spreadsheets' errors, in any language
        QRegularExpression::CaseInsensitiveOption);
    // The first letter rules out most cells, and a table may have millions.
    return cell.empty()
           || (cell.substr(0, 1).find_first_of("nNeE-<.#\\\xE2") == 0
               && marks.match(QString::fromUtf8(cell)).hasMatch());
}

std::optional<bool> yesOrNo(std::string_view cell)
{
    static const std::map<std::string, bool> words{
        {"1", true},        {"0", false},        {"1.0", true},  {"0.0", false},
        {"1,0", true},      {"0,0", false},      {"1.00", true}, {"0.00", false},
        {"yes", true},      {"no", false},       {"y", true},    {"n", false},
        {"true", true},     {"false", false},    {"t", true},    {"f", false},
        {"positive", true}, {"negative", false}, {"pos", true},  {"neg", false},
        {"present", true},  {"absent", false}};
    const auto found = words.find(asciiLower(cell));
    return found == words.end() ? std::nullopt : std::optional(found->second);
}

std::string tidyCell(const QString &cell)
{
    return cell.trimmed().replace(QChar::Nbsp, QChar::Space).toStdString();
}

std::string folded(const std::string &text)
{
    return QString::fromStdString(text)
        .simplified()
        .toCaseFolded()
        .normalized(QString::NormalizationForm_C)
        .toStdString();
}

std::string numberCell(std::optional<double> value)
{
    return value ? std::format("{:.6f}", *value) : std::string();
}

} // namespace sonograde
