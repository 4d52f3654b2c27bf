#include "core/evaluation/RocEvaluation.h"

#include "core/evaluation/Truth.h"

namespace sonograde {
namespace {

using Rows = std::vector<std::size_t>;

class RocStudy
{
public:
    RocStudy(const Table &table, const RocQuestion &question)
        : m_table(table), m_question(question), m_intervals(question.intervals),
          m_truth(readTruth(table, question)),
          m_findings(startFindings(FindingText::tr("ROC analysis"), table))
    {
        const std::string patient =
            question.patient.empty() && table.find("patient") ? "patient" : question.patient;
        for (const std::string &column : {question.by, patient}) {
            if (!column.empty())
                table.require(column);
        }
        Numbering patients;
        Numbering units;
        std::size_t unlabelled = 0;
        m_patients.resize(table.size());
        m_units.resize(table.size());
        for (std::size_t row = 0; row < table.size(); ++row) {
            const std::string unit = question.by.empty() ? "" : table.text(row, question.by);
            unlabelled += m_truth.rows[row] ? 0 : 1;
            if (!m_truth.rows[row] || (!question.by.empty() && isMissing(unit)))
                continue;
            const std::string name = patient.empty() ? "" : table.text(row, patient);
            m_patients[row] = isMissing(name) ? patients.fresh() : patients.numberOf(name);
            // A study that is called 1 for every patient is not one study.
            const std::string owner = isMissing(name) ? "" : name + '\x01';
            m_units[row] = question.by.empty() ? units.fresh() : units.numberOf(owner + unit);
            m_rows.push_back(row);
        }
        noteMissing(m_findings, question.truth, unlabelled);
        noteMissing(m_findings, question.by, table.size() - unlabelled - m_rows.size());
        for (const std::string &score : question.scores) {
            const auto &values = m_scores.emplace_back(scoresIn(table, score));
            noteMissing(m_findings, score, std::ranges::count_if(m_rows, [&](std::size_t row) {
                            return !values[row];
                        }));
        }
    }

    Findings run()
    {
        Section whole = describe("", {{{}, m_rows}});
        if (std::ranges::none_of(whole.tables[0].rows,
                                 [](const Cells &row) { return row[3].number.has_value(); }))
            throw Error(*std::ranges::find(m_findings.notes, Code::OneClass, &Reason::code));
        whole.tables.push_back(compareScores());
        m_findings.add(std::move(whole));

        const auto subgroups = subgroupsOf(m_table, m_question.subgroup, m_rows, m_findings);
        Section parts = describe("subgroup_", subgroups);
        parts.heading = FindingText::tr("By %1").arg(QString::fromStdString(m_question.subgroup));
        parts.tables.push_back(compareSubgroups(subgroups));
        m_findings.add(std::move(parts));

        m_findings.summary += m_truth.meaning;
        m_findings.headline = {{"curves", Json::array()}, {"comparisons", Json::array()}};
        QStringList methods{
            m_truth.meaning,
            FindingText::tr("A higher score always means positive, and a case is called positive "
                            "at or above a threshold.")};
        if (!m_question.by.empty())
            methods += FindingText::tr("Scores were first averaged by %1.")
                           .arg(QString::fromStdString(m_question.by));
        methods += FindingText::tr(
            "Two scores are compared on the cases that have both. Operating points other "
            "than a given threshold were chosen on these same cases, so their figures are "
            "optimistic.");
        m_findings.methods = (methods << intervalMethods(m_intervals, m_repeats)).join(' ');
        return std::move(m_findings);
    }

private:
    QString nameOfScore(std::size_t score) const
    {
        return QString::fromStdString(m_question.scores[score]);
    }

