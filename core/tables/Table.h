#pragma once

#include "core/base/Error.h"

#include <optional>

namespace sonograde {

/// Rows of text under named columns. Cells stay text until they are asked for as something else,
/// so an ID such as 007 survives.
class Table
{
public:
    struct Row
    {
        std::vector<std::string> cells;
        /// Where the row starts in its file, counted from 1.
        int line = 0;
    };

    explicit Table(std::vector<std::string> columns, std::filesystem::path file = {},
                   bool commaIsDecimal = false);

    const std::filesystem::path &file() const { return m_file; }
    const std::vector<std::string> &columns() const { return m_columns; }
    const std::vector<Row> &rows() const { return m_rows; }
    std::size_t size() const { return m_rows.size(); }

    /// Names match whatever their letter case, with spaces and hyphens standing for underscores.
    static bool sameName(std::string_view a, std::string_view b);
    std::optional<std::size_t> find(std::string_view column) const;

    /// Empty where the column is absent.
    std::string text(std::size_t row, std::string_view column) const;
    /// Empty for a missing value. Takes a decimal comma and a percent sign; throws TableBadValue
    /// for anything else, and for a number like 1,234 that could be read two ways.
    std::optional<double> number(std::size_t row, std::string_view column) const;
    /// The error for a cell that is not what was `expected`.
    Error badValue(std::size_t row, std::string_view column, std::string_view expected) const;

    void addRow(Row row);
    /// Replaces the column, or adds it at the end.
    void setColumn(const std::string &column, const std::vector<std::string> &cells);

private:
    std::filesystem::path m_file;
    bool m_commaIsDecimal;
    std::vector<std::string> m_columns;
    std::vector<Row> m_rows;
};

/// Empty text, and the usual ways of writing "not available".
bool isMissing(std::string_view cell);
/// Six decimals and a point, whatever the locale; empty for a missing value.
std::string numberCell(std::optional<double> value);

} // namespace sonograde
