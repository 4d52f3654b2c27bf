#pragma once

#include "core/library/Case.h"
#include "ui/common/Worker.h"

#include <deque>

namespace sonograde {

/// Scores one study at a time in the background. The one on screen goes first, even if that means
/// dropping another half done.
class Scorer : public QObject
{
    Q_OBJECT

public:
    /// `find` gives a study's case, or null if there is none any more.
    explicit Scorer(std::function<std::shared_ptr<Case>(StudyId)> find);

    const ModelNames &models() const { return m_models; }
    /// Whatever is under way starts again.
    void setModels(const ModelNames &models);
    /// Call again whenever its marks have changed.
    void scoreFirst(std::shared_ptr<Case> shown);
    /// Those that have a result by their turn are passed over.
    void scoreLater(const std::vector<StudyId> &ids);
    void cancel();
    bool busy() const { return m_target != nullptr; }

signals:
    /// It has its scores, or its failure.
    void scored(const std::shared_ptr<sonograde::Case> &open);
    void busyChanged();
    void progressed(sonograde::Stage stage, double fraction);

private:
    void interrupt();
    void advance();
    void start(const std::shared_ptr<Case> &target);

    std::function<std::shared_ptr<Case>(StudyId)> m_find;
    ModelNames m_models;
    std::shared_ptr<Case> m_shown;
    std::deque<StudyId> m_later;
    /// What is under way, and for which choices.
    std::shared_ptr<Case> m_target;
    ScoringChoices m_asked;
    /// Used on the worker's thread only.
    ModelCache m_cache;
    /// Last, so that its thread ends before anything that it uses.
    Worker m_worker;
};

} // namespace sonograde
