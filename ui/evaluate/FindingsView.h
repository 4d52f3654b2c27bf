#pragma once

#include "core/evaluation/Findings.h"
#include "ui/common/Worker.h"

#include <QTabWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QTextBrowser;

namespace sonograde {

class Chart;

/// An evaluation's figures, one at a time, beside its summary; and its tables.
class FindingsView : public QTabWidget
{
    Q_OBJECT

public:
    FindingsView();

    /// `intervals` makes the intervals at a dragged threshold, as it made the others.
    void setFindings(Findings findings, const IntervalOptions &intervals);
    /// In the place of any findings.
    void setMessage(const QString &message);
    const std::optional<Findings> &findings() const { return m_findings; }
    /// Null if there is none.
    const Figure *figure() const;

signals:
    void rowChosen(std::size_t row);
    void changed();

private:
    void showFigure();
    void showThreshold(std::size_t curve, double threshold, bool withIntervals);

    std::optional<Findings> m_findings;
    IntervalOptions m_intervals;
    std::vector<const Figure *> m_figures;
    QComboBox *m_choice;
    QBoxLayout *m_column;
    Chart *m_chart = nullptr;
    QLabel *m_readout;
    QTextBrowser *m_text;
    QTextBrowser *m_tables;
    Worker m_worker;
};

} // namespace sonograde
