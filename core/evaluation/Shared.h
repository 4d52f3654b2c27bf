#pragma once

// What the evaluations have in common.

#include "core/evaluation/Findings.h"

#include <map>

namespace sonograde {

struct EvaluationSettings
{
    IntervalOptions intervals;
    /// Charts' bands take a bootstrap each, so they are made only when wanted.
    bool figures = false;
};

/// Numbers names in the order that they first appear, whatever their letter case.
class Numbering
{
public:
    int numberOf(const std::string &name);
    /// A number that no name has.
    int fresh();
    /// As first written.
    const std::vector<std::string> &names() const { return m_names; }

private:
    std::map<std::string, int> m_numbers;
    std::vector<std::string> m_names;
};

/// The rows under each value of a column. Rows that have none are counted in a note. With no
/// column, there are no subgroups.
std::vector<std::pair<QString, std::vector<std::size_t>>>
subgroupsOf(const Table &table, const std::string &column, const std::vector<std::size_t> &rows,
            Findings &findings);

/// To 13 digits. Means that are equal on paper must tie, in whatever order they were added.
double withoutRoundingError(double mean);

/// A score of 85% is 0.85. Throws if the whole column is empty.
std::vector<std::optional<double>> scoresIn(const Table &table, const std::string &column);

/// They begin with the table's own notes.
Findings startFindings(const QString &title, const Table &table);
/// Notes that `count` rows were left out for want of `column`, if any were.
void noteMissing(Findings &findings, const std::string &column, std::size_t count);
/// Throws LabelAfterModel if any row's reference says so.
void requireBlindLabels(const Table &table);

/// The area, or nothing for one class. Whatever limits it is explained in a note about `subject`.
std::optional<Estimate> explainedArea(const Observations &observations, const QString &subject,
                                      const IntervalOptions &intervals, Findings &findings);

/// Labelled "`name`: AUC (interval)".
RocPlot::Curve curveOf(const QString &name, const Observations &observations, const Estimate &area,
                       const IntervalOptions &intervals, const std::optional<Accuracy> &operating);
RocPoint pointOf(const Accuracy &accuracy);

/// n, positives and AUC.
std::vector<Column> areaColumns();
Cells areaCells(const Observations &observations, const std::optional<Estimate> &area);
/// Sensitivity, specificity, accuracy, PPV and NPV.
std::vector<Column> accuracyColumns();
Cells accuracyCells(const std::optional<Accuracy> &accuracy);

/// How areas and proportions got their intervals, as sentences for the methods.
QString intervalMethods(const IntervalOptions &intervals, bool anyRepeats);

template <typename Value>
std::ptrdiff_t countMissing(const std::vector<std::optional<Value>> &values)
{
    return std::ranges::count(values, std::optional<Value>());
}

template <typename Item>
std::vector<Item> operator+(std::vector<Item> left, const std::vector<Item> &right)
{
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

} // namespace sonograde
