#include "core/tables/Workbook.h"

#include "core/base/File.h"

#include <QRegularExpression>

#include <zip.h>

#include <format>

namespace sonograde {
namespace {

constexpr auto schemas = "http://schemas.openxmlformats.org";

/// Only a number that a spreadsheet would give back digit for digit is stored as one: not 007.
std::string cellXml(const std::string &cell)
{
    static const QRegularExpression number(R"(^(?=.{1,15}$)-?(0|[1-9]\d*)(\.\d+)?\z)");
    static const QRegularExpression notXml(R"([\x00-\x08\x0B\x0C\x0E-\x1F])");
    QString text = QString::fromStdString(cell);
    if (number.match(text).hasMatch())
        return "<c><v>" + cell + "</v></c>";
    return R"(<c t="inlineStr"><is><t xml:space="preserve">)"
           + text.remove(notXml).toHtmlEscaped().toStdString() + "</t></is></c>";
}

std::string sheetXml(const Table &table)
{
    std::string xml =
        std::format(R"(<worksheet xmlns="{}/spreadsheetml/2006/main"><sheetData>)", schemas);
    const auto addRow = [&](const std::vector<std::string> &cells) {
        xml += "<row>";
        for (const std::string &cell : cells)
            xml += cell.empty() ? "<c/>" : cellXml(cell);
        xml += "</row>";
    };
    addRow(table.columns());
    for (const Table::Row &row : table.rows())
        addRow(row.cells);
    return xml + "</sheetData></worksheet>";
}

std::string relationship(const char *type, const char *target)
{
    return std::format(R"(<Relationships xmlns="{0}/package/2006/relationships">)"
                       R"(<Relationship Id="r1" Type="{0}/officeDocument/2006/relationships/{1}")"
                       R"( Target="{2}"/></Relationships>)",
                       schemas, type, target);
}

} // namespace

void writeWorkbook(const std::filesystem::path &file, const Table &table)
{
    const std::vector<std::pair<const char *, std::string>> parts{
        {"[Content_Types].xml",
         std::format(
             R"(<Types xmlns="{0}/package/2006/content-types">)"
             R"(<Default Extension="rels" ContentType="{1}-package.relationships+xml"/>)"
             R"(<Override PartName="/xl/workbook.xml" ContentType="{1}-{2}.sheet.main+xml"/>)"
             R"(<Override PartName="/xl/sheet1.xml" ContentType="{1}-{2}.worksheet+xml"/></Types>)",
             schemas, "application/vnd.openxmlformats", "officedocument.spreadsheetml")},
        {"_rels/.rels", relationship("officeDocument", "xl/workbook.xml")},
        {"xl/_rels/workbook.xml.rels", relationship("worksheet", "sheet1.xml")},
        {"xl/workbook.xml",
         std::format(R"(<workbook xmlns="{0}/spreadsheetml/2006/main")"
                     R"( xmlns:r="{0}/officeDocument/2006/relationships"><sheets>)"
                     R"(<sheet name="Sheet1" sheetId="1" r:id="r1"/></sheets></workbook>)",
                     schemas)},
        {"xl/sheet1.xml", sheetXml(table)}};

    std::error_code reportedByOpening;
    std::filesystem::create_directories(file.parent_path(), reportedByOpening);
    zip_t *archive = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    if (!archive)
        throw Error(Code::CannotWrite, file, lastSystemError());
    for (const auto &[name, xml] : parts)
        zip_file_add(archive, name, zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
    if (zip_close(archive) != 0) { // It writes under another name, then renames.
        const std::string cause = zip_strerror(archive);
        zip_discard(archive);
        throw Error(Code::CannotWrite, file, cause);
    }
}

} // namespace sonograde
