#pragma once

#include "core/assessment/Assessment.h"

namespace sonograde {

/// Who a summary is for, which decides the numbers that it may hold.
enum class Audience : std::uint8_t {
    /// Has asked for every number, even an uncalibrated score.
    Operator,
    /// A reader who has not yet graded the study, or a lecture room: only calibrated scores.
    Viewer,
    /// Would take any number for a result, so gets one only beside a grade.
    Referrer
};

/// A result in words, none of which identifies anyone. Text, window, PDF, structured report and
/// slide all show this.
struct ResultSummary
{
    /// For use beside the task's title, and standing alone.
    Phrase headline;
    Phrase finding;
    std::optional<Grade> grade;
    /// The score or the vote, and how the reader's own opinion compares.
    std::vector<Phrase> figures;
    /// The hepatorenal index and the signs, each by its name.
    std::vector<std::pair<Phrase, Phrase>> measurements;
    /// Why there is no grade, and what to do about it.
    std::vector<Phrase> reasons;
    /// What changes how the result is to be read.
    std::vector<Phrase> caveats;
    /// The small print.
    std::vector<Phrase> notes;
};

ResultSummary summarise(const ScoredStudy &scored, const Assessment &result, const Card &card,
                        Audience audience, std::optional<Grade> readersGrade = {});

/// Such as "1.42 (IQR 0.08, 3 frames)".
Phrase describe(const StudyIndex &index);
/// With its sign, and one decimal.
std::string signText(double value);

/// Such as "Grade withheld".
Phrase headlineOf(Status status);
/// With a third decimal where two would not tell the study's score from a cut-off.
std::string scoreAmong(double value, double study, const std::vector<double> &cutoffs);

} // namespace sonograde
