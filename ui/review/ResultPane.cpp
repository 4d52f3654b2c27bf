#include "ui/review/ResultPane.h"

#include "core/assessment/ResultSummary.h"
#include "ui/charts/ScoreChart.h"
#include "ui/charts/TrendChart.h"
#include "ui/common/ResultText.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/review/ReaderCard.h"
#include "ui/tasks/TaskPanes.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>

namespace sonograde {
namespace {

constexpr int viewCount = namesOf(View{}).size();

} // namespace

ResultPane::ResultPane(Workspace &workspace, const QList<QAction *> &inclusion, ReaderCard *reader)
    : m_workspace(workspace), m_kind(plainLabel("heading")), m_headline(paragraph("display")),
      m_score(paragraph("")), m_measures(paragraph("muted")), m_reasons(paragraph("advice")),
      m_assignAll(makeAssignAll()),
      m_confirmViews(new QPushButton(tr("Confirm the proposed views"))),
      m_reveal(new QPushButton(tr("Show the uncalibrated score"))),
      m_calibrate(new QPushButton(tr("Calibrate for this scanner…"))),
      m_chartHeading(plainLabel("heading")), m_chart(new ScoreChart), m_trend(new TrendChart),
      m_imageNote(paragraph("muted")), m_view(new QComboBox), m_reader(reader),
      m_references(referencePanes(workspace)), m_note(new QLineEdit), m_notes(paragraph("muted")),
      m_card(new QPushButton)
{
    setObjectName("result");
    m_headline->setObjectName("headline");
    m_score->setObjectName("score");
    m_reasons->setObjectName("reasons");
    m_reveal->setObjectName("reveal");
    m_calibrate->setObjectName("calibrate");
    m_imageSection = makeImageSection(inclusion);
    connect(m_reveal, &QPushButton::clicked, &workspace, &Workspace::revealScore);
    connect(m_confirmViews, &QPushButton::clicked, this, &ResultPane::proposalsConfirmed);
    connect(m_calibrate, &QPushButton::clicked, this, &ResultPane::calibrationRequested);
    connect(m_card, &QPushButton::clicked, this, &ResultPane::cardRequested);
    connect(m_chart, &ScoreChart::panelChosen, this, &ResultPane::panelChosen);

    QFrame *verdict = cardFrame();
    for (QLabel *label : {m_kind, m_headline, m_score, m_measures})
        verdict->layout()->addWidget(label);
    auto *content = new QWidget;
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins(14, 12, 14, 12);
    m_column->setSpacing(9);
    for (QWidget *part : std::initializer_list<QWidget *>{
             verdict, m_reasons, m_confirmViews, m_assignAll, m_calibrate, m_reveal, m_chartHeading,
             m_chart, m_imageSection, m_reader, m_trend,
             plainLabel("heading", tr("Reference values"))})
        m_column->addWidget(part);
    for (TaskPane *pane : m_references)
        m_column->addWidget(pane);
    m_column->addLayout(makeNote());
    m_column->addStretch();
    m_column->addWidget(m_notes);
    m_column->addWidget(m_card);
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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
        menu->addAction(Words::of(view), this, [this, view] { emit viewChosenForTheRest(view); });
    }
    button->setMenu(menu);
    return button;
}

QLayout *ResultPane::makeNote()
{
    connect(m_note, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_workspace.edit(
            tr("write note"), [&](Marks &marks) { marks.note = text.toStdString(); }, true);
    });
    auto *form = new QFormLayout;
    form->addRow(tr("Private note"), m_note);
    return form;
}

const ScoreChart *ResultPane::chart() const
{
    return m_chart->isHidden() ? nullptr : m_chart;
}

