#pragma once

#include "core/assessment/Task.h"

namespace sonograde {

const ClinicalTask &gallbladderRules();

/// Whether members' probabilities for one patient lie on both sides of the threshold, and far
/// apart.
bool membersDisagree(const std::vector<double> &members, double threshold);

} // namespace sonograde
