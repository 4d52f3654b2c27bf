#pragma once

#include "core/library/Intake.h"
#include "ui/studies/LibraryWork.h"
#include "ui/studies/Scorer.h"
#include "ui/studies/StudyList.h"

#include <QUndoStack>

namespace sonograde {

/// A library as the window sees it: the current study, and the reader's edits, each of which shows
/// at once, is stored in the background and can be undone.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// Throws if the library cannot be opened.
    explicit Workspace(const std::filesystem::path &library);
    ~Workspace() override;

    Store &store() { return m_store; }
    StudyList &list() { return m_list; }
    LibraryWork &libraryWork() { return m_libraryWork; }
    QUndoStack &undoStack() { return m_undo; }
    /// Null while there is none. It is valid until the next signal.
    const Case *current() const { return m_current.get(); }
    /// With this window's changes, stored or not. Empty if there is no such study.
    std::optional<Record> recordOf(StudyId id);
    /// Of the latest import.
    const Intake &intake() const { return m_intake; }
    const ModelNames &models() const { return m_scorer.models(); }
    bool busy() const { return m_libraryWork.busy() || m_scorer.busy(); }
    /// A study has been taken out of the bin, and that may not be stored yet.
    bool restoring() const { return m_restoring; }
    /// Nothing is being read, scored, stored or listed.
    bool settled() const { return !busy() && m_store.saved() && m_list.settled(); }

    /// Blind imports are neither opened nor scored, so that no model's answer is seen before the
    /// labels are given.
    enum class AfterImport : std::uint8_t { Open, Blind };
    /// One table alone is taken as a manifest.
    void import(const std::vector<std::filesystem::path> &paths,
                AfterImport afterImport = AfterImport::Open, bool copy = true);
    /// Opens the study that has the first of a patient's `files`, importing them if there is none.
    void open(const std::vector<std::filesystem::path> &files, const std::string &patient);
    void setCurrent(StudyId id);
    /// To the next (1) or the previous (-1) study of the list.
    void step(int direction);
    void setRemoved(const std::vector<StudyId> &ids, bool removed);
    void scoreUnscored();
    /// For work that must not go on without the latest edits. If they cannot be stored, it says
    /// why.
    [[nodiscard]] bool saveEdits();
    /// Also records whether its answer has been seen.
    void keepResult(const Case &open);
    /// Stops reading and scoring. A study that is left unscored is scored when it is made current.
    void cancel();
    /// Each takes the place of the bundled model for its task.
    void useModels(const ModelNames &models);

    // These act on the current study.

    /// A run of edits with the same `name` and `merges` is undone as one. A change to what the
    /// result depends on takes back "reviewed".
    void edit(const QString &name, const std::function<void(Marks &)> &change, bool merges = false);
    void revealScore();
    void separatePictures();

signals:
    /// The first study of an import is stored, and current. More may follow.
    void arrived();
    void imported(bool opened);
    /// Another study, or other images: nothing that was on screen may stay.
    void currentChanged();
    /// The current study's marks, scores or result.
    void caseChanged();
    void progressed(sonograde::Stage stage, double fraction);
    void busyChanged();
    void failed(const sonograde::Reason &reason);
    /// The outcome of a chore. Like a failure, it may name files.
    void told(const QString &text, const QStringList &details = {});
    /// An edit of the current study has been undone or done again, and must be seen.
    void revisited();

private:
    class Edit;

    std::shared_ptr<Case> find(StudyId id);
    void show(std::shared_ptr<Case> open);
    void catchUp();
    void apply(StudyId id, const Marks &from, const Marks &to);

    Store m_store;
    StudyList m_list;
    /// The cases used most recently, latest last, with their scores.
    std::vector<std::shared_ptr<Case>> m_recent;
    std::shared_ptr<Case> m_current;
    /// Where the current study last was in the list, which a filter may since have taken it from.
    int m_row = 0;
    bool m_restoring = false;
    Intake m_intake;
    QUndoStack m_undo;
    Scorer m_scorer;
    LibraryWork m_libraryWork;
};

} // namespace sonograde
