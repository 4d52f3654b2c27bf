#pragma once

#include "core/base/Error.h"

#include <array>
#include <optional>

namespace sonograde {

/// The paper's method as it is written, or ours. docs/methods.md sets the two side by side.
enum class Method : std::uint8_t { Refined, Paper };

constexpr auto namesOf(Method)
{
    return std::to_array<std::string_view>({"refined", "paper"});
}

/// A model's card records these, so that it always scores what it was trained on.
struct PreprocessSettings
{
    /// The border that is trimmed, as a share of the frame's shorter side.
    double trim = 0.01;
    Method scanArea = Method::Refined;
    Method split = Method::Refined;
    /// What is added on each side of a reader's box, as a share of its size.
    double boxMargin = 0;
    /// For a model that has seen only thumbnails, their side. Larger crops are reduced to it.
    std::optional<int> thumbnail;
    /// The network is shown each grey level's rank within the beam, which no gain or grey curve
    /// changes.
    bool ranks = false;

    static void fields(auto &self, auto &&field)
    {
        field("trim", self.trim);
        field("scan_area", self.scanArea);
        field("split", self.split);
        field("box_margin", self.boxMargin);
        field("thumbnail", self.thumbnail);
        field("ranks", self.ranks);
    }

    void validate() const
    {
        requireSetting(trim >= 0 && trim <= 0.25, "preprocessing.trim",
                       TEXT("Cause", "from 0 to 0.25"));
        requireSetting(boxMargin >= 0 && boxMargin <= 1, "preprocessing.box_margin",
                       TEXT("Cause", "from 0 to 1"));
        requireSetting(!thumbnail || (*thumbnail >= 16 && *thumbnail <= 1024),
                       "preprocessing.thumbnail", TEXT("Cause", "from 16 to 1024"));
    }
};

} // namespace sonograde
