#include "core/library/Case.h"

#include "core/assessment/Installed.h"

namespace sonograde {
namespace {

StoredResult resultOf(const Assessment &assessment, const ModelSet &models)
{
    std::optional<double> reach;
    if (const auto &band = assessment.band) // One end may have been cut off at 0 or 1.
        reach = std::max(band->high - *assessment.score, *assessment.score - band->low);
    return {models.card().purpose.task,
            models.card().name,
            models.grader->checksum(),
            assessment.status,
            assessment.score,
            assessment.calibrated,
            assessment.grade,
            assessment.candidates,
            reach,
            models.checksum(),
            assessment.index ? std::optional(assessment.index->median) : std::nullopt,
            assessment.signs.combined()};
}

} // namespace

RecordScores scoreRecord(const Record &record, const ModelNames &names, ModelCache &cache,
                         FrameSource &source, const Progress &progress)
{
    const ModelSet models = cache.setFor(record.marks.task, record.simulated,
                                         withChosenModels(names, record.simulated));
    return {assessStudy(record.study, record.marks, models, source, progress),
            static_cast<const ScoringChoices &>(record.marks)};
}

std::vector<Acquisition> Case::acquisitions() const
{
    std::map<Place, std::vector<int>> panels;
    for (int image = 0; image < std::ssize(study.images); ++image)
        panels[{image}];
    for (int panel = 0; panel < std::ssize(scored.panels); ++panel)
        panels[scored.panels[panel].place().wholeClip()].push_back(panel);
    std::vector<Acquisition> all;
    all.reserve(panels.size());
    for (auto &[place, own] : panels)
        all.push_back({place, std::move(own)});
    return all;
}

void Case::take(RecordScores scoring)
{
    static_cast<RecordScores &>(*this) = std::move(scoring);
    failure.reset();
    reassess();
}

void Case::forgetScores()
{
    static_cast<RecordScores &>(*this) = {};

    failure.reset();
}

void Case::reassess()
{
    if (models.grader && scoredWith.task != marks.task)
        forgetScores();
    if (!models.grader)
        return;
    AssessedStudy::reassess(study, marks);
    result = upToDate() ? std::optional(resultOf(assessment, models)) : std::nullopt;
    modelSeen = modelSeen || (result && result->calibrated);
}

bool sameImages(const Study &a, const Study &b)
{
    const auto facts = [](const Image &image) {
        return std::tie(image.location, image.fingerprint, image.width, image.height);
    };
    return a.unreadFiles == b.unreadFiles && a.identity.youngestAge() == b.identity.youngestAge()
           && std::ranges::equal(a.images, b.images, {}, facts, facts);
}

} // namespace sonograde
