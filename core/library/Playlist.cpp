#include "core/library/Playlist.h"

#include "core/library/Database.h"

namespace sonograde {

std::vector<PlaylistItem> playlistOf(const Library &library)
{
    std::vector<PlaylistItem> items;
    auto rows = library.database().run(
        "SELECT study, image, checked, chart, outcome FROM playlist ORDER BY position");
    while (rows.next()) {
        PlaylistItem &item = items.emplace_back();
        rows.read(item.study, item.image, item.checked, item.chart, item.outcome);
    }
    return items;
}

void setPlaylist(Library &library, const std::vector<PlaylistItem> &items)
{
    const Database &database = library.database();
    database.write([&] {
        database.run("DELETE FROM playlist");
        for (const PlaylistItem &item : items) {
            if (!item.study
                || database.value<int>("SELECT count(*) FROM studies WHERE id = ?", item.study) > 0)
                database.run("INSERT INTO playlist VALUES(NULL, ?, ?, ?, ?, ?)", item.study,
                             item.image, item.checked, item.chart, item.outcome);
        }
    });
}

} // namespace sonograde
