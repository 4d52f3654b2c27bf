#pragma once

#include "core/assessment/ModelShelf.h"
#include "ui/common/Worker.h"
#include "ui/studies/Case.h"

#include <QUndoStack>

#include <map>

namespace sonograde {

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
    /// Uses this model for its own task from now on, and scores every study again. Empty goes back
    /// to the bundled ones.
    void useModel(const std::string &nameOrFolder);

    // These act on the current study.
    void assignView(const std::vector<int> &panels, View view);
    void choose(const std::vector<int> &panels, Choice choice);
    void confirmProposedViews();
    void setTask(Task task);
    /// Empty takes the panel's box away.
    void setBox(int panel, const std::optional<Box> &box);
    /// For pictures that are already cropped to the gallbladder.
    void boxWholeImages();
    void setCircumstances(Circumstances circumstances);
    void setCall(std::optional<Grade> call);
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
    void edit(const QString &name, const std::function<void(Marks &, const ScoredStudy &)> &change);
    void reassess(const std::shared_ptr<Case> &changed);

    std::vector<std::shared_ptr<Case>> m_cases;
    int m_current = -1;
    std::vector<Skipped> m_skipped;
    std::map<Task, std::string> m_modelNames;
    int m_imports = 0;
    bool m_scoring = false;
    bool m_onlyCurrent = false;
    QUndoStack m_undo;
    /// Used on the worker's thread only.
    ModelShelf m_shelf;
    /// Last, so that its thread ends before anything that it uses.
    Worker m_worker;
};

} // namespace sonograde
