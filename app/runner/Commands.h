#pragma once

// Each command is a struct of its options and a function. main.cpp alone knows their spelling.

#include "app/runner/Console.h"
#include "core/imaging/Import.h"

namespace sonograde {

struct CommonOptions
{
    bool json = false;
    bool force = false;
};

struct InputOptions
{
    std::vector<std::filesystem::path> paths;
    bool each = false;
};

struct ScoreOptions : CommonOptions, InputOptions
{
    std::string model;
    std::string view;
    std::filesystem::path csv;
    std::filesystem::path attention;
};

struct InspectOptions : CommonOptions, InputOptions
{
};

struct ConvertOptions : CommonOptions
{
    std::filesystem::path file;
    std::filesystem::path out;
};

struct PreprocessOptions : CommonOptions, InputOptions
{
    std::filesystem::path out;
    bool steps = false;
    std::string method = "refined";
    int size = 256;
};

struct TrainOptions : CommonOptions
{
    std::string recipe;
    std::filesystem::path manifest;
    std::filesystem::path out;
    std::filesystem::path notes;
    std::optional<int> folds;
    std::optional<int> fold;
    std::vector<std::string> changes;
    std::string device = "auto";
    bool resume = false;
};

struct PredictOptions : CommonOptions
{
    std::string model = "liver";
    std::filesystem::path manifest;
    std::filesystem::path out;
};

struct ModelsOptions : CommonOptions
{
    std::vector<std::string> models;
};

struct SamplesOptions : CommonOptions
{
    std::filesystem::path out;
    int patients = 40;
    int seed = 1;
};

ExitStatus score(const ScoreOptions &options);
ExitStatus inspect(const InspectOptions &options);
ExitStatus convert(const ConvertOptions &options);
ExitStatus preprocess(const PreprocessOptions &options);
ExitStatus train(const TrainOptions &options);
ExitStatus predict(const PredictOptions &options);
ExitStatus models(const ModelsOptions &options);
ExitStatus demoSamples(const SamplesOptions &options);
ExitStatus cohortSamples(const SamplesOptions &options);

struct Card;
void printCard(const Card &card);

} // namespace sonograde
