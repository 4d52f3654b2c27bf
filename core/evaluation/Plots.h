#pragma once

// What each kind of chart shows. ui/charts decides how.

#include "core/stats/BlandAltman.h"
#include "core/stats/Diagnosis.h"
#include "core/stats/Repeatability.h"

#include <QString>

#include <variant>

namespace sonograde {

struct RocPlot
{
    struct Curve
    {
        QString label;
        std::vector<RocPoint> points;
        std::vector<BandPoint> band;
        std::optional<RocPoint> operating;
        /// For the accuracy at any other threshold.
        Observations observations;
    };
    /// A reader, or anything else that gives one decision.
    struct Point
    {
        QString label;
        RocPoint at;
        /// For a reader helped by the model, where they were alone.
        std::optional<RocPoint> from;
    };

    std::vector<Curve> curves;
    std::vector<Point> points;
    /// What the curves' operating points are, for the legend.
    QString operatingLabel;
};

struct AgreementPlot
{
    QString across;
    QString up;
    std::vector<Pair> pairs;
    BlandAltman agreement;
    /// Draws the regression-based limits in place of the constant ones.
    bool varying = false;
    /// The axis reaches at least this far, so that charts side by side can share it.
    Interval differences;
};

struct RepeatabilityPlot
{
    std::vector<Spread> patients;
    Repeatability result;
    /// The coefficient is drawn for means of this many images.
    int images = 3;
    /// The axis reaches at least this deviation, so that charts side by side can share it.
    double highest = 0;
};

/// Scores against a reference value.
struct ScatterPlot
{
    struct Point
    {
        double reference = 0;
        double score = 0;
        bool graded = true;
        std::size_t row = 0;
    };

    QString across;
    std::vector<Point> points;
    /// Where one class ends and the next starts, and the classes' names.
    std::vector<double> boundaries;
    std::vector<QString> classes;
    /// The reference is itself a class number, so points are spread sideways.
    bool categorical = false;
};

using Plot = std::variant<RocPlot, AgreementPlot, RepeatabilityPlot, ScatterPlot>;

} // namespace sonograde
