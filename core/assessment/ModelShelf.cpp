#include "core/assessment/ModelShelf.h"

namespace sonograde {

std::shared_ptr<const Model> ModelShelf::get(const std::string &nameOrFolder)
{
    const std::filesystem::path folder = findModel(nameOrFolder);
    std::shared_ptr<const Model> &model = m_models[folder];
    if (!model || !model->matches(folder))
        model = std::make_shared<const Model>(folder);
    return model;
}

std::shared_ptr<const Model> ModelShelf::gateFor(const Model &model, const std::string &named)
{
    if (model.card().task != Task::Liver || (model.card().simulated && named.empty()))
        return nullptr;
    auto gate = get(named.empty() ? "qualifying" : named);
    requireTask(gate->card(), Task::Qualifying);
    return gate;
}

} // namespace sonograde
