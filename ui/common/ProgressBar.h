#pragma once

#include <QProgressBar>

namespace sonograde {

/// setValue() paints at once, which in a window with a viewer composes the whole window once more.
inline void showProgress(QProgressBar *bar, int value)
{
    if (bar->value() == value)
        return;
    bar->setUpdatesEnabled(false);
    bar->setValue(value);
    bar->setUpdatesEnabled(true);
}

} // namespace sonograde
