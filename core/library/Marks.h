#pragma once

// Everything that a reader has said about a study. It outlasts any scoring and any model.

#include "core/assessment/Scoring.h"
#include "core/library/Measurement.h"

#include <map>

namespace sonograde {

constexpr auto namesOf(Choice)
{
    return std::to_array<std::string_view>({"automatic", "exclude", "include"});
}

/// An image by its position in the study, which never changes; a frame; and a beam, from the left.
struct Place
{
    static constexpr int allFrames = -1;

    int image = 0;
    int frame = allFrames;
    int side = 0;

    Place wholeClip() const { return {image, allFrames, side}; }

    static void fields(auto &self, auto &&field)
    {
        field("image", self.image);
        field("frame", self.frame);
        field("side", self.side);
    }
    auto operator<=>(const Place &) const = default;
};

inline Place placeOf(const ScoredPanel &panel)
{
    return {static_cast<int>(panel.image), panel.frame, panel.panel};
}

/// What the networks are shown depends on these.
struct ScoringChoices
{
    Task task = Task::Liver;
    /// By frame. An empty one takes away the box that a file came with.
    std::map<Place, std::optional<Box>> boxes;
    std::map<int, Correction> corrections;

    bool operator==(const ScoringChoices &) const = default;
};

/// The result depends on these.
struct GradingChoices : ScoringChoices
{
    /// For whole clips.
    std::map<Place, View> views;
    /// For whole clips, and for single frames, which come first.
    std::map<Place, Choice> liverChoices;
    std::map<Place, Choice> boxChoices;
    Circumstances circumstances;

    std::map<Place, Choice> &choices() { return task == Task::Liver ? liverChoices : boxChoices; }
    Choice choiceAt(Place place) const;
    bool operator==(const GradingChoices &) const = default;
};

/// The reader's own grade, or their call on biliary atresia.
struct Opinion
{
    Grade grade = Grade::None;
    /// A model's answer had been on screen, so this cannot calibrate or test one.
    bool afterModel = false;

    static void fields(auto &self, auto &&field)
    {
        field("grade", self.grade);
        field("after_model", self.afterModel);
    }
    bool operator==(const Opinion &) const = default;
};

/// What other tests found.
struct ReferenceValues
{
    std::optional<double> histologyPercent;
    /// For a biopsy that was reported without a percentage.
    std::optional<Grade> histologyGrade;
    std::optional<double> pdffPercent;
    /// In decibels a metre.
    std::optional<double> cap;
    std::optional<bool> biliaryAtresia;

    std::optional<Grade> biopsyGrade() const
    {
        return histologyPercent ? gradeOf(*histologyPercent, histologyCutoffs) : histologyGrade;
    }
    bool operator==(const ReferenceValues &) const = default;
};

struct Marks : GradingChoices
{
    // By frame.
    std::map<Place, std::vector<Caliper>> calipers;
    std::map<Place, RegionPair> regions;

    std::optional<Opinion> grade;
    std::optional<Opinion> call;
    ReferenceValues reference;
    std::string conclusion;
    std::string note;
    bool reviewed = false;
    /// The reader has said that a folder's pictures are of one patient.
    bool folderConfirmed = false;
    /// Views that were given beside a model's proposal.
    std::map<Place, bool> viewsAfterModel;
    /// Images in which identifying text lies over the scan.
    std::map<int, bool> textOverScan;

    const std::optional<Opinion> &opinion() const { return task == Task::Liver ? grade : call; }
    /// What was measured on such a frame is kept, but not reported.
    bool excludes(Place frame) const;
    /// The mean over the frames that have one.
    std::optional<double> hepatorenalIndex() const;
    /// Only what is said of one image, as if that were a study's first.
    Marks ofImage(int image) const;

    /// Each of these is stored apart, and so is each entry of a map. Two readers who change
    /// different things at once therefore both keep theirs.
    static void fields(auto &self, auto &&field)
    {
        field("task", self.task);
        field("boxes", self.boxes);
        field("corrections", self.corrections);
        field("views", self.views);
        field("liver_choices", self.liverChoices);
        field("box_choices", self.boxChoices);
        field("gallbladder_not_seen", self.circumstances.gallbladderNotSeen);
        field("recently_fed", self.circumstances.recentlyFed);
        field("calipers", self.calipers);
        field("regions", self.regions);
        field("grade", self.grade);
        field("call", self.call);
        field("histology_percent", self.reference.histologyPercent);
        field("histology_grade", self.reference.histologyGrade);
        field("pdff_percent", self.reference.pdffPercent);
        field("cap", self.reference.cap);
        field("biliary_atresia", self.reference.biliaryAtresia);
        field("conclusion", self.conclusion);
        field("note", self.note);
        field("reviewed", self.reviewed);
        field("folder_confirmed", self.folderConfirmed);
        field("views_after_model", self.viewsAfterModel);
        field("text_over_scan", self.textOverScan);
    }
    bool operator==(const Marks &) const = default;
};

/// JSON values, by the name of their field and, for a map, the JSON of their key. What is as it
/// starts has no row.
using MarkRows = std::map<std::pair<std::string, std::string>, std::string>;

MarkRows rowsOf(const Marks &marks);
Marks marksFrom(const MarkRows &rows);
/// `marks` with whatever differs between `before` and `after` changed, and nothing else.
Marks withChange(const Marks &marks, const Marks &before, const Marks &after);

} // namespace sonograde
