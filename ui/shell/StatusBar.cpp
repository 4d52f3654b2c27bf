#include "ui/shell/StatusBar.h"

#include "ui/common/ProgressBar.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>

namespace sonograde {

StatusBar::StatusBar(Workspace &workspace, JobBoard &board)
{
    QLabel *job = plainLabel("muted");
    addPermanentWidget(job);
    connect(&board, &JobBoard::changed, job, [job, &board] {
        const auto running = std::ranges::find(board.jobs(), JobState::Running, &JobStatus::state);
        job->setText(running == board.jobs().end() ? QString()
                                                   : tr("Job %1: %2")
                                                         .arg(running->number.value_or(0))
                                                         .arg(JobBoard::stateOf(*running)));
    });
    QLabel *activity = plainLabel("muted");
    auto *bar = new QProgressBar;
    bar->setFixedWidth(160);
    bar->setTextVisible(false);
    auto *stop = new QToolButton;
    stop->setText(tr("Cancel"));
    stop->setStyleSheet("padding: 0 6px");
    connect(stop, &QToolButton::clicked, &workspace, &Workspace::cancel);

    auto *work = new QWidget;
    auto *row = new QHBoxLayout(work);
    row->setContentsMargins(8, 0, 0, 0);
    for (QWidget *part : std::initializer_list<QWidget *>{activity, bar, stop})
        row->addWidget(part);
    QLabel *notice = plainLabel("muted", Words::of(because(Code::ResearchUse)));
    notice->setContentsMargins(0, 3, 8, 3);
    setSizeGripEnabled(false);
    addPermanentWidget(work);
    QLabel *saved = plainLabel("muted");
    saved->setObjectName("saved");
    saved->setContentsMargins(8, 0, 14, 0);
    addPermanentWidget(saved);
    addPermanentWidget(notice);
    connect(&workspace.store(), &Store::savedChanged, saved, [saved, &store = workspace.store()] {
        if (store.obstacle())
            saved->setText(tr("NOT SAVED: still trying"));
        else
            saved->setText(store.saved() ? tr("Saved") : tr("Saving…"));
        setColour(saved, store.obstacle() ? theme::caution : theme::muted);
    });
    work->hide();

    connect(&workspace, &Workspace::busyChanged, work,
            [=, &workspace] { work->setVisible(workspace.busy()); });
    connect(&workspace, &Workspace::progressed, work, [=](Stage stage, double fraction) {
        activity->setText(Words::of(stage));
        showProgress(bar, static_cast<int>(100 * fraction));
    });
}

} // namespace sonograde
