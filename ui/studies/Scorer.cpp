#include "ui/studies/Scorer.h"

namespace sonograde {

Scorer::Scorer(std::function<std::shared_ptr<Case>(StudyId)> find) : m_find(std::move(find))
{
    connect(&m_worker, &Worker::progressed, this, &Scorer::progressed);
}

void Scorer::setModels(const ModelNames &models)
{
    m_models = models;
    interrupt();
}

void Scorer::scoreFirst(std::shared_ptr<Case> shown)
{
    m_shown = std::move(shown);
    advance();
}

void Scorer::scoreLater(const std::vector<StudyId> &ids)
{
    m_later.insert(m_later.end(), ids.begin(), ids.end());
    advance();
}

void Scorer::cancel()
{
    interrupt();
    m_later.clear();
    m_shown.reset();
    emit busyChanged();
}

void Scorer::interrupt()
{
    m_worker.cancel();
    if (const auto dropped = std::exchange(m_target, nullptr))
        m_later.push_front(dropped->id);
}

void Scorer::advance()
{
    if (m_shown && !m_shown->upToDate() && !m_shown->failure
        && (m_target != m_shown
            || m_asked != static_cast<const ScoringChoices &>(m_shown->marks))) {
        interrupt();
        start(m_shown);
    }
    for (; !m_target && !m_later.empty(); m_later.pop_front()) {
        if (const auto next = m_find(m_later.front()); next && !next->result && !next->failure)
            start(next);
    }
    emit busyChanged();
}

void Scorer::start(const std::shared_ptr<Case> &target)
{
    m_target = target;
    m_asked = static_cast<const ScoringChoices &>(target->marks);
    const auto finish = [this] {
        emit scored(std::exchange(m_target, nullptr));
        advance();
    };
    m_worker.run(
        [this, asked = static_cast<const Record &>(*target),
         names = m_models](Decoder &decoder, const Progress &progress) {
            return scoreRecord(asked, names, m_cache, decoder, progress);
        },
        [=](RecordScores scoring) {
            target->take(std::move(scoring));
            finish();
        },
        [=](const Reason &reason) {
            target->forgetScores();
            target->failure = reason;
            finish();
        });
}

} // namespace sonograde
