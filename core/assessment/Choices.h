#pragma once

#include "core/anatomy/Regions.h"
#include "core/assessment/Task.h"
#include "core/imaging/Study.h"

#include <map>
#include <set>

namespace sonograde {

// What a reader, a command line or a manifest says about a study, as far as its result depends on
// it.

/// Whether to use a panel.
enum class Choice : std::uint8_t { Automatic, Exclude, Include };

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

/// What the reader knows of an examination that its images do not show.
struct Circumstances
{
    bool organNotSeen = false;
    bool recentlyFed = false;

    bool operator==(const Circumstances &) const = default;
};

/// What the networks are shown depends on these.
struct ScoringChoices
{
    Task task{};
    /// By frame, or for a whole clip. An empty one takes away the box that a file came with.
    std::map<Place, std::optional<Box>> boxes;
    std::map<int, Correction> corrections;

    // The library stores neither of these.
    /// By image, the frames to score in place of a sample.
    std::map<int, std::set<int>> frames;
    /// Each image is all box.
    bool cropped = false;

    bool operator==(const ScoringChoices &) const = default;
};

/// The result depends on these.
struct GradingChoices : ScoringChoices
{
    /// For whole clips.
    std::map<Place, View> views;
    /// For whole clips, and for single frames, which come first.
    std::map<Place, Choice> beamChoices;
    std::map<Place, Choice> boxChoices;
    Circumstances circumstances;
    /// The reader's own hepatorenal regions, by frame.
    std::map<Place, RegionPair> regions;
    /// Whole clips whose automatic regions the reader has rejected.
    std::map<Place, bool> rejectedRegions;

    // The library stores neither of these.
    /// For the panels that have no choice of their own.
    Choice otherChoice = Choice::Automatic;
    bool takeProposedViews = false;
    std::map<Place, Choice> &choices() { return clinical(task).boxed ? boxChoices : beamChoices; }
    Choice choiceAt(Place place) const;
    View viewAt(Place place, const Study &study) const;
    /// What was measured on such a frame is kept, but not reported.
    bool excludes(Place frame) const;

    bool operator==(const GradingChoices &) const = default;
};

/// A frame to score, with its box if the task has boxes.
struct ChosenFrame
{
    int image = 0;
    int frame = 0;
    std::optional<Box> box;
    /// A box was laid on it, though nobody chose this frame of the clip.
    bool guessed = false;
};

/// In order. Under a task with boxes, an image that has none is listed by its middle frame.
std::vector<ChosenFrame> chooseFrames(const Study &study, const ScoringChoices &choices);
/// The study with the reader's corrections laid on its images.
Study corrected(Study study, const ScoringChoices &choices);

} // namespace sonograde
