#include "core/tasks/liver/Reliability.h"

#include "core/base/Random.h"
#include "core/evaluation/AgreementEvaluation.h"

#include <set>

namespace sonograde {
namespace {

constexpr int mostImages = 4;
/// Li's protocol, and so the coefficient that agreement is judged by.
constexpr int recommendedImages = 3;

std::optional<Spread> spreadOf(const LiverStudy &study, Scope scope)
{
    std::vector<Spread> groups;
    for (const GroupScore &group : study.groups) {
        if (group.acquisitions.size() > 1 && (!scope || group.group == *scope))
            groups.push_back(Spread::of(group.acquisitions));
    }
    if (groups.empty())
        return std::nullopt;
    Spread spread = Spread::ofMean(groups);
    spread.row = study.rows.front();
    return spread;
}

/// One study of each patient, drawn at random from those with any repeats.
std::vector<Spread> spreadsOf(const std::vector<LiverStudy> &studies, Scope scope, int seed)
{
    std::map<int, std::vector<const LiverStudy *>> ofPatient;
    for (const LiverStudy &study : studies) {
        if (spreadOf(study, {}))
            ofPatient[study.patient].push_back(&study);
    }
    Random random{seed};
    std::vector<Spread> spreads;
    for (const auto &[patient, own] : ofPatient) {
        if (const auto spread = spreadOf(*own[random.next() % own.size()], scope))
            spreads.push_back(*spread);
    }
    return spreads;
}

QString repeatabilityMethods(const Bootstrap &bootstrap)
{
    return FindingText::tr(
               "The repeatability coefficient for means of k images is 1.96·√(2/k)·s, where "
               "s is the standard "
               "deviation of a view group's image scores within a study, corrected for "
               "small samples (c4). "
               "Frames of one loop count as one image, and one study of each patient was "
               "drawn at random. For "
               "All View Groups, s is that of the mean of one image from each of the "
               "study's groups. As in Li "
               "et al. 2022, s was regressed on the mean score by a cubic, whose maximum "
               "over the observed "
               "range is reported. Figures in brackets are 95% intervals from %1 resamples of "
               "patients: "
               "percentile intervals for the pooled coefficient, and for the maximum, the highest "
               "points of a simultaneous lower band and a pointwise upper one. A maximum is biased "
               "upwards, so the pooled coefficient stands beside it.")
        .arg(bootstrap.replicates);
}

ResultTable coefficientTable(const std::string &name, const QString &title)
{
    ResultTable table{name,
                      title,
                      {{"group", FindingText::tr("View group")},
                       {"patients", FindingText::tr("Patients"), Notation::Count}}};
    for (int k = 1; k <= mostImages; ++k) {
        const std::string key = "k" + std::to_string(k);
        table.columns.push_back(
            {key, k == 1 ? FindingText::tr("1 image") : FindingText::tr("%1 images").arg(k),
             Notation::Decimal, key + "_ci"});
    }
    return table;
}

/// The scores of two studies in a scope, from the groups of which both have enough images.
std::optional<Pair> pairOf(const LiverStudy &a, const LiverStudy &b, Scope scope, int images)
{
    std::array<std::vector<GroupScore>, 2> shared;
    for (const GroupScore &own : a.groups) {
        const GroupScore *other = b.find(own.group);
        if (other && std::min(own.images, other->images) >= images
            && (!scope || own.group == *scope)) {
            shared[0].push_back(own);
            shared[1].push_back(*other);
        }
    }
    if (shared[0].empty())
        return std::nullopt;
    return Pair{meanOfGroups(shared[0]), meanOfGroups(shared[1]), a.patient, a.rows.front()};
}

/// Under the names of their scanners, which are in alphabetical order.
using ScannerPairs = std::map<std::pair<std::string, std::string>, std::vector<Pair>>;

using Visits = std::vector<std::vector<const LiverStudy *>>;

/// A patient's studies of one date. Without dates, two studies on one scanner mean several visits,
/// and then only the studies' names can match them.
Visits visitsOf(const Table &table, const std::vector<LiverStudy> &studies)
{
    std::map<std::pair<int, std::string>, std::vector<const LiverStudy *>> byDate;
    for (const LiverStudy &study : studies) {
        if (!isMissing(study.scanner))
            byDate[{study.patient, study.date}].push_back(&study);
    }
    Visits visits;
    for (const auto &[key, own] : byDate) {
        std::set<std::string> scanners;
        std::map<int, std::vector<const LiverStudy *>> byName;
        for (const LiverStudy *study : own) {
            scanners.insert(study->scanner);
            byName[study->visit].push_back(study);
        }
        if (!isMissing(key.second) || scanners.size() == own.size() || scanners.size() == 1) {
            visits.push_back(own);
            continue;
        }
        if (byName.size() == own.size())
            throw table.badValue(
                own.back()->rows.front(), "date",
                TEXT("Cause", "given, since this patient has several studies on one scanner"));
        for (const auto &[name, sameVisit] : byName)
            visits.push_back(sameVisit);
    }
    return visits;
}

ScannerPairs scannerPairs(const Visits &visits, Scope scope, int images)
{
    ScannerPairs pairs;
    for (const auto &own : visits) {
        for (const LiverStudy *a : own) {
            for (const LiverStudy *b : own) {
                if (const auto pair =
                        a->scanner < b->scanner ? pairOf(*a, *b, scope, images) : std::nullopt)
                    pairs[{a->scanner, b->scanner}].push_back(*pair);
            }
        }
    }
    return pairs;
}

/// The share of differences within the coefficient.
std::optional<Estimate> shareWithin(const std::vector<Pair> &pairs,
                                    std::optional<double> coefficient,
                                    const IntervalOptions &intervals)
{
    if (!coefficient)
        return std::nullopt;
    Observations all;
    all.reserve(pairs.size());
    for (const Pair &pair : pairs)
        all.push_back({-std::abs(pair.difference()), true, pair.patient});
    return intervals.accuracyAt(all, -*coefficient).sensitivity;
}

class ScannerStudy
{
public:
    ScannerStudy(const Table &table, const LiverQuestion &question)
        : m_question(question),
          m_findings(startFindings(FindingText::tr("Agreement between scanners"), table)),
          m_studies(liverStudies(table, question, m_findings)), m_visits(visitsOf(table, m_studies))
    {}

