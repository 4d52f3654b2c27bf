#pragma once

// The three forms of `score`'s result: JSON, a table file, and text.

#include "core/assessment/Assessment.h"
#include "core/base/Json.h"
#include "core/tables/Table.h"

namespace sonograde {

struct StudyResult : AssessedStudy
{
    const Study &study;
    /// For each panel, the picture that shows its attention, if one was written.
    std::vector<std::optional<std::string>> attentionFiles;
    /// What `--report` and `--dicom` wrote.
    std::optional<std::string> reportFile;
    std::vector<std::string> dicomFiles;
};

Json jsonOf(const StudyResult &result);
Table emptyScoreTable();
void addRows(Table &table, const StudyResult &result);
void print(const StudyResult &result);

} // namespace sonograde
