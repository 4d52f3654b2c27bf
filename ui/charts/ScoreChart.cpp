#include "ui/charts/ScoreChart.h"

#include "core/assessment/ResultSummary.h"
#include "ui/charts/ScoreRows.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <set>

namespace sonograde {

ScoreChart::ScoreChart() : m_rows(new ScoreRows)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_rows);
    setAccessibleName(tr("Scores"));
    auto *key = new QHBoxLayout;
    layout->addLayout(key);
    for (QLabel *&label : m_key) {
        label = plainLabel("muted");
        label->setFont(m_rows->xAxis->tickLabelFont());
        label->setAlignment(Qt::AlignCenter);
        key->addWidget(label);
    }
    connect(m_rows, &QCustomPlot::mousePress, this, [this](QMouseEvent *event) {
        if (const auto panel = m_rows->panelAt(event->position()))
            emit panelChosen(*panel);
    });
}

void ScoreChart::plot(const ScoredStudy &scored, const Assessment &assessment, const Card &card,
                      int current)
{
    if (card.task().usesViews)
        drawGroups(scored, assessment, card);
    else
        drawImages(scored, assessment, card);
    m_rows->finish(current);
}

QPicture ScoreChart::picture(int width) const
{
    const int line = m_key.front()->fontMetrics().height();
    const auto keys = static_cast<int>(std::ranges::count(m_key, false, &QWidget::isHidden));
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    m_rows->toPainter(&painter, width, m_rows->height());
    painter.setFont(m_key.front()->font());
    for (int zone = 0; zone < keys; ++zone) {
        painter.setPen(m_key.at(zone)->property("colour").value<QColor>());
        painter.drawText(QRect(zone * width / keys, m_rows->height(), width / keys, 3 * line),
                         Qt::AlignCenter, m_key.at(zone)->text());
    }
    painter.end();
    picture.setBoundingRect({0, 0, width, m_rows->height() + (keys > 0 ? 3 * line : 0)});
    return picture;
}

/// Cut-offs can lie too close together to label on the axis, so a key below it names them.
void ScoreChart::drawStudy(const Assessment &assessment, const Card &card)
{
    const bool voted = card.task().boxed;
    std::vector<double> cutoffs = card.cutoffs;
    std::vector<std::pair<QString, QColor>> zones;
    for (const TaskClass &each : card.task().classes)
        zones.emplace_back(Words::of(each.grade), theme::colourOf(each.grade));
    if (const auto ruleOut = card.ruleOutBelow;
        ruleOut && !cutoffs.empty() && *ruleOut < cutoffs.front()) {
        cutoffs.insert(cutoffs.begin(), *ruleOut);
        zones.emplace(zones.begin() + 1, tr("Not ruled out"), theme::muted);
    }
    const double score = assessment.score.value();
    const auto written = [&](double value) {
        return QString::fromStdString(scoreAmong(value, score, cutoffs));
    };
    for (std::size_t zone = 0; zone < m_key.size(); ++zone) {
        m_key[zone]->setVisible(assessment.calibrated && zone <= cutoffs.size());
        if (m_key[zone]->isHidden())
            continue;
        const auto &[name, colour] = zones.at(zone);
        const double from = zone == 0 ? 0 : cutoffs[zone - 1];
        const double to = zone == cutoffs.size() ? 1 : cutoffs[zone];
        m_rows->addZone(zone, cutoffs, colour);
        setColour(m_key[zone], colour);
        m_key[zone]->setText(
            name + '\n'
            + (zone == 0 ? tr("below %1").arg(written(to)) : tr("from %1").arg(written(from))));
    }

    m_rows->addRow(0, voted ? tr("Mean") : tr("Study"), written(score));
    // An infant's images vote, so their mean can lie on the other side from the result.
    m_rows->addScore({score, 0}, assessment.band,
                     !voted && assessment.grade ? theme::colourOf(*assessment.grade) : theme::text);
}

void ScoreChart::drawGroups(const ScoredStudy &scored, const Assessment &assessment,
                            const Card &card)
{
    // A group that the model could grade from has its row even while it is empty.
    std::set<ViewGroup> groups(card.domain.groups.begin(), card.domain.groups.end());
    for (const GroupScore &group : assessment.groups)
        groups.insert(group.group);
    m_rows->start(static_cast<int>(groups.size()) + 1, 34);
    drawStudy(assessment, card);

    int row = 0;
    for (const ViewGroup group : groups) {
        const auto found = std::ranges::find(assessment.groups, group, &GroupScore::group);
        const bool present = found != assessment.groups.end();
        const int needed =
            card.domain.acquisitions - (present ? static_cast<int>(found->acquisitions.size()) : 0);
        QStringList value;
        if (present)
            value += Words::score(found->score);
        if (card.covers(group) && needed > 0)
            value += tr("needs %1").arg(needed);
        else if (!card.covers(group) && group != ViewGroup::Unassigned)
            value += tr("not used");
        m_rows->addRow(++row, Words::abbreviation(group), value.join('\n'));
        if (present)
            m_rows->addLine({found->score, row - 0.34}, {found->score, row + 0.34},
                            QPen(theme::text, 2));

        for (int panel = 0; panel < std::ssize(scored.panels); ++panel) {
            const auto score = assessment.panels[panel].score;
            // Three lanes keep equal scores from hiding one another.
            if (score && std::ranges::count(groupsOf(scored.panels[panel].view), group) > 0)
                m_rows->addDot({*score, row + 0.17 * (panel % 3 - 1)}, panel);
        }
    }
}

void ScoreChart::drawImages(const ScoredStudy &scored, const Assessment &assessment,
                            const Card &card)
{
    std::map<std::size_t, std::vector<int>> images;
    for (int panel = 0; panel < std::ssize(scored.panels); ++panel) {
        if (assessment.panels[panel].score)
            images[scored.panels[panel].image].push_back(panel);
    }
    m_rows->start(static_cast<int>(images.size()) + 1, 26);
    drawStudy(assessment, card);

    int row = 0;
    for (const auto &[image, panels] : images) {
        double sum = 0;
        for (const int panel : panels)
            sum += assessment.panels[panel].score.value();
        m_rows->addRow(++row, tr("Image %1").arg(image + 1),
                       Words::score(sum / static_cast<double>(panels.size())));
        for (const int panel : panels) {
            const Prediction &prediction = scored.panels[panel].prediction.value();
            for (const double member : prediction.members)
                m_rows->addLine({member, row - 0.3}, {member, row + 0.3},
                                QPen(theme::faded(theme::text, 170), 1));
            m_rows->addDot({prediction.score, 1.0 * row}, panel);
        }
    }
}

} // namespace sonograde
