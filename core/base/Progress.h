#pragma once

#include "core/base/Error.h"

#include <array>
#include <functional>
#include <stop_token>

namespace sonograde {

enum class Stage : std::uint8_t {
    Reading,
    Preprocessing,
    Scoring,
    Downloading,
    Packing,
    Features,
    Training,
    Calibrating,
    Simulating,
    Writing,
    Copying,
    Checking,
    Transferring,
};

constexpr auto namesOf(Stage)
{
    return std::to_array<std::string_view>(
        {"reading", "preprocessing", "scoring", "downloading", "packing", "features", "training",
         "calibrating", "simulating", "writing", "copying", "checking", "transferring"});
}

/// How long work says where it is, and learns that it should stop. By default it does neither.
struct Progress
{
    std::function<void(Stage, double fraction)> listener;
    std::stop_token stop;

    /// Throws Cancelled once a stop has been requested.
    void report(Stage stage, std::size_t done, std::size_t total) const
    {
        if (stop.stop_requested())
            throw Error(Code::Cancelled);
        if (listener)
            listener(stage, total ? static_cast<double>(done) / static_cast<double>(total) : 1.0);
    }

    /// For the `index`th of `count` equal parts of `stage`. It must not outlive this object.
    Progress part(Stage stage, std::size_t index, std::size_t count) const
    {
        const auto forward = [=, this](Stage, double fraction) {
            if (listener)
                listener(stage,
                         (static_cast<double>(index) + fraction) / static_cast<double>(count));
        };
        return {forward, stop};
    }

    /// Stops with this one, but reports nothing.
    Progress silent() const { return {{}, stop}; }
};

} // namespace sonograde
