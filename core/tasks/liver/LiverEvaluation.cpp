#include "core/tasks/liver/LiverEvaluation.h"

#include "core/stats/Concordance.h"
#include "core/tasks/liver/LiverReference.h"

namespace sonograde {
namespace {

using Studies = std::vector<const ReferencedStudy *>;

QString gradeName(int grade)
{
    return QStringList{FindingText::tr("None"), FindingText::tr("Mild"),
                       FindingText::tr("Moderate"), FindingText::tr("Severe")}
        .at(grade);
}

double scoreOf(const LiverStudy &study, Scope scope)
{
    return withoutRoundingError(scope ? study.find(*scope)->score : meanOfGroups(study.groups));
}

Observations observe(const Studies &studies, int boundary,
                     const std::function<double(const ReferencedStudy &)> &score)
{
    Observations observations;
    observations.reserve(studies.size());
    for (const ReferencedStudy *study : studies)
        observations.push_back({score(*study), study->grade >= boundary, study->patient});
    return observations;
}

Studies where(Studies studies, const std::function<bool(const ReferencedStudy &)> &keep)
{
    std::erase_if(studies, [&](const ReferencedStudy *study) { return !keep(*study); });
    return studies;
}

class LiverAccuracy
{
public:
    LiverAccuracy(const Table &table, const LiverQuestion &question)
        : m_question(question), m_intervals(question.intervals),
          m_findings(startFindings(FindingText::tr("Accuracy of the liver score"), table)),
          m_reference(readReference(table, question, m_findings)),
          m_scopes(scopesOf({m_reference.studies.begin(), m_reference.studies.end()})),
          m_loneGroup(m_scopes.size() == 2 ? m_scopes.front() : Scope())
    {
        for (const ReferencedStudy &study : m_reference.studies)
            m_all.push_back(&study);
        m_outOfFold = question.score == "score"
                      && std::ranges::all_of(m_all, [&](const ReferencedStudy *study) {
                             return !isMissing(table.text(study->rows.front(), "fold"));
                         });
    }

    Findings run()
    {
        const Observations everyone = observe(m_all, 1, [](const auto &) { return 0.0; });
        const std::size_t patients = countPatients(everyone);
        if (m_all.empty()
            || std::ranges::count(m_all, m_all.front()->grade, &ReferencedStudy::grade)
                   == std::ssize(m_all))
            throw Error(Code::OneReferenceGrade,
                        m_all.empty() ? "missing"
                                      : nameOf(static_cast<Grade>(m_all.front()->grade)));
        QStringList counts;
        for (int grade = 0; grade < gradeCount; ++grade)
            counts += QString::number(std::ranges::count(m_all, grade, &ReferencedStudy::grade))
                      + ' ' + gradeName(grade).toLower();
        m_findings.summary += FindingText::tr("Studies: %1, of %2 patients. By the reference: %3.")
                                  .arg(m_all.size())
                                  .arg(patients)
                                  .arg(counts.join(", "));
        if (m_outOfFold)
            m_findings.summary +=
                FindingText::tr("The table's scores are out of fold: each comes from a model "
                                "that was trained without that patient.");

        std::erase_if(m_scopes, [&](Scope scope) {
            const bool empty = having(m_all, scope).empty();
            if (empty)
                m_findings.note(because(Code::GroupTooSmall, titleOf(scope).toStdString(),
                                        m_question.groupImages));
            return empty;
        });
        Section individual = accuracy("individual", m_all, true);
        addCorrelation(individual);
        m_findings.add(std::move(individual));
        m_findings.add(graded());
        const Studies complete = where(m_all, [&](const ReferencedStudy &study) {
            return std::ranges::count_if(study.groups,
                                         [&](const GroupScore &group) {
                                             return group.images >= m_question.groupImages;
                                         })
                   == 4;
        });
        if (!complete.empty())
            m_findings.add(accuracy("complete", complete, false));
        else
            m_findings.note(because(
                Code::TooFewCases,
                FindingText::tr("The complete setting, with all four view groups,").toStdString(),
                2, 0));
        m_findings.add(againstCap());

        m_findings.methods =
            m_reference.method + ' '
            + FindingText::tr(
                  "A view group's score is the mean of its images, with the frames of one loop "
                  "averaged first, and "
                  "All View Groups is the mean of a study's groups (Li et al. 2022). In the "
                  "individual setting, each "
                  "group is evaluated on the studies that have %1 images of it, and All View "
                  "Groups on every study. "
                  "The complete setting keeps only studies that have %1 images of all four. "
                  "Thresholds maximise "
                  "Youden's index on these same studies, so the figures at them are optimistic.")
                  .arg(m_question.groupImages)
            + ' ' + intervalMethods(m_intervals, patients < m_all.size());
        return std::move(m_findings);
    }

private:
    QString boundaryName(int boundary) const
    {
        return m_reference.cutoffs.empty()
                   ? "≥ " + gradeName(boundary).toLower()
                   : FindingText::tr("Fat ≥ %1%").arg(m_reference.cutoffs[boundary - 1]);
    }

