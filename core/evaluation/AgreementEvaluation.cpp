#include "core/evaluation/AgreementEvaluation.h"

#include "core/assessment/Grade.h"
#include "core/stats/Concordance.h"

#include <ranges>

namespace sonograde {
namespace {

/// Grades' names and yes or no become numbers.
std::vector<std::optional<double>> measurements(Table table, const std::string &column,
                                                Percent percent)
{
    table.require(column);
    std::vector<std::string> cells;
    cells.reserve(table.size());
    for (std::size_t row = 0; row < table.size(); ++row) {
        std::string &cell = cells.emplace_back(table.text(row, column));
        if (const auto yes = yesOrNo(cell))
            cell = *yes ? "1" : "0";
        else if (const auto grade = named<Grade>(cell))
            cell = std::to_string(static_cast<int>(*grade));
    }
    table.setColumn(column, cells);
    return table.numbers(column, percent);
}

/// Whether one column is all fractions, while the other has percent signs.
bool isInFractions(const Table &table, const std::string &column, const std::string &other)
{
    const auto hasSigns = [&](const std::string &name) {
        return std::ranges::any_of(
            std::views::iota(std::size_t{0}, table.size()),
            [&](std::size_t row) { return table.text(row, name).ends_with('%'); });
    };
    return hasSigns(other) && !hasSigns(column)
           && std::ranges::all_of(
               measurements(table, column, Percent::AsWritten),
               [](std::optional<double> value) { return std::abs(value.value_or(0)) <= 1; });
}

std::vector<Pair> pairsOf(const Table &table, const AgreementQuestion &question, Findings &findings)
{
    const Percent percent =
        isInFractions(table, question.a, question.b) || isInFractions(table, question.b, question.a)
            ? Percent::AsFraction
            : Percent::AsWritten;
    const auto a = measurements(table, question.a, percent);
    const auto b = measurements(table, question.b, percent);
    const std::string column = question.patient.empty() ? "patient" : question.patient;
    if (!question.patient.empty())
        table.require(column);
    Numbering patients;
    std::vector<Pair> pairs;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const std::string name = table.text(row, column);
        if (a[row] && b[row])
            pairs.push_back({*a[row], *b[row],
                             isMissing(name) ? patients.fresh() : patients.numberOf(name), row});
    }
    noteMissing(findings, question.a, countMissing(a));
    noteMissing(findings, question.b, countMissing(b));
    return pairs;
}

ResultTable concordance(const std::vector<Pair> &pairs, bool independent, Findings &findings)
{
    ResultTable table{
        "concordance",
        FindingText::tr("Concordance"),
        {{"statistic", FindingText::tr("Statistic")},
         {"value", FindingText::tr("Value"), Notation::Decimal, "ci"},
         {"p", FindingText::tr("P"), Notation::PValue}},
        independent
            ? QString()
            : FindingText::tr(
                  "These have no intervals or tests, since some patients have several pairs.")};
    const auto add = [&](const QString &name, const auto &calculate) {
        try {
            const Correlation result = calculate();
            table.rows.push_back(independent ? Cells{name, result.estimate, result.p}
                                             : Cells{name, result.estimate.value, {}});
        } catch (const Error &error) {
            findings.note(error.reason());
        }
    };
    std::vector<double> a;
    std::vector<double> b;
    for (const Pair &pair : pairs) {
        a.push_back(pair.a);
        b.push_back(pair.b);
    }
    add(FindingText::tr("ICC, absolute agreement"),
        [&] { return Correlation{intraclass(a, b).agreement, {}}; });
    add(FindingText::tr("ICC, consistency"),
        [&] { return Correlation{intraclass(a, b).consistency, {}}; });
    add(FindingText::tr("Spearman's correlation"), [&] { return rankCorrelation(a, b); });

    constexpr double highestCategory = 10;
    const std::vector<double> all = a + b;
    if (!std::ranges::all_of(all, [](double each) {
            return each >= 0 && each <= highestCategory && each == std::floor(each);
        }))
        return table;
    const std::vector<int> first(a.begin(), a.end());
    const std::vector<int> second(b.begin(), b.end());
    const auto addKappa = [&](const QString &name, KappaWeights weights) {
        add(name, [&] { return Correlation{kappa(first, second, weights), {}}; });
    };
    addKappa(FindingText::tr("Kappa"), KappaWeights::None);
    if (std::ranges::max(all) > 1) {
        addKappa(FindingText::tr("Kappa, linear weights"), KappaWeights::Linear);
        addKappa(FindingText::tr("Kappa, quadratic weights"), KappaWeights::Quadratic);
    } else if (independent) {
        const auto higher = [&](double sign) {
            return std::ranges::count(pairs, sign, &Pair::difference);
        };
        table.rows.push_back(
            {FindingText::tr("McNemar's exact test"), {}, mcNemar(higher(1), higher(-1))});
    }
    return table;
}

} // namespace