    Findings run()
    {
        for (const Scope scope : scopesOf(m_studies)) {
            const std::optional<double> coefficient = coefficientOf(scope);
            const ScannerPairs pairs = scannerPairs(m_visits, scope, m_question.groupImages);
            std::vector<Pair> all;
            for (const auto &[scanners, own] : pairs) {
                const QString name =
                    QString::fromStdString(scanners.first + " − " + scanners.second);
                add(name, scope, own, coefficient, pairs.size() == 1);
                all = all + own;
            }
            if (pairs.size() > 1)
                add(FindingText::tr("All pairs"), scope, all, coefficient, true);
        }
        if (m_overall.tables[0].rows.empty())
            throw Error(
                Code::TooFewCases,
                FindingText::tr(
                    "Comparing two scanners, each with %1 images of a view group on one day,")
                    .arg(m_question.groupImages)
                    .toStdString(),
                3, m_mostPatients);
        std::ranges::stable_sort(m_byPair.tables[0].rows, {},
                                 [](const Cells &row) { return row[0].text; });
        for (Section *section : {&m_overall, &m_byPair}) {
            for (Figure &figure : section->figures)
                std::get<AgreementPlot>(figure.plot).differences = m_reach;
            m_findings.add(*section);
        }
        m_findings.methods =
            FindingText::tr(
                "A view group's score is the mean of its images. Studies of one patient on "
                "two scanners were "
                "paired, on the same date where dates are given, for the groups of which "
                "both have at least %1 "
                "images. Differences are of the scanners in alphabetical order. Agreement "
                "is the share of "
                "differences within the group's maximum repeatability coefficient (RC) for "
                "three images, from "
                "these same studies; with under ten patients, the pooled one.")
                .arg(m_question.groupImages)
            + ' ' + agreementMethods(m_question.degree, m_question.intervals.bootstrap);
        return std::move(m_findings);
    }

private:
    static Section sectionFor(const QString &heading, const std::string &name)
    {
        std::vector<Column> columns = agreementColumns();
        columns.erase(columns.begin() + 1);
        for (Column &column : columns)
            column.notation = Notation::Decimal;
        return {
            heading,
            {{name, FindingText::tr("Bias and limits of agreement"),
              std::vector<Column>{{"scanners", FindingText::tr("Scanners")},
                                  {"group", FindingText::tr("View group")},
                                  {"n", FindingText::tr("Pairs"), Notation::Count}}
                  + columns
                  + std::vector<Column>{{"coefficient", FindingText::tr("RC"), Notation::Decimal},
                                        {"agreement", FindingText::tr("Agreement"),
                                         Notation::Percentage, "agreement_ci"}}}},
            {}};
    }

