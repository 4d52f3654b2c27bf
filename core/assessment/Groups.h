#pragma once

#include "core/imaging/View.h"

#include <string>

namespace sonograde {

struct ViewScore
{
    View view = View::Unassigned;
    /// The frames of one loop share this, and count together as one image.
    std::string acquisition;
    double score = 0;
};

struct GroupScore
{
    ViewGroup group = ViewGroup::Unassigned;
    /// The mean of its acquisitions.
    double score = 0;
    std::vector<double> acquisitions;
    int images = 0;
};

/// The groups that have any image, in their usual order.
std::vector<GroupScore> scoreGroups(const std::vector<ViewScore> &scores);

/// The groups that are among `validated`, or all of them when none is.
std::vector<GroupScore> countingGroups(std::vector<GroupScore> groups,
                                       const std::vector<ViewGroup> &validated);

/// Each group weighs the same, however many images it has.
double meanOfGroups(const std::vector<GroupScore> &groups);

} // namespace sonograde
