#include "core/tasks/gallbladder/GallbladderEvaluation.h"

#include "core/assessment/Assessment.h"
#include "core/stats/Concordance.h"

namespace sonograde {
namespace {

/// One row of a table: a model, a reader, or both together.
struct Judge
{
    QString name;
    Observations scores;
    Observations decisions;
    /// The first model's scores for the same cases. Empty for that model itself.
    Observations reference;
    bool hasCurve = false;
    /// For a reader helped by the model: the row of that reader alone.
    std::optional<std::size_t> alone;
};

InfantCases readBy(InfantCases cases, std::size_t reader)
{
    std::erase_if(cases, [&](const InfantCase &each) { return !each.readers[reader]; });
    return cases;
}

class GallbladderStudy
{
public:
    GallbladderStudy(const Table &table, const GallbladderQuestion &question, const QString &title,
                     bool helped)
        : m_question(question), m_intervals(question.intervals),
          m_findings(startFindings(title, table)), m_infants(table, question, m_findings),
          m_helped(helped)
    {}

    Findings run()
    {
        const Table &table = m_infants.table();
        if (m_helped && m_infants.readers().empty())
            throw Error(Code::TableMissingColumn, table.file(), "reader_a");
        const Observations patients = scoresOf(m_infants.cases(m_infants.rows(), Level::Vote), 0);
        m_findings.summary +=
            FindingText::tr("Images: %1, of %2 infants, %3 of whom have biliary atresia.")
                .arg(m_infants.rows().size())
                .arg(patients.size())
                .arg(std::ranges::count(patients, true, &Observation::positive));

        // A fold's network and a whole ensemble are different things to measure.
        Rows rest = m_infants.rows();
        Rows reserved;
        std::erase_if(rest, [&](std::size_t row) {
            return Table::sameName(table.text(row, "fold"), "reserved")
                   && (reserved.push_back(row), true);
        });
        const QString heading = !rest.empty() && !table.text(rest.front(), "fold").empty()
                                    ? FindingText::tr("Out of fold, by single networks")
                                    : QString();
        describe("accuracy", heading, rest);
        describe("reserved", FindingText::tr("Reserved patients, by the whole model"), reserved);
        bySubgroup();
        if (m_helped)
            m_findings.add({FindingText::tr("Agreement"), {agreement(), pairedCalls()}, {}});
        m_findings.add(attentionAgreement(m_infants, m_intervals));

        QStringList methods{m_infants.methods()};
        if (!m_infants.readers().empty()) {
            methods += FindingText::tr("A reader's AUC is the mean of their sensitivity and "
                                       "specificity, and they are compared "
                                       "with the model on the cases that they read.");
        }
        if (m_helped) {
            methods +=
                FindingText::tr("A reader with the model is positive if either is. Sensitivities "
                                "and specificities are "
                                "compared by McNemar's exact test, and agreement is Cohen's "
                                "kappa, both on patients' votes.");
        }
        m_findings.methods =
            (methods << intervalMethods(m_intervals, patients.size() < m_infants.rows().size()))
                .join(' ');
        return std::move(m_findings);
    }

private:
    std::vector<Judge> judgesOf(const InfantCases &cases) const
    {
        std::vector<Judge> judges;
        const std::vector<std::string> &scores = m_question.scores;
        judges.reserve(scores.size());
        for (std::size_t score = 0; score < scores.size(); ++score) {
            judges.push_back(
                {scores.size() > 1 ? QString::fromStdString(scores[score])
                                   : FindingText::tr("Model"),
                 scoresOf(cases, score),
                 decisionsOf(cases, [&](const InfantCase &each) { return each.calls[score]; }),
                 score > 0 ? scoresOf(cases, 0) : Observations(),
                 true,
                 {}});
        }
        for (std::size_t reader = 0; reader < m_infants.readers().size(); ++reader) {
            const InfantCases read = readBy(cases, reader);
            const QString name = QString::fromStdString(m_infants.readers()[reader]);
            const Observations alone = decisionsOf(
                read, [&](const InfantCase &each) { return each.readers[reader].value(); });
            const Observations helped = decisionsOf(read, [&](const InfantCase &each) {
                return each.readers[reader].value() || each.calls.front();
            });
            judges.push_back({name, alone, alone, scoresOf(read, 0), false, {}});
            if (m_helped)
                judges.push_back({FindingText::tr("%1 + model").arg(name), helped, helped,
                                  scoresOf(read, 0), false, judges.size() - 1});
        }
        return judges;
    }

