#pragma once

#include "ui/annotate/Frames.h"
#include "ui/annotate/Session.h"

#include <QListView>

namespace sonograde {

/// The queue as thumbnails, for labelling many with one key.
class GridView : public QListView
{
    Q_OBJECT

public:
    GridView(Session &session, const Library &library);

    /// In order.
    std::vector<int> selected() const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void follow();

    Session &m_session;
    Frames m_thumbnails;
};

} // namespace sonograde
