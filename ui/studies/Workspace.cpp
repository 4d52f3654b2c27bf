#include "ui/studies/Workspace.h"

#include "core/imaging/Import.h"

namespace sonograde {
namespace {

/// What two openings of one study have in common. Pictures have only their pixels to go by: the
/// same folder may hold another patient by now.
std::vector<std::string> keyOf(const Study &study)
{
    const Identity &identity = study.identity;
    std::vector key{identity.studyUid, identity.patientId, readableName(identity.patientName)};
    if (identity.studyUid.empty())
        std::ranges::transform(study.images, std::back_inserter(key), &Image::fingerprint);
    return key;
}

/// Takes in the images that are new, and where the others now are. Returns whether any was either.
bool merge(Study &study, const Study &again)
{
    bool changed = std::exchange(study.unreadFiles, again.unreadFiles) != again.unreadFiles;
    for (const Image &image : again.images) {
        const auto known = std::ranges::find(study.images, image.fingerprint, &Image::fingerprint);
        changed = changed || known == study.images.end() || known->location != image.location;
        if (known == study.images.end())
            study.images.push_back(image);
        else
            *known = image;
    }
    if (!study.identity.ageDays)
        study.identity.ageDays = again.identity.ageDays;
    return changed;
}

struct Scoring
{
    std::shared_ptr<const Model> model;
    ScoredStudy scored;
};

/// `names` are the models that the reader has chosen in place of the bundled ones.
Scoring scoreCase(const Case &open, std::map<Task, std::string> names, ModelShelf &shelf,
                  FrameSource &source, const Progress &progress)
{
    const Task task = open.marks.task;
    const auto model =
        shelf.get(names[task].empty() ? defaultModelFor(open.study, task) : names[task]);
    if (task == Task::Gallbladder)
        return {model, scoreBoxes(open.study, open.boxedFrames(), *model, source, progress)};
    const auto gate = shelf.gateFor(*model, names[Task::Qualifying]);
    const auto viewpoints =
        names[Task::Viewpoint].empty() ? nullptr : shelf.get(names[Task::Viewpoint]);
    return {model,
            scoreStudy(open.study, {*model, gate.get(), viewpoints.get()}, source, progress)};
}

} // namespace

/// Swaps a case's marks with the copy that it holds, so it is its own undo.
class Workspace::Edit : public QUndoCommand
{
public:
    Edit(const QString &name, Workspace &workspace, Marks marks)
        : QUndoCommand(name), m_workspace(workspace),
          m_case(workspace.m_cases.at(workspace.m_current)), m_marks(std::move(marks))
    {}

    void undo() override { redo(); }