    ResultTable tableFor(const std::string &name, const QString &title,
                         const std::vector<Column> &labels) const
    {
        ResultTable table{name, title,
                          labels + std::vector<Column>{{"by", FindingText::tr("By")}}
                              + areaColumns() + accuracyColumns()};
        if (m_question.scores.size() + m_infants.readers().size() > 1) {
            table.columns.push_back({"p", FindingText::tr("P"), Notation::PValue});
            table.footnote =
                FindingText::tr("P compares an AUC with that of the first row for the same cases.");
        }
        return table;
    }

    /// Adds a row for each judge, and returns their chart.
    RocPlot addRows(ResultTable &table, const Cells &labels, const QString &context,
                    const InfantCases &cases, bool charted)
    {
        RocPlot plot;
        std::vector<std::optional<RocPoint>> points;
        for (const Judge &judge : judgesOf(cases)) {
            const auto area = explainedArea(
                judge.scores, FindingText::tr("The AUC of %1 (%2)").arg(judge.name, context),
                m_intervals, m_findings);
            const Accuracy accuracy = m_intervals.accuracyAt(judge.decisions, 0.5);
            Cells row = labels + Cells{judge.name} + areaCells(judge.scores, area)
                        + accuracyCells(accuracy);
            if (area && !judge.reference.empty())
                row.emplace_back(m_intervals.compareAreas(judge.reference, judge.scores, true).p);
            row.resize(table.columns.size());
            table.rows.push_back(row);

            points.push_back(area ? std::optional(pointOf(accuracy)) : std::nullopt);
            if (!area || !charted || !m_question.figures)
                continue;
            if (judge.hasCurve)
                plot.curves.push_back(
                    curveOf(judge.name, judge.scores, *area, m_intervals, accuracy));
            else
                plot.points.push_back(
                    {FindingText::tr("%1: AUC %2")
                         .arg(judge.name, written(area->value, Notation::Decimal)),
                     pointOf(accuracy), judge.alone ? points[*judge.alone] : std::nullopt});
        }
        return plot;
    }

    void describe(const std::string &name, const QString &heading, const Rows &rows)
    {
        if (rows.empty())
            return;
        // A chart travels without its section's heading.
        QString whose = name == "reserved" ? FindingText::tr("Reserved patients")
                                           : FindingText::tr("Out of fold");
        whose = heading.isEmpty() ? QString() : whose + " · ";
        Section section{
            heading,
            {tableFor(name, FindingText::tr("Accuracy"), {{"level", FindingText::tr("Level")}})},
            {}};
        ResultTable &table = section.tables.front();
        for (const Level level : levels) {
            const std::size_t first = table.rows.size();
            const QString context =
                heading.isEmpty() ? titleOf(level) : heading + "; " + titleOf(level);
            const RocPlot plot =
                addRows(table, {titleOf(level)}, context, m_infants.cases(rows, level), true);
            if (!plot.curves.empty())
                section.figures.push_back(
                    {"roc-" + name + '-' + slugOf(level), whose + titleOf(level), plot});
            if (const Cells &row = table.rows[first]; level == Level::Vote && row[4].number) {
                m_findings.summary +=
                    FindingText::tr("%1: AUC %2, sensitivity %3, specificity %4.")
                        .arg(m_question.scores.size() > 1 ? context + "; " + row[1].text : context,
                             written(*row[4].number, Notation::Decimal),
                             written(row[5].number.value().value, Notation::Percentage),
                             written(row[6].number.value().value, Notation::Percentage));
            }
        }

        Rows graded = rows;
        std::erase_if(graded, [&](std::size_t row) {
            return named<Status>(m_infants.table().text(row, "model_status")) != Status::Graded;
        });
        if (m_infants.table().find("model_status") && m_question.scores.size() == 1) {
            const InfantCases cases = m_infants.cases(graded, Level::Vote);
            const auto all = static_cast<double>(m_infants.cases(rows, Level::Vote).size());
            const QString label =
                FindingText::tr("Graded patients (%1)")
                    .arg(written(static_cast<double>(cases.size()) / all, Notation::Percentage));
            addRows(table, {label}, label, cases, false);
        }
        m_findings.add(std::move(section));
    }

