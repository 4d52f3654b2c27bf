#pragma once

#include "core/evaluation/Shared.h"

namespace sonograde {

struct RocQuestion : EvaluationSettings
{
    std::string truth;
    /// With neither of these, the truth must be written as yes or no, or 1 or 0.
    std::optional<std::string> positive;
    std::optional<double> atLeast;
    /// Without these, the truth may have only one value beside the positive one.
    std::vector<std::string> negatives;
    std::vector<std::string> scores;
    /// Averages the scores over this column first.
    std::string by;
    /// Rows that share this are not independent. By default `patient`, if the table has it.
    std::string patient;
    std::string subgroup;
    /// Operating points, beside Youden's.
    std::vector<double> sensitivities;
    std::vector<double> specificities;
    std::vector<double> thresholds;
};

Findings evaluateRoc(const Table &table, const RocQuestion &question);

} // namespace sonograde
