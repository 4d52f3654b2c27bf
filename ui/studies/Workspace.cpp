#include "ui/studies/Workspace.h"

#include "core/annotation/ManifestImport.h"
#include "core/library/Annotations.h"
#include "core/library/Rereading.h"
#include "ui/common/Toggle.h"

namespace sonograde {
namespace {

constexpr std::size_t recentCases = 16;

} // namespace

class Workspace::Edit : public QUndoCommand
{
public:
    Edit(const QString &name, Workspace &workspace, Marks after, bool merges)
        : QUndoCommand(name), m_workspace(workspace), m_study(workspace.m_current->id),
          m_before(workspace.m_current->marks), m_after(std::move(after)), m_merges(merges)
    {}

    void undo() override
    {
        m_workspace.apply(m_study, m_after, m_before);
        m_undone = true;
        emit m_workspace.revisited();
    }

    void redo() override
    {
        m_workspace.apply(m_study, m_before, m_after);
        if (m_undone)
            emit m_workspace.revisited();
    }
    int id() const override { return m_merges ? 1 : -1; }

    bool mergeWith(const QUndoCommand *later) override
    {
        const auto &edit = *static_cast<const Edit *>(later);
        if (edit.m_study != m_study || edit.text() != text())
            return false;
        m_after = withChange(m_after, edit.m_before, edit.m_after);
        return true;
    }

private:
    Workspace &m_workspace;
    StudyId m_study;
    Marks m_before;
    Marks m_after;
    bool m_merges;
    bool m_undone = false;
};

Workspace::Workspace(const std::filesystem::path &library)
    : m_store(library), m_list(m_store), m_scorer([this](StudyId id) { return find(id); }),
      m_libraryWork(m_store.library().folder())
{
    connect(&m_store, &Store::failed, this, &Workspace::failed);
    connect(&m_list, &StudyList::failed, this, &Workspace::failed);
    connect(&m_libraryWork, &LibraryWork::failed, this, &Workspace::failed);
    connect(&m_libraryWork, &LibraryWork::busyChanged, this, &Workspace::busyChanged);
    connect(&m_libraryWork, &LibraryWork::progressed, this, &Workspace::progressed);
    connect(&m_scorer, &Scorer::busyChanged, this, &Workspace::busyChanged);
    connect(&m_scorer, &Scorer::progressed, this, [this](Stage stage, double fraction) {
        if (!m_libraryWork.busy())
            emit progressed(stage, fraction);
    });
    connect(&m_scorer, &Scorer::scored, this, [this](const std::shared_ptr<Case> &open) {
        keepResult(*open);
        if (open == m_current)
            emit caseChanged();
    });
    connect(&m_store, &Store::changed, this, &Workspace::catchUp);
    connect(&m_store, &Store::savedChanged, this,
            [this] { m_restoring = m_restoring && !m_store.saved(); });
    connect(&m_list, &StudyList::listed, this, [this] {
        if (const int row = m_current ? m_list.rowOf(m_current->id) : -1; row >= 0)
            m_row = row;
    });
    if (needsRereading(m_store.library())) {
        m_libraryWork.run(
            [](Library &own, Decoder &decoder, const Progress &progress) {
                rereadOldStudies(own, decoder, progress);
                return true;
            },
            [this](bool) { m_store.look(); });
    }
}

Workspace::~Workspace() = default;

/// Uses the stored record, unless this window has edits that are not saved yet.
std::shared_ptr<Case> Workspace::find(StudyId id)
try {
    const auto known = std::ranges::find(m_recent, id, [](const auto &each) { return each->id; });
    std::shared_ptr<Case> open = known == m_recent.end() ? nullptr : *known;
    if (!open || m_store.saved()) {
        Record stored = m_store.library().record(id);
        // If the images have changed, make a new Case, so that scores still being computed are
        // dropped.
        if (!open || !sameImages(open->study, stored.study)) {
            open = std::make_shared<Case>(std::move(stored));
        } else {
            static_cast<Record &>(*open) = std::move(stored);
            open->reassess();
        }
    }
    if (known != m_recent.end())
        m_recent.erase(known);
    m_recent.push_back(open);
    while (m_recent.size() > recentCases && m_store.saved())
        m_recent.erase(m_recent.begin() + (m_recent.front() == m_current ? 1 : 0));
    return open;
} catch (const std::exception &error) {
    if (reasonOf(error).code != Code::UnknownStudy)
        emit failed(reasonOf(error));
    return nullptr;
}

std::optional<Record> Workspace::recordOf(StudyId id)
{
    const auto open = m_current && m_current->id == id ? m_current : find(id);
    return open ? std::optional(static_cast<const Record &>(*open)) : std::nullopt;
}

void Workspace::show(std::shared_ptr<Case> open)
{
    const bool other = open != m_current;
    m_current = std::move(open);
    if (const int row = m_current ? m_list.rowOf(m_current->id) : -1; row >= 0)
        m_row = row;
    if (other)
        emit currentChanged();
    m_scorer.scoreFirst(m_current);
}

void Workspace::setCurrent(StudyId id)
{
    show(find(id));
}

void Workspace::step(int direction)
{
    // If it has left the list, the next study has taken its row.
    const bool listed = m_current && m_list.rowOf(m_current->id) >= 0;
    const int row = m_row + (listed || direction < 0 ? direction : 0);
    if (row >= 0 && row < m_list.rowCount())
        setCurrent(m_list.entries()[row].id);
}

void Workspace::catchUp()
{
    if (!m_current)
        return;
    const Marks before = m_current->marks;
    const bool wasRemoved = m_current->removed;
    const auto now = find(m_current->id);
    if (now != m_current || now->marks.task != before.task) {
        m_current.reset();
        if (!now)
            emit currentChanged();
        show(now);
    } else if (now->marks != before || now->removed != wasRemoved) {
        emit caseChanged();
        m_scorer.scoreFirst(now);
    }
}

void Workspace::import(const std::vector<std::filesystem::path> &paths, AfterImport afterImport,
                       bool copy)
{
    const bool manifest = paths.size() == 1 && isTable(paths.front());
    const bool open = afterImport == AfterImport::Open && !manifest;
    m_libraryWork.run(
        [=, this](Library &library, Decoder &decoder, const Progress &progress) {
            if (manifest)
                return importManifest(library, paths.front(), decoder, progress);
            const Import found =
                groupIntoStudies(describeFiles(paths, decoder, progress), Pictures::ByFolder);
            // If any file is unreadable, open no study: the user must see the list of problems
            // first.
            bool first = open && std::ranges::none_of(found.skipped, &Skipped::unreadable);
            const auto stored = [&](StudyId id) {
                QMetaObject::invokeMethod(
                    this, [this, id, opens = std::exchange(first, false), stop = progress.stop] {
                        if (opens && !stop.stop_requested()) {
                            setCurrent(id);
                            emit arrived();
                        }
                    });
            };
            Intake intake = importStudies(library, found.studies, {copy, stored}, progress);
            noteUnreadFiles(library, found.unclaimed);
            intake.skipped.insert(intake.skipped.begin(), found.skipped.begin(),
                                  found.skipped.end());
            return intake;
        },
        [this, open](Intake intake) {
            m_intake = std::move(intake);
            // An import can mend the files that a study failed on.
            std::erase_if(m_recent, [](const auto &each) {
                return each->failure || !each->scored.skipped.empty();
            });
            m_store.look();
            catchUp();
            if (open && !m_current && !m_intake.studies.empty())
                setCurrent(m_intake.studies.front());
            if (open)
                m_scorer.scoreLater(m_intake.studies);
            emit imported(open);
        });
}

void Workspace::open(const std::vector<std::filesystem::path> &files, const std::string &patient)
{
    m_libraryWork.run(
        [file = files.front(), patient](Library &library, Decoder &decoder, const Progress &) {
            Image image = decoder.describe({file}).image;
            if (image.identity.studyUid.empty())
                image.identity.patientId = patient;
            return findImage(library, image);
        },
        [=, this](const std::optional<Subject> &found) {
            if (!found) {
                import(files);
                return;
            }
            setCurrent(found->study);
            emit arrived();
        });
}

void Workspace::setRemoved(const std::vector<StudyId> &ids, bool removed)
{
    if (ids.empty())
        return;
    m_undo.push(new Toggle(removed ? tr("move to the bin") : tr("restore"), [=, this](bool done) {
        m_restoring = m_restoring || done != removed;
        m_store.write([=](Library &library) { library.setRemoved(ids, done == removed); });
        if (done == removed && m_current && std::ranges::count(ids, m_current->id) > 0)
            show(nullptr);
    }));
}

void Workspace::scoreUnscored()
{
    std::vector<StudyId> ids;
    for (const Entry &entry : m_list.entries()) {
        if (!entry.result)
            ids.push_back(entry.id);
    }
    m_scorer.scoreLater(ids);
}

void Workspace::cancel()
{
    m_libraryWork.cancel();
    m_scorer.cancel();
}

void Workspace::useModels(const ModelNames &models)
{
    m_scorer.setModels(models);
    for (const auto &open : m_recent)
        open->forgetScores();
    emit currentChanged();
    m_scorer.scoreFirst(m_current);
}

void Workspace::edit(const QString &name, const std::function<void(Marks &)> &change, bool merges)
{
    if (!m_current)
        return;
    Marks marks = m_current->marks;
    change(marks);
    marks.reviewed =
        marks.reviewed && static_cast<const GradingChoices &>(marks) == m_current->marks;
    if (marks != m_current->marks)
        m_undo.push(new Edit(name, *this, std::move(marks), merges));
}

void Workspace::apply(StudyId id, const Marks &from, const Marks &to)
{
    const auto open = m_current && m_current->id == id ? m_current : find(id);
    if (!open)
        return;
    const Marks before = std::exchange(open->marks, withChange(open->marks, from, to));
    if (static_cast<const GradingChoices &>(before) != open->marks) {
        open->result.reset();
        open->failure.reset();
    }
    open->reassess();
    m_store.write([from, to, record = static_cast<const Record &>(*open),
                   whole = open->scored.skipped.empty()](Library &library) {
        library.changeMarks(record.id, from, to);
        library.keepResult(record, whole);
    });
    if (open == m_current && before.task == open->marks.task)
        emit caseChanged();
    else
        m_current.reset(); // Undoing must never change a study that is out of sight.
    show(open);
}

bool Workspace::saveEdits()
{
    if (!m_store.flush())
        emit failed(because(Code::EditsUnsaved, m_store.obstacle().value().text()));
    return m_store.saved();
}

void Workspace::keepResult(const Case &open)
{
    if (m_store.library().isReadOnly())
        return;
    m_store.write([record = static_cast<const Record &>(open), whole = open.scored.skipped.empty()](
                      Library &library) { library.keepResult(record, whole); });
}

void Workspace::revealScore()
{
    if (!m_current || std::exchange(m_current->modelSeen, true))
        return;
    keepResult(*m_current);
    emit caseChanged();
}

void Workspace::separatePictures()
{
    const auto parts = std::make_shared<std::vector<StudyId>>();
    const StudyId whole = m_current->id;
    show(nullptr);
    m_store.write([=](Library &library) { *parts = sonograde::separatePictures(library, whole); },
                  [=, this] {
                      m_undo.push(new Toggle(tr("separate pictures"), [=, this](bool apart) {
                          m_restoring = true;
                          m_store.write([=](Library &library) {
                              library.setRemoved({whole}, apart);
                              library.setRemoved(*parts, !apart);
                          });
                          setCurrent(apart ? parts->front() : whole);
                      }));
                      m_scorer.scoreLater(*parts);
                  });
}

} // namespace sonograde