    std::optional<double> coefficientOf(Scope scope)
    {
        const std::vector<Spread> spreads =
            spreadsOf(m_studies, scope, m_question.intervals.bootstrap.seed);
        if (spreads.size() < 3) {
            m_findings.note(because(
                Code::TooFewCases,
                FindingText::tr("The repeatability of %1").arg(titleOf(scope)).toStdString(), 3,
                spreads.size()));
            return std::nullopt;
        }
        const Repeatability result = repeatability(spreads, {.replicates = 0});
        return repeatabilityCoefficient(result.maximum.value_or(result.pooled).value,
                                        recommendedImages);
    }

    void add(const QString &name, Scope scope, const std::vector<Pair> &pairs,
             std::optional<double> coefficient, bool overall)
    {
        std::set<int> patients;
        std::ranges::transform(pairs, std::inserter(patients, patients.end()), &Pair::patient);
        m_mostPatients = std::max(m_mostPatients, patients.size());
        if (patients.size() < 3) {
            m_findings.note(because(Code::TooFewCases, (name + ", " + titleOf(scope)).toStdString(),
                                    3, patients.size()));
            return;
        }
        const BlandAltman result =
            blandAltman(pairs, m_question.degree, m_question.intervals.bootstrap);
        const auto within = shareWithin(pairs, coefficient, m_question.intervals);
        Cells figures = agreementCells(result);
        figures.erase(figures.begin() + 1);
        Section &section = overall ? m_overall : m_byPair;
        section.tables[0].rows.push_back(Cells{name, titleOf(scope), pairs.size()} + figures
                                         + Cells{coefficient, within});
        if (overall || !scope) {
            const Interval reach = result.varying
                                       ? result.varying->extremes()
                                       : Interval{result.lower.value, result.upper.value};
            m_reach = {std::min(m_reach.low, reach.low), std::max(m_reach.high, reach.high)};
            section.figures.push_back(
                {"scanners-"
                     + (overall ? slugOf(scope)
                                : "pair-" + std::to_string(section.figures.size() + 1)),
                 overall ? name + ", " + titleOf(scope) : name,
                 AgreementPlot{FindingText::tr("Mean score of the two scanners"),
                               FindingText::tr("Difference in score"), pairs, result,
                               result.varying.has_value()}});
        }
        if (!scope) {
            QString sentence =
                FindingText::tr("%1, All View Groups: bias %2, limits of agreement %3 to %4.")
                    .arg(name, written(result.bias, Notation::Decimal),
                         written(result.lower.value, Notation::Decimal),
                         written(result.upper.value, Notation::Decimal));
            m_findings.summary.insert(overall ? 0 : m_findings.summary.size(), sentence);
        }
    }

