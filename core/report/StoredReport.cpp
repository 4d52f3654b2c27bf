#include "core/report/StoredReport.h"

#include <QDateTime>

namespace sonograde {
namespace {

Report reportOf(const Case &open)
{
    const Marks &marks = open.marks;
    Report report{corrected(open.study, marks), open.scored, open.assessment, open.models.card(),
                  open.models.grader->checksum()};
    for (const auto &[place, calipers] : marks.calipers) {
        if (marks.excludes(place))
            continue;
        for (const Caliper &caliper : calipers) {
            const Length length = lengthOf(caliper, open.study.images.at(place.image).regions);
            report.distances.push_back(
                {length.value, length.millimetres ? LengthUnit::Millimetres : LengthUnit::Pixels,
                 place.image + 1});
        }
    }
    report.regions = marks.regions;
    if (marks.opinion())
        report.readerGrade = marks.opinion()->grade;
    report.references = clinical(marks.task).describeReference(marks.reference);
    report.conclusion = marks.conclusion;
    return report;
}

Signing signingOf(const Signature &signature)
{
    return {signature.signer, std::chrono::sys_seconds(std::chrono::seconds(signature.time))};
}

} // namespace

StoredReport::StoredReport(const Library &library, const Case &open)
    : m_library(library.folder()), m_study(open.id), m_report(reportOf(open)),
      m_blank(blankSignature(open)), m_signatures(signaturesOf(library, open.id))
{
    findVersion();
}

void StoredReport::findVersion()
{
    const bool isSigned = !m_signatures.empty() && m_signatures.back().covers(m_blank);
    m_report.version = static_cast<int>(m_signatures.size()) + (isSigned ? 0 : 1);
    if (isSigned)
        m_report.signing = signingOf(m_signatures.back());
    if (m_report.version > 1)
        m_report.previousSigning = signingOf(m_signatures.at(m_report.version - 2));
}

Report StoredReport::complete(Decoder &decoder) const
{
    Report report = m_report;
    readPatientDetails(report, decoder);
    return report;
}

std::string StoredReport::pdf(const Renderer &render, Decoder &decoder) const
{
    return m_report.signing ? signedPdf(Library(m_library), m_study, m_report.version)
                            : render(complete(decoder), decoder);
}

DicomObjects StoredReport::dicom(const Renderer &render, Decoder &decoder) const
{
    if (!m_report.signing)
        return dicomResults(m_report, pdf(render, decoder), decoder);
    const DicomObjects stored = signedObjects(Library(m_library), m_study, m_report.version);
    return stored.empty() ? dicomDocument(m_report, pdf(render, decoder), decoder) : stored;
}

void StoredReport::sign(const std::string &signer, const Renderer &render, Decoder &decoder,
                        const Progress &progress)
{
    Signature signature = m_blank;
    signature.version = m_report.version;
    signature.signer = signer;
    signature.time = QDateTime::currentSecsSinceEpoch();
    Report report = complete(decoder);
    report.signing = signingOf(signature);
    const std::string bytes = render(report, decoder);
    const DicomObjects objects = report.study.identity.studyUid.empty()
                                     ? DicomObjects()
                                     : dicomResults(report, bytes, decoder);
    progress.report(Stage::Writing, 0, 1); // The last moment to stop.
    Library library(m_library);
    sonograde::sign(library, m_study, signature, bytes, objects);
    m_signatures.push_back(signature);
    findVersion();
}

ReportFiles reportFilesOf(Library &library, Case &open, int version, bool withDicom,
                          const StoredReport::Renderer &render, Decoder &decoder)
{
    if (withDicom)
        requireDicomSource(open.study);
    const std::vector<Signature> signatures = signaturesOf(library, open.id);
    if (version > std::ssize(signatures))
        throw Error(Code::NotSigned, open.id, version);
    if (version == 0 && !signatures.empty() && signatures.back().covers(blankSignature(open)))
        version = signatures.back().version;
    if (version > 0) {
        ReportFiles files{version, true, signedPdf(library, open.id, version),
                          signedObjects(library, open.id, version)};
        if (withDicom && files.dicom.empty()) {
            Report report{.study = open.study,
                          .signing = signingOf(signatures.at(version - 1)),
                          .version = version};
            report.assessment.status =
                Status::Graded; // So that its title claims nothing: the PDF speaks.
            files.dicom = dicomDocument(report, files.pdf, decoder);
        }
        return files;
    }

    ModelCache cache;
    open.take(scoreRecord(open, {}, cache, decoder, {}));
    if (!library.isReadOnly())
        library.keepResult(open, open.scored.skipped.empty());
    const StoredReport stored(library, open);
    return {stored.report().version, stored.report().signing.has_value(),
            stored.pdf(render, decoder),
            withDicom ? stored.dicom(render, decoder) : DicomObjects()};
}

} // namespace sonograde
