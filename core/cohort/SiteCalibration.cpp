#include "core/cohort/SiteCalibration.h"

#include "core/assessment/Model.h"
#include "core/base/Names.h"

#include <format>

namespace sonograde {

TrainingRequest calibrationOf(const std::string &model, const std::filesystem::path &manifest)
{
    const std::filesystem::path folder = findModel(model);
    const Card card = readCard(folder);
    if (!card.purpose.grades())
        requirePurpose(card, Task());

    Recipe recipe;
    recipe.name = card.name + "-calibrated";
    recipe.description =
        std::format("The networks of the model {}, unchanged, with a head, cut-offs and domain "
                    "fitted to one site's patients.",
                    card.name);
    recipe.purpose = card.purpose;
    recipe.minimumAge = card.domain.minimumAge;
    recipe.maximumAgeDays = card.domain.maximumAgeDays;
    recipe.pretrained = std::filesystem::absolute(folder);
    recipe.preprocessing = card.preprocessing;
    recipe.outlines = card.outlines;
    recipe.network = card.network;
    recipe.domain = loadRecipe(std::string(nameOf(card.purpose))).domain;
    recipe.thresholds.grades = CutoffRule::Ordinal;
    recipe.fewestOfEachClass = recipe.training.folds; // So that every fold tests each.
    recipe.training.augmentation = {
        .jitter = 0.1, .crop = 0.85, .flip = true, .rankAgain = card.preprocessing.ranks};
    recipe.training.probe.emplace();
    if (card.task().boxed)
        recipe.training.augmentation.surround = Surround::Mirrored;
    if (card.members.size() > 1) {
        recipe.training.ensemble = Ensemble::All;
        recipe.training.members = static_cast<int>(card.members.size());
        for (const Member &member : card.members)
            recipe.backbones.push_back(card.specOf(member).architecture);
    }

    TrainingRequest request{recipe, manifest};
    request.notes.description = recipe.description;
    request.notes.credit = card.notes.credit;
    request.notes.limits = {
        "It was fitted to one site's patients, and tested only by cross-validation on them."};
    const auto isNew = [&](const std::string &limit) {
        return limit != request.notes.limits.front();
    };
    if (const char *limit = card.task().limitOnceCalibrated)
        request.notes.limits.emplace_back(limit);
    else
        std::ranges::copy_if(card.notes.limits, std::back_inserter(request.notes.limits), isNew);
    return request;
}

} // namespace sonograde
