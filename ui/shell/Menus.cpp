// The window's menus. Every action is in one, which is what gives it its key.
#include "ui/annotate/AnnotatePage.h"
#include "ui/common/Preferences.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/evaluate/EvaluatePage.h"
#include "ui/present/PresentPage.h"
#include "ui/review/ReviewPage.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/HospitalCommands.h"
#include "ui/shell/LibraryCommands.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/StatusBar.h"
#include "ui/studies/StudiesPage.h"

#include <QActionGroup>
#include <QMenuBar>

#include <ranges>

namespace sonograde {

QAction *MainWindow::makeLanguageMenu()
{
    // In English too, for whoever has chosen one that they cannot read.
    auto *menu =
        new QMenu(tr("Language") == "Language" ? "Language" : tr("Language") + " (Language)", this);
    const std::map<QString, QString> names{{"", tr("As the system")},
                                           {"en", "English"},
                                           {"zh_CN", "简体中文（机器翻译）"},
                                           {"zh_TW", "繁體中文（機器翻譯）"}};
    for (const QString &language : QStringList{""} + languages()) {
        QAction *action = menu->addAction(
            names.contains(language) ? names.at(language) : language, this, [=, this] {
                chooseLanguage(language);
                emit libraryRequested(m_workspace.store().library().folder());
            });
        action->setCheckable(true);
        action->setChecked(preferences().value("language").toString() == language);
    }
    return menu->menuAction();
}

QList<QAction *> MainWindow::makePlaylistActions()
{
    QAction *add = keyedAction(this, tr("Add to the playlist"), Qt::Key_L, {}, [this] {
        const bool reviewing = m_pages->currentIndex() == Review;
        constexpr int mostAtOnce = 100;
        const std::vector<StudyId> ids = chosenStudies();
        m_workspace.undoStack().beginMacro(tr("add to the playlist"));
        for (const StudyId id : ids | std::views::take(mostAtOnce))
            m_present->deck().add(id, reviewing ? std::optional(m_review->place().image)
                                                : std::nullopt);
        m_workspace.undoStack().endMacro();
        m_status->say(tr("The playlist has %n item(s). F5 presents it.", nullptr,
                         static_cast<int>(m_present->deck().items().size())));
    });
    connect(m_present->startAction(), &QAction::triggered, this, [=, this] {
        if (m_present->deck().items().empty() && !chosenStudies().empty())
            add->trigger();
        showPage(Present);
        m_present->present();
    });
    m_studies->addContextActions({add});
    return {add, m_present->startAction()};
}

void MainWindow::makeMenus()
{
    const auto addMenu = [this](const QString &title, const ReviewPage::Sections &sections) {
        QMenu *menu = menuBar()->addMenu(title);
        for (const QList<QAction *> &section : sections) {
            menu->addSeparator();
            menu->addActions(section);
        }
    };
    const auto action = [this](const QString &text, const QKeySequence &key, auto slot) {
        return keyedAction(this, text, key, {}, slot);
    };
    QAction *exportStudies = action(tr("Export studies, with their identities…"), {},
                                    [this] { m_library->exportStudies(studiesToExport()); });
    QAction *forResearch = action(tr("Export for research…"), {},
                                  [this] { m_hospital->exportForResearch(studiesToExport()); });
    m_studies->addContextActions({forResearch, exportStudies});
    addMenu(tr("&File"),
            {m_library->openers() + QList{m_library->samplesAction(), m_library->copyAction()},
             {m_hospital->searchAction(), m_hospital->queueAction()},
             m_review->exportActions() + QList{forResearch, exportStudies},
             m_library->upkeep() + QList{m_studies->emptyBinAction()},
             {action(tr("Use another model…"), {},
                     [this] {
                         Prompts::chooseFolder(tr("Choose a model's folder"), this,
                                               [this](const auto &folder) { useModel(folder); });
                     }),
              action(tr("Use the bundled models"), {}, [this] { useBundledModels(); })},
             {action(tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); })}});

    QAction *undo = m_workspace.undoStack().createUndoAction(this, tr("&Undo"));
    QAction *redo = m_workspace.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    addMenu(tr("&Edit"), {{undo, redo}, {m_studies->findAction(), m_studies->binAction()}});
    addMenu(tr("&Study"),
            m_review->studyActions() + ReviewPage::Sections{{m_hospital->reportAction()}});
    addMenu(tr("&Image"), m_review->imageActions());
    addMenu(tr("&View"), m_review->viewActions() + ReviewPage::Sections{{makeLanguageMenu()}});
    addMenu(tr("&Research"), m_annotate->commands() + ReviewPage::Sections{m_evaluate->commands()});
    addMenu(tr("&Present"),
            {makePlaylistActions(), m_present->commands(), m_present->exportActions()});
    addMenu(tr("&Go"), ReviewPage::Sections{m_pageActions->actions()} + m_review->goActions());

    QAction *card = action(tr("Model card"), Qt::CTRL | Qt::Key_I, [this] { showCard(); });
    addMenu(tr("&Help"),
            {{action(tr("Keys"), Qt::Key_Question, [this] { Dialogs::showKeys(*menuBar(), this); }),
              card, action(tr("About Sonograde"), {}, [this] { Dialogs::showAbout(this); })}});
    const auto offerCard = [this, card] {
        card->setEnabled(m_workspace.current() && m_workspace.current()->models.grader);
    };
    connect(&m_workspace, &Workspace::currentChanged, card, offerCard);
    connect(&m_workspace, &Workspace::caseChanged, card, offerCard);
    offerCard();
}

} // namespace sonograde
