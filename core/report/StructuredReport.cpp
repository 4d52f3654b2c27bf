// PS3.16 TID 1500. DCMTK's class for that template insists on a measurement, which a withheld
// result does not have, so the tree is built with its general one, which checks each relationship.
#include "core/base/Names.h"
#include "core/base/Version.h"
#include "core/report/ResultContext.h"

#include <QRegularExpression>
#include <dcmtk/dcmsr/dsrdoc.h>

#include <format>
#include <set>

namespace sonograde {
namespace {

constexpr auto own = "99SONOGRADE"; // The score has no standard code. It is not a fat fraction.
constexpr auto contains = DSRTypes::RT_contains;
constexpr auto modifier = DSRTypes::RT_hasConceptMod;
constexpr auto observed = DSRTypes::RT_hasObsContext;
constexpr Term noUnits{"1", "UCUM", "no units"};

/// In the order of Status.
constexpr std::array statusTerms{Term{"GRADED", own, "Graded"},
                                 Term{"PROVISIONAL", own, "No grade: provisional"},
                                 Term{"INDETERMINATE", own, "No grade: indeterminate"},
                                 Term{"WITHHELD", own, "No grade: withheld"}};

void check(const OFCondition &status)
{
    if (status.bad())
        throw Error(Code::Unexpected, status.text());
}

DSRCodedEntryValue coded(const Term &term)
{
    return {term.value, term.scheme, term.meaning};
}

/// A name or a label as one DICOM value: no control characters, delimiters or excess length.
std::string oneValue(const std::string &text)
{
    static const QRegularExpression forbidden(R"([\p{Cc}\\^=])");
    QString value = QString::fromStdString(text).replace(forbidden, " ").simplified();
    while (value.toUtf8().size() > 63) // Some readers count bytes.
        value.chop(value.back().isLowSurrogate() ? 2 : 1);
    return value.toStdString();
}

/// A content item, to add others under.
class Node
{
public:
    Node(DSRDocumentTree &tree, std::size_t id) : m_tree(tree), m_id(id) {}

    Node container(const Term &name) const { return add(contains, DSRTypes::VT_Container, &name); }

    void code(DSRTypes::E_RelationshipType relation, const Term &name, const Term &value) const
    {
        add(relation, DSRTypes::VT_Code, &name);
        check(item().setCodeValue(coded(value)));
    }

    void text(DSRTypes::E_RelationshipType relation, const Term &name, const std::string &value,
              DSRTypes::E_ValueType type = DSRTypes::VT_Text) const
    {
        static const QRegularExpression control(R"([^\P{Cc}\n])");
        const QString clean =
            QString::fromStdString(value).replace(control, " ").trimmed().replace('\n', "\r\n");
        if (clean.isEmpty())
            return;
        add(relation, type, &name);
        check(item().setStringValue(clean.toUtf8().constData(), OFFalse));
    }

    Node number(const Term &name, double value, const Term &unit) const
    {
        const Node node = add(contains, DSRTypes::VT_Num, &name);
        check(item().setNumericValue({std::format("{:.6g}", value).c_str(), coded(unit)}));
        return node;
    }

    void image(DSRTypes::E_RelationshipType relation, const Term *purpose,
               const SourceImage &source, const std::set<int> &frames = {}) const
    {
        DSRImageReferenceValue reference(source.sopClass.c_str(), source.instanceUid.c_str());
        for (const int frame : source.hasFrames ? frames : std::set<int>())
            reference.getFrameList().addItem(frame + 1);
        add(relation, DSRTypes::VT_Image, purpose);
        check(item().setImageReference(reference));
    }

private:
    DSRContentItem &item() const { return m_tree.getCurrentContentItem(); }

    Node add(DSRTypes::E_RelationshipType relation, DSRTypes::E_ValueType type,
             const Term *name) const
    {
        m_tree.gotoNode(m_id);
        const std::size_t id = m_tree.addContentItem(relation, type, DSRTypes::AM_belowCurrent);
        check(id ? EC_Normal : SR_EC_CannotAddContentItem);
        if (name)
            check(item().setConceptName(coded(*name)));
        return {m_tree, id};
    }

    DSRDocumentTree &m_tree;
    std::size_t m_id;
};

class Builder
{
public:
    explicit Builder(const ResultContext &context)
        : m_context(context), m_report(context.report()), m_task(m_report.card.task())
    {}

