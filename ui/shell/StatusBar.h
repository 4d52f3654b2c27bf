#pragma once

#include "ui/studies/Workspace.h"

#include <QStatusBar>

namespace sonograde {

/// Background work with its Cancel button, whether every change is stored, and the notice of use.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(Workspace &workspace);

    void say(const QString &message) { showMessage(message, 10'000); }
};

} // namespace sonograde
