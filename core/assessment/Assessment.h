#pragma once

#include "core/assessment/Groups.h"
#include "core/assessment/Scoring.h"
#include "core/assessment/StudyMeasures.h"

namespace sonograde {

enum class Status : std::uint8_t { Graded, Provisional, Indeterminate, Withheld };

constexpr auto namesOf(Status)
{
    return std::to_array<std::string_view>({"graded", "provisional", "indeterminate", "withheld"});
}

struct PanelOutcome
{
    /// Exactly one of these two is set.
    std::optional<double> score;
    std::optional<Reason> excluded;
    /// It counts only because the reader said so.
    bool overruled = false;
};

/// How an infant's images decide. The boxed frames of one clip vote as one image.
struct Vote
{
    int positive = 0;
    int images = 0;
    /// Each member's mean probability over the images.
    std::vector<double> members;

    /// A tie counts as disease.
    bool disease() const { return 2 * positive >= images; }
};

struct Assessment
{
    Status status = Status::Withheld;
    /// Why it is not graded.
    std::vector<Reason> reasons;
    /// What else the reader should know.
    std::vector<Reason> notes;
    std::optional<double> score;
    /// Whether the score can be read against the card's cut-offs.
    bool calibrated = false;
    /// The likeliest.
    std::optional<Grade> grade;
    /// The grades that the evidence allows; the span of the images when indeterminate.
    std::vector<Grade> candidates;
    /// Where 95% of repeated examinations would fall, for a model whose repeatability is known.
    std::optional<Interval> band;
    std::vector<GroupScore> groups;
    std::optional<double> allViewGroups;
    /// Only where the score is calibrated.
    std::optional<Vote> vote;
    /// These two are measurements, and are given whatever the status.
    Signs signs;
    std::optional<StudyIndex> index;
    /// Files that belong to the study, or may, and could not be read.
    int unreadFiles = 0;
    /// One for each scored panel.
    std::vector<PanelOutcome> panels;
};

struct AssessedStudy
{
    ModelSet models;
    ScoredStudy scored;
    Assessment assessment;

    /// It is instant, so it runs again on each of the reader's changes that need no new scores.
    void reassess(const Study &study, const GradingChoices &choices);
};

/// The way to a result: cutPanels(), scorePanels() and assess() in turn. A cohort takes those three
/// steps apart only to batch the networks and to keep their scores.
AssessedStudy assessStudy(const Study &study, const GradingChoices &choices, const ModelSet &models,
                          FrameSource &source, const Progress &progress);

/// Applies the rules of docs/methods.md.
Assessment assess(const Study &study, const ScoredStudy &scored, const Card &card);

// For a task's rules.
/// The frames of one clip share this.
std::string acquisitionOf(const ScoredPanel &panel);
/// The scored panels that the study's score comes from.
std::vector<std::size_t> countingPanels(const ScoredStudy &scored, const Assessment &result,
                                        const Card &card);

} // namespace sonograde
