#pragma once

#include "core/library/Annotations.h"
#include "ui/studies/Workspace.h"

#include <QCache>

#include <set>

namespace sonograde {

/// The middle frames of the library's images, read in the background and kept while there is room.
/// Their text is black, since a grade on the screen would unblind a reader.
class Frames : public QObject
{
    Q_OBJECT

public:
    struct Frame
    {
        Image image;
        cv::Mat pixels;
        /// Of its study.
        int images = 0;
        std::optional<Reason> problem;
    };

    /// With a `side`, frames are reduced to it.
    explicit Frames(const Library &library, int side = 0);
    ~Frames() override;

    /// Null if it is not here yet; arrived() then follows. A whole study stands for its first
    /// image.
    const Frame *get(Subject subject);
    /// Stops reading those that were asked for.
    void dropWaiting();
    /// Forgets every frame.
    void showText(bool shown);

signals:
    void arrived(sonograde::Subject subject);

private:
    using Key = std::pair<StudyId, int>;

    std::filesystem::path m_folder;
    int m_side;
    bool m_showsText = false;
    QCache<Key, Frame> m_frames;
    std::set<Key> m_waiting;
    /// Used on the worker's thread only.
    std::optional<Library> m_library;
    Worker m_worker;
};

} // namespace sonograde