    const LiverQuestion &m_question;
    Findings m_findings;
    std::vector<LiverStudy> m_studies;
    Visits m_visits;
    Section m_overall = sectionFor({}, "agreement");
    Section m_byPair = sectionFor(FindingText::tr("By pair of scanners"), "agreement_by_pair");
    std::size_t m_mostPatients = 0;
    Interval m_reach;
};

} // namespace

Findings evaluateRepeatability(const Table &table, const LiverQuestion &question)
{
    Findings findings = startFindings(FindingText::tr("Repeatability of the liver score"), table);
    const std::vector<LiverStudy> studies = liverStudies(table, question, findings);
    const Bootstrap &bootstrap = question.intervals.bootstrap;
    if (const std::size_t patients = spreadsOf(studies, {}, bootstrap.seed).size(); patients < 3)
        throw Error(
            Code::TooFewCases,
            FindingText::tr("Repeatability, which takes separate acquisitions of one view group "
                            "and not frames of one loop,")
                .toStdString(),
            3, patients);

    ResultTable maximum = coefficientTable("maximum_coefficient",
                                           FindingText::tr("Maximum repeatability coefficient"));
    ResultTable pooled =
        coefficientTable("pooled_coefficient", FindingText::tr("Pooled repeatability coefficient"));
    std::vector<Figure> figures;
    for (const Scope scope : scopesOf(studies)) {
        const std::vector<Spread> spreads = spreadsOf(studies, scope, bootstrap.seed);
        const std::string subject =
            FindingText::tr("The maximum coefficient of %1").arg(titleOf(scope)).toStdString();
        if (std::ssize(spreads) < fewestForCubic)
            findings.note(because(Code::TooFewCases, subject, fewestForCubic, spreads.size()));
        if (spreads.size() < 3)
            continue;
        const Repeatability result = repeatability(spreads, bootstrap);
        if (!result.maximum && std::ssize(spreads) >= fewestForCubic)
            findings.note(because(Code::UndefinedStatistic, subject));
        const auto addRow = [&](ResultTable &to, const Estimate &deviation) {
            Cells &row = to.rows.emplace_back(Cells{titleOf(scope), spreads.size()});
            for (int k = 1; k <= mostImages; ++k)
                row.emplace_back(repeatabilityCoefficient(deviation, k));
        };
        addRow(pooled, result.pooled);
        if (result.maximum)
            addRow(maximum, *result.maximum);
        figures.push_back({"repeatability-" + slugOf(scope), titleOf(scope),
                           RepeatabilityPlot{spreads, result, recommendedImages}});
        if (!scope) {
            const auto coefficient = [](const Estimate &deviation) {
                return written(repeatabilityCoefficient(deviation, recommendedImages),
                               Notation::Decimal);
            };
            findings.summary +=
                FindingText::tr(
                    "With three images of each view group, 95% of repeated All View Groups scores "
                    "differ by less than %1.")
                    .arg(coefficient(result.pooled));
            if (result.maximum)
                findings.summary +=
                    FindingText::tr("At the least repeatable score, that figure is %1.")
                        .arg(coefficient(*result.maximum));
        }
    }
    double highest = 0;
    for (const Figure &figure : figures) {
        for (const Spread &patient : std::get<RepeatabilityPlot>(figure.plot).patients)
            highest = std::max(highest, patient.deviation());
    }
    for (Figure &figure : figures)
        std::get<RepeatabilityPlot>(figure.plot).highest = highest;
    findings.add({{}, {maximum, pooled}, figures});
    findings.methods = repeatabilityMethods(bootstrap);
    return findings;
}

Findings evaluateScanners(const Table &table, const LiverQuestion &question)
{
    table.require("scanner");
    return ScannerStudy(table, question).run();
}

} // namespace sonograde
