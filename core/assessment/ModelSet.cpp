#include "core/assessment/ModelSet.h"

#include "core/files/Checksum.h"

namespace sonograde {

std::shared_ptr<const Model> ModelCache::get(const std::string &nameOrFolder)
{
    const std::filesystem::path folder = findModel(nameOrFolder);
    std::shared_ptr<const Model> &model = m_models[folder];
    if (!model || !model->matches(folder))
        model = std::make_shared<const Model>(folder);
    return model;
}

ModelSet ModelCache::setAround(const std::string &model, ModelNames helpers)
{
    ModelSet set{get(model)};
    const Card &card = set.card();
    if (card.purpose == ModelRole::Anatomy)
        requirePurpose(card, Task());
    const auto helper = [&](ModelRole role, bool bundledByDefault) -> std::shared_ptr<const Model> {
        if (helpers[role].empty() && !bundledByDefault)
            return nullptr;
        auto own = get(helpers[role].empty() ? std::string(nameOf(Purpose(role))) : helpers[role]);
        requirePurpose(own->card(), role);
        return own;
    };
    const ClinicalTask *task = card.purpose.grades();
    if (card.purpose == ModelRole::Gate)
        set.gate = set.grader;
    if (task && task->usesViews) {
        set.gate = helper(ModelRole::Gate, !card.simulated);
        set.viewpoints = helper(ModelRole::Viewpoint, true);
    }
    if (task ? task->usesAnatomy : card.outlines.leastLiver > 0)
        set.anatomy = helper(ModelRole::Anatomy, true);
    return set;
}

ModelSet ModelCache::setFor(Task task, bool simulated, ModelNames names)
{
    ModelSet set =
        setAround(names[task].empty() ? defaultModelFor(task, simulated) : names[task], names);
    requirePurpose(set.card(), task);
    return set;
}

std::string ModelSet::checksum() const
{
    std::string all = overlayChecksum();
    for (const auto &model : {grader, gate, viewpoints, anatomy})
        all += model ? model->checksum() : "";
    return sonograde::checksum(all);
}

std::string defaultModelFor(Task task, bool simulated)
{
    return simulated ? clinical(task).demoModel : clinical(task).name;
}

} // namespace sonograde
