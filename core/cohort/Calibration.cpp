#include "core/cohort/Calibration.h"

#include "core/stats/Diagnosis.h"
#include "core/stats/Summary.h"

namespace sonograde {
namespace {

/// A yes or a no for each image, and for a grader each patient's vote.
class BinaryCalibration
{
public:
    BinaryCalibration(Card &card, const Cohort &cohort, const OutOfFoldImages &images,
                      const Thresholds &thresholds)
        : m_cohort(cohort), m_images(images), m_thresholds(thresholds),
          m_aided(aidedPatients(cohort.manifest, card.purpose))
    {
        fitWithout(OutOfFoldScore::reserved, card);
        for (const OutOfFoldScore &origin : images.origins) {
            const auto [own, isNew] = m_cards.try_emplace(origin.fold.value(), card);
            if (isNew)
                fitWithout(own->first, own->second);
        }
    }

    const Card &cardFor(std::size_t image) const
    {
        return m_cards.at(m_images.origins[image].fold.value());
    }

    /// Adds nothing unless the images for which `among` holds are of both classes.
    void measure(CardFigures &results, Tested tested, bool byPatient,
                 const std::function<bool(std::size_t)> &among) const
    {
        // Frames of one clip vote as one image, and images as one patient.
        std::map<std::pair<int, std::string>, std::vector<std::size_t>> acquisitions;
        for (std::size_t i = 0; i < m_images.panels.size(); ++i) {
            if (among(i) && !m_aided.contains(rowOf(i).patient))
                acquisitions[{rowOf(i).patient, rowOf(i).acquisition}].push_back(i);
        }
        struct Case
        {
            Observation observation;
            std::vector<double> scores;
            Vote vote;
        };
        std::vector<Case> cases;
        for (const auto &[key, frames] : acquisitions) {
            if (!byPatient || cases.empty() || cases.back().observation.patient != key.first)
                cases.push_back({{0, truthOf(frames.front()), key.first}, {}, {}});
            std::vector<double> scores;
            for (const std::size_t frame : frames)
                scores.push_back(m_images.origins[frame].score);
            Case &own = cases.back();
            own.scores.push_back(mean(scores));
            ++own.vote.images;
            own.vote.positive += mean(scores) >= cardFor(frames.front()).cutoffs.front() ? 1 : 0;
        }

        Observations observations;
        Confusion counts;
        for (Case &each : cases) {
            each.observation.score = mean(each.scores);
            observations.push_back(each.observation);
            counts.add(each.observation.positive, each.vote.disease());
        }
        if (!sampleOf(observations).hasBoth())
            return;
        const Estimate area = IntervalOptions().area(observations);
        results.binary.push_back({tested, static_cast<int>(cases.size()),
                                  static_cast<int>(counts.sensitivity().trials), area.value,
                                  area.interval, counts.sensitivity().estimate().value().value,
                                  counts.specificity().estimate().value().value});
    }

    RuleOutResult countNegatives(const StudyVerdicts &verdicts, Tested tested,
                                 const std::function<bool(std::size_t)> &among) const
    {
        RuleOutResult result{tested};
        std::set<int> counted;
        for (std::size_t i = 0; i < m_images.panels.size(); ++i) {
            if (!among(i) || m_aided.contains(rowOf(i).patient)
                || !counted.insert(rowOf(i).study).second)
                continue;
            ++(truthOf(i) ? result.diseased : result.others);
            if (verdicts.at(rowOf(i).study).grade == Grade::Negative)
                ++(truthOf(i) ? result.diseasedNegative : result.othersNegative);
        }
        return result;
    }

    const ManifestRow &rowOf(std::size_t image) const
    {
        return m_cohort.manifest.rows[m_images.panels[image].row];
    }

private:
    bool truthOf(std::size_t image) const
    {
        return m_cohort.labels[m_images.panels[image].row].value == 1;
    }

