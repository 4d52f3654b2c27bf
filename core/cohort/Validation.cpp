#include "core/cohort/Validation.h"

#include "core/assessment/ModelSet.h"
#include "core/base/Events.h"
#include "core/cohort/JobFolder.h"
#include "core/cohort/ScoreMemory.h"
#include "core/files/Checksum.h"
#include "core/tables/TableFile.h"

namespace sonograde {

CohortScores validateModel(const std::string &model, const TrainingRequest &request,
                           const Progress &progress)
{
    const Manifest manifest = readManifest(request.manifest);
    ModelCache cache;
    const ModelSet tested = cache.setAround(model);
    const JobFolder claim(request, {{"model_sha256", tested.grader->checksum()},
                                    {"manifest_sha256", fileChecksum(request.manifest)}});
    if (request.claimed)
        request.claimed();
    return logged(request.folder, [&] {
        const std::filesystem::path memory = request.folder / JobFolder::scoredName;
        CohortScores scores =
            predictCohort(manifest, {tested, !manifest.hasBoxes(), memory}, progress);
        writeTable(request.folder / "scores.csv", scores.table);
        forgetScores(memory);
        logEvent(request.folder, "finished");
        return scores;
    });
}

} // namespace sonograde
