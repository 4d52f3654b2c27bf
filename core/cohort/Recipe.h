#pragma once

#include "core/assessment/Card.h"
#include "core/base/Progress.h"
#include "core/nn/Network.h"
#include "core/training/Plan.h"

namespace sonograde {

/// Youden takes the best threshold at each boundary. Ordinal takes them all from one
/// proportional-odds curve, which is steadier when a grade has few patients.
enum class CutoffRule : std::uint8_t { Youden, Ordinal };

constexpr auto namesOf(CutoffRule)
{
    return std::to_array<std::string_view>({"youden", "ordinal"});
}

/// How out-of-fold scores become a card's cut-offs.
struct Thresholds
{
    CutoffRule grades = CutoffRule::Youden;
    /// For a yes or a no, the specificity by image to set the threshold at. Without it, 0.5.
    std::optional<double> specificity;

    static void fields(auto &self, auto &&field)
    {
        field("grades", self.grades);
        field("specificity", self.specificity);
    }
};

struct DomainSettings
{
    Space space = Space::Head;
    /// The directions in which the training images may vary freely.
    int axes = 24;
    /// It reaches this many times as far as 95% of unseen patients' images do.
    double margin = 1.2;

    static void fields(auto &self, auto &&field)
    {
        field("space", self.space);
        field("axes", self.axes);
        field("margin", self.margin);
    }
};

/// How to make a model, whatever the cohort.
struct Recipe
{
    std::string name;
    std::string description;
    Purpose purpose;
    int minimumAge = 18;
    std::optional<int> maximumAgeDays;
    /// `imagenet` for the architecture's own weights, a Hugging Face repository, a safetensors
    /// file, a folder of weights, or a Sonograde model. Empty starts from random weights.
    std::string pretrained;
    PreprocessSettings preprocessing;
    OutlineUse outlines;
    /// The anatomy model that the signs are measured with. If it is a job's folder, each patient
    /// gets the network that was trained without them.
    std::string anatomy = "anatomy";
    NetworkSpec network;
    /// For a mixed ensemble, the architectures that its members take in turn.
    std::vector<Architecture> backbones;
    Plan training;
    /// A column, such as a hospital's or a data source's, whose values each stay within one fold.
    std::string splitBy;
    /// Training is refused with fewer patients than this of any class.
    int fewestOfEachClass = 0;
    Thresholds thresholds;
    DomainSettings domain;
    /// Stores only the head, and takes the frozen backbone from the bundled model `pretrained`.
    bool shareBackbone = false;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("description", self.description);
        field("task", self.purpose);
        field("minimum_age", self.minimumAge);
        field("maximum_age_days", self.maximumAgeDays);
        field("pretrained", self.pretrained);
        field("preprocessing", self.preprocessing);
        field("outlines", self.outlines);
        field("anatomy", self.anatomy);
        field("network", self.network);
        field("backbones", self.backbones);
        field("training", self.training);
        field("split_by", self.splitBy);
        field("fewest_of_each_class", self.fewestOfEachClass);
        field("thresholds", self.thresholds);
        field("domain", self.domain);
        field("share_backbone", self.shareBackbone);
    }
};

/// Loads a built-in recipe or a file. Each change is `KEY=VALUE`, with dots in the key and JSON or
/// plain text as the value: `training.tuning.epochs=20`.
Recipe loadRecipe(const std::string &nameOrFile, const std::vector<std::string> &changes = {});

/// The same changes and checks, for a recipe that is already in hand.
Recipe changedRecipe(const Recipe &original, const std::vector<std::string> &changes);

/// One for each of the recipe's backbones.
std::vector<NetworkSpec> specsOf(const Recipe &recipe);

/// The images that shaped the starting backbones, where those are a Sonograde model's. What only
/// its head saw does not count, since no head is kept.
TrainingImages learntBeforehand(const Recipe &recipe);

/// Each of the recipe's backbones with its starting weights, downloaded if need be.
std::vector<StoredNetwork> findBackbones(const Recipe &recipe, const Progress &progress);

} // namespace sonograde
