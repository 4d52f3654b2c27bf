#pragma once

#include "core/assessment/Assessment.h"
#include "core/assessment/ResultSummary.h"
#include "core/imaging/Decoder.h"

#include <chrono>

namespace sonograde {

enum class LengthUnit : std::uint8_t { Millimetres, Pixels };

struct ReportedDistance
{
    double value = 0;
    LengthUnit unit = LengthUnit::Millimetres;
    /// The image that it was measured on, counted from 1 in the study's order.
    int image = 1;
};

struct Signing
{
    std::string name;
    std::chrono::sys_seconds time;
};

/// Everything that one version of a report says. The PDF and the DICOM results are made from this
/// alone, so they cannot disagree.
struct Report
{
    Study study;
    ScoredStudy scored;
    Assessment assessment;
    Card card;
    std::string modelChecksum;

    std::vector<ReportedDistance> distances;
    /// The reader's own, by frame.
    std::map<Place, RegionPair> regions;
    /// The reader's own grade, or call.
    std::optional<Grade> readerGrade;
    /// Each other test with its finding.
    std::vector<std::pair<Phrase, Phrase>> references;
    std::string conclusion;

    /// Without one, it is a draft.
    std::optional<Signing> signing;
    int version = 1;
    /// That of the version before, which this one replaces.
    std::optional<Signing> previousSigning;

    /// From the files, by readPatientDetails(). Dates are YYYY-MM-DD.
    std::string birthDate;
    std::string sex;
    std::string accession;
};

void readPatientDetails(Report &report, Decoder &decoder);

/// Whether its scores may appear. An uncalibrated one is no result, and a probability without a
/// verdict would be read as one.
inline bool showsScores(const Report &report)
{
    const Assessment &result = report.assessment;
    return result.calibrated && result.score && result.status != Status::Withheld
           && (report.card.task().usesViews || result.status == Status::Graded);
}

inline ResultSummary summaryOf(const Report &report)
{
    return summarise(report.scored, report.assessment, report.card, Audience::Referrer,
                     report.readerGrade);
}

/// The model's grade, if it gave one.
inline std::optional<Grade> reportedGrade(const Report &report)
{
    return report.assessment.status == Status::Graded ? report.assessment.grade : std::nullopt;
}

struct KeyImage
{
    /// Its place among the scored panels.
    std::size_t panel = 0;
    /// The whole frame in BGR, with the panel's outlines and regions, and its attention if it has a
    /// score.
    cv::Mat picture;
    /// The part of it that was judged.
    cv::Rect area;
    /// Only where the report shows scores.
    std::optional<double> score;
    bool hasAttention = false;
};

/// At most three, each of another image: the most typical of each view group, those that the model
/// grades from first. Where nothing was scored, the first that can be read.
std::vector<KeyImage> keyImages(const Report &report, FrameSource &source);

struct SignPicture
{
    Sign sign{};
    /// BGR.
    cv::Mat picture;
};

/// Where each sign was measured, in the most typical image that has it.
std::vector<SignPicture> signPictures(const Report &report);

} // namespace sonograde