    Observations observe(std::size_t score, const Rows &rows) const
    {
        Observations observations;
        std::vector<std::array<std::size_t, 2>> sources; // Each one's first row, and its rows.
        std::vector<int> placeOfUnit(m_table.size(), -1);
        for (const std::size_t row : rows) {
            if (!m_scores[score][row])
                continue;
            int &place = placeOfUnit[m_units[row]];
            if (place < 0) {
                place = static_cast<int>(observations.size());
                observations.push_back({0, m_truth.rows[row].value(), m_patients[row]});
                sources.push_back({row, 0});
            }
            if (observations[place].positive != m_truth.rows[row])
                throw Error(Code::ConflictingLabels, m_table.file(),
                            m_table.rows()[sources[place][0]].line, m_table.rows()[row].line);
            observations[place].score += *m_scores[score][row];
            ++sources[place][1];
        }
        for (std::size_t i = 0; !m_question.by.empty() && i < observations.size(); ++i)
            observations[i].score =
                withoutRoundingError(observations[i].score / static_cast<double>(sources[i][1]));
        return observations;
    }

    std::vector<std::pair<QString, double>> thresholdsOf(const Observations &observations) const
    {
        const RocSample cases = sampleOf(observations);
        std::vector<std::pair<QString, double>> thresholds;
        if (const auto best = youdenThreshold(cases))
            thresholds.emplace_back(FindingText::tr("Youden"), *best);
        for (const double wanted : m_question.sensitivities)
            thresholds.emplace_back(FindingText::tr("Sensitivity ≥ %1%").arg(100 * wanted),
                                    thresholdForSensitivity(cases, wanted));
        for (const double wanted : m_question.specificities)
            thresholds.emplace_back(FindingText::tr("Specificity ≥ %1%").arg(100 * wanted),
                                    thresholdForSpecificity(cases, wanted));
        for (const double given : m_question.thresholds)
            thresholds.emplace_back(FindingText::tr("Given"), given);
        return thresholds;
    }

    /// A curve for each score in each part. The whole table is one part with no name.
    Section describe(const std::string &prefix, const std::vector<std::pair<QString, Rows>> &parts)
    {
        const bool whole = prefix.empty();
        std::vector<Column> labels{{"score", FindingText::tr("Score")}};
        if (!whole)
            labels.push_back({"subgroup", QString::fromStdString(m_question.subgroup)});
        ResultTable areas{
            prefix + "curves", FindingText::tr("Areas under the curve"),
            labels + areaColumns()
                + std::vector<Column>{{"patients", FindingText::tr("Patients"), Notation::Count},
                                      {"interval", FindingText::tr("Interval")}}};
        ResultTable points{prefix + "operating_points", FindingText::tr("Operating points"),
                           labels
                               + std::vector<Column>{{"rule", FindingText::tr("Rule")},
                                                     {"threshold", FindingText::tr("Threshold"),
                                                      Notation::Measure}}
                               + accuracyColumns()};
        std::vector<Figure> figures;
        for (std::size_t score = 0; score < m_scores.size(); ++score) {
            for (const auto &[part, rows] : parts) {
                const Cells label =
                    whole ? Cells{nameOfScore(score)} : Cells{nameOfScore(score), part};
                const QString name = whole ? nameOfScore(score) : nameOfScore(score) + ", " + part;
                const Observations observations = observe(score, rows);
                const auto area =
                    explainedArea(observations, FindingText::tr("The AUC of %1").arg(name),
                                  m_intervals, m_findings);
                const std::size_t patients = countPatients(observations);
                m_repeats = m_repeats || patients < observations.size();
                areas.rows.push_back(
                    label + areaCells(observations, area)
                    + Cells{patients, std::string(nameOf(m_intervals.methodFor(observations)))});
                if (!area)
                    continue;
                if (whole)
                    m_findings.summary +=
                        FindingText::tr("%1: AUC %2.").arg(name, written(*area, Notation::Decimal));

                std::optional<Accuracy> shown;
                for (const auto &[rule, threshold] : thresholdsOf(observations)) {
                    shown = m_intervals.accuracyAt(observations, threshold);
                    points.rows.push_back(label + Cells{rule, threshold} + accuracyCells(shown));
                }
                if (m_question.figures)
                    plotFor(figures, whole, score)
                        .curves.push_back(
                            curveOf(whole ? name : part, observations, *area, m_intervals, shown));
            }
        }
        return {{}, {areas, points}, figures};
    }

