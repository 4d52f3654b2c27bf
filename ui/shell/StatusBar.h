#pragma once

#include "ui/studies/Workspace.h"
#include "ui/train/JobBoard.h"

#include <QStatusBar>

namespace sonograde {

/// Background work with its Cancel button, whether every change is stored, and the notice of use.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    StatusBar(Workspace &workspace, JobBoard &board);

    void say(const QString &message) { showMessage(message, 10'000); }
};

} // namespace sonograde
