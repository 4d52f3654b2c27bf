#pragma once

#include "core/base/Error.h"

#include <optional>

class QString;

namespace sonograde {

/// Whether 85% is 85, as in a column of fat percentages, or 0.85, as in one of probabilities.
enum class Percent : std::uint8_t { AsWritten, AsFraction };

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
        /// In a workbook: hidden by hand, or by a filter.
        bool hidden = false;
        /// In a workbook: its numbers are all formulas that sum up their own columns.
        bool aggregates = false;
    };

    explicit Table(std::vector<std::string> columns, std::filesystem::path file = {},
                   bool commaIsDecimal = false);

    const std::filesystem::path &file() const { return m_file; }
    const std::vector<std::string> &columns() const { return m_columns; }
    const std::vector<Row> &rows() const { return m_rows; }
    std::size_t size() const { return m_rows.size(); }
    /// What the user should know about the rows of the file, such as those that were left out.
    const std::vector<Reason> &notes() const { return m_notes; }
    void addNote(Reason note) { m_notes.push_back(std::move(note)); }

    /// Names match whatever their letter case, with spaces and hyphens standing for underscores.
    static bool sameName(std::string_view a, std::string_view b);
    static bool isHeader(const Row &row, std::string_view key);
    std::optional<std::size_t> find(std::string_view column) const;
    /// Throws TableMissingColumn where it is absent.
    void require(std::string_view column) const;

    /// Empty where the column is absent.
    std::string text(std::size_t row, std::string_view column) const;
    /// Empty for a missing value. Takes a decimal comma and a percent sign; throws TableBadValue
    /// for anything else, and for a number like 1,234 that could be read two ways.
    std::optional<double> number(std::size_t row, std::string_view column) const;
    /// A whole column. Its other cells can settle what a comma means, and a percent sign on only
    /// some of them is refused where that leaves the scale in doubt.
    std::vector<std::optional<double>> numbers(std::string_view column, Percent percent) const;
    /// Empty for a missing value. Throws TableBadValue for what yesOrNo() does not know.
    std::optional<bool> flag(std::size_t row, std::string_view column) const;
    /// The error for a cell that is not what was `expected`.
    Error badValue(std::size_t row, std::string_view column, std::string_view expected) const;

    /// These rows alone, which keep their line numbers, and the notes.
    Table subset(const std::vector<std::size_t> &indices) const;

    void addRow(Row row);
    /// The same, but ignores an empty row and a repeat of the header.
    void addData(Row row);
    /// Replaces the column, or adds it at the end.
    void setColumn(const std::string &column, const std::vector<std::string> &cells);

private:
    std::optional<double> number(std::size_t row, std::string_view column,
                                 bool commaIsDecimal) const;

    std::filesystem::path m_file;
    bool m_commaIsDecimal;
    std::vector<std::string> m_columns;
    std::vector<Row> m_rows;
    std::vector<Reason> m_notes;
};

/// Empty text, and what statistics programs and spreadsheets write where they have no value.
bool isMissing(std::string_view cell);
/// Yes, y, true, 1, positive, pos or present, and their opposites, in any letter case.
std::optional<bool> yesOrNo(std::string_view cell);
/// Without the spaces round it.
std::string tidyCell(const QString &cell);
/// The form in which names are compared. P01 and p01 are one patient: taking them for two would put
/// them on both sides of a split. 007 and 7 are not.
std::string folded(const std::string &text);
/// Six decimals and a point, whatever the locale; empty for a missing value.
std::string numberCell(std::optional<double> value);

} // namespace sonograde
