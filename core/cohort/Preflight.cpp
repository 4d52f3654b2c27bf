#include "core/cohort/Preflight.h"

#include "core/files/ScratchFolder.h"
#include "core/training/DeviceCheck.h"
#include "core/training/Folds.h"

#include <QElapsedTimer>

namespace sonograde {
namespace {

constexpr std::size_t samplesOfEachClass = 24;

double secondsFor(const TrainingJob &job)
{
    const Pace pace = measurePace(job);
    const Plan &plan = job.plan;
    const Division division = divide(job.pack.samples(), plan);
    const auto all = static_cast<double>(job.pack.samples().size());
    // Every image is scored once out of fold, and once for the domain. A hundred are altered too.
    constexpr double alterations = 8;
    double forward = all;
    double forDomain = all + alterations * std::min(all, 100.0);
    if (plan.probe)
        forward += all * (1 + plan.probe->copies) * static_cast<double>(job.backbones.size());
    double trained = 0;
    if (const auto &tuning = plan.tuning) {
        const double kept = tuning->validationOneIn ? 1 - 1.0 / tuning->validationOneIn : 1;
        const double networks = std::max(0, plan.folds - 1) * kept + plan.refits();
        trained = networks * tuning->epochs * tuning->repeats
                  * static_cast<double>(division.training.size());
        forward += trained * (1 - kept) / tuning->repeats;
        forDomain += plan.folds * std::min(all, 1000.0);
    }
    // The domain is fitted as scoring will see it, on the CPU.
    TrainingJob scoring = job;
    scoring.device = Device::Cpu;
    scoring.plan.tuning.reset();
    const Pace cpu = hardwareFor(job.device).gpu ? measurePace(scoring) : pace;
    return forward * pace.forwardSeconds + forDomain * cpu.forwardSeconds
           + trained * pace.trainingSeconds;
}

} // namespace

Preflight preflight(const TrainingRequest &request, const Progress &progress)
{
    const Recipe &recipe = request.recipe;
    Preflight found{hardwareFor(request.device)};
    Cohort cohort = readCohort(request.manifest, recipe, request.missing);
    const ScratchFolder scratch;
    QElapsedTimer packing;
    packing.start();
    packAndCheck(cohort, recipe, scratch.path(), progress);
    found.seconds = static_cast<double>(packing.elapsed()) / 1000;
    found.images = cohort.packed.images.size();
    found.patientsByClass = patientsByClass(cohort.manifest, cohort.labels, recipe.purpose);
    found.findings = cohort.findings;
    found.skipped = cohort.packed.skipped;

    TrainingJob job = jobOn(scratch.path(), request);
    for (const NetworkSpec &spec : specsOf(recipe))
        job.backbones.push_back({spec, {}});
    found.seconds += secondsFor(job);

    std::vector<Indices> ofClass(found.patientsByClass.size());
    for (const std::size_t index : job.pack.all())
        ofClass.at(job.pack.samples()[index].label).push_back(index);
    for (const Indices &indices : ofClass) {
        std::vector<cv::Mat> &pictures = found.samples.emplace_back();
        const std::size_t count = std::min(indices.size(), samplesOfEachClass);
        for (std::size_t i = 0; i < count; ++i)
            pictures.push_back(
                cv::Mat(job.pack.read({&indices[i * indices.size() / count], 1}), true)
                    .reshape(1, job.pack.imageSize()));
    }
    return found;
}

} // namespace sonograde
