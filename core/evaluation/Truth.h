#pragma once

#include "core/evaluation/RocEvaluation.h"

namespace sonograde {

struct Truth
{
    /// For each row; empty where it is missing.
    std::vector<std::optional<bool>> rows;
    /// What was taken as positive and what as negative, as a sentence.
    QString meaning;
};

/// The positive class is never guessed: a wrong guess would give 1 − AUC. Nor is the negative
/// one: a third value, such as "pending", is refused.
Truth readTruth(const Table &table, const RocQuestion &question);

} // namespace sonograde
