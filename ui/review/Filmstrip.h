#pragma once

#include "core/library/Case.h"

#include <QListWidget>

namespace sonograde {

/// A study's acquisitions under their view groups.
class Filmstrip : public QListWidget
{
    Q_OBJECT

public:
    Filmstrip();

    /// Keeps the selection, unless `afresh`.
    void list(const Case *open, bool afresh);

    /// Null if there is none.
    const Acquisition *current() const { return near(0); }
    /// The one so many further down, or up.
    const Acquisition *near(int offset) const;
    std::vector<Acquisition> selected() const;
    void select(Place place);
    void step(int direction);

signals:
    void acquisitionChanged();

private:
    void add(const Case &open, const Acquisition &acquisition);
    QImage thumbnailOf(const sonograde::Panel &panel);

    /// In the order in which they are listed.
    std::vector<Acquisition> m_listed;
    /// By the pixels that they were made from, which are kept so that their address stays theirs.
    std::map<const void *, std::pair<cv::Mat, QImage>> m_thumbnails;
};

} // namespace sonograde
