#include "core/tables/TableFile.h"

#include "core/base/File.h"
#include "core/base/Names.h"
#include "core/tables/Csv.h"
#include "core/tables/Workbook.h"

#include <array>
#include <numeric>

namespace sonograde {

namespace {

/// A spreadsheet's own sum or mean under its data, which is not a case.
bool isSummary(const Table::Row &row)
{
    constexpr std::array<std::string_view, 6> words{"total", "totals", "grand total",
                                                    "sum",   "mean",   "average"};
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    return first != row.cells.end() && std::ranges::count(words, asciiLower(*first)) > 0;
}

} // namespace

Table readTable(const std::filesystem::path &file, std::string_view key)
{
    const std::string bytes = readFile(file);
    // An XLS file, and an XLSX with a password, are both OLE containers.
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw Error(Code::TableNotWorkbook, file);
    Table table = bytes.starts_with("PK\x03\x04") ? readWorkbook(bytes, file, key)
                                                  : readCsv(bytes, file, key);
    const std::vector<Table::Row> &rows = table.rows();
    const auto last = std::find_if_not(rows.rbegin(), rows.rend(), isSummary).base();
    // A word that also names rows higher up is a value, as in a column of methods.
    if (last != rows.end() && std::none_of(rows.begin(), last, isSummary)) {
        std::vector<std::size_t> cases(last - rows.begin());
        std::iota(cases.begin(), cases.end(), 0);
        table = table.subset(cases);
    }
    if (table.size() == 0)
        throw Error(Code::TableNoRows, file);
    return table;
}

void writeTable(const std::filesystem::path &file, const Table &table)
{
    const std::string ending = asciiLower(file.extension().string());
    if (ending == ".xlsx")
        writeWorkbook(file, table);
    else
        writeCsv(file, table, ending == ".tsv" ? '\t' : ',');
}

} // namespace sonograde
