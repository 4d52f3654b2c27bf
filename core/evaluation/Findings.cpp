#include "core/evaluation/Findings.h"

#include <format>

namespace sonograde {
namespace {

Json numberJson(double value, Notation notation)
{
    if (!std::isfinite(value))
        return {};
    return notation == Notation::Count ? Json(std::llround(value)) : Json(value);
}

Json rowJson(const std::vector<Column> &columns, const Cells &cells)
{
    Json row = Json::object();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const auto &number = cells.at(i).number;
        if (columns[i].notation == Notation::Text)
            row[columns[i].key] = cells[i].text.toStdString();
        else
            row[columns[i].key] = number ? numberJson(number->value, columns[i].notation) : Json();
        if (!columns[i].intervalKey.empty()) {
            row[columns[i].intervalKey] = number && number->interval
                                              ? Json{number->interval->low, number->interval->high}
                                              : Json();
        }
    }
    return row;
}

} // namespace

void Findings::note(Reason reason)
{
    if (std::ranges::find(notes, reason) == notes.end())
        notes.push_back(std::move(reason));
}

void Findings::add(Section section)
{
    std::erase_if(section.tables, [](const ResultTable &table) { return table.rows.empty(); });
    if (!section.tables.empty() || !section.figures.empty())
        sections.push_back(std::move(section));
}

QString written(double value, Notation notation)
{
    if (!std::isfinite(value))
        return "–";
    if (notation == Notation::Percentage)
        return QString::number(100 * value, 'f', 1) + '%';
    if (notation == Notation::PValue && value < 0.001)
        return "<0.001";
    int decimals = notation == Notation::Count ? 0 : 3;
    if (notation == Notation::Measure && value != 0) { // In the user's units, of any size.
        const int order = static_cast<int>(std::floor(std::log10(std::abs(value))));
        decimals = order < -3 ? std::min(1 - order, 9) : std::clamp(2 - order, 0, 3);
    }
    const QString digits = QString::number(std::abs(value), 'f', decimals);
    return value < 0 && digits.toDouble() != 0 ? "−" + digits : digits;
}

QString written(const Interval &interval, Notation notation)
{
    const QString low = written(interval.low, notation).remove('%');
    const QString high = written(interval.high, notation).remove('%');
    return low.startsWith(u'−') ? FindingText::tr("%1 to %2").arg(low, high) : low + "–" + high;
}

QString written(const Estimate &estimate, Notation notation)
{
    const QString value = written(estimate.value, notation);
    return estimate.interval ? value + " (" + written(*estimate.interval, notation) + ')' : value;
}

Json jsonOf(const Findings &findings)
{
    Json json = findings.headline;
    for (const Section &section : findings.sections) {
        for (const ResultTable &table : section.tables) {
            json[table.name] = Json::array();
            for (const Cells &cells : table.rows)
                json[table.name].push_back(rowJson(table.columns, cells));
        }
    }
    json["notes"] = toJson(findings.notes);
    json["methods"] = findings.methods.toStdString();
    return json;
}

Table tableOf(const ResultTable &results)
{
    std::vector<std::string> names;
    for (const Column &column : results.columns) {
        names.push_back(column.key);
        if (!column.intervalKey.empty())
            names.insert(names.end(), {column.key + "_low", column.key + "_high"});
    }
    const auto text = [](const Json &value) {
        if (value.is_number_float())
            return std::format("{:.10g}", value.get<double>());
        return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
    };
    Table table(names);
    for (const Cells &cells : results.rows) {
        Json json = rowJson(results.columns, cells);
        Table::Row row;
        for (const Column &column : results.columns) {
            row.cells.push_back(text(json[column.key]));
            for (std::size_t end = 0; !column.intervalKey.empty() && end < 2; ++end)
                row.cells.push_back(text(json[column.intervalKey][end]));
        }
        table.addRow(std::move(row));
    }
    return table;
}

} // namespace sonograde
