#pragma once

#include "core/evaluation/Findings.h"

#include <QPicture>
#include <QWidget>

class QCustomPlot;

namespace sonograde {

/// Paper is black on white, and told apart by line and shape as well as by colour.
enum class Look : std::uint8_t { Paper, Screen };

/// An evaluation's figure, on the screen or in a file.
class Chart : public QWidget
{
    Q_OBJECT

public:
    Chart(const Figure &figure, Look look);

    /// The size that it is exported at, in its own units.
    QSize sizeHint() const override { return m_size; }

    /// As lines and text, to be drawn at any scale.
    QPicture picture() const;
    /// `title` says what it is part of. It is not drawn.
    QByteArray svg(const QString &title) const;
    /// Where on the widget a point of the axes lies.
    QPointF positionOf(QPointF point) const;
    // Both are one journal column wide, 89 mm.
    void savePng(const std::filesystem::path &file) const;
    void savePdf(const std::filesystem::path &file) const;

signals:
    /// A point that stands for this row of the table has been clicked.
    void rowChosen(std::size_t row);
    /// The threshold is being dragged along a curve, or has been let go.
    void thresholdMoved(std::size_t curve, double threshold, bool released);

private:
    void addThreshold(const RocPlot &plot);

    QCustomPlot *m_plot;
    QSize m_size;
};

/// The type of charts and reports, `pixels` high.
QFont paperFont(int pixels);

} // namespace sonograde
