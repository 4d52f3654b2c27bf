#include "core/tables/SummaryRows.h"

#include "core/base/Names.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <map>
#include <numeric>

namespace sonograde {
namespace {

using Rows = std::vector<const Table::Row *>;

enum Statistic : std::uint8_t { Mean, Sum, Deviation, Median, Least, Most, Count, Other };

struct Label
{
    /// What the row's figures would be.
    Statistic statistic;
    /// False for a word such as SD or Max, which could also name a patient.
    bool certain;
};

std::optional<Label> labelOf(const std::string &cell)
{
    // Each statistic's certain words, and its others.
    constexpr std::array<std::array<const char *, 2>, Other + 1> words{
        {{"means?|averages?|avg|平均[值数數]?|均[值数數]", "m|x̄"},
         {"(grand |sub-?)?totals?|sum|[合总總小共][计計]|[总總求]和|[总總][数數]|汇总|匯總",
          "overall|all"},
         {R"((standard|std?\.?) ?(dev(iation)?|err(or)?)|[标標][准準](偏?差|[误誤]差?))",
          R"(s\.?[de]|sem|std)"},
         {"median|中位[数數]|中值", "mdn"},
         {"minimum|最小值", "min|最小"},
         {"maximum|最大值", "max|最大"},
         {"count|[计計例人][数數]|[样樣]本量", "n"},
         {"variance|方差|四分位[数數]?[间間]?距?", R"(var|iqr|range|cv|(95 ?% ?)?ci|q[13])"}}};
    static const auto patterns = [&] {
        // Such as "Mean ± SD", "Total (n = 28)" and "合计：".
        const QString whole = R"(^(%1)\.? ?([:：]|[(（].*[)）]|(±|\+/?-).*|n ?= ?\d+)?$)";
        std::vector<std::pair<QRegularExpression, Label>> all;
        const auto add = [&](const QString &pattern, std::size_t statistic, bool certain) {
            all.emplace_back(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption),
                             Label{static_cast<Statistic>(statistic), certain});
        };
        for (std::size_t i = 0; i < words.size(); ++i)
            add(whole.arg(words[i][0]), i, true);
        // Such as "Mean score" and "Site A total", but no file's path.
        const QString phrase = R"(^(?!.*[./\\])(.* )?(%1)([ :：]|$))";
        for (std::size_t i = 0; i < words.size(); ++i)
            add(whole.arg(words[i][1]) + '|' + phrase.arg(words[i][0]), i, false);
        return all;
    }();
    // Most cells are IDs, paths or numbers, and a table may have a million.
    if (cell.find_first_of("0123456789") != std::string::npos
        && cell.find_first_of(" (=%Qq\xEF") == std::string::npos)
        return std::nullopt;
    const QString text = QString::fromStdString(cell).simplified();
    for (const auto &[pattern, label] : patterns) {
        if (pattern.match(text).hasMatch())
            return label;
    }
    return std::nullopt;
}

const std::string &firstCell(const Table::Row &row)
{
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    return first == row.cells.end() ? row.cells.front() : *first;
}

struct Figure
{
    double value;
    /// How far it may have been rounded. A whole number is taken to be exact.
    double rounding;
};

std::optional<Figure> figureIn(const std::string &cell)
{
    const QString digits = QString::fromStdString(cell).remove('%').replace(',', '.').trimmed();
    bool isNumber = false;
    const double value = digits.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        return std::nullopt;
    const auto decimals = static_cast<double>(digits.section('.', 1).size());
    return Figure{value, (decimals > 0 ? std::pow(10, -decimals) / 2 : 0) + 1e-9 * std::abs(value)};
}

/// What some rows' columns add up to.
class Totals
{
public:
    explicit Totals(const Rows &rows)
    {
        for (std::size_t column = 0; !rows.empty() && column < rows[0]->cells.size(); ++column) {
            std::vector<double> values;
            for (const Table::Row *row : rows) {
                if (const auto figure = figureIn(row->cells[column]))
                    values.push_back(figure->value);
            }
            m_columns.push_back(statisticsOf(std::move(values), rows.size()));
        }
    }

    /// Whether the row has at least `fewest` figures, and each is that statistic of its column.
    bool explain(const Table::Row &row, Statistic statistic, int fewest = 1) const
    {
        int figures = 0;
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            const auto figure = figureIn(row.cells[column]);
            const auto matches = [&](double value) {
                return std::abs(value - figure.value().value) <= figure.value().rounding;
            };
            if (figure && std::ranges::none_of(m_columns[column][statistic], matches))
                return false;
            figures += figure ? 1 : 0;
        }
        return figures >= fewest;
    }

private:
    /// For each statistic, every value that its label might stand for.
    using Statistics = std::array<std::vector<double>, Other + 1>;

