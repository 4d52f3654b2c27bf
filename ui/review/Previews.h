#pragma once

#include "ui/common/Worker.h"
#include "ui/viewer/Preview.h"

namespace sonograde {

/// Makes a case's previews in the background: first the frame that is wanted, then its steps, then
/// the frames that are likely to be wanted next. It keeps only those.
class Previews : public QObject
{
    Q_OBJECT

public:
    /// Places are images with their frames. Returns the first one's preview if it is at hand;
    /// ready() gives it, or a fuller one, later.
    const Preview *want(const Case &open, const std::vector<Place> &places);
    /// Nothing that was asked for before this is ever given.
    void forget();
    /// For the frame that is wanted.
    bool waiting() const { return m_waiting; }

signals:
    void ready(const sonograde::Preview &preview);
    void failed(const sonograde::Reason &reason);

private:
    std::map<Place, Preview> m_made;
    bool m_waiting = false;
    Worker m_worker;
};

} // namespace sonograde
