#pragma once

// What an evaluation gives: plain values that the runner prints and the charts draw.

#include "core/base/Json.h"
#include "core/evaluation/Plots.h"
#include "core/tables/Table.h"

#include <QCoreApplication>
#include <QStringList>

namespace sonograde {

/// The context of an evaluation's translated words.
class FindingText
{
    Q_DECLARE_TR_FUNCTIONS(FindingText)
};

/// How a figure is written for people. Files hold every digit, and shares as fractions.
enum class Notation : std::uint8_t { Text, Count, Decimal, Measure, Percentage, PValue };

struct Column
{
    /// For CSV and JSON.
    std::string key;
    QString title;
    Notation notation = Notation::Text;
    /// The JSON key of its confidence interval, if it has one.
    std::string intervalKey;
};

/// Text, a number with or without an interval, or nothing.
struct Cell
{
    Cell() = default;
    Cell(QString words) : text(std::move(words)) {}
    Cell(const std::string &words) : text(QString::fromStdString(words)) {}
    Cell(const Estimate &estimate) : number(estimate) {}
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    Cell(Number value) : number(Estimate{static_cast<double>(value), {}})
    {}
    template <typename Value>
    Cell(const std::optional<Value> &value) : Cell(value ? Cell(*value) : Cell())
    {}

    QString text;
    std::optional<Estimate> number;
};

using Cells = std::vector<Cell>;

struct ResultTable
{
    /// Its file's name and its JSON key.
    std::string name;
    QString title;
    std::vector<Column> columns;
    QString footnote;
    std::vector<Cells> rows;
};

struct Figure
{
    /// Its files' name. It never holds a user's text.
    std::string name;
    QString title;
    Plot plot;
};

struct Section
{
    QString heading;
    std::vector<ResultTable> tables;
    std::vector<Figure> figures;
};

struct Findings
{
    QString title;
    /// The table's name, without its folder.
    QString source;
    /// The main results, a sentence each.
    QStringList summary;
    std::vector<Section> sections;
    /// What was left out or could not be calculated, and why.
    std::vector<Reason> notes;
    QString methods;
    /// Keys that the JSON has beside its tables.
    Json headline = Json::object();

    void note(Reason reason);
    /// Leaves out tables with no rows, and the section itself if nothing remains.
    void add(Section section);
};

/// "0.909", "88.6%" or "<0.001"; a dash for what is not finite.
QString written(double value, Notation notation);
QString written(const Interval &interval, Notation notation);
/// "0.909 (0.827–0.991)".
QString written(const Estimate &estimate, Notation notation);

Json jsonOf(const Findings &findings);
/// An interval becomes two columns, ending in `_low` and `_high`.
Table tableOf(const ResultTable &results);

} // namespace sonograde
