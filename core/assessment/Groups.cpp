#include "core/assessment/Groups.h"

#include "core/stats/Summary.h"

#include <algorithm>
#include <map>

namespace sonograde {

std::vector<GroupScore> scoreGroups(const std::vector<ViewScore> &scores)
{
    std::map<ViewGroup, std::map<std::string, std::vector<double>>> sorted;
    for (const ViewScore &each : scores) {
        for (const ViewGroup group : groupsOf(each.view))
            sorted[group][each.acquisition].push_back(each.score);
    }
    std::vector<GroupScore> groups;
    for (const auto &[group, acquisitions] : sorted) {
        GroupScore &result = groups.emplace_back(group);
        for (const auto &[name, frames] : acquisitions) {
            result.acquisitions.push_back(mean(frames));
            result.images += static_cast<int>(frames.size());
        }
        result.score = mean(result.acquisitions);
    }
    return groups;
}

std::vector<GroupScore> countingGroups(std::vector<GroupScore> groups,
                                       const std::vector<ViewGroup> &validated)
{
    const auto isOther = [&](const GroupScore &each) {
        return std::ranges::count(validated, each.group) == 0;
    };
    if (!std::ranges::all_of(groups, isOther))
        std::erase_if(groups, isOther);
    return groups;
}

double meanOfGroups(const std::vector<GroupScore> &groups)
{
    std::vector<double> scores;
    std::ranges::transform(groups, std::back_inserter(scores), &GroupScore::score);
    return mean(scores);
}

} // namespace sonograde
