#include "ui/evaluate/FindingsView.h"

#include "ui/charts/Chart.h"
#include "ui/common/TextPage.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QComboBox>
#include <QTextBrowser>

#include <ranges>

namespace sonograde {
namespace {

TextPage tablesOf(const Findings &findings)
{
    constexpr std::size_t mostRows = 200;
    TextPage page;
    for (const Section &section : findings.sections) {
        for (const ResultTable &table : section.tables) {
            QList<QStringList> rows(1);
            std::ranges::transform(table.columns, std::back_inserter(rows[0]), &Column::title);
            for (const Cells &cells : table.rows | std::views::take(mostRows)) {
                QStringList &row = rows.emplace_back();
                for (const Column &column : table.columns) {
                    const Cell &cell = cells.at(row.size());
                    row += cell.number ? written(*cell.number, column.notation).replace(" (", "\n(")
                                       : cell.text;
                }
            }
            page.heading(section.heading.isEmpty() ? table.title
                                                   : section.heading + " · " + table.title);
            page.figures(rows);
            page.paragraph(table.footnote);
            if (table.rows.size() > mostRows)
                page.paragraph(FindingsView::tr("The saved report has the rest of this table."));
        }
    }
    return page;
}

TextPage summaryOf(const Findings &findings)
{
    TextPage page;
    page.heading(findings.title);
    for (const QString &sentence : findings.summary)
        page.paragraph(sentence);
    for (const Reason &note : findings.notes)
        page.paragraph(Words::of(note));
    page.heading(FindingsView::tr("Methods"));
    page.paragraph(findings.methods);
    return page;
}

} // namespace

FindingsView::FindingsView()
    : m_choice(new QComboBox), m_column(new QVBoxLayout), m_readout(paragraph("muted")),
      m_text(new QTextBrowser), m_tables(new QTextBrowser)
{
    m_choice->setObjectName("figure");
    m_choice->setAccessibleName(tr("Charts"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_readout->setObjectName("readout");
    m_readout->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_readout->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_text->setObjectName("findings");
    m_text->document()->setDocumentMargin(14);
    m_column->addWidget(m_choice);
    m_column->addWidget(m_readout);
    m_tables->setObjectName("tables");
    m_tables->document()->setDocumentMargin(14);
    addTab(new QWidget, tr("Charts"));
    addTab(m_tables, tr("Tables"));
    auto *layout = new QHBoxLayout(widget(0));
    layout->setContentsMargins(0, 10, 0, 0);
    layout->setSpacing(14);
    layout->addLayout(m_column, 3);
    layout->addWidget(m_text, 2);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &FindingsView::showFigure);
}

void FindingsView::setMessage(const QString &message)
{
    m_figures.clear();
    m_findings.reset();
    m_choice->clear();
    m_text->setPlainText(message);
    m_tables->setPlainText(message);
    showFigure();
}

void FindingsView::setFindings(Findings findings, const IntervalOptions &intervals)
{
    setMessage({});
    m_intervals = intervals;
    m_findings = std::move(findings);
    m_text->setHtml(summaryOf(*m_findings).markup());
    m_tables->setHtml(tablesOf(*m_findings).markup());
    for (const Section &section : m_findings->sections) {
        for (const Figure &each : section.figures) {
            m_figures.push_back(&each);
            m_choice->addItem(section.heading.isEmpty() || each.title.contains(" · ")
                                  ? each.title
                                  : section.heading + " · " + each.title);
        }
    }
    showFigure();
}

const Figure *FindingsView::figure() const
{
    const int index = m_choice->currentIndex();
    return index >= 0 && index < std::ssize(m_figures) ? m_figures[index] : nullptr;
}

void FindingsView::showFigure()
{
    m_worker.cancel();
    delete std::exchange(m_chart, nullptr);
    m_choice->setVisible(figure() != nullptr);
    m_readout->setVisible(figure() != nullptr);
    emit changed();
    if (!figure())
        return;
    m_chart = new Chart(*figure(), Look::Screen);
    m_column->insertWidget(1, m_chart, 1);
    m_readout->setText(std::holds_alternative<RocPlot>(figure()->plot)
                           ? tr("Drag along a curve to try another threshold.")
                           : tr("Click a point to open its study."));
    connect(m_chart, &Chart::rowChosen, this, &FindingsView::rowChosen);
    connect(m_chart, &Chart::thresholdMoved, this, &FindingsView::showThreshold);
}

void FindingsView::showThreshold(std::size_t curve, double threshold, bool withIntervals)
{
    const RocPlot::Curve &own = std::get<RocPlot>(figure()->plot).curves.at(curve);
    m_worker.cancel();
    m_worker.run(
        [threshold, cases = own.observations,
         intervals = withIntervals ? m_intervals : IntervalOptions{IntervalMethod::Exact}](
            Decoder &, const Progress &) { return intervals.accuracyAt(cases, threshold); },
        [=, this](const Accuracy &accuracy) {
            const auto share = [&](const std::optional<Estimate> &estimate) {
                if (!estimate)
                    return QString("–");
                return withIntervals ? written(*estimate, Notation::Percentage)
                                     : written(estimate->value, Notation::Percentage);
            };
            m_readout->setText(
                tr("Positive from %1\nSensitivity %2 · specificity %3\nPPV %4 · NPV %5")
                    .arg(QString::number(threshold, 'g', 6), share(accuracy.sensitivity),
                         share(accuracy.specificity), share(accuracy.positivePredictiveValue),
                         share(accuracy.negativePredictiveValue)));
        },
        [this](const Reason &reason) { m_readout->setText(Words::of(reason)); });
}

} // namespace sonograde
