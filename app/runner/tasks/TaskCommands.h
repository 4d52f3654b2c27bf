#pragma once

#include "app/runner/Commands.h"

namespace sonograde {

// The commands that belong to one task or another: the papers' evaluations, and the sample data.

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

ExitStatus roc(const EvaluateOptions<RocQuestion> &options);
ExitStatus agreement(const EvaluateOptions<AgreementQuestion> &options);
ExitStatus repeatabilityOf(const EvaluateOptions<LiverQuestion> &options);
ExitStatus scanners(const EvaluateOptions<LiverQuestion> &options);
ExitStatus liver(const EvaluateOptions<LiverQuestion> &options);
ExitStatus gallbladder(const EvaluateOptions<GallbladderQuestion> &options);
ExitStatus readers(const EvaluateOptions<GallbladderQuestion> &options);
ExitStatus publicSamples(const PublicCohortOptions &options);
ExitStatus demoSamples(const SamplesOptions &options);
ExitStatus cohortSamples(const SamplesOptions &options);

struct Findings;
void printFindings(const Findings &findings);

} // namespace sonograde
