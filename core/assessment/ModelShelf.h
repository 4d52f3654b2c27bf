#pragma once

#include "core/assessment/Model.h"

#include <map>

namespace sonograde {

/// Loads each model once, and again if its folder has been trained into since. For one thread.
class ModelShelf
{
public:
    std::shared_ptr<const Model> get(const std::string &nameOrFolder);

    /// The qualifying filter that guards a model: the one `named`, or else the bundled one. Only
    /// liver models have one, and not by default those that know only simulated images.
    std::shared_ptr<const Model> gateFor(const Model &model, const std::string &named = {});

private:
    std::map<std::filesystem::path, std::shared_ptr<const Model>> m_models;
};

} // namespace sonograde
