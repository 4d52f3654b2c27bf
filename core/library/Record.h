#pragma once

// What the library holds about a study.

#include "core/assessment/Assessment.h"
#include "core/library/Marks.h"

namespace sonograde {

/// Counted from 1, and never used again.
using StudyId = std::int64_t;

/// An assessment in brief, with the model that made it.
struct StoredResult
{
    Task task{};
    std::string model;
    std::string checksum;
    Status status = Status::Withheld;
    std::optional<double> score;
    bool calibrated = false;
    std::optional<Grade> grade;
    std::vector<Grade> candidates;
    /// How far 95% of repeated examinations would lie from the score.
    std::optional<double> reach;
    /// The checksum of all the models behind it, the gate included. Empty if that was not recorded.
    std::string models;
    /// The study's hepatorenal index, and its combined signs.
    std::optional<double> index;
    std::optional<double> signs;

    /// Whether a reader would be told the same status and grades.
    bool agreesWith(const StoredResult &other) const
    {
        return status == other.status && grade == other.grade && candidates == other.candidates;
    }
    /// What is signed or presented, as one line to store and compare: those, and the score.
    std::string outcome() const;

    static void fields(auto &self, auto &&field)
    {
        field("task", self.task);
        field("model", self.model);
        field("checksum", self.checksum);
        field("status", self.status);
        field("score", self.score);
        field("calibrated", self.calibrated);
        field("grade", self.grade);
        field("candidates", self.candidates);
        field("repeatability", self.reach);
        field("hepatorenal_index", self.index);
        field("signs", self.signs);
    }
    bool operator==(const StoredResult &) const = default;
};

enum class ReviewState : std::uint8_t { New, Started, Reviewed };

constexpr auto namesOf(ReviewState)
{
    return std::to_array<std::string_view>({"new", "started", "reviewed"});
}

/// A line of the list of studies.
struct Entry
{
    StudyId id = 0;
    Identity identity;
    /// For plain pictures, the name of the folder or file that they came from.
    std::string source;
    std::string scanner;
    int images = 0;
    bool simulated = false;
    ReviewState state = ReviewState::New;
    /// A model's answer has been shown, or a calibrated one listed.
    bool modelSeen = false;
    /// When its import began, in milliseconds since 1970.
    std::int64_t imported = 0;
    /// It is in the bin.
    bool removed = false;
    /// For the images and the marks as they are now.
    std::optional<StoredResult> result;
};

struct Record : Entry
{
    /// Its images' locations are the library's copies.
    Study study;
    /// Where each image was imported from.
    std::vector<std::string> origins;
    Marks marks;
};

} // namespace sonograde
