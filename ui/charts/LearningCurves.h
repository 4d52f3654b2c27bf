#pragma once

#include "core/base/Json.h"

#include <QWidget>

class QCustomPlot;

namespace sonograde {

/// A job's losses by epoch, a line for each network. A job that only fits heads has no epochs, and
/// shows each fold's error on its held-out patients instead.
class LearningCurves : public QWidget
{
    Q_OBJECT

public:
    LearningCurves();

    /// A job's events, as far as they have come.
    void plot(const std::vector<Json> &events);
    int points() const { return m_points; }

private:
    QCustomPlot *m_plot = nullptr;
    int m_points = 0;
};

} // namespace sonograde