    void addContext(const Node &root) const
    {
        constexpr Term observerType{"121005", "DCM", "Observer Type"};
        root.code(modifier, {"121049", "DCM", "Language of Content Item and Descendants"},
                  {"en", "RFC5646", "English"});
        root.code(observed, observerType, {"121007", "DCM", "Device"});
        // The observer is the model, wherever it runs.
        root.text(observed, {"121012", "DCM", "Device Observer UID"},
                  uidFrom(QByteArray::fromHex(m_report.modelChecksum.c_str()).toStdString()),
                  DSRTypes::VT_UIDRef);
        root.text(observed, {"121013", "DCM", "Device Observer Name"}, "Sonograde");
        if (m_report.signing) {
            root.code(observed, observerType, {"121006", "DCM", "Person"});
            root.text(observed, {"121008", "DCM", "Person Observer Name"}, signer(),
                      DSRTypes::VT_PName);
        }
        root.code(modifier, {"121058", "DCM", "Procedure reported"},
                  {"45036003", "SCT", "Ultrasonography of abdomen"});

        std::optional<Node> library;
        for (std::size_t i = 0; i < m_report.study.images.size(); ++i) {
            const SourceImage *source = m_context.source(i);
            if (source && !library)
                library.emplace(root.container({"111028", "DCM", "Image Library"})
                                    .container({"126200", "DCM", "Image Library Group"}));
            if (source)
                library->image(contains, nullptr, *source);
        }
    }

    void addMeasurements(const Node &root) const
    {
        const Assessment &result = m_report.assessment;
        if (!showsScores(m_report) && m_report.distances.empty() && !result.index
            && !result.signs.combined())
            return;
        const Node all = root.container({"126010", "DCM", "Imaging Measurements"});
        if (showsScores(m_report)) {
            addScore(group(all, "Whole study"), *m_report.assessment.score, std::nullopt);
            for (const GroupScore &each : m_report.assessment.groups)
                addScore(group(all, "View group " + std::string(nameOf(each.group))), each.score,
                         each.group);
        }
        for (std::size_t i = 0; i < m_report.distances.size(); ++i) {
            const ReportedDistance &distance = m_report.distances[i];
            // A distance may be of anything in the image, so it has no site.
            const Node length =
                group(all, std::format("Distance {}", i + 1), false)
                    .number({"410668003", "SCT", "Length"}, distance.value,
                            distance.unit == LengthUnit::Pixels ? Term{"{pixels}", "UCUM", "pixels"}
                                                                : Term{"mm", "UCUM", "mm"});
            addSource(length, distance.image - 1, {});
        }
        if (result.index)
            addIndex(group(all, "Hepatorenal index"), *result.index);
        if (result.signs.combined())
            addSigns(group(all, "Signs of fat"), result.signs);
    }

    void addEvaluations(const Node &root) const
    {
        const Assessment &result = m_report.assessment;
        const ResultSummary summary = summaryOf(m_report);
        const Node all = root.container({"C0034375", "UMLS", "Qualitative Evaluations"});
        addAlgorithm(all);
        all.code(contains, {"STATUS", own, "Status of the model's result"},
                 statusTerms.at(static_cast<std::size_t>(result.status)));
        if (const auto grade = reportedGrade(m_report)) {
            all.code(contains, {"GRADE", own, "Model's grade"}, termOf(*grade));
            if (result.candidates.size() > 1)
                all.text(contains, {"BORDERLINE", own, "Borderline between"},
                         joined(result.candidates, " and "));
        }
        for (const Phrase &reason : summary.reasons)
            all.text(contains, {"REASON", own, "Why there is no grade"}, reason.text());
        if (const auto grade = m_report.readerGrade)
            all.code(contains, {"READER", own, "Reader's own opinion"}, termOf(*grade));
        for (const auto &[test, finding] : m_report.references)
            all.text(contains, {"REFERENCE", own, "Result of another test"},
                     test.text() + ": " + finding.text());
        all.text(contains, {"121077", "DCM", "Conclusion"}, m_report.conclusion);
        constexpr Term comment{"121106", "DCM", "Comment"};
        for (const auto *lines : {&summary.figures, &summary.caveats, &summary.notes}) {
            for (const Phrase &line : *lines)
                all.text(contains, comment, line.text());
        }
        all.text(contains, comment, because(Code::ResearchUse).text());
    }

    /// As it was typed, in the place of the family name.
    std::string signer() const { return oneValue(m_report.signing.value().name) + '^'; }

private:
    Term termOf(Grade grade) const
    {
        const TaskClass &answer = m_task.classes.at(m_task.classOf(grade).value());
        return {answer.code, own, answer.finding};
    }

    Node group(const Node &parent, const std::string &name, bool hasSite = true) const
    {
        const Node node = parent.container({"125007", "DCM", "Measurement Group"});
        node.text(observed, {"112039", "DCM", "Tracking Identifier"}, name);
        node.text(observed, {"112040", "DCM", "Tracking Unique Identifier"}, m_context.uid(name),
                  DSRTypes::VT_UIDRef);
        if (hasSite)
            node.code(modifier, {"363698007", "SCT", "Finding Site"}, m_task.site);
        return node;
    }

    static void addIndex(const Node &node, const StudyIndex &index)
    {
        constexpr Term ratio{"{ratio}", "UCUM", "ratio"};
        node.number({"HRI", own, "Hepatorenal index"}, index.median, ratio);
        node.number({"HRI-IQR", own, "Interquartile range of the hepatorenal index"}, index.iqr,
                    ratio);
        node.number({"HRI-COUNT", own, "Frames measured"}, index.count,
                    {"{frames}", "UCUM", "frames"});
        node.text(contains, {"HRI-BY", own, "Regions placed by"},
                  index.byReader ? "the reader" : "Sonograde");
    }

