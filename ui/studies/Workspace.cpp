#include "ui/studies/Workspace.h"

#include "core/imaging/Import.h"

namespace sonograde {
namespace {

/// Pictures have only their pixels to go by: the same folder may hold another patient by now.
bool sameStudy(const Study &a, const Study &b)
{
    const auto who = [](const Identity &each) {
        return std::tuple(each.studyUid, each.patientId, readableName(each.patientName));
    };
    return who(a.identity) == who(b.identity)
           && (!a.identity.studyUid.empty()
               || std::ranges::equal(a.images, b.images, {}, &Image::fingerprint,
                                     &Image::fingerprint));
}

/// Takes in the images that are new, and where the others now are. Returns whether any was either.
bool merge(Study &study, const Study &again)
{
    bool changed = false;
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

/// The reader's views and choices outlast a change of model.
void carryOver(const ScoredStudy &from, ScoredStudy &to)
{
    for (ScoredPanel &panel : to.panels) {
        for (const ScoredPanel &old : from.panels) {
            if (std::tie(old.image, old.frame, old.panel)
                == std::tie(panel.image, panel.frame, panel.panel)) {
                panel.view = old.view;
                panel.choice = old.choice;
            }
        }
    }
}

} // namespace

/// Swaps the reader's part of some panels with the copies that it holds, so it is its own undo.
class Workspace::Edit : public QUndoCommand
{
public:
    Edit(const QString &name, Workspace &workspace, std::map<int, ScoredPanel> panels)
        : QUndoCommand(name), m_workspace(workspace),
          m_case(workspace.m_cases.at(workspace.m_current)), m_panels(std::move(panels))
    {}

    void undo() override { redo(); }

    void redo() override
    {
        for (auto &[index, panel] : m_panels)
            std::swap(m_case->scored.panels.at(index), panel);
        // Undoing must never change a study that is out of sight.
        auto &cases = m_workspace.m_cases;
        m_workspace.setCurrent(static_cast<int>(std::ranges::find(cases, m_case) - cases.begin()));
        m_workspace.reassess(m_case);
    }

private:
    Workspace &m_workspace;
    std::shared_ptr<Case> m_case;
    std::map<int, ScoredPanel> m_panels;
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
    for (const Study &study : studies) {
        const auto known = std::ranges::find_if(
            m_cases, [&](const auto &each) { return sameStudy(each->study, study); });
        if (&study == &studies.front())
            m_current = static_cast<int>(known - m_cases.begin());
        if (known == m_cases.end()) {
            m_cases.push_back(std::make_shared<Case>(study));
            continue;
        }
        // A new Case, so that any scoring of the old one that is under way lands nowhere.
        const Case &old = **known;
        if (Study merged = old.study;
            merge(merged, study) || old.failure || !old.scored.skipped.empty()) {
            m_undo.clear();
            *known = std::make_shared<Case>(
                Case{merged, nullptr, old.scored, {}, std::nullopt, old.folderConfirmed});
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
    if (m_imports == 0)
        cancel();
    m_onlyCurrent = false;
    m_modelName = nameOrFolder;
    m_undo.clear();
    for (int index = 0; index < count(); ++index) {
        Case &each = *m_cases[index];
        each = {each.study, nullptr, each.scored, {}, std::nullopt, each.folderConfirmed};
        emit caseChanged(index);
    }
    emit currentChanged();
    scoreNext();
}

void Workspace::scoreNext()
{
    const auto waiting = [](const auto &each) { return !each->model && !each->failure; };
    auto next = m_onlyCurrent ? m_cases.end() : std::ranges::find_if(m_cases, waiting);
    if (m_current >= 0 && waiting(m_cases[m_current]))
        next = m_cases.begin() + m_current;
    if (!m_scoring && next != m_cases.end()) {
        m_scoring = true;
        const std::shared_ptr<Case> &target = *next;
        const std::string chosen = m_modelName;
        const auto finish = [=, this](const std::function<void()> &record) {
            m_scoring = false;
            if (chosen == m_modelName) {
                record();
                reassess(target);
            }
            scoreNext();
        };
        m_worker.run(
            [this, study = target->study, chosen](Decoder &decoder, const Progress &progress) {
                const std::filesystem::path folder =
                    findModel(chosen.empty() ? defaultModelFor(study) : chosen);
                std::shared_ptr<const Model> &model = m_models[folder];
                if (!model || !model->matches(folder))
                    model = std::make_shared<const Model>(folder);
                return std::pair(model, scoreStudy(study, *model, decoder, progress));
            },
            [=](std::pair<std::shared_ptr<const Model>, ScoredStudy> result) {
                finish([&] {
                    carryOver(target->scored, result.second);
                    std::tie(target->model, target->scored) = std::move(result);
                });
            },
            [=](const Reason &reason) { finish([&] { target->failure = reason; }); });
    }
    emit busyChanged();
}

void Workspace::assignView(const std::vector<int> &panels, View view)
{
    edit(tr("assign view"), panels, [&](ScoredPanel &panel) { panel.view = view; });
}

void Workspace::choose(const std::vector<int> &panels, Choice choice)
{
    edit(choice == Choice::Exclude ? tr("exclude image") : tr("include image"), panels,
         [&](ScoredPanel &panel) { panel.choice = choice; });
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

void Workspace::edit(const QString &name, const std::vector<int> &panels,
                     const std::function<void(ScoredPanel &)> &change)
{
    if (!current() || !current()->model)
        return;
    std::map<int, ScoredPanel> changed;
    for (const int index : panels) {
        const ScoredPanel &before = current()->scored.panels.at(index);
        ScoredPanel after = before;
        change(after);
        if (after.view != before.view || after.choice != before.choice)
            changed.emplace(index, std::move(after));
    }
    if (!changed.empty())
        m_undo.push(new Edit(name, *this, std::move(changed)));
}

void Workspace::reassess(const std::shared_ptr<Case> &changed)
{
    if (changed->model)
        changed->assessment = assess(changed->study, changed->scored, changed->model->card());
    if (const auto found = std::ranges::find(m_cases, changed); found != m_cases.end())
        emit caseChanged(static_cast<int>(found - m_cases.begin()));
}

} // namespace sonograde
