#pragma once

#include "core/tasks/liver/LiverStudies.h"

namespace sonograde {

/// A study with what is known of it from elsewhere.
struct ReferencedStudy : LiverStudy
{
    int grade = 0;
    std::optional<double> fatPercent;
    std::optional<double> cap;
    /// What the model made of it, where the table says.
    std::optional<Status> status;
    std::optional<Grade> modelGrade;
};

struct LiverReference
{
    std::vector<ReferencedStudy> studies;
    /// The fat percentages that the grades start at. Empty where grades were given as such.
    std::vector<double> cutoffs;
    /// Where the grades came from, as a sentence.
    QString method;
};

/// Studies without a reference are counted in a note. Throws if one has two.
LiverReference readReference(const Table &table, const LiverQuestion &question, Findings &findings);

} // namespace sonograde
