#include "app/runner/ScoreDocuments.h"

#include "app/runner/Files.h"
#include "core/base/File.h"
#include "core/report/DicomResults.h"
#include "ui/report/StudyReport.h"

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

bool namesOneFile(const fs::path &report)
{
    return asciiLower(report.extension().string()) == ".pdf";
}

} // namespace

ScoreDocuments::ScoreDocuments(const ScoreOptions &options, const std::vector<Study> &studies,
                               const InputFiles &inputs)
    : m_options(options)
{
    // One file must never hold two patients.
    if (namesOneFile(options.report) && studies.size() > 1)
        throw Error(Code::SeveralStudies, "--report FILE.pdf", studies.size());
    for (std::size_t i = 0; i < studies.size(); ++i) {
        if (!options.report.empty())
            requireNewFile(reportFile(i), options, inputs);
        if (!options.dicom.empty()) {
            for (const fs::path &file :
                 existingDicomResults(studies[i], Report().version, options.dicom))
                requireNewFile(file, options);
        }
    }
}

fs::path ScoreDocuments::reportFile(std::size_t index) const
{
    const fs::path &report = m_options.report;
    return namesOneFile(report) ? report : report / std::format("report-{:03}.pdf", index + 1);
}

void ScoreDocuments::write(StudyResult &result, std::size_t index, Decoder &decoder)
{
    if (m_options.report.empty() && m_options.dicom.empty())
        return;
    try {
        Report report{result.study, result.scored, result.assessment, result.models.card(),
                      result.models.grader->checksum()};
        readPatientDetails(report, decoder);
        const std::string pdf =
            reportPdf(report, decoder, named<Paper>(m_options.paper).value_or(localPaper()));
        if (!m_options.report.empty()) {
            writeFile(reportFile(index), pdf);
            result.reportFile = reportFile(index);
        }
        if (!m_options.dicom.empty())
            std::ranges::copy(writeDicomResults(report.study, report.version,
                                                dicomResults(report, pdf, decoder),
                                                m_options.dicom),
                              std::back_inserter(result.dicomFiles));
    } catch (const Error &error) {
        m_failures.push_back(error.reason());
    }
}

bool ScoreDocuments::finish() const
{
    for (const Reason &failure : m_failures)
        printMessage("sonograde: " + failure.text());
    return m_failures.empty();
}

} // namespace sonograde
