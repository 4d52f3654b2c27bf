#include "ui/train/CalibrationGuide.h"

#include "core/cohort/SiteCalibration.h"
#include "ui/common/CardText.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QTextBrowser>

namespace sonograde {

CalibrationGuide::CalibrationGuide(Workspace &workspace, JobBoard &board, const Case &withheld,
                                   QWidget *parent)
    : QDialog(parent), m_board(board),
      m_model(defaultModelFor(withheld.marks.task, withheld.simulated)),
      m_scanner(QString::fromStdString(withheld.scanner)),
      m_step(plainLabel("title", tr("1 of 3 · Labelled patients"))), m_text(new QTextBrowser),
      m_label(commandButton(tr("Label more"), "labelMore", this,
                            [this] {
                                emit labelsWanted(m_scanner);
                                close();
                            })),
      m_start(commandButton(
          tr("Calibrate"), "startCalibration", this,
          [this] {
              m_job =
                  m_board.start({.kind = JobKind::Calibrate, .model = m_model}, m_cohort.value());
              follow();
          },
          "primary")),
      m_use(commandButton(
          tr("Use this model"), "useCalibrated", this,
          [this] {
              emit modelWanted(m_job);
              close();
          },
          "primary"))
{
    setWindowTitle(tr("Calibrate for this scanner"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(680, 520);
    m_text->setObjectName("guide");
    m_text->document()->setDocumentMargin(14);
    m_start->setEnabled(false);
    m_use->hide();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_step);
    layout->addWidget(m_text);
    layout->addLayout(rowOf({commandButton(tr("Close"), "close", this, [this] { close(); }),
                             nullptr, m_label, m_start, m_use}));
    connect(&board, &JobBoard::changed, this, &CalibrationGuide::follow);

    const auto fail = [this](const Reason &reason) { m_text->setPlainText(Words::of(reason)); };
    connect(&board, &JobBoard::failed, this, fail);
    workspace.store().flush();
    m_worker.run(
        [library = workspace.store().library().folder(), model = m_model,
         choice = CohortChoice{withheld.marks.task, {}, withheld.scanner, withheld.simulated}](
            Decoder &, const Progress &progress) {
            return std::pair(cohortOf(Library(library), choice, progress),
                             calibrationOf(model, {}).recipe.fewestOfEachClass);
        },
        [this](const auto &found) { count(found.first, found.second); }, fail);
}

void CalibrationGuide::count(const LibraryCohort &cohort, int needed)
{
    TextPage page;
    page.paragraph(tr("The model has not seen images like these. Calibration fits it to your own "
                      "patients from this scanner: %1.")
                       .arg(m_scanner.isEmpty() ? tr("pictures that name no scanner") : m_scanner));
    QList<QStringList> rows{{tr("Grade"), tr("Labelled patients"), tr("Still needed")}};
    for (int grade = 0; grade < gradeCount; ++grade) {
        const int have = cohort.patients.at(grade);
        rows += QStringList{Words::of(static_cast<Grade>(grade)), QString::number(have),
                            QString::number(std::max(0, needed - have))};
    }
    page.table(rows);
    page.paragraph(tr("A patient counts with a biopsy, or with a grade that a reader gave before "
                      "seeing any score. "
                      "Five of each grade is the least; more makes the cut-offs steadier."));
    for (const Reason &note : cohort.notes)
        page.paragraph(Words::of(note));
    if (cohort.withoutViews > 0)
        page.paragraph(tr("Labelled studies with no views assigned: %1. The model will grade only "
                          "from view groups that it has been "
                          "calibrated on, so assign them first.")
                           .arg(cohort.withoutViews));
    m_text->setHtml(page.markup());
    m_cohort = cohort.table;
    m_start->setEnabled(std::ranges::min(cohort.patients) >= needed);
}

void CalibrationGuide::follow()
{
    if (m_job.empty() || !m_use->isHidden())
        return;
    const JobStatus *job = m_board.find(m_job);
    m_label->hide();
    m_start->hide();
    m_step->setText(tr("2 of 3 · Calibrating"));
    TextPage page;
    page.paragraph(job ? JobBoard::stateOf(*job) : tr("Starting…"));
    page.paragraph(job && job->reason
                       ? Words::of(*job->reason)
                       : tr("You can close this. The job goes on, and shows on the Train page."));
    try {
        if (job && job->state == JobState::Finished) {
            const Card card = readCard(findModel(m_job));
            m_step->setText(tr("3 of 3 · The cross-validated result"));
            page = {};
            CardText::addAccuracy(page, card);
            page.paragraph(card.results.failsToBeatChance()
                               ? Words::of(because(Code::NoBetterThanChance))
                               : tr("If you use it, it takes the place of the present liver model. "
                                    "Studies from other scanners then get no grade."));
            m_use->setEnabled(!card.results.failsToBeatChance());
            m_use->show();
        }
    } catch (const Error &error) {
        page.paragraph(Words::of(error.reason()));
    }
    m_text->setHtml(page.markup());
}

} // namespace sonograde