    void redo() override
    {
        const bool sameTask = m_case->marks.task == m_marks.task;
        std::swap(m_case->marks, m_marks);
        m_case->failure.reset();
        m_workspace.reassess(m_case);
        // Undoing must never change a study that is out of sight.
        auto &cases = m_workspace.m_cases;
        m_workspace.setCurrent(static_cast<int>(std::ranges::find(cases, m_case) - cases.begin()));
        if (!sameTask)
            emit m_workspace.currentChanged();
    }

private:
    Workspace &m_workspace;
    std::shared_ptr<Case> m_case;
    Marks m_marks;
};

Workspace::Workspace()
{
    connect(&m_worker, &Worker::progressed, this, &Workspace::progressed);
}

Workspace::~Workspace() = default;

void Workspace::open(const std::vector<std::filesystem::path> &paths)
{
    ++m_imports;
    m_onlyCurrent = false;
    emit busyChanged();
    m_worker.run(
        [paths](Decoder &decoder, const Progress &progress) {
            return groupIntoStudies(describeFiles(paths, decoder, progress), Pictures::ByFolder);
        },
        [this](const Import &import) {
            --m_imports;
            m_skipped = import.skipped;
            add(import.studies);
            emit opened(static_cast<int>(import.studies.size()));
        },
        [this](const Reason &reason) {
            --m_imports;
            scoreNext();
            emit failed(reason);
        });
}

void Workspace::add(const std::vector<Study> &studies)
{
    emit listAboutToChange();
    std::map<std::vector<std::string>, int> places;
    for (int index = 0; index < count(); ++index)
        places.emplace(keyOf(at(index).study), index);
    for (const Study &study : studies) {
        const auto [place, isNew] = places.try_emplace(keyOf(study), count());
        if (&study == &studies.front())
            m_current = place->second;
        if (isNew) {
            m_cases.push_back(std::make_shared<Case>(study));
            continue;
        }
        // A new Case, so that any scoring of the old one that is under way lands nowhere.
        auto again = std::make_shared<Case>(at(place->second));
        if (merge(again->study, study) || again->failure || !again->scored.skipped.empty()) {
            m_undo.clear();
            again->forgetScores();
            m_cases[place->second] = again;
        }
    }
    emit listChanged();
    emit currentChanged();
    scoreNext();
}

void Workspace::setCurrent(int index)
{
    if (index < 0 || index >= count())
        return;
    if (std::exchange(m_current, index) != index)
        emit currentChanged();
    scoreNext();
}

void Workspace::closeAll()
{
    cancel();
    m_undo.clear();
    emit listAboutToChange();
    m_cases.clear();
    m_skipped.clear();
    m_current = -1;
    emit listChanged();
    emit currentChanged();
}

void Workspace::cancel()
{
    m_worker.cancel();
    m_imports = 0;
    m_scoring = false;
    m_onlyCurrent = true;
    emit busyChanged();
}

void Workspace::useModel(const std::string &nameOrFolder)
{
    try {
        if (nameOrFolder.empty())
            m_modelNames.clear();
        else
            m_modelNames.insert_or_assign(readCard(findModel(nameOrFolder)).task, nameOrFolder);
    } catch (const Error &error) {
        emit failed(error.reason());
        return;
    }
    if (m_imports == 0)
        cancel();
    m_onlyCurrent = false;
    for (int index = 0; index < count(); ++index) {
        m_cases[index]->forgetScores();
        emit caseChanged(index);
    }
    emit currentChanged();
    scoreNext();
}

void Workspace::scoreNext()
{
    const auto waiting = [](const auto &each) { return !each->upToDate() && !each->failure; };
    auto next = m_onlyCurrent ? m_cases.end() : std::ranges::find_if(m_cases, waiting);
    if (m_current >= 0 && waiting(m_cases[m_current]))
        next = m_cases.begin() + m_current;
    if (!m_scoring && next != m_cases.end()) {
        m_scoring = true;
        const std::shared_ptr<Case> &target = *next;
        Case asked(target->study);
        asked.marks = target->marks;
        const ScoringChoices &choices = asked.marks;
        // An answer to a question that has since changed is dropped, and the new one asked.
        const auto finish = [=, this, names = m_modelNames](const std::function<void()> &record) {
            m_scoring = false;
            if (names == m_modelNames && choices == static_cast<ScoringChoices &>(target->marks)) {
                record();
                reassess(target);
            }
            scoreNext();
        };
        m_worker.run(
            [this, asked, names = m_modelNames](Decoder &decoder, const Progress &progress) {
                return scoreCase(asked, names, m_shelf, decoder, progress);
            },
            [=](Scoring result) {
                finish([&] {
                    target->model = result.model;
                    target->scored = std::move(result.scored);
                    target->scoredWith = choices;
                });
            },
            [=](const Reason &reason) {
                finish([&] {
                    target->forgetScores();
                    target->failure = reason;
                });
            });
    }
    emit busyChanged();
}

void Workspace::assignView(const std::vector<int> &panels, View view)
{
    edit(tr("assign view"), [&](Marks &marks, const ScoredStudy &scored) {
        for (const int index : panels) {
            if (scored.panels.at(index).view != view)
                marks.views[marks.placeOf(scored.panels[index])] = view;
        }
    });
}

void Workspace::choose(const std::vector<int> &panels, Choice choice)
{
    edit(choice == Choice::Exclude ? tr("exclude image") : tr("include image"),
         [&](Marks &marks, const ScoredStudy &scored) {
             for (const int index : panels) {
                 if (scored.panels.at(index).choice != choice)
                     marks.choices[marks.placeOf(scored.panels[index])] = choice;
             }
         });
}

void Workspace::confirmProposedViews()
{
    edit(tr("confirm views"), [](Marks &marks, const ScoredStudy &scored) {
        for (const ScoredPanel &panel : scored.panels) {
            if (panel.view == View::Unassigned && panel.proposed != View::Unassigned)
                marks.views[marks.placeOf(panel)] = panel.proposed;
        }
    });
}

void Workspace::setTask(Task task)
{
    edit(tr("change task"), [&](Marks &marks, const ScoredStudy &) { marks.task = task; });
}

void Workspace::setBox(int panel, const std::optional<Box> &box)
{
    edit(box ? tr("draw box") : tr("remove box"), [&](Marks &marks, const ScoredStudy &scored) {
        const ScoredPanel &own = scored.panels.at(panel);
        marks.boxes[{own.image, own.frame}] = box;
        marks.choices.erase(marks.placeOf(own)); // It was about the old box.
    });
}

void Workspace::boxWholeImages()
{
    edit(tr("box whole images"), [&](Marks &marks, const ScoredStudy &scored) {
        for (const ScoredPanel &panel : scored.panels) {
            const Image &image = current()->study.images[panel.image];
            marks.boxes[{panel.image, panel.frame}] = Box{0, 0, image.width, image.height};
        }
    });
}

void Workspace::setCircumstances(Circumstances circumstances)
{
    edit(tr("change circumstances"),
         [&](Marks &marks, const ScoredStudy &) { marks.circumstances = circumstances; });
}

void Workspace::setCall(std::optional<Grade> call)
{
    edit(tr("change call"), [&](Marks &marks, const ScoredStudy &) { marks.call = call; });
}

void Workspace::confirmFolder()
{
    m_cases.at(m_current)->folderConfirmed = true;
    emit caseChanged(m_current);
}

void Workspace::separatePictures()
{
    std::vector<Description> files;
    for (const Image &image : at(m_current).study.images)
        files.push_back({image});
    m_undo.clear();
    emit listAboutToChange();
    m_cases.erase(m_cases.begin() + std::exchange(m_current, -1));
    emit listChanged();
    add(groupIntoStudies(files, Pictures::Each).studies);
}

void Workspace::revealScore()
{
    m_cases.at(m_current)->scoreRevealed = true;
    emit caseChanged(m_current);
}

void Workspace::edit(const QString &name,
                     const std::function<void(Marks &, const ScoredStudy &)> &change)
{
    if (!current())
        return;
    Marks marks = current()->marks;
    change(marks, current()->scored);
    if (marks != current()->marks)
        m_undo.push(new Edit(name, *this, std::move(marks)));
}

void Workspace::reassess(const std::shared_ptr<Case> &changed)
{
    changed->reassess();
    if (const auto found = std::ranges::find(m_cases, changed); found != m_cases.end())
        emit caseChanged(static_cast<int>(found - m_cases.begin()));
}

} // namespace sonograde
