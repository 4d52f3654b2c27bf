#pragma once

// Each command is a struct of its options and a function. The grammar files alone know
// their spelling.

#include "app/runner/Console.h"
#include "core/base/Part.h"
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
    std::string task;
    std::string model;
    std::filesystem::path csv;
    std::filesystem::path attention;
    /// A PDF, or a folder for one of each study.
    std::filesystem::path report;
    std::string paper;
    std::filesystem::path dicom;
    bool overrule = false;

    std::string view;
    std::string gate;
    std::string viewModel;
    bool confirmViews = false;

    /// Empty, or x, y, width and height.
    std::vector<int> box;
    std::filesystem::path boxes;
    bool cropped = false;
    std::vector<int> frames;
    bool notSeen = false;
    bool fed = false;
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

/// Of every command that runs as a job.
struct JobOptions : CommonOptions
{
    std::filesystem::path manifest;
    std::filesystem::path out;
    std::filesystem::path notes;
    std::string device = "auto";
    bool resume = false;
    bool background = false;
    bool queue = false;
    bool skipMissing = false;
    /// The whole command line, to run it again with.
    std::vector<std::string> arguments;
};

struct RecipeOptions : JobOptions
{
    std::string recipe;
    std::optional<int> folds;
    std::vector<std::string> changes;
    std::optional<Part> part;
};

struct TrainOptions : RecipeOptions
{
    std::optional<int> fold;
    bool check = false;
};

struct CompareOptions : RecipeOptions
{
    std::vector<std::string> backbones;
    std::vector<std::string> schemes{"5-fold", "3-fold", "10-fold", "single", "5-all", "10-all"};
    bool mixed = false;
    std::filesystem::path test;
};

struct TransferOptions : RecipeOptions
{
    std::string by;
};

struct CalibrateOptions : JobOptions
{
    std::string model = "liver";
};

struct JobsOptions : CommonOptions
{
    std::string job;
    bool wait = false;
};

struct PredictOptions : CommonOptions
{
    std::string model = "liver";
    std::string gate;
    std::filesystem::path manifest;
    std::filesystem::path out;
    bool cropped = false;
    std::optional<Part> part;
};

struct FilterOptions : CommonOptions
{
    std::string model = "qualifying";
    std::filesystem::path manifest;
    std::filesystem::path out;
};

/// What to evaluate is said in a question, which core/evaluation defines.
template <typename Question>
struct EvaluateOptions : CommonOptions
{
    std::filesystem::path table;
    std::filesystem::path out;
    Question question;
};

struct RocQuestion;
struct AgreementQuestion;
struct LiverQuestion;
struct GallbladderQuestion;

struct ModelsOptions : CommonOptions
{
    std::vector<std::string> models;
};

struct SamplesOptions : CommonOptions
{
    std::filesystem::path out;
    int patients = 40;
    int seed = 1;
    std::string task = "liver";
    std::vector<std::string> scanners{"a"};
};

struct PublicCohortOptions : CommonOptions
{
    /// Empty for both.
    std::string cohort;
    std::filesystem::path out;
    std::filesystem::path from;
    std::string checksum;
};

ExitStatus score(const ScoreOptions &options);
ExitStatus inspect(const InspectOptions &options);
ExitStatus convert(const ConvertOptions &options);
ExitStatus preprocess(const PreprocessOptions &options);
ExitStatus train(const TrainOptions &options);
ExitStatus calibrateSite(const CalibrateOptions &options);
ExitStatus validate(const CalibrateOptions &options);
ExitStatus compare(const CompareOptions &options);
ExitStatus transfer(const TransferOptions &options);
ExitStatus showJobs(const JobsOptions &options);
ExitStatus stop(const JobsOptions &options);
ExitStatus resume(const JobsOptions &options);
ExitStatus predict(const PredictOptions &options);
ExitStatus filter(const FilterOptions &options);
ExitStatus roc(const EvaluateOptions<RocQuestion> &options);
ExitStatus agreement(const EvaluateOptions<AgreementQuestion> &options);
ExitStatus repeatabilityOf(const EvaluateOptions<LiverQuestion> &options);
ExitStatus scanners(const EvaluateOptions<LiverQuestion> &options);
ExitStatus liver(const EvaluateOptions<LiverQuestion> &options);
ExitStatus gallbladder(const EvaluateOptions<GallbladderQuestion> &options);
ExitStatus readers(const EvaluateOptions<GallbladderQuestion> &options);
ExitStatus models(const ModelsOptions &options);
ExitStatus publicSamples(const PublicCohortOptions &options);
ExitStatus demoSamples(const SamplesOptions &options);
ExitStatus cohortSamples(const SamplesOptions &options);

struct Card;
void printCard(const Card &card);
struct Findings;
void printFindings(const Findings &findings);

} // namespace sonograde
