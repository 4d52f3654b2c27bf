#include "core/cohort/Validation.h"

#include "core/assessment/ModelShelf.h"
#include "core/base/Events.h"
#include "core/cohort/JobFolder.h"
#include "core/files/Checksum.h"
#include "core/tables/TableFile.h"

namespace sonograde {

CohortScores validateModel(const std::string &model, const TrainingRequest &request,
                           const Progress &progress)
{
    const Manifest manifest = readManifest(request.manifest);
    ModelShelf shelf;
    const auto tested = shelf.get(model);
    const JobFolder claim(
        request.folder,
        {{"model_sha256", tested->checksum()}, {"manifest_sha256", fileChecksum(request.manifest)}},
        request.start);
    if (request.claimed)
        request.claimed();
    return logged(request.folder, [&] {
        CohortScores scores =
            predictCohort(manifest,
                          {*tested, shelf.gateFor(*tested).get(), !manifest.hasBoxes(),
                           TrainingImages(findModel(model))},
                          progress);
        writeTable(request.folder / "scores.csv", scores.table);
        logEvent(request.folder, "finished");
        return scores;
    });
}

} // namespace sonograde
