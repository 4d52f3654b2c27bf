#pragma once

#include "core/assessment/Model.h"

#include <QCoreApplication>

class QMenuBar;
class QWidget;

namespace sonograde {

/// Pages of reference text. Each opens beside the work, without blocking it.
class Dialogs
{
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    static void showCard(const Model &model, QWidget *parent);
    /// Lists the keys that the menus have, so the two cannot disagree.
    static void showKeys(const QMenuBar &menus, QWidget *parent);
    static void showAbout(QWidget *parent);
};

} // namespace sonograde