    void bySubgroup()
    {
        const QString column = QString::fromStdString(m_question.subgroup);
        Section section{FindingText::tr("By %1").arg(column), {}, {}};
        const auto subgroups =
            subgroupsOf(m_infants.table(), m_question.subgroup, m_infants.rows(), m_findings);
        for (const Level level : {Level::Image, Level::Vote}) {
            ResultTable table =
                tableFor("subgroups_" + slugOf(level), titleOf(level), {{"subgroup", column}});
            for (const auto &[name, rows] : subgroups) {
                const QString context = name + "; " + titleOf(level);
                const RocPlot plot =
                    addRows(table, {name}, context, m_infants.cases(rows, level), true);
                if (!plot.curves.empty())
                    section.figures.push_back(
                        {"roc-subgroup-" + std::to_string(section.figures.size() + 1), context,
                         plot});
            }
            section.tables.push_back(table);
        }
        m_findings.add(std::move(section));
    }

    ResultTable agreement()
    {
        ResultTable table{"kappa",
                          FindingText::tr("Agreement on patients"),
                          {{"a", FindingText::tr("First")},
                           {"b", FindingText::tr("Second")},
                           {"n", FindingText::tr("n"), Notation::Count},
                           {"kappa", FindingText::tr("Kappa"), Notation::Decimal, "ci"}}};
        const std::vector<std::string> names =
            std::vector{FindingText::tr("Model").toStdString()} + m_infants.readers();
        const InfantCases cases = m_infants.cases(m_infants.rows(), Level::Vote);
        const auto call = [](const InfantCase &each, std::size_t who) {
            return who == 0 ? std::optional<bool>(each.calls.front()) : each.readers[who - 1];
        };
        for (std::size_t a = 0; a < names.size(); ++a) {
            for (std::size_t b = a + 1; b < names.size(); ++b) {
                std::array<std::vector<int>, 2> calls;
                for (const InfantCase &each : cases) {
                    if (call(each, a) && call(each, b)) {
                        calls[0].push_back(*call(each, a) ? 1 : 0);
                        calls[1].push_back(*call(each, b) ? 1 : 0);
                    }
                }
                try {
                    table.rows.push_back({names[a], names[b], calls[0].size(),
                                          kappa(calls[0], calls[1], KappaWeights::None)});
                } catch (const Error &error) {
                    m_findings.note(error.reason());
                }
            }
        }
        return table;
    }

    ResultTable pairedCalls() const
    {
        ResultTable table{"mcnemar",
                          FindingText::tr("Patients that only one got right"),
                          {{"reader", FindingText::tr("Reader")},
                           {"figure", FindingText::tr("Figure")},
                           {"only_model", FindingText::tr("Only the model"), Notation::Count},
                           {"only_reader", FindingText::tr("Only the reader"), Notation::Count},
                           {"p", FindingText::tr("P"), Notation::PValue}}};
        const InfantCases cases = m_infants.cases(m_infants.rows(), Level::Vote);
        for (std::size_t reader = 0; reader < m_infants.readers().size(); ++reader) {
            for (const bool disease : {true, false}) {
                std::array<std::int64_t, 2> only{};
                for (const InfantCase &each : readBy(cases, reader)) {
                    if (each.disease == disease && each.readers[reader] != each.calls.front())
                        ++only[each.calls.front() == disease ? 0 : 1];
                }
                table.rows.push_back(
                    {m_infants.readers()[reader],
                     disease ? FindingText::tr("Sensitivity") : FindingText::tr("Specificity"),
                     only[0], only[1], mcNemar(only[0], only[1])});
            }
        }
        return table;
    }

    const GallbladderQuestion &m_question;
    const IntervalOptions &m_intervals;
    Findings m_findings;
    Infants m_infants;
    /// Whether readers are also shown with the model's help.
    bool m_helped;
};

} // namespace

Findings evaluateGallbladder(const Table &table, const GallbladderQuestion &question)
{
    return GallbladderStudy(table, question, FindingText::tr("Accuracy for biliary atresia"), false)
        .run();
}

Findings evaluateReaders(const Table &table, const GallbladderQuestion &question)
{
    return GallbladderStudy(table, question,
                            FindingText::tr("The model and readers, for biliary atresia"), true)
        .run();
}

} // namespace sonograde