    /// Sets the card's thresholds from the out-of-fold scores of every other fold.
    void fitWithout(int fold, Card &card) const
    {
        RocSample cases;
        std::map<int, std::map<std::string, std::vector<double>>> diseased;
        for (std::size_t i = 0; i < m_images.origins.size(); ++i) {
            const OutOfFoldScore &origin = m_images.origins[i];
            if (origin.fold == fold || origin.fold == OutOfFoldScore::reserved
                || m_aided.contains(rowOf(i).patient))
                continue;
            cases.add(truthOf(i), origin.score);
            if (truthOf(i))
                diseased[rowOf(i).patient][rowOf(i).acquisition].push_back(origin.score);
        }
        card.cutoffs = {
            m_thresholds.specificity && cases.hasBoth()
                ? std::clamp(thresholdForSpecificity(cases, *m_thresholds.specificity), 0.0, 1.0)
                : 0.5};
        if (!card.purpose.grades() || !card.task().rulesOut)
            return;

        std::vector<double> patients;
        for (const auto &[patient, acquisitions] : diseased) {
            std::vector<double> images;
            for (const auto &[name, frames] : acquisitions)
                images.push_back(mean(frames));
            patients.push_back(mean(images));
        }
        card.ruleOutBelow = ruleOutThreshold(patients, card.cutoffs.front());
    }

    const Cohort &m_cohort;
    const OutOfFoldImages &m_images;

    Thresholds m_thresholds;
    std::set<int> m_aided;
    std::map<int, Card> m_cards;
};

StudyVerdicts calibrateBinary(Card &card, const Cohort &cohort, const OutOfFoldImages &images,
                              const Thresholds &thresholds)
{
    const BinaryCalibration binary(card, cohort, images, thresholds);
    const auto reserved = [&](std::size_t i) {
        return images.origins[i].fold == OutOfFoldScore::reserved;
    };
    const bool patients = card.purpose.grades() != nullptr;
    binary.measure(card.results, Tested::FoldImages, false, std::not_fn(reserved));
    if (patients)
        binary.measure(card.results, Tested::FoldPatients, true, std::not_fn(reserved));
    binary.measure(card.results, Tested::ReservedImages, false, reserved);
    if (!patients)
        return {};

    StudyVerdicts verdicts =
        assessStudies(cohort.manifest, images.panels, images.unreadRows,
                      [&](std::size_t i) -> const Card & { return binary.cardFor(i); });
    binary.measure(card.results, Tested::ReservedPatients, true, reserved);
    binary.measure(card.results, Tested::ReservedGraded, true, [&](std::size_t i) {
        return reserved(i) && verdicts.at(binary.rowOf(i).study).status == Status::Graded;
    });
    if (!card.ruleOutBelow)
        return verdicts;
    card.results.ruleOut = {
        binary.countNegatives(verdicts, Tested::FoldPatients, std::not_fn(reserved))};
    if (card.training.reservedPatients > 0)
        card.results.ruleOut.push_back(
            binary.countNegatives(verdicts, Tested::ReservedPatients, reserved));
    return verdicts;
}

} // namespace

std::optional<double> ruleOutThreshold(std::vector<double> diseased, double positiveFrom)
{
    constexpr std::size_t percentMissed = 4;
    if (diseased.empty())
        return std::nullopt;
    std::ranges::sort(diseased);
    return std::min(diseased[diseased.size() * percentMissed / 100], positiveFrom);
}

StudyVerdicts calibrate(Card &card, const Cohort &cohort, const OutOfFoldImages &images,
                        const Thresholds &thresholds)
{
    if (card.purpose.grades() && !card.task().isBinary())
        return dynamic_cast<const OwnCalibration &>(card.task())
            .calibrate(card, cohort, images, thresholds);
    if (card.purpose != ModelRole::Viewpoint)
        return calibrateBinary(card, cohort, images, thresholds);

    std::vector<double> hits;
    const std::set<int> aided = aidedPatients(cohort.manifest, card.purpose);
    for (std::size_t i = 0; i < images.panels.size(); ++i) {
        if (const std::size_t row = images.panels[i].row;
            !aided.contains(cohort.manifest.rows[row].patient))
            hits.push_back(images.origins[i].choice == cohort.labels[row].value ? 1 : 0);
    }
    if (!hits.empty())
        card.results.exactGrade = mean(hits);
    return {};
}

} // namespace sonograde
