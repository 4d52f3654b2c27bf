#include "core/library/Record.h"

#include "core/base/Names.h"

#include <format>

namespace sonograde {

std::string StoredResult::outcome() const
{
    const auto name = [](std::optional<Grade> each) { return each ? nameOf(*each) : ""; };
    const bool none = candidates.empty();
    return std::format("{} {} {}-{} {}", nameOf(status), name(grade),
                       none ? "" : name(candidates.front()), none ? "" : name(candidates.back()),
                       calibrated ? std::format("{:.2f}", score.value()) : "");
}

} // namespace sonograde
