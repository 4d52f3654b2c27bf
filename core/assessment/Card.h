#pragma once

#include "core/assessment/Grade.h"
#include "core/imaging/View.h"
#include "core/nn/NetworkSpec.h"
#include "core/preprocess/Settings.h"
#include "core/stats/Roc.h"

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

/// The cases that a model may grade.
struct Domain
{
    int minimumAge = 0;
    std::vector<ViewGroup> groups;
    /// For each group that counts towards a grade.
    int acquisitions = 1;
    /// The distribution of the training images' features, and how far from it an image may lie.
    StoredFile features;
    double distanceLimit = 0;

    static void fields(auto &self, auto &&field)
    {
        field("minimum_age", self.minimumAge);
        field("groups", self.groups);
        field("acquisitions", self.acquisitions);
        field("features", self.features);
        field("distance_limit", self.distanceLimit);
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

    static void fields(auto &self, auto &&field)
    {
        field("patients", self.patients);
        field("images", self.images);
        field("patients_by_grade", self.patientsByGrade);
        field("scanners", self.scanners);
        field("pretrained", self.pretrained);
        field("folds", self.folds);
    }
};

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

/// By patient, out of fold.
struct Results
{
    std::vector<ThresholdResult> thresholds;
    std::optional<double> spearmanWithFat;
    std::optional<double> exactGrade;
    std::optional<double> withinOneGrade;

    static void fields(auto &self, auto &&field)
    {
        field("thresholds", self.thresholds);
        field("spearman_with_fat", self.spearmanWithFat);
        field("exact_grade", self.exactGrade);
        field("within_one_grade", self.withinOneGrade);
    }
};

/// `model.json`: everything about a model but its numbers in bulk.
struct Card
{
    static constexpr int currentFormat = 1;

    int formatVersion = currentFormat;
    std::string name;
    Task task = Task::Liver;
    /// Trained on simulated images, and so never to be used on real ones.
    bool simulated = false;
    Notes notes;
    NetworkSpec network;
    PreprocessSettings preprocessing;
    std::vector<StoredFile> members;
    /// The scores at which mild, moderate and severe start. Empty if they could not be fitted.
    std::vector<double> cutoffs;
    /// The deviation of scores between acquisitions of one view group, if it was ever measured.
    std::optional<double> repeatability;
    /// The attention that is drawn at full strength, the same for every image.
    double attentionScale = 1;
    Domain domain;
    TrainingData training;
    Results results;

    static void fields(auto &self, auto &&field)
    {
        field("format_version", self.formatVersion);
        field("name", self.name);
        field("task", self.task);
        field("simulated", self.simulated);
        field("notes", self.notes);
        field("network", self.network);
        field("preprocessing", self.preprocessing);
        field("members", self.members);
        field("cutoffs", self.cutoffs);
        field("repeatability_sd", self.repeatability);
        field("attention_scale", self.attentionScale);
        field("domain", self.domain);
        field("training", self.training);
        field("results", self.results);
    }

    bool covers(ViewGroup group) const { return std::ranges::count(domain.groups, group) > 0; }
};

} // namespace sonograde
