#pragma once

#include "core/assessment/Grade.h"
#include "core/base/Progress.h"
#include "core/preprocess/Settings.h"
#include "core/training/Plan.h"

namespace sonograde {

/// How to make a model, whatever the cohort.
struct Recipe
{
    std::string name;
    std::string description;
    Task task = Task::Liver;
    int minimumAge = 18;
    /// A Hugging Face repository, a safetensors file, a folder with `model.safetensors`, or a
    /// Sonograde model. Empty starts from random weights.
    std::string pretrained;
    PreprocessSettings preprocessing;
    NetworkSpec network;
    Plan training;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("description", self.description);
        field("task", self.task);
        field("minimum_age", self.minimumAge);
        field("pretrained", self.pretrained);
        field("preprocessing", self.preprocessing);
        field("network", self.network);
        field("training", self.training);
    }
};

/// Loads a built-in recipe or a file. Each change is `KEY=VALUE`, with dots in the key and JSON or
/// plain text as the value: `training.tuning.epochs=20`.
Recipe loadRecipe(const std::string &nameOrFile, const std::vector<std::string> &changes = {});

/// The safetensors file that `pretrained` stands for, downloaded if need be.
std::filesystem::path findPretrained(const std::string &pretrained, const Progress &progress);

} // namespace sonograde