void ResultPane::showStudy(bool afresh)
{
    const Case &open = *m_workspace.current();
    const Assessment result = open.upToDate() ? open.assessment : Assessment();
    const auto says = [&](Code code) {
        return std::ranges::count(result.reasons, code, &Reason::code) > 0;
    };
    const bool byView = clinical(open.marks.task).usesViews;
    showVerdict(open);
    showTrend(open);
    m_assignAll->setVisible(says(Code::ViewsUnassigned));
    m_confirmViews->setVisible(says(Code::ViewsProposed));
    m_calibrate->setVisible(byView && says(Code::OutsideDomain));
    m_reveal->setVisible(result.score && !open.showsScores());
    m_chartHeading->setText(byView ? tr("Scores by view group")
                                   : tr("Probability, with a tick for each member"));
    m_chartHeading->setVisible(result.score && open.showsScores());
    m_chart->setVisible(result.score && open.showsScores());
    m_view->setVisible(byView);

    // Where the model cannot grade, the reader's own findings lead.
    if (const bool leads = says(Code::OutsideDomain);
        open.upToDate() && leads != (m_column->indexOf(m_reader) == 0)) {
        m_column->removeWidget(m_reader);
        m_column->insertWidget(leads ? 0 : m_column->indexOf(m_trend), m_reader);
    }
    m_reader->refresh(open);
    for (TaskPane *pane : m_references)
        pane->showFor(open, afresh);
    if (const QString note = QString::fromStdString(open.marks.note);
        afresh || m_note->text() != note)
        m_note->setText(note);
    if (afresh)
        verticalScrollBar()->setValue(0);

    m_card->setVisible(open.models.grader != nullptr);
    if (open.models.grader) {
        const QString name =
            QString::fromStdString(open.models.card().name).left(24).replace('&', "&&");
        m_card->setText(
            tr("Model: %1 (%2)")
                .arg(name, QString::fromStdString(open.models.grader->checksum()).left(8)));
    }
}

void ResultPane::showVerdict(const Case &open)
{
    ResultText verdict(open);
    if (!open.upToDate())
        verdict.headline = m_workspace.busy() && !open.failure ? tr("Scoring…") : tr("Not scored");
    if (open.failure)
        verdict.reasons += Words::of(*open.failure);
    for (const Skipped &file : open.scored.skipped)
        verdict.reasons += Words::of(file.reason);
    m_kind->setText(verdict.kind);
    m_headline->setText(verdict.headline);
    setColour(m_headline, verdict.colour);
    showLines(m_score, verdict.figures);
    // In brief, since the full list may be out of sight below.
    QStringList measures;
    if (const auto &index = open.assessment.index; index && open.upToDate())
        measures += tr("Hepatorenal index %1").arg(Words::score(index->median));
    if (const auto signs = open.assessment.signs.combined(); signs && open.upToDate())
        measures += tr("Signs %1").arg(QString::fromStdString(signText(*signs)));
    showLines(m_measures, measures, " · ");
    showLines(m_reasons, verdict.reasons + verdict.caveats, "\n\n");
    showLines(m_notes, verdict.notes);
}

void ResultPane::showTrend(const Case &open)
{
    std::vector<Entry> history;
    try {
        if (open.upToDate() && !clinical(open.marks.task).isBinary())
            history = m_workspace.store().library().history(open);
    } catch (const Error &error) {
        emit m_workspace.failed(error.reason());
    }
    m_trend->setVisible(history.size() > 1);
    if (history.size() > 1)
        m_trend->plot(history, open.models.card());
}

void ResultPane::showImage(Place place, int panel)
{
    const Case &open = *m_workspace.current();
    if (chart())
        m_chart->plot(open.scored, open.assessment, open.models.card(), panel);
    m_view->setCurrentIndex(static_cast<int>(open.marks.viewAt(place, open.study)));
    QStringList lines;
    const PanelOutcome outcome = panel < 0 ? PanelOutcome() : open.assessment.panels.at(panel);
    if (outcome.excluded)
        lines += Words::of(*outcome.excluded);
    if (outcome.score && open.showsScores()) {
        QStringList members;
        std::ranges::transform(open.scored.panels[panel].prediction.value().members,
                               std::back_inserter(members), Words::score);
        if (members.size() > 1)
            lines += tr("Members: %1").arg(members.join(" · "));
    }
    if (outcome.overruled)
        lines += tr("Included by the reader, against the automatic check.");
    if (open.marks.corrections.contains(place.image) && !clinical(open.marks.task).boxed)
        lines += tr("Its split or scan area was corrected by the reader.");
    showLines(m_imageNote, lines);
}

} // namespace sonograde
