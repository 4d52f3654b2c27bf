#pragma once

#include "core/library/Library.h"

namespace sonograde {

/// A case with the image that stands for it, or a chart.
struct PlaylistItem
{
    std::optional<StudyId> study;
    /// Negative leaves the choice to the program.
    int image = -1;
    /// A digest of what the speaker saw when they found no identifying text in it.
    std::string checked;
    /// A chart as SVG.
    std::string chart;
    /// The StoredResult::outcome() that the speaker checked. Empty until then.
    std::string outcome;

    bool operator==(const PlaylistItem &) const = default;
};

/// A study keeps its place until the bin is emptied.
std::vector<PlaylistItem> playlistOf(const Library &library);
void setPlaylist(Library &library, const std::vector<PlaylistItem> &items);

} // namespace sonograde
