#pragma once

#include "core/assessment/CardFigures.h"
#include "core/assessment/Task.h"
#include "core/assessment/TrainingImages.h"
#include "core/imaging/View.h"
#include "core/nn/NetworkSpec.h"
#include "core/preprocess/Settings.h"

namespace sonograde {

/// A file in the model's folder.
struct StoredFile
{
    std::string file;
    std::string sha256;

    static void fields(auto &self, auto &&field)
    {
        field("file", self.file);
        field("sha256", self.sha256);
    }
};

/// One network of a model.
struct Member : StoredFile
{
    /// Where it differs from the card's.
    std::optional<NetworkSpec> network;

    static void fields(auto &self, auto &&field)
    {
        StoredFile::fields(self, field);
        field("network", self.network);
    }
};

/// A bundled model whose backbone stands in for one that is not stored again.
struct SharedBackbone
{
    std::string model;
    /// Of the backbone's tensors alone, so that model can get a new head.
    std::string sha256;

    static void fields(auto &self, auto &&field)
    {
        field("model", self.model);
        field("sha256", self.sha256);
    }
};

/// Which of a network's features describe its domain: those that its head reads, or the means of
/// every stage, to which Beam adds their means over the beam alone.
enum class Space : std::uint8_t { Head, Stages, Beam };

constexpr auto namesOf(Space)
{
    return std::to_array<std::string_view>({"head", "stages", "beam"});
}

/// The cases that a model may grade.
struct Domain
{
    /// In years.
    int minimumAge = 0;
    std::optional<int> maximumAgeDays;
    std::vector<ViewGroup> groups;
    /// For each group that counts towards a grade.
    int acquisitions = 1;
    /// The distribution of the training images' features, and how far from it an image may lie.
    StoredFile features;
    double distanceLimit = 0;
    Space space = Space::Head;

    static void fields(auto &self, auto &&field)
    {
        field("minimum_age", self.minimumAge);
        field("maximum_age_days", self.maximumAgeDays);
        field("groups", self.groups);
        field("acquisitions", self.acquisitions);
        field("features", self.features);
        field("distance_limit", self.distanceLimit);
        field("space", self.space);
    }
};

/// What only the person who trains a model can say about it.
struct Notes
{
    std::string description;
    std::string data;
    std::string credit;
    /// How this recipe was chosen, and from how many.
    std::string selection;
    std::vector<std::string> limits;

    static void fields(auto &self, auto &&field)
    {
        field("description", self.description);
        field("data", self.data);
        field("credit", self.credit);
        field("selection", self.selection);
        field("limits", self.limits);
    }
};

struct TrainingData
{
    int patients = 0;
    int images = 0;
    std::vector<int> patientsByGrade;
    std::vector<std::string> scanners;
    std::string pretrained;
    int folds = 0;
    /// Kept from every network, and not counted above.
    int reservedPatients = 0;

    static void fields(auto &self, auto &&field)
    {
        field("patients", self.patients);
        field("images", self.images);
        field("patients_by_grade", self.patientsByGrade);
        field("scanners", self.scanners);
        field("pretrained", self.pretrained);
        field("folds", self.folds);
        field("reserved_patients", self.reservedPatients);
    }
};

/// What a model takes from the outlines of an anatomy model.
struct OutlineUse
{
    /// For a grader, the signs' share of an image's score. The rest is the networks'.
    double signsShare = 0;
    /// For a gate, the share of the beam that must be liver.
    double leastLiver = 0;
    /// A viewpoint model then proposes view groups, and LKC just where a kidney is outlined.
    bool proposesGroups = false;

    static void fields(auto &self, auto &&field)
    {
        field("signs_share", self.signsShare);
        field("least_liver", self.leastLiver);
        field("proposes_groups", self.proposesGroups);
    }

    void validate() const
    {
        requireSetting(signsShare >= 0 && signsShare <= 1, "outlines.signs_share",
                       TEXT("Cause", "from 0 to 1"));
        requireSetting(leastLiver >= 0 && leastLiver <= 1, "outlines.least_liver",
                       TEXT("Cause", "from 0 to 1"));
    }
};

/// Everything about a model but its numbers in bulk.
struct Card
{
    static constexpr auto fileName = "model.json";
    static constexpr int currentFormat = 2;

    int formatVersion = currentFormat;
    std::string name;
    Purpose purpose;
    /// Trained on simulated images, and so never to be used on real ones.
    bool simulated = false;
    Notes notes;
    NetworkSpec network;
    PreprocessSettings preprocessing;
    OutlineUse outlines;
    std::vector<Member> members;
    std::optional<SharedBackbone> sharedBackbone;
    /// The scores at which mild, moderate and severe start, or a "yes" does. Empty if they could
    /// not be fitted.
    std::vector<double> cutoffs;
    /// Every grade within this of a study's score is a candidate. Cards of format 1 have none.
    std::optional<double> candidateReach;
    /// A negative needs the patient's mean probability to be below this. Cards of format 1 have
    /// none, and give no negative.
    std::optional<double> ruleOutBelow;
    /// The deviation of scores between acquisitions of one view group, if it was ever measured.
    std::optional<double> repeatability;
    /// The attention that is drawn at full strength, the same for every image.
    double attentionScale = 1;
    Domain domain;
    TrainingData training;
    CardFigures results;
    /// From a file of its own, once the model is loaded.
    std::shared_ptr<const TrainingImages> seen;

    static void fields(auto &self, auto &&field)
    {
        field("format_version", self.formatVersion);
        field("name", self.name);
        field("task", self.purpose);
        field("simulated", self.simulated);
        field("notes", self.notes);
        field("network", self.network);
        field("preprocessing", self.preprocessing);
        field("outlines", self.outlines);
        field("members", self.members);
        field("shared_backbone", self.sharedBackbone);
        field("cutoffs", self.cutoffs);
        field("candidate_reach", self.candidateReach);
        field("rule_out_below", self.ruleOutBelow);
        field("repeatability_sd", self.repeatability);
        field("attention_scale", self.attentionScale);
        field("domain", self.domain);
        field("training", self.training);
        field("results", self.results);
    }

    const NetworkSpec &specOf(const Member &member) const
    {
        return member.network ? *member.network : network;
    }
    /// For a grader.
    const ClinicalTask &task() const { return clinical(purpose.task); }
    bool covers(ViewGroup group) const { return std::ranges::count(domain.groups, group) > 0; }
};

} // namespace sonograde