    /// The whole table's scores share a chart; by subgroup, each has its own.
    RocPlot &plotFor(std::vector<Figure> &figures, bool whole, std::size_t score) const
    {
        const std::string name = whole ? "roc" : "roc-subgroups-" + std::to_string(score + 1);
        if (figures.empty() || figures.back().name != name)
            figures.push_back(
                {name, whole ? FindingText::tr("ROC curves") : nameOfScore(score), RocPlot{}});
        return std::get<RocPlot>(figures.back().plot);
    }

    static std::vector<Column> comparisonColumns()
    {
        return {{"a", FindingText::tr("First")},
                {"b", FindingText::tr("Second")},
                {"n", FindingText::tr("n"), Notation::Count},
                {"difference", FindingText::tr("Difference in AUC"), Notation::Decimal, "ci"},
                {"z", FindingText::tr("z"), Notation::Decimal},
                {"p", FindingText::tr("P"), Notation::PValue}};
    }

    Cells compare(const QString &first, const QString &second, const Observations &a,
                  const Observations &b, bool paired)
    {
        Cells cells{first, second, paired ? a.size() : a.size() + b.size(), {}, {}, {}};
        const std::string subject =
            FindingText::tr("The comparison of %1 with %2").arg(first, second).toStdString();
        if (!sampleOf(a).hasBoth() || !sampleOf(b).hasBoth()) {
            m_findings.note(because(Code::UndefinedStatistic, subject));
            return cells;
        }
        const Difference difference = m_intervals.compareAreas(a, b, paired);
        if (!difference.p)
            m_findings.note(because(Code::NoVariance, subject));
        cells.resize(3);
        return cells + Cells{difference.estimate, difference.z, difference.p};
    }

    ResultTable compareScores()
    {
        ResultTable table{"comparisons", FindingText::tr("Comparisons, on the same cases"),
                          comparisonColumns()};
        for (std::size_t a = 0; a < m_scores.size(); ++a) {
            for (std::size_t b = a + 1; b < m_scores.size(); ++b) {
                Rows both = m_rows;
                std::erase_if(
                    both, [&](std::size_t row) { return !m_scores[a][row] || !m_scores[b][row]; });
                table.rows.push_back(compare(nameOfScore(a), nameOfScore(b), observe(a, both),
                                             observe(b, both), true));
            }
        }
        return table;
    }

    ResultTable compareSubgroups(const std::vector<std::pair<QString, Rows>> &parts)
    {
        ResultTable table{"subgroup_comparisons", FindingText::tr("Comparisons between subgroups"),
                          std::vector<Column>{{"score", FindingText::tr("Score")}}
                              + comparisonColumns()};
        for (std::size_t score = 0; score < m_scores.size(); ++score) {
            for (auto a = parts.begin(); a != parts.end(); ++a) {
                for (auto b = a + 1; b != parts.end(); ++b)
                    table.rows.push_back(Cells{nameOfScore(score)}
                                         + compare(a->first, b->first, observe(score, a->second),
                                                   observe(score, b->second), false));
            }
        }
        return table;
    }

    const Table &m_table;
    const RocQuestion &m_question;
    const IntervalOptions &m_intervals;
    Truth m_truth;
    Findings m_findings;
    /// Those with a truth, and with something to be averaged by.
    Rows m_rows;
    std::vector<int> m_patients;
    std::vector<int> m_units;
    std::vector<std::vector<std::optional<double>>> m_scores;
    bool m_repeats = false;
};

} // namespace

Findings evaluateRoc(const Table &table, const RocQuestion &question)
{
    return RocStudy(table, question).run();
}

} // namespace sonograde
