#pragma once

// What several readers' labels of one subject come to. Histories are oldest first.

#include "core/library/Annotations.h"

#include <span>

namespace sonograde {

/// Each person's present label in that role, by their name without letter case.
std::map<std::string, Annotation> presentLabels(std::span<const Annotation> history, Role role);
/// The latest that a model has proposed.
const Annotation *proposalIn(std::span<const Annotation> history);

/// The reason for "no" does not count, and boxes on one frame agree if they overlap by half.
bool agree(LabelKind kind, const std::string &a, const std::string &b);

struct Consensus
{
    /// Empty where nobody has labelled it, or readers disagree.
    std::string value;
    /// Nobody gave it without having seen a model's answer.
    bool afterModel = false;
    bool disputed = false;
};

/// The latest adjudication, or else what all readers say. A model's proposal never counts.
Consensus consensusOf(std::span<const Annotation> history);

} // namespace sonograde