std::vector<Column> agreementColumns()
{
    return {{"bias", FindingText::tr("Bias"), Notation::Measure, "bias_ci"},
            {"sd", FindingText::tr("SD"), Notation::Measure},
            {"lower_limit", FindingText::tr("Lower limit"), Notation::Measure, "lower_limit_ci"},
            {"upper_limit", FindingText::tr("Upper limit"), Notation::Measure, "upper_limit_ci"},
            {"lowest_limit", FindingText::tr("Lowest, regressed"), Notation::Measure,
             "lowest_limit_ci"},
            {"highest_limit", FindingText::tr("Highest, regressed"), Notation::Measure,
             "highest_limit_ci"}};
}

Cells agreementCells(const BlandAltman &agreement)
{
    return {agreement.bias,  agreement.deviation, agreement.lower,
            agreement.upper, agreement.lowest,    agreement.highest};
}

QString agreementMethods(int degree, const Bootstrap &bootstrap)
{
    return FindingText::
        tr("Bias is the mean difference, and the limits of agreement, bias ± 1.96 SD, are where "
           "95% of "
           "differences lie; they are not a confidence interval (Bland and Altman 1999). Figures "
           "in "
           "brackets are 95% confidence intervals, by Student's t, with variances from resampling "
           "patients where one gives several pairs. For regression-based limits, the difference "
           "and then "
           "the absolute residual were regressed on the mean by polynomials of degree %1, and the "
           "latter "
           "scaled by 1.96·√(π/2). Their extremes over the observed range have intervals from %2 "
           "resamples of patients: the extremes of a simultaneous inner band and a pointwise outer "
           "one. "
           "An extreme is biased outwards, so the constant limits stand beside it.")
            .arg(degree)
            .arg(bootstrap.replicates);
}

Findings evaluateAgreement(const Table &table, const AgreementQuestion &question)
{
    const QString a = QString::fromStdString(question.a);
    const QString b = QString::fromStdString(question.b);
    Findings findings = startFindings(FindingText::tr("Agreement of %1 with %2").arg(a, b), table);
    const std::vector<Pair> pairs = pairsOf(table, question, findings);
    const BlandAltman result = blandAltman(pairs, question.degree, question.intervals.bootstrap);
    const int patients = std::ranges::max(pairs, {}, &Pair::patient).patient + 1;
    if (!result.varying) {
        const std::string subject = FindingText::tr("The regression of the limits").toStdString();
        findings.note(patients < fewestForCurves
                          ? because(Code::TooFewCases, subject, fewestForCurves, patients)
                          : because(Code::UndefinedStatistic, subject));
    }

    const QString difference = a + " − " + b;
    Section section{{},
                    {{"agreement",
                      FindingText::tr("Bland–Altman analysis of %1").arg(difference),
                      std::vector<Column>{{"n", FindingText::tr("Pairs"), Notation::Count}}
                          + agreementColumns(),
                      {},
                      {Cells{pairs.size()} + agreementCells(result)}},
                     concordance(pairs, patients == std::ssize(pairs), findings)},
                    {}};
    AgreementPlot plot{FindingText::tr("Mean of %1 and %2").arg(a, b), difference, pairs, result};
    section.figures.push_back({"bland-altman", FindingText::tr("Constant limits"), plot});
    plot.varying = true;
    if (result.varying)
        section.figures.push_back(
            {"bland-altman-regression", FindingText::tr("Regression-based limits"), plot});
    findings.add(std::move(section));

    findings.summary +=
        FindingText::tr("The bias of %1 is %2, and 95% of differences lie between %3 and %4.")
            .arg(difference, written(result.bias, Notation::Measure),
                 written(result.lower.value, Notation::Measure),
                 written(result.upper.value, Notation::Measure));
    findings.headline = {{"n", pairs.size()},
                         {"bias", result.bias.value},
                         {"sd", result.deviation},
                         {"limits", {result.lower.value, result.upper.value}}};
    findings.methods =
        agreementMethods(question.degree, question.intervals.bootstrap) + ' '
        + FindingText::tr(
            "ICCs are two-way, for single measurements (McGraw and Wong). Spearman's "
            "interval is Bonett and Wright's, and kappa's is Fleiss, Cohen and Everitt's.");
    return findings;
}

} // namespace sonograde
