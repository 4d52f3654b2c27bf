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
    if (card.purpose == ModelRole::Gate)
        set.gate = set.grader;
    if (!card.purpose.grades() || !card.task().usesViews)
        return set;
    if (helpers[ModelRole::Gate].empty() && !card.simulated)
        helpers[ModelRole::Gate] = nameOf(Purpose(ModelRole::Gate));
    for (const auto &[role, helper] :
         {std::pair(ModelRole::Gate, &set.gate), {ModelRole::Viewpoint, &set.viewpoints}}) {
        if (!helpers[role].empty()) {
            *helper = get(helpers[role]);
            requirePurpose((*helper)->card(), role);
        }
    }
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
    if (!gate && !viewpoints)
        return grader->checksum();
    return sonograde::checksum(grader->checksum() + (gate ? gate->checksum() : "")
                               + (viewpoints ? viewpoints->checksum() : ""));
}

std::string defaultModelFor(Task task, bool simulated)
{
    return simulated ? clinical(task).demoModel : clinical(task).name;
}

} // namespace sonograde
