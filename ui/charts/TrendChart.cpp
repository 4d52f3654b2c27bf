#include "ui/charts/TrendChart.h"

#include "core/library/Library.h"
#include "ui/charts/ScoreRows.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

namespace sonograde {

TrendChart::TrendChart() : m_rows(new ScoreRows), m_verdict(paragraph(""))
{
    m_verdict->setObjectName("trend");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel("heading", tr("Earlier studies, on this scanner")));
    layout->addWidget(m_rows);
    layout->addWidget(m_verdict);
}

void TrendChart::plot(const std::vector<Entry> &history, const Card &card)
{
    constexpr std::size_t mostRows = 6;
    const auto shown = std::span(history).last(std::min(history.size(), mostRows));
    m_rows->start(static_cast<int>(shown.size()), 24);
    for (std::size_t zone = 0; zone <= card.cutoffs.size(); ++zone)
        m_rows->addZone(zone, card.cutoffs, theme::colourOf(static_cast<Grade>(zone)));
    int row = 0;
    for (const Entry &entry : shown) {
        const StoredResult &result = entry.result.value();
        const double score = result.score.value();
        m_rows->addRow(row, Words::date(entry.identity), Words::score(score));
        m_rows->addScore({score, 1.0 * row++},
                         result.reach
                             ? std::optional(Interval{score - *result.reach, score + *result.reach})
                             : std::nullopt,
                         theme::colourOf(result.grade.value()));
    }
    m_rows->finish(-1);

    const Entry &earlier = history.end()[-2];
    const StoredResult &now = history.back().result.value();
    const double change = now.score.value() - earlier.result.value().score.value();
    const QString since = (change < 0 ? tr("Down %1 since %2.") : tr("Up %1 since %2."))
                              .arg(Words::score(std::abs(change)), Words::date(earlier.identity));
    QString meaning = tr("This model's repeatability is not known, so that may be chance.");
    if (const auto real = exceedsRepeatability(earlier.result.value(), now))
        meaning = *real ? tr("That is more than repeating the scan would explain.")
                        : tr("That is within what repeating the scan would explain.");
    m_verdict->setText(since + ' ' + meaning);
}

} // namespace sonograde
