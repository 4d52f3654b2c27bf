#pragma once

#include "core/cohort/Rows.h"
#include "core/cohort/StudyVerdicts.h"

namespace sonograde {

/// All that a table of scores needs to know of one row.
struct ScoredRow
{
    std::size_t index = 0;
    std::vector<RowPanel> panels;
    /// Why some or all of it could not be read.
    std::optional<Reason> unread;
    bool trainedOn = false;
    /// Whether the strongest attention lies in the reader's box, and how often it would by chance.
    std::optional<std::pair<bool, double>> peak;
};

/// Keeps scored batches in a folder, where a later run or another process finds them. A batch is
/// known by its files' sizes and times as well, so one whose images have changed is scored again.
class ScoreMemory
{
public:
    /// `question` is whatever else the scores depend on. With no folder, nothing is kept.
    ScoreMemory(std::filesystem::path folder, const Manifest &manifest, std::string question);

    /// What was kept for this batch, or else what `score` gives, which is then kept.
    std::vector<ScoredRow> recall(const Batch &batch,
                                  const std::function<std::vector<ScoredRow>()> &score) const;

private:
    std::filesystem::path fileOf(const Batch &batch) const;

    std::filesystem::path m_folder;
    const Manifest &m_manifest;
    std::string m_question;
};

/// Deletes what a ScoreMemory kept, and then the folder if nothing else is in it.
void forgetScores(const std::filesystem::path &folder);

} // namespace sonograde