    Studies having(const Studies &studies, Scope scope) const
    {
        return where(studies, [&](const ReferencedStudy &study) {
            return !scope
                   || (study.find(*scope) && study.find(*scope)->images >= m_question.groupImages);
        });
    }

    /// A lone group is All View Groups over again.
    bool worthAChart(Scope scope) const { return m_question.figures && (!scope || !m_loneGroup); }

    static std::vector<Column> labels()
    {
        return {{"group", FindingText::tr("View group")}, {"finding", FindingText::tr("Finding")}};
    }

    Section accuracy(const std::string &setting, const Studies &among, bool individual)
    {
        Section section{individual ? FindingText::tr("Individual setting")
                                   : FindingText::tr("Complete setting"),
                        {},
                        {}};
        ResultTable table{setting, FindingText::tr("Accuracy by view group"),
                          labels() + areaColumns()
                              + std::vector<Column>{{"threshold", FindingText::tr("Threshold"),
                                                     Notation::Decimal}}
                              + accuracyColumns()};
        for (const Scope scope : m_scopes) {
            RocPlot plot{.operatingLabel =
                             FindingText::tr("Dots: best thresholds for these studies")};
            for (int boundary = 1; boundary < gradeCount; ++boundary) {
                const Observations cases =
                    observe(having(among, scope), boundary,
                            [&](const auto &study) { return scoreOf(study, scope); });
                const QString subject = FindingText::tr("The AUC of %1 for %2")
                                            .arg(titleOf(scope), boundaryName(boundary).toLower());
                const auto area = explainedArea(cases, subject, m_intervals, m_findings);
                const auto threshold = youdenThreshold(sampleOf(cases));
                const auto figures = threshold
                                         ? std::optional(m_intervals.accuracyAt(cases, *threshold))
                                         : std::nullopt;
                table.rows.push_back(Cells{titleOf(scope), boundaryName(boundary)}
                                     + areaCells(cases, area) + Cells{threshold}
                                     + accuracyCells(figures));
                if (area && worthAChart(scope))
                    plot.curves.push_back(
                        curveOf(boundaryName(boundary), cases, *area, m_intervals, figures));
                if (area && individual && !scope)
                    m_findings.summary +=
                        FindingText::tr("%1: AUC %2.")
                            .arg(boundaryName(boundary), written(*area, Notation::Decimal));
            }
            if (!plot.curves.empty())
                section.figures.push_back({"roc-" + setting + '-' + slugOf(scope),
                                           m_loneGroup ? titleOf(m_loneGroup) : titleOf(scope),
                                           plot});
        }
        section.tables.push_back(table);
        return section;
    }

