#pragma once

// Everything that a reader has said about a study. It outlasts any scoring and any model.

#include "core/assessment/Scoring.h"
#include "core/labels/Labels.h"
#include "core/library/Measurement.h"

#include <map>

namespace sonograde {

/// The reader's own answer to a task.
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

struct Marks : GradingChoices
{
    // By frame.
    std::map<Place, std::vector<Caliper>> calipers;

    /// By task.
    std::vector<std::optional<Opinion>> opinions = decltype(opinions)(allTasks().size());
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
    /// The areas of an image that are blanked, in all its frames, wherever it must name nobody.
    std::map<int, std::vector<Box>> blanks;

    /// Under the present task.
    std::optional<Opinion> &opinion() { return opinions.at(static_cast<std::size_t>(task)); }
    const std::optional<Opinion> &opinion() const
    {
        return opinions.at(static_cast<std::size_t>(task));
    }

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
        field("liver_choices", self.beamChoices);
        field("box_choices", self.boxChoices);
        field("gallbladder_not_seen", self.circumstances.organNotSeen);
        field("recently_fed", self.circumstances.recentlyFed);
        field("calipers", self.calipers);
        field("regions", self.regions);
        field("rejected_regions", self.rejectedRegions);
        for (const Task each : allTasks())
            field(clinical(each).opinionMark, self.opinions.at(static_cast<std::size_t>(each)));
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
        field("blanks", self.blanks);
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
