#include "ui/review/ResultPane.h"

#include "ui/charts/ScoreChart.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>

namespace sonograde {
namespace {

constexpr int viewCount = namesOf(View{}).size();

std::vector<int> unassignedPanels(const Case &open)
{
    std::vector<int> panels;
    for (int i = 0; i < std::ssize(open.assessment.panels); ++i) {
        if (open.scored.panels[i].view == View::Unassigned)
            panels.push_back(i);
    }
    return panels;
}

void showLines(QLabel *label, const QStringList &lines, const QString &between = "\n")
{
    label->setText(lines.join(between));
    label->setVisible(!lines.isEmpty());
}

} // namespace

ResultPane::ResultPane(Workspace &workspace, const QList<QAction *> &inclusion)
    : m_workspace(workspace), m_status(plainLabel("heading")), m_headline(paragraph("display")),
      m_score(paragraph("")), m_reasons(paragraph("advice")), m_assignAll(makeAssignAll()),
      m_reveal(new QPushButton(tr("Show the uncalibrated score"))),
      m_chartHeading(plainLabel("heading", tr("Scores by view group"))), m_chart(new ScoreChart),
      m_imageNote(paragraph("muted")), m_view(new QComboBox), m_notes(paragraph("muted")),
      m_card(new QPushButton)
{
    setObjectName("result");
    m_headline->setObjectName("headline");
    m_score->setObjectName("score");
    m_reasons->setObjectName("reasons");
    m_reveal->setObjectName("reveal");
    m_imageSection = makeImageSection(inclusion);
    connect(m_reveal, &QPushButton::clicked, &workspace, &Workspace::revealScore);
    connect(m_card, &QPushButton::clicked, this, &ResultPane::cardRequested);
    connect(m_chart, &ScoreChart::panelChosen, this, &ResultPane::panelChosen);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(9);
    for (QWidget *part :
         std::initializer_list<QWidget *>{makeVerdict(), m_reasons, m_assignAll, m_reveal,
                                          m_chartHeading, m_chart, m_imageSection})
        layout->addWidget(part);
    layout->addStretch();
    layout->addWidget(m_notes);
    layout->addWidget(m_card);
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(std::max(350, 23 * fontMetrics().height()));
}

QWidget *ResultPane::makeVerdict()
{
    auto *card = new QFrame;
    card->setProperty("role", "card");
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 11, 14, 12);
    layout->setSpacing(3);
    for (QLabel *label : {m_status, m_headline, m_score})
        layout->addWidget(label);
    return card;
}

QWidget *ResultPane::makeImageSection(const QList<QAction *> &inclusion)
{
    for (int view = 0; view < viewCount; ++view)
        m_view->addItem(Words::of(static_cast<View>(view)));
    m_view->setAccessibleName(tr("View"));
    m_view->setMaxVisibleItems(viewCount);
    connect(m_view, &QComboBox::activated, this,
            [this](int view) { emit viewChosen(static_cast<View>(view)); });

    auto *heading = new QHBoxLayout;
    heading->addWidget(plainLabel("heading", tr("Selected image")), 1);
    for (QAction *action : inclusion)
        heading->addWidget(toolButton(action));
    auto *section = new QWidget;
    auto *layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(m_view);
    layout->addWidget(m_imageNote);
    return section;
}

QPushButton *ResultPane::makeAssignAll()
{
    auto *button = new QPushButton(tr("Assign a view to all of them…"));
    button->setObjectName("assignAll");
    button->setProperty("role", "primary");
    auto *menu = new QMenu(button);
    for (int number = 1; number < viewCount; ++number) {
        const auto view = static_cast<View>(number);
        if (view == View::Lll)
            menu->addSeparator();
        menu->addAction(Words::of(view), this, [this, view] {
            m_workspace.assignView(unassignedPanels(*m_workspace.current()), view);
        });
    }
    button->setMenu(menu);
    return button;
}

void ResultPane::refresh(int panel)
{
    const Case *open = m_workspace.current();
    if (!open)
        return;
    const Assessment &result = open->assessment;
    showVerdict(*open);

    QStringList reasons;
    if (open->failure)
        reasons += Words::of(*open->failure);
    for (const Reason &reason : result.reasons)
        reasons += Words::of(reason);
    for (const Skipped &file : open->scored.skipped)
        reasons += Words::of(file.reason);
    showLines(m_reasons, reasons, "\n\n");
    m_assignAll->setVisible(
        result.status == Status::Provisional
        && std::ranges::count(result.reasons, Code::ViewsUnassigned, &Reason::code) > 0);
    m_reveal->setVisible(result.score && !open->showsScores());

    const bool charted = result.score && open->showsScores();
    m_chartHeading->setVisible(charted);
    m_chart->setVisible(charted);
    if (charted)
        m_chart->plot(open->scored, result, open->model->card(), panel);
    m_imageSection->setVisible(open->model && panel >= 0);
    if (open->model && panel >= 0)
        showImage(*open, panel);

    QStringList notes;
    for (const Reason &note : result.notes)
        notes += Words::of(note);
    showLines(m_notes, notes);
    m_card->setVisible(open->model != nullptr);
    if (open->model) {
        const QString name =
            QString::fromStdString(open->model->card().name).left(24).replace('&', "&&");
        m_card->setText(tr("Model: %1 (%2)")
                            .arg(name, QString::fromStdString(open->model->checksum()).left(8)));
    }
}

void ResultPane::showVerdict(const Case &open)
{
    const Assessment &result = open.assessment;
    const QStringList grades{tr("No steatosis"), tr("Mild steatosis"), tr("Moderate steatosis"),
                             tr("Severe steatosis")};
    QString headline = m_workspace.busy() && !open.failure ? tr("Scoring…") : tr("Not scored");
    if (open.model)
        headline =
            result.grade ? grades.at(static_cast<int>(*result.grade)) : Words::of(result.status);
    m_headline->setText(headline);
    m_headline->setStyleSheet(
        "color: " + (result.grade ? theme::colourOf(*result.grade) : theme::text).name());
    m_status->setText(open.study.simulated() ? tr("Liver fat · simulated result")
                                             : tr("Liver fat"));

    QStringList lines;
    if (result.score && open.showsScores()) {
        const QString score = Words::score(*result.score);
        if (result.band)
            lines +=
                tr("Score %1 (95% of repeats: %2–%3)")
                    .arg(score, Words::score(result.band->low), Words::score(result.band->high));
        else
            lines += result.calibrated ? tr("Score %1 on a scale of 0 to 1").arg(score)
                                       : tr("Uncalibrated score %1").arg(score);
    }
    if (result.candidates.size() > 1)
        lines += (result.grade ? tr("Borderline: %1") : tr("Candidates: %1"))
                     .arg(Words::either(result.candidates).toLower());
    showLines(m_score, lines);
}

void ResultPane::showImage(const Case &open, int panel)
{
    const PanelOutcome &outcome = open.assessment.panels.at(panel);
    m_view->setCurrentIndex(static_cast<int>(open.scored.panels.at(panel).view));
    QStringList lines;
    if (outcome.excluded)
        lines += Words::of(*outcome.excluded);
    if (outcome.overruled)
        lines += tr("Included by the reader, against the automatic check.");
    showLines(m_imageNote, lines);
}

} // namespace sonograde