    void addCorrelation(Section &section)
    {
        const bool byFat = std::ranges::all_of(
            m_all, [](const ReferencedStudy *study) { return study->fatPercent.has_value(); });
        const auto referenceOf = [&](const ReferencedStudy &study) {
            return byFat ? study.fatPercent.value() : study.grade;
        };
        ResultTable table{"correlation",
                          byFat ? FindingText::tr("Correlation with fat")
                                : FindingText::tr("Correlation with the grade"),
                          {{"group", FindingText::tr("View group")},
                           {"n", FindingText::tr("Patients"), Notation::Count},
                           {"spearman", FindingText::tr("Spearman"), Notation::Decimal, "ci"},
                           {"p", FindingText::tr("P"), Notation::PValue}}};
        for (const Scope scope : m_scopes) {
            std::vector<double> references;
            std::vector<double> scores;
            for (const ReferencedStudy *study : firstOfEachPatient(having(m_all, scope))) {
                references.push_back(referenceOf(*study));
                scores.push_back(scoreOf(*study, scope));
            }
            try {
                const Correlation result = rankCorrelation(references, scores);
                table.rows.push_back({titleOf(scope), scores.size(), result.estimate, result.p});
                if (!scope)
                    m_findings.summary +=
                        FindingText::tr("Spearman's correlation with the reference: %1.")
                            .arg(written(result.estimate, Notation::Decimal));
            } catch (const Error &error) {
                m_findings.note(error.reason());
            }
        }
        section.tables.push_back(table);

        ScatterPlot plot{byFat ? FindingText::tr("Fat (%)") : FindingText::tr("Reference grade"),
                         {},
                         byFat ? m_reference.cutoffs : std::vector{0.5, 1.5, 2.5},
                         {},
                         !byFat};
        for (int grade = 0; !plot.boundaries.empty() && grade < gradeCount; ++grade)
            plot.classes.push_back(gradeName(grade));
        for (const ReferencedStudy *study : m_all)
            plot.points.push_back({referenceOf(*study), scoreOf(*study, {}),
                                   study->status.value_or(Status::Graded) == Status::Graded,
                                   study->rows.front()});
        section.figures.push_back({"scores", FindingText::tr("Score against the reference"), plot});
    }

    static Studies firstOfEachPatient(const Studies &studies)
    {
        std::map<int, const ReferencedStudy *> first;
        return where(studies, [&](const ReferencedStudy &study) {
            return first.emplace(study.patient, &study).second;
        });
    }

    Section graded()
    {
        if (std::ranges::none_of(
                m_all, [](const ReferencedStudy *study) { return study->status.has_value(); }))
            return {};
        const Studies given = where(m_all, [](const ReferencedStudy &study) {
            return study.modelGrade <= Grade::Severe && study.modelGrade;
        });
        const QString share =
            written(static_cast<double>(given.size()) / static_cast<double>(m_all.size()),
                    Notation::Percentage);
        m_findings.summary +=
            FindingText::tr("Studies that the model graded: %1 (%2).").arg(given.size()).arg(share);
        if (given.empty())
            return {};

        ResultTable areas{"graded", FindingText::tr("All View Groups, at the model's own cut-offs"),
                          std::vector<Column>{labels().back()} + areaColumns() + accuracyColumns()};
        for (int boundary = 1; boundary < gradeCount; ++boundary) {
            const Observations cases =
                observe(given, boundary, [](const auto &study) { return scoreOf(study, {}); });
            const Observations calls = observe(given, boundary, [](const auto &study) {
                return static_cast<int>(study.modelGrade.value());
            });
            const auto area = explainedArea(cases,
                                            FindingText::tr("The AUC of graded studies for %1")
                                                .arg(boundaryName(boundary).toLower()),
                                            m_intervals, m_findings);
            areas.rows.push_back(Cells{boundaryName(boundary)} + areaCells(cases, area)
                                 + accuracyCells(m_intervals.accuracyAt(calls, boundary)));
        }
        return {FindingText::tr("Graded studies: %1 of %2 (%3)")
                    .arg(given.size())
                    .arg(m_all.size())
                    .arg(share),
                {areas, confusion(given)},
                {}};
    }

