#pragma once

#include "core/cohort/Training.h"

namespace sonograde {

enum class JobKind : std::uint8_t { Train, Calibrate, Validate, Compare, Transfer };

constexpr auto namesOf(JobKind)
{
    return std::to_array<std::string_view>(
        {"train", "calibrate", "validate", "compare", "transfer"});
}

/// What a job is to do, as its folder keeps it. docs/training.md describes the options of the same
/// names. It names the user's files, so it is not among the events.
struct JobRequest
{
    static constexpr int currentFormat = 2;

    int formatVersion = currentFormat;
    JobKind kind = JobKind::Train;
    /// What relative paths start from.
    std::string workingFolder;
    std::string manifest;
    std::string notes;
    Device device = Device::Auto;
    bool skipMissing = false;
    bool queue = false;
    /// For calibrating and validating.
    std::string model;
    // For the other kinds.
    std::string recipe;
    std::vector<std::string> changes;
    std::optional<int> fold;
    // For the experiments.
    std::vector<std::string> backbones;
    std::vector<std::string> schemes;
    bool mixed = false;
    std::string test;
    std::string by;

    static void fields(auto &self, auto &&field)
    {
        field("format_version", self.formatVersion);
        field("kind", self.kind);
        field("working_folder", self.workingFolder);
        field("manifest", self.manifest);
        field("notes", self.notes);
        field("device", self.device);
        field("skip_missing", self.skipMissing);
        field("queue", self.queue);
        field("model", self.model);
        field("recipe", self.recipe);
        field("changes", self.changes);
        field("fold", self.fold);
        field("backbones", self.backbones);
        field("schemes", self.schemes);
        field("mixed", self.mixed);
        field("test", self.test);
        field("by", self.by);
    }
};

/// Also reads format 1, which held a command line.
JobRequest readJobRequest(const std::filesystem::path &file);
/// With its recipe and notes loaded.
TrainingRequest trainingOf(const JobRequest &job, const std::filesystem::path &folder, Start start);

} // namespace sonograde
