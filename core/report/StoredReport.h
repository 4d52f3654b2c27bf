#pragma once

#include "core/library/Case.h"
#include "core/library/Signatures.h"
#include "core/report/DicomResults.h"

namespace sonograde {

/// The report of a study in the library. If it says what the latest signed version said, it is that
/// version; otherwise it is a draft of the next. It is a value, and may be used on any thread.
class StoredReport
{
public:
    /// Lays a report out as a PDF, which takes the window's libraries.
    using Renderer = std::function<std::string(const Report &, Decoder &)>;

    /// `open` must be scored, and its changes stored.
    StoredReport(const Library &library, const Case &open);

    const Report &report() const { return m_report; }
    /// Oldest first.
    const std::vector<Signature> &signatures() const { return m_signatures; }
    /// With the patient's details from the files.
    Report complete(Decoder &decoder) const;

    // Of a signed version, these give only what was stored when it was signed.
    std::string pdf(const Renderer &render, Decoder &decoder) const;
    DicomObjects dicom(const Renderer &render, Decoder &decoder) const;

    /// Signs the draft and stores it. Throws StudyChanged if the study is no longer as it was.
    void sign(const std::string &signer, const Renderer &render, Decoder &decoder,
              const Progress &progress);

private:
    void findVersion();

    std::filesystem::path m_library;
    StudyId m_study;
    Report m_report;
    /// What signing now would cover.
    Signature m_blank;
    std::vector<Signature> m_signatures;
};

struct ReportFiles
{
    int version = 0;
    bool isSigned = false;
    std::string pdf;
    DicomObjects dicom;
};

/// The signed `version`. With 0, the latest if it still covers the stored result, or else a draft,
/// for which the study is scored as the window would score it.
ReportFiles reportFilesOf(Library &library, Case &open, int version, bool withDicom,
                          const StoredReport::Renderer &render, Decoder &decoder);

} // namespace sonograde