    ResultTable confusion(const Studies &given)
    {
        ResultTable table{"grades",
                          FindingText::tr("The model's grade, against the reference"),
                          {{"reference", FindingText::tr("Reference")}}};
        for (int grade = 0; grade < gradeCount; ++grade)
            table.columns.push_back({std::string(nameOf(static_cast<Grade>(grade))),
                                     gradeName(grade), Notation::Count});
        table.columns.push_back({"not_graded", FindingText::tr("Not graded"), Notation::Count});
        for (int truth = 0; truth < gradeCount; ++truth) {
            const Studies own =
                where(m_all, [&](const ReferencedStudy &study) { return study.grade == truth; });
            Cells &row = table.rows.emplace_back(Cells{gradeName(truth)});
            for (int grade = 0; grade < gradeCount; ++grade)
                row.emplace_back(std::ranges::count(own, static_cast<Grade>(grade),
                                                    &ReferencedStudy::modelGrade));
            row.emplace_back(
                std::ranges::count(own, std::optional<Grade>(), &ReferencedStudy::modelGrade));
        }
        std::vector<int> truths;
        std::vector<int> grades;
        Proportion exact;
        for (const ReferencedStudy *study : firstOfEachPatient(given)) {
            truths.push_back(study->grade);
            grades.push_back(static_cast<int>(study->modelGrade.value()));
            exact = {exact.successes + (truths.back() == grades.back() ? 1 : 0), exact.trials + 1};
        }
        table.footnote =
            FindingText::tr("In each patient's first graded study, the grade is exact for %1.")
                .arg(written(exact.estimate().value(), Notation::Percentage));
        try {
            table.footnote += ' '
                              + FindingText::tr("Kappa with quadratic weights is %1.")
                                    .arg(written(kappa(truths, grades, KappaWeights::Quadratic),
                                                 Notation::Decimal));
        } catch (const Error &error) {
            m_findings.note(error.reason());
        }
        return table;
    }

    Section againstCap()
    {
        const Studies measured =
            where(m_all, [](const ReferencedStudy &study) { return study.cap.has_value(); });
        if (measured.empty())
            return {};
        Section section{FindingText::tr("Against FibroScan CAP"), {}, {}};
        ResultTable table{"cap", FindingText::tr("On the studies that have a CAP"),
                          labels() + areaColumns()
                              + std::vector<Column>{{"cap_auc", FindingText::tr("AUC of CAP"),
                                                     Notation::Decimal, "cap_ci"},
                                                    {"difference", FindingText::tr("Difference"),
                                                     Notation::Decimal, "difference_ci"},
                                                    {"p", FindingText::tr("P"), Notation::PValue}}};
        for (const Scope scope : m_scopes) {
            for (int boundary = 1; boundary < gradeCount; ++boundary) {
                const Studies studies = having(measured, scope);
                const Observations model = observe(
                    studies, boundary, [&](const auto &study) { return scoreOf(study, scope); });
                const Observations cap =
                    observe(studies, boundary, [](const auto &study) { return study.cap.value(); });
                const QString finding = boundaryName(boundary);
                const auto area =
                    explainedArea(model,
                                  FindingText::tr("The AUC of %1 for %2, where CAP is known,")
                                      .arg(titleOf(scope), finding.toLower()),
                                  m_intervals, m_findings);
                if (!area)
                    continue;
                const Estimate capArea = m_intervals.area(cap);
                const Difference difference = m_intervals.compareAreas(model, cap, true);
                table.rows.push_back(Cells{titleOf(scope), finding} + areaCells(model, area)
                                     + Cells{capArea, difference.estimate, difference.p});
                if (m_question.figures && !scope) {
                    section.figures.push_back(
                        {"roc-cap-" + std::string(nameOf(static_cast<Grade>(boundary))), finding,
                         RocPlot{{curveOf(FindingText::tr("Model"), model, *area, m_intervals, {}),
                                  curveOf(FindingText::tr("CAP"), cap, capArea, m_intervals, {})},
                                 {}}});
                }
            }
        }
        section.tables.push_back(table);
        return section;
    }

    const LiverQuestion &m_question;
    const IntervalOptions &m_intervals;
    Findings m_findings;
    LiverReference m_reference;
    std::vector<Scope> m_scopes;
    /// Where the table has only one, a chart of All View Groups goes by its name.
    Scope m_loneGroup;
    Studies m_all;
    bool m_outOfFold = false;
};

} // namespace

Findings evaluateLiver(const Table &table, const LiverQuestion &question)
{
    return LiverAccuracy(table, question).run();
}

} // namespace sonograde