    static void addSigns(const Node &node, const Signs &signs)
    {
        constexpr Term deviations{"{SD}", "UCUM", "standard deviations"};
        constexpr std::array codes{"SIGN-ECHO", "SIGN-ATTEN", "SIGN-DEEP", "SIGN-VESSELS",
                                   "SIGN-KIDNEY"};
        node.number({"SIGNS", own, "Signs of fat, combined"}, signs.combined().value(), deviations);
        for (int sign = 0; sign < signCount; ++sign) {
            if (const auto value = signs.values[sign])
                node.number({codes.at(sign), own, titleOf(static_cast<Sign>(sign)).pattern}, *value,
                            deviations);
        }
    }

    void addAlgorithm(const Node &node) const
    {
        node.text(modifier, {"111001", "DCM", "Algorithm Name"}, "Sonograde " + m_report.card.name);
        node.text(modifier, {"111003", "DCM", "Algorithm Version"}, version());
        node.text(modifier, {"111002", "DCM", "Algorithm Parameters"},
                  "Model SHA-256 " + m_report.modelChecksum);
    }

    /// Only a score that gave a grade has the code that software would look for.
    Term scoreTerm(std::optional<ViewGroup> view) const
    {
        if (view && !m_report.card.covers(*view))
            return {"UNVALIDATED", own, "Score of a view that is not validated, not a grade"};
        if (!reportedGrade(m_report))
            return {"UNGRADED", own, "Score that gave no grade"};
        return m_task.scoreTerm;
    }

    void addScore(const Node &parent, double score, std::optional<ViewGroup> view) const
    {
        const Node number = parent.number(scoreTerm(view), score, noUnits);
        std::map<std::size_t, std::set<int>> frames;
        for (std::size_t i = 0; i < m_report.scored.panels.size(); ++i) {
            const ScoredPanel &panel = m_report.scored.panels[i];
            const bool inGroup = view && std::ranges::count(groupsOf(panel.view), *view) > 0;
            if (m_report.assessment.panels.at(i).score && (inGroup || !m_task.usesViews))
                frames[panel.image].insert(panel.frame);
        }
        for (const auto &[image, used] : frames)
            addSource(number, image, used);
        addAlgorithm(number);
    }

    void addSource(const Node &number, std::size_t image, const std::set<int> &frames) const
    {
        constexpr Term purpose{"121112", "DCM", "Source of Measurement"};
        if (const SourceImage *source = m_context.source(image))
            number.image(DSRTypes::RT_inferredFrom, &purpose, *source, frames);
    }

    const ResultContext &m_context;
    const Report &m_report;
    const ClinicalTask &m_task;
};

} // namespace

void buildStructuredReport(DcmItem &data, const ResultContext &context)
{
    const Report &report = context.report();
    DSRDocument document(DSRTypes::DT_ComprehensiveSR);
    check(document.setSpecificCharacterSetType(DSRTypes::CS_UTF8));
    DSRDocumentTree &tree = document.getTree();
    const Node root(tree, tree.addContentItem(DSRTypes::RT_isRoot, DSRTypes::VT_Container));
    check(tree.getCurrentContentItem().setConceptName(
        coded({"126000", "DCM", "Imaging Measurement Report"})));
    check(tree.getCurrentContentItem().setTemplateIdentification("1500", "DCMR"));
    const Builder builder(context);
    builder.addContext(root);
    builder.addMeasurements(root);
    builder.addEvaluations(root);

    check(document.getCodingSchemeIdentification().addItem(own));
    check(document.getCodingSchemeIdentification().setCodingSchemeName("Sonograde's own terms"));
    const char *study = report.study.identity.studyUid.c_str();
    for (std::size_t i = 0; i < report.study.images.size(); ++i) {
        if (const SourceImage *source = context.source(i))
            check(document.getCurrentRequestedProcedureEvidence().addItem(
                study, source->seriesUid.c_str(), source->sopClass.c_str(),
                source->instanceUid.c_str()));
    }
    if (report.previousSigning)
        check(document.getPredecessorDocuments().addItem(
            study, context.previousUid("measurements").c_str(), UID_ComprehensiveSRStorage,
            context.previousUid("measurements1").c_str(), OFFalse));
    check(document.setPreliminaryFlag(report.signing ? DSRTypes::PF_Final
                                                     : DSRTypes::PF_Preliminary));
    if (report.signing) {
        const std::string organisation = oneValue(valueOf(context.header(), DCM_InstitutionName));
        check(document.completeDocument());
        check(document.verifyDocument(builder.signer().c_str(),
                                      organisation.empty() ? "Not stated" : organisation.c_str(),
                                      context.dateTime().c_str(), OFFalse));
    }
    check(document.write(data));
    context.stamp(data, "measurements", 0, 1);
}

} // namespace sonograde
