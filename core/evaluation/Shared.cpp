#include "core/evaluation/Shared.h"

namespace sonograde {

int Numbering::numberOf(const std::string &name)
{
    const auto [found, isNew] = m_numbers.try_emplace(folded(name), m_names.size());
    if (isNew)
        m_names.push_back(name);
    return found->second;
}

int Numbering::fresh()
{
    m_names.emplace_back();
    return static_cast<int>(m_names.size()) - 1;
}

std::vector<std::pair<QString, std::vector<std::size_t>>>
subgroupsOf(const Table &table, const std::string &column, const std::vector<std::size_t> &rows,
            Findings &findings)
{
    constexpr std::size_t most = 30;
    std::vector<std::pair<QString, std::vector<std::size_t>>> subgroups;
    if (column.empty())
        return subgroups;
    table.require(column);
    Numbering values;
    std::size_t missing = 0;
    for (const std::size_t row : rows) {
        const std::string value = table.text(row, column);
        if (isMissing(value)) {
            ++missing;
            continue;
        }
        const std::size_t number = values.numberOf(value);
        requireSetting(number < most, "--subgroup",
                       TEXT("Cause", "a column with at most 30 different values"));
        if (number == subgroups.size())
            subgroups.push_back({QString::fromStdString(value), {}});
        subgroups[number].second.push_back(row);
    }
    noteMissing(findings, column, missing);
    std::ranges::sort(subgroups);
    return subgroups;
}

double withoutRoundingError(double mean)
{
    return QString::number(mean, 'g', 13).toDouble();
}

std::vector<std::optional<double>> scoresIn(const Table &table, const std::string &column)
{
    auto scores = table.numbers(column, Percent::AsFraction);
    if (countMissing(scores) == std::ssize(scores))
        throw table.badValue(0, column, TEXT("Cause", "a number in at least one row"));
    return scores;
}

Findings startFindings(const QString &title, const Table &table)
{
    // Every job's table has one name, so its folder tells them apart.
    const std::filesystem::path &file = table.file();
    return {.title = title,
            .source = QString::fromStdString(file.filename() == "scores.csv"
                                                 ? file.parent_path().filename() / file.filename()
                                                 : file.filename()),
            .notes = table.notes()};
}

void noteMissing(Findings &findings, const std::string &column, std::size_t count)
{
    if (count > 0)
        findings.note(because(Code::RowsLeftOut, column, count));
}

void requireBlindLabels(const Table &table)
{
    for (std::size_t row = 0; table.find("reference") && row < table.size(); ++row) {
        if (Table::sameName(table.text(row, "reference"), "reader-after-model"))
            throw Error(Code::LabelAfterModel, table.file(), table.rows()[row].line);
    }
}

std::optional<Estimate> explainedArea(const Observations &observations, const QString &subject,
                                      const IntervalOptions &intervals, Findings &findings)
{
    const std::string name = subject.toStdString();
    const auto positives = std::ranges::count(observations, true, &Observation::positive);
    if (positives == 0 || positives == std::ssize(observations)) {
        findings.note(
            because(Code::OneClass, name, positives, std::ssize(observations) - positives));
        return std::nullopt;
    }
    const Estimate area = intervals.area(observations);
    if (std::ranges::count(observations, observations.front().score, &Observation::score)
        == std::ssize(observations)) {
        findings.note(because(Code::ConstantScore, name));
    } else if (!area.interval) {
        findings.note(because(Code::NoInterval, name));
    } else if (area.interval->low == area.interval->high) {
        const Interval exact = exactAucInterval(area.value, countPatients(observations));
        findings.note(because(Code::PerfectSeparation, name,
                              written(exact, Notation::Decimal).toStdString()));
    }
    return area;
}

RocPoint pointOf(const Accuracy &accuracy)
{
    return {accuracy.threshold, accuracy.sensitivity.value().value,
            accuracy.specificity.value().value};
}

RocPlot::Curve curveOf(const QString &name, const Observations &observations, const Estimate &area,
                       const IntervalOptions &intervals, const std::optional<Accuracy> &operating)
{
    // Steps finer than this cannot be seen, and would only swell the PDF.
    constexpr double finest = 5e-4;
    RocPlot::Curve curve{FindingText::tr("%1: AUC %2").arg(name, written(area, Notation::Decimal)),
                         {},
                         intervals.band(observations),
                         operating ? std::optional(pointOf(*operating)) : std::nullopt,
                         observations};
    const std::vector<RocPoint> points = rocPoints(sampleOf(observations));
    for (const RocPoint &point : points) {
        if (curve.points.empty() || &point == &points.back()
            || curve.points.back().sensitivity - point.sensitivity + point.specificity
                       - curve.points.back().specificity
                   > finest)
            curve.points.push_back(point);
    }
    return curve;
}

std::vector<Column> areaColumns()
{
    return {{"n", FindingText::tr("n"), Notation::Count},
            {"positives", FindingText::tr("Positive"), Notation::Count},
            {"auc", FindingText::tr("AUC"), Notation::Decimal, "ci"}};
}

Cells areaCells(const Observations &observations, const std::optional<Estimate> &area)
{
    return {observations.size(), std::ranges::count(observations, true, &Observation::positive),
            area};
}

std::vector<Column> accuracyColumns()
{
    return {{"sensitivity", FindingText::tr("Sensitivity"), Notation::Percentage, "sensitivity_ci"},
            {"specificity", FindingText::tr("Specificity"), Notation::Percentage, "specificity_ci"},
            {"accuracy", FindingText::tr("Accuracy"), Notation::Percentage, "accuracy_ci"},
            {"ppv", FindingText::tr("PPV"), Notation::Percentage, "ppv_ci"},
            {"npv", FindingText::tr("NPV"), Notation::Percentage, "npv_ci"}};
}

Cells accuracyCells(const std::optional<Accuracy> &accuracy)
{
    const Accuracy figures = accuracy.value_or(Accuracy{});
    return {figures.sensitivity, figures.specificity, figures.accuracy,
            figures.positivePredictiveValue, figures.negativePredictiveValue};
}

QString intervalMethods(const IntervalOptions &intervals, bool anyRepeats)
{
    const QString replicates = QString::number(intervals.bootstrap.replicates);
    QStringList sentences{FindingText::tr("Figures in brackets are 95% confidence intervals.")};
    if (intervals.method == IntervalMethod::Bootstrap) {
        sentences +=
            FindingText::tr("Those of AUCs are percentile intervals, and comparisons are z tests, "
                            "from %1 resamples of patients, stratified by class.")
                .arg(replicates);
    } else {
        sentences += intervals.method == IntervalMethod::Exact
                         ? FindingText::tr("Those of AUCs are exact binomial.")
                         : FindingText::tr("Those of AUCs are DeLong's.");
        sentences += FindingText::tr("AUCs are compared by DeLong's two-sided test.");
    }
    sentences += FindingText::tr("Proportions have Clopper–Pearson intervals.");
    const bool resamples =
        intervals.method == IntervalMethod::Auto || intervals.method == IntervalMethod::Bootstrap;
    if (anyRepeats && resamples) {
        sentences +=
            FindingText::tr(
                "Where a patient gives several cases, AUC intervals and tests come from %1 "
                "resamples of patients, and proportions are given the effective sample size "
                "that those resamples imply (Korn and Graubard).")
                .arg(replicates);
    } else if (anyRepeats) {
        sentences +=
            FindingText::tr("Cases from one patient were treated as independent, which makes the "
                            "intervals too narrow.");
    }
    sentences +=
        FindingText::tr(
            "Bands on ROC curves are pointwise, from %1 resamples of patients. P values are "
            "not adjusted for multiple comparisons.")
            .arg(replicates);
    return sentences.join(' ');
}

} // namespace sonograde