    static Statistics statisticsOf(std::vector<double> values, std::size_t rows)
    {
        Statistics all;
        const auto n = static_cast<double>(values.size());
        if (rows > 1)
            all[Sum] = all[Count] = {n, static_cast<double>(rows)};
        if (values.size() < 2)
            return all;
        std::ranges::sort(values);
        const double sum = std::accumulate(values.begin(), values.end(), 0.0);
        double squares = 0;
        for (const double value : values)
            squares += std::pow(value - sum / n, 2);
        all[Mean] = {sum / n};
        all[Sum].push_back(sum);
        all[Deviation] = {std::sqrt(squares / (n - 1)), std::sqrt(squares / n),
                          std::sqrt(squares / (n - 1) / n)};
        all[Median] = {std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2])};
        all[Least] = {values.front()};
        all[Most] = {values.back()};
        return all;
    }

    std::vector<Statistics> m_columns;
};

/// Such as "30 (Mean), 31 (SD)".
std::string linesOf(const Rows &rows)
{
    constexpr std::size_t most = 12;
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < std::min(rows.size(), most); ++i)
        lines.push_back(std::format("{} ({})", rows[i]->line, firstCell(*rows[i])));
    return joined(lines) + (rows.size() > most ? ", …" : "");
}

class Sorter
{
public:
    explicit Sorter(const std::vector<Table::Row> &rows) : m_rows(rows), m_foot(rows.size())
    {
        // Formulas on most rows number the cases, or fill them in.
        m_believeFormulas =
            2 * std::ranges::count(rows, true, &Table::Row::aggregates) <= std::ssize(rows);
        for (const Table::Row &row : rows) {
            if (m_labels.emplace_back(labelOf(firstCell(row))))
                ++m_uses[folded(firstCell(row))];
        }
        const auto isFootnote = [](const Table::Row &row) {
            return row.cells.size() > 1
                   && std::ranges::count(row.cells, "") == std::ssize(row.cells) - 1;
        };
        while (m_foot > 1 && (isSuspect(m_foot - 1) || isFootnote(rows[m_foot - 1])))
            --m_foot;

        for (std::size_t row = 0; row < rows.size(); ++row) {
            const auto &label = m_labels[row];
            if (isSummary(row)) {
                summaries.push_back(&rows[row]);
                continue;
            }
            cases.push_back(row);
            if (label && (label->certain || usesOf(row) == 1))
                doubtful.push_back(&rows[row]);
        }
    }

    std::vector<std::size_t> cases;
    Rows summaries;
    /// Cases that are labelled like summaries.
    Rows doubtful;

private:
    int usesOf(std::size_t row) const { return m_uses.at(folded(firstCell(m_rows[row]))); }

    bool lacksName(std::size_t row) const
    {
        return m_rows[row].cells.front().empty() && !m_rows.front().cells.front().empty();
    }

    bool isComputed(std::size_t row) const { return m_believeFormulas && m_rows[row].aggregates; }
    bool isSuspect(std::size_t row) const
    {
        return m_labels[row] || isComputed(row) || lacksName(row);
    }

    bool isSummary(std::size_t row)
    {
        if (isComputed(row))
            return true;
        const auto &label = m_labels[row];
        if (!label) {
            return row >= m_foot && lacksName(row)
                   && std::ranges::any_of(std::array{Mean, Sum, Deviation}, [&](Statistic each) {
                          return whole().explain(m_rows[row], each, 2);
                      });
        }
        const bool followsSummary = !summaries.empty() && summaries.back() + 1 == &m_rows[row];
        // A word that names several rows may be a value, as N is in a column of Y and N.
        const bool once = usesOf(row) == 1;
        if (row >= m_foot && (followsSummary || (label->certain && once)))
            return true;
        if (!label->certain && !once && !followsSummary)
            return false;
        return groupAbove(row).explain(m_rows[row], label->statistic)
               || whole().explain(m_rows[row], label->statistic);
    }

    /// The rows without a label that lie between this row and the summaries of an earlier group.
    Totals groupAbove(std::size_t row) const
    {
        Rows group;
        for (std::size_t labelled = 0; row > 0 && m_labels[row - 1] && labelled <= Other; --row)
            ++labelled;
        for (; row > 0 && !m_labels[row - 1]; --row)
            group.push_back(&m_rows[row - 1]);
        return Totals(group);
    }

    const Totals &whole()
    {
        if (m_whole)
            return *m_whole;
        Rows body;
        for (std::size_t row = 0; row < m_foot; ++row) {
            if (!m_labels[row] && !isComputed(row))
                body.push_back(&m_rows[row]);
        }
        return m_whole.emplace(body);
    }

    const std::vector<Table::Row> &m_rows;
    std::vector<std::optional<Label>> m_labels;
    std::map<std::string, int> m_uses;
    /// From this row on, none is plainly a case.
    std::size_t m_foot;
    bool m_believeFormulas;
    std::optional<Totals> m_whole;
};

} // namespace

Table withoutSummaryRows(Table table)
{
    const Sorter sorted(table.rows());
    if (!sorted.summaries.empty())
        table.addNote(because(Code::SummaryRowsLeftOut, linesOf(sorted.summaries)));
    if (!sorted.doubtful.empty())
        table.addNote(because(Code::SummaryRowsKept, linesOf(sorted.doubtful)));
    if (sorted.summaries.empty())
        return table;
    return table.subset(sorted.cases);
}

} // namespace sonograde
