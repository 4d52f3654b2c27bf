#pragma once

// What a report's three kinds of DICOM object have in common. It is not for other modules.

#include "core/exchange/Tags.h"
#include "core/report/Report.h"

namespace sonograde {

struct SourceImage
{
    std::string sopClass;
    std::string instanceUid;
    std::string seriesUid;
    /// Whether a reference to it names a frame. Some scanners put clips in a class of stills.
    bool hasFrames = false;
    bool ambiguous = false;
};

class ResultContext
{
public:
    ResultContext(const Report &report, Decoder &decoder);

    const Report &report() const { return m_report; }
    /// Of the study's first image.
    const Header &header() const { return m_header; }
    /// Null for an image whose own UIDs cannot be referred to.
    const SourceImage *source(std::size_t image) const;

    /// A signed version always gets the same UIDs, so an archive that is sent it twice keeps it
    /// once. A draft gets new ones each time.
    std::string uid(std::string_view what) const;
    /// The same for the version before; empty if there was none.
    std::string previousUid(std::string_view what) const;
    /// When it was signed or made, as DICOM writes a date and time.
    const std::string &dateTime() const { return m_dateTime; }
    /// "DRAFT" or "signed", the version, and the status if there is no grade.
    std::string state() const;

    /// Files an object under the source's patient and study, in the series `kind` of its own.
    void stamp(DcmItem &data, const std::string &kind, int seriesOffset, int instance) const;

private:
    std::string seed(const Signing &signing, int version) const;

    const Report &m_report;
    Header m_header;
    std::vector<SourceImage> m_sources;
    std::string m_seed;
    std::string m_dateTime;
};

/// TID 1500, as a Comprehensive SR.
void buildStructuredReport(DcmItem &data, const ResultContext &context);

} // namespace sonograde
