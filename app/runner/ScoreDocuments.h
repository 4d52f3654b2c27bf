#pragma once

#include "app/runner/Commands.h"
#include "app/runner/ScoreReport.h"
#include "core/files/InputFiles.h"

namespace sonograde {

/// What `score` writes for `--report` and `--dicom`.
class ScoreDocuments
{
public:
    /// Throws, before any study is scored, if they could not be written.
    ScoreDocuments(const ScoreOptions &options, const std::vector<Study> &studies,
                   const InputFiles &inputs);

    /// Of the study at `index`. A failure costs only that study's documents.
    void write(StudyResult &result, std::size_t index, Decoder &decoder);
    /// Names what could not be written. True if there was nothing.
    bool finish() const;

private:
    std::filesystem::path reportFile(std::size_t index) const;

    const ScoreOptions &m_options;
    std::vector<Reason> m_failures;
};

} // namespace sonograde
