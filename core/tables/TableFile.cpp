#include "core/tables/TableFile.h"

#include "core/base/File.h"
#include "core/base/Names.h"
#include "core/tables/Csv.h"
#include "core/tables/SummaryRows.h"
#include "core/tables/Workbook.h"

#include <algorithm>

namespace sonograde {

Table readTable(const std::filesystem::path &file, std::string_view key)
{
    const std::string bytes = readFile(file);
    // An XLS file, and an XLSX with a password, are both OLE containers.
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw Error(Code::TableNotWorkbook, file);
    Table table =
        withoutSummaryRows(bytes.starts_with("PK\x03\x04") ? readWorkbook(bytes, file, key)
                                                           : readCsv(bytes, file, key));
    if (table.size() == 0)
        throw Error(Code::TableNoRows, file);
    if (const auto hidden = std::ranges::count(table.rows(), true, &Table::Row::hidden))
        table.addNote(because(Code::HiddenRowsUsed, hidden, table.size()));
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
