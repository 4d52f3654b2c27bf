#pragma once

// The measured figures on a model's card. None comes from a patient that it was fitted on.

#include "core/anatomy/Organs.h"
#include "core/assessment/Grade.h"
#include "core/preprocess/Alteration.h"
#include "core/stats/Roc.h"

namespace sonograde {

/// How well the score finds patients of `atLeast` this grade.
struct ThresholdResult
{
    Grade atLeast = Grade::Mild;
    int positives = 0;
    double auc = 0;
    std::optional<Interval> interval;
    /// With cut-offs fitted without each patient's fold.
    std::optional<double> sensitivity;
    std::optional<double> specificity;

    static void fields(auto &self, auto &&field)
    {
        field("at_least", self.atLeast);
        field("positives", self.positives);
        field("auc", self.auc);
        field("ci", self.interval);
        field("sensitivity", self.sensitivity);
        field("specificity", self.specificity);
    }
};

/// The liver grade's accuracy among the patients who get one.
struct GradedResult
{
    int patients = 0;
    std::optional<double> exactGrade;
    std::optional<double> withinOneGrade;
    /// How often the true grade is among the candidates, and how many those are on average.
    std::optional<double> candidatesHold;
    std::optional<double> candidatesWidth;

    static void fields(auto &self, auto &&field)
    {
        field("patients", self.patients);
        field("exact_grade", self.exactGrade);
        field("within_one_grade", self.withinOneGrade);
        field("candidates_hold", self.candidatesHold);
        field("candidates_width", self.candidatesWidth);
    }
};

/// Out-of-fold scores describe single networks. Only reserved patients describe a whole ensemble.
enum class Tested : std::uint8_t {
    FoldImages,
    FoldPatients,
    ReservedImages,
    ReservedPatients,
    ReservedGraded,
};

constexpr auto namesOf(Tested)
{
    return std::to_array<std::string_view>({"out-of-fold images", "out-of-fold patients",
                                            "reserved images", "reserved patients",
                                            "reserved patients who were graded"});
}

/// The accuracy of a yes or a no.
struct BinaryResult
{
    Tested tested = Tested::FoldImages;
    int cases = 0;
    int positives = 0;
    double auc = 0;
    std::optional<Interval> interval;
    double sensitivity = 0;
    double specificity = 0;

    static void fields(auto &self, auto &&field)
    {
        field("tested", self.tested);
        field("cases", self.cases);
        field("positives", self.positives);
        field("auc", self.auc);
        field("ci", self.interval);
        field("sensitivity", self.sensitivity);
        field("specificity", self.specificity);
    }
};

/// How many studies were given a negative, of those with the disease and of those without.
struct RuleOutResult
{
    Tested tested = Tested::FoldPatients;
    int diseased = 0;
    int diseasedNegative = 0;
    int others = 0;
    int othersNegative = 0;

    static void fields(auto &self, auto &&field)
    {
        field("tested", self.tested);
        field("diseased", self.diseased);
        field("diseased_negative", self.diseasedNegative);
        field("others", self.others);
        field("others_negative", self.othersNegative);
    }
};

/// What one change to the pictures does to their scores.
struct Steadiness
{
    Alteration change = Alteration::None;
    int images = 0;
    /// The size of the score's movement: its median, and what 95% stay within.
    double median = 0;
    double most = 0;
    /// The share that lies inside a domain fitted without their patient.
    double inDomain = 0;

    static void fields(auto &self, auto &&field)
    {
        field("change", self.change);
        field("images", self.images);
        field("median_shift", self.median);
        field("shift_95", self.most);
        field("in_domain", self.inDomain);
    }
};

/// How well an anatomy model outlines one organ, among the images that have it.
struct OutlineResult
{
    Organ organ{};
    int images = 0;
    double dice = 0;

    static void fields(auto &self, auto &&field)
    {
        field("organ", self.organ);
        field("images", self.images);
        field("dice", self.dice);
    }
};

struct CardFigures
{
    // The liver's, by patient and out of fold.
    std::vector<ThresholdResult> thresholds;
    std::optional<double> spearmanWithFat;
    /// For viewpoints, by image.
    std::optional<double> exactGrade;
    std::optional<double> withinOneGrade;
    std::optional<GradedResult> graded;

    std::vector<BinaryResult> binary;
    std::vector<RuleOutResult> ruleOut;
    std::vector<Steadiness> steadiness;
    std::vector<OutlineResult> outlines;

    static void fields(auto &self, auto &&field)
    {
        field("thresholds", self.thresholds);
        field("spearman_with_fat", self.spearmanWithFat);
        field("exact_grade", self.exactGrade);
        field("within_one_grade", self.withinOneGrade);
        field("graded", self.graded);
        field("binary", self.binary);
        field("rule_out", self.ruleOut);
        field("steadiness", self.steadiness);
        field("outlines", self.outlines);
    }

    /// Whether AUCs were measured with intervals, and not one of those lies above a half.
    bool failsToBeatChance() const
    {
        std::vector<double> lows;
        const auto gather = [&](const auto &rows) {
            for (const auto &row : rows) {
                if (row.interval)
                    lows.push_back(row.interval->low);
            }
        };
        gather(thresholds);
        gather(binary);
        return !lows.empty() && std::ranges::max(lows) <= 0.5;
    }
};

} // namespace sonograde
