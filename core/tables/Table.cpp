#include "core/tables/Table.h"

#include "core/base/Names.h"

#include <QRegularExpression>

#include <cmath>
#include <format>

namespace sonograde {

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
    const std::string cell = text(row, column);
    if (isMissing(cell))
        return std::nullopt;
    QString digits = QString::fromStdString(cell);
    if (digits.endsWith('%'))
        digits = digits.chopped(1).trimmed();
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
    if (!m_commaIsDecimal && thousands.match(digits).hasMatch())
        throw badValue(row, column, "written with a decimal point and no thousands separator");

    bool parsed = false;
    const double value = digits.replace(',', '.').replace(u'−', '-').toDouble(&parsed);
    if (!parsed || !std::isfinite(value))
        throw badValue(row, column, "a number");
    return value;
}

Error Table::badValue(std::size_t row, std::string_view column, std::string_view expected) const
{
    return Error(Code::TableBadValue, m_file, m_rows.at(row).line, column, text(row, column),
                 expected);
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
    constexpr std::array<std::string_view, 7> forms{"", "na", "n/a", "#n/a", "nan", "null", "-"};
    return std::ranges::find(forms, asciiLower(cell)) != forms.end();
}

std::string numberCell(std::optional<double> value)
{
    return value ? std::format("{:.6f}", *value) : std::string();
}

} // namespace sonograde
