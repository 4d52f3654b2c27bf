#include "ui/charts/LearningCurves.h"

#include "ui/charts/Canvas.h"

namespace sonograde {

LearningCurves::LearningCurves()
{
    setAccessibleName(tr("Learning curves"));
    (new QVBoxLayout(this))->setContentsMargins({});
}

void LearningCurves::plot(const std::vector<Json> &events)
{
    // By network, then by epoch: one that is repeated after a resumption takes the place of the
    // first.
    std::array<std::map<int, std::map<int, double>>, 2> losses;
    std::map<int, double> errors;
    QRectF reach(1, 0, 1, 0.05);
    for (const Json &event : events) {
        for (std::size_t kind = 0; kind < losses.size(); ++kind) {
            if (const Json loss = event.value(kind == 0 ? "loss" : "validation_loss", Json());
                loss.is_number()) {
                losses[kind][event.value("fold", 0)][event.value("epoch", 0)] = loss;
                reach |= QRectF(1, 0, event.value("epochs", 1) - 0.999, loss.get<double>());
            }
        }
        if (const Json error = event.value("held_out_error", Json()); error.is_number())
            errors[event.value("fold", 0) + 1] = error;
    }
    const auto lineOf = [this](const std::map<int, double> &values) {
        QPolygonF line;
        for (const auto &[x, y] : values)
            line += QPointF(x, y);
        m_points += static_cast<int>(line.size());
        return line;
    };

    m_points = 0;
    delete std::exchange(m_plot, new QCustomPlot);
    layout()->addWidget(m_plot);
    const bool epochs = !losses[0].empty();
    Canvas canvas(*m_plot, Look::Screen, epochs ? tr("Loss") : tr("Error on held-out patients"));
    m_plot->xAxis->setTicker(QSharedPointer<QCPAxisTickerFixed>::create());
    m_plot->xAxis->ticker().staticCast<QCPAxisTickerFixed>()->setScaleStrategy(
        QCPAxisTickerFixed::ssMultiples);
    if (!epochs) {
        const QPolygonF points = lineOf(errors);
        const QRectF bounds = points.boundingRect();
        canvas.setAxes(tr("Fold"), {0.5, std::max(5.0, bounds.right()) + 0.5}, tr("Mean error"),
                       {0, std::max(0.1, 1.2 * bounds.bottom())});
        canvas.dots(points, {QCPScatterStyle::ssDisc, canvas.colour(1), 9});
    } else {
        canvas.setAxes(tr("Epoch"), {0.8, reach.right() + 0.2}, tr("Loss"),
                       {0, 1.1 * reach.bottom()});
    }
    for (std::size_t kind = 0; kind < losses.size(); ++kind) {
        QString name = kind == 0 ? tr("Training") : tr("Validation");
        for (const auto &[network, values] : losses[kind]) {
            const QPolygonF line = lineOf(values);
            canvas.line(line, canvas.pen(kind), std::exchange(name, {}));
            canvas.dots({line.back()}, {QCPScatterStyle::ssDisc, canvas.colour(kind), 5});
        }
    }
    canvas.finishLegend(false);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace sonograde
