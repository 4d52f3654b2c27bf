#pragma once

#include "core/assessment/Assessment.h"
#include "ui/common/Worker.h"

#include <QUndoStack>

#include <map>

namespace sonograde {

/// An open study, and what is known about it so far.
struct Case
{
    Study study;
    /// Null until the study has been scored.
    std::shared_ptr<const Model> model;
    ScoredStudy scored;
    Assessment assessment;
    std::optional<Reason> failure;
    /// The reader has said that a folder's pictures are of one patient.
    bool folderConfirmed = false;
    /// The reader has asked to see a score that is not calibrated.
    bool scoreRevealed = false;

    bool showsScores() const { return model && (assessment.calibrated || scoreRevealed); }
};

/// The open studies. It reads and scores them in the background, the current one first, and applies
/// the reader's edits.
class Workspace : public QObject
{
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    int count() const { return static_cast<int>(m_cases.size()); }
    const Case &at(int index) const { return *m_cases.at(index); }
    /// -1 and null while nothing is open.
    int currentIndex() const { return m_current; }
    const Case *current() const { return m_current < 0 ? nullptr : &at(m_current); }
    /// From the latest opening.
    const std::vector<Skipped> &skipped() const { return m_skipped; }
    bool busy() const { return m_imports > 0 || m_scoring; }
    QUndoStack &undoStack() { return m_undo; }

    /// Adds to what is open. A study that is open already takes in any new images, and is scored
    /// again if that could change its result.
    void open(const std::vector<std::filesystem::path> &paths);
    void setCurrent(int index);
    void closeAll();
    /// Stops reading and scoring. A study that is left unscored is scored when it is made current.
    void cancel();
    /// Scores every study again with this model; empty means each study's default.
    void useModel(const std::string &nameOrFolder);

    // These act on the current study.
    void assignView(const std::vector<int> &panels, View view);
    void choose(const std::vector<int> &panels, Choice choice);
    void confirmFolder();
    void separatePictures();
    void revealScore();

signals:
    void listAboutToChange();
    void listChanged();
    /// With the number of studies that were found.
    void opened(int studies);
    void currentChanged();
    void caseChanged(int index);
    void progressed(sonograde::Stage stage, double fraction);
    void busyChanged();
    void failed(const sonograde::Reason &reason);

private:
    class Edit;

    void add(const std::vector<Study> &studies);
    void scoreNext();
    void edit(const QString &name, const std::vector<int> &panels,
              const std::function<void(ScoredPanel &)> &change);
    void reassess(const std::shared_ptr<Case> &changed);

    std::vector<std::shared_ptr<Case>> m_cases;
    int m_current = -1;
    std::vector<Skipped> m_skipped;
    std::string m_modelName;
    int m_imports = 0;
    bool m_scoring = false;
    bool m_onlyCurrent = false;
    QUndoStack m_undo;
    /// Used on the worker's thread only.
    std::map<std::string, std::shared_ptr<const Model>> m_models;
    /// Last, so that its thread ends before anything that it uses.
    Worker m_worker;
};

} // namespace sonograde
