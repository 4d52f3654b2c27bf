#include "ui/review/ResultPane.h"

#include "ui/charts/ScoreChart.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/review/InfantPane.h"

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
      m_confirmViews(new QPushButton(tr("Confirm the proposed views"))),
      m_reveal(new QPushButton(tr("Show the uncalibrated score"))),
      m_infant(new InfantPane(workspace)), m_chartHeading(plainLabel("heading")),
      m_chart(new ScoreChart), m_imageNote(paragraph("muted")), m_view(new QComboBox),
      m_notes(paragraph("muted")), m_card(new QPushButton)
{
    setObjectName("result");
    m_headline->setObjectName("headline");
    m_score->setObjectName("score");
    m_reasons->setObjectName("reasons");
    m_reveal->setObjectName("reveal");
    m_imageSection = makeImageSection(inclusion);
    connect(m_reveal, &QPushButton::clicked, &workspace, &Workspace::revealScore);
    connect(m_confirmViews, &QPushButton::clicked, &workspace, &Workspace::confirmProposedViews);
    connect(m_card, &QPushButton::clicked, this, &ResultPane::cardRequested);
    connect(m_chart, &ScoreChart::panelChosen, this, &ResultPane::panelChosen);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(9);
    for (QWidget *part : std::initializer_list<QWidget *>{makeVerdict(), m_reasons, m_confirmViews,
                                                          m_assignAll, m_reveal, m_chartHeading,
                                                          m_chart, m_infant, m_imageSection})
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
    // While a moved box is being scored, the old result is not shown as if it were the new one.
    const Assessment result = open->upToDate() ? open->assessment : Assessment();
    const bool liver = open->marks.task == Task::Liver;
    showVerdict(*open);

    QStringList reasons;
    if (open->failure)
        reasons += Words::of(*open->failure);
    for (const Reason &reason : result.reasons)
        reasons += Words::of(reason);
    for (const Skipped &file : open->scored.skipped)
        reasons += Words::of(file.reason);
    showLines(m_reasons, reasons, "\n\n");
    m_assignAll->setVisible(std::ranges::count(result.reasons, Code::ViewsUnassigned, &Reason::code)
                            > 0);
    m_confirmViews->setVisible(
        std::ranges::count(result.reasons, Code::ViewsProposed, &Reason::code) > 0);
    m_infant->setVisible(!liver);
    m_infant->refresh(open->marks);
    m_view->setVisible(liver);
    m_reveal->setVisible(result.score && !open->showsScores());

    const bool charted = result.score && open->showsScores();
    m_chartHeading->setText(liver ? tr("Scores by view group")
                                  : tr("Probability, with a tick for each member"));
    m_chartHeading->setVisible(charted);
    m_chart->setVisible(charted);
    if (charted)
        m_chart->plot(open->scored, result, open->model->card(), panel);
    m_imageSection->setVisible(open->model && panel >= 0);
    if (open->model && panel >= 0)
        showImage(*open, panel);

    QStringList notes;
    for (const Reason &note : result.notes) {
        if (note.code != Code::DoesNotExclude) // The verdict says it.
            notes += Words::of(note);
    }
    showLines(m_notes, notes);
    m_card->setVisible(open->model != nullptr);
    if (open->model) {
        const QString name =
            QString::fromStdString(open->model->card().name).left(24).replace('&', "&&");
        m_card->setText(tr("Model: %1 (%2)")
                            .arg(name, QString::fromStdString(open->model->checksum()).left(8)));
    }
}

QString ResultPane::headlineOf(const Case &open) const
{
    if (!open.upToDate())
        return m_workspace.busy() && !open.failure ? tr("Scoring…") : tr("Not scored");
    const Assessment &result = open.assessment;
    if (open.marks.circumstances.gallbladderNotSeen && open.marks.task != Task::Liver
        && !result.grade)
        return tr("Gallbladder not seen");
    if (!result.grade)
        return Words::of(result.status);
    return QStringList{tr("No steatosis"),     tr("Mild steatosis"), tr("Moderate steatosis"),
                       tr("Severe steatosis"), tr("Negative"),       tr("Positive")}
        .at(static_cast<int>(*result.grade));
}

void ResultPane::showVerdict(const Case &open)
{
    const Assessment result = open.upToDate() ? open.assessment : Assessment();
    m_headline->setText(headlineOf(open));
    m_headline->setStyleSheet(
        "color: " + (result.grade ? theme::colourOf(*result.grade) : theme::text).name());
    const QString task = Words::of(open.marks.task);
    m_status->setText(open.study.simulated() ? tr("%1 · simulated result").arg(task) : task);

    QStringList lines;
    if (const auto &vote = result.vote) {
        if (result.grade == Grade::Negative)
            lines += Words::of(because(Code::DoesNotExclude));
        lines += tr("Positive images: %1 of %2").arg(vote->positive).arg(vote->images);
        if (open.marks.call && result.grade)
            lines += open.marks.call == result.grade
                         ? tr("Your call agrees.")
                         : tr("Your call differs: either being positive counts.");
        showLines(m_score, lines);
        return;
    }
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
    if (const auto &prediction = open.scored.panels[panel].prediction;
        outcome.score && open.showsScores() && prediction.value().members.size() > 1) {
        QStringList members;
        std::ranges::transform(prediction.value().members, std::back_inserter(members),
                               Words::score);
        lines += tr("Members: %1").arg(members.join(" · "));
    }
    if (outcome.overruled)
        lines += tr("Included by the reader, against the automatic check.");
    showLines(m_imageNote, lines);
}

} // namespace sonograde
