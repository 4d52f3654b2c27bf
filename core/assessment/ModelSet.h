#pragma once

#include "core/assessment/Model.h"

#include <map>
#include <memory>

namespace sonograde {

/// Every model behind a result.
struct ModelSet
{
    std::shared_ptr<const Model> grader;
    /// These may be null.
    std::shared_ptr<const Model> gate;
    std::shared_ptr<const Model> viewpoints;
    std::shared_ptr<const Model> anatomy;

    const Card &card() const { return grader->card(); }
    /// Of these, and of the network that finds overlays.
    std::string checksum() const;
};

/// The names or folders of the models to use in place of the bundled ones.
using ModelNames = std::map<Purpose, std::string>;

/// The bundled model for a task; for a simulated study, the demo's.
std::string defaultModelFor(Task task, bool simulated);

/// Loads each model once, and again if its folder has been trained into since. For one thread.
class ModelCache
{
public:
    std::shared_ptr<const Model> get(const std::string &nameOrFolder);
    /// A model with the others that its task uses. The bundled gate does not
    /// guard a model that knows only simulated images. A gate that stands alone guards itself.
    ModelSet setAround(const std::string &model, ModelNames helpers = {});
    ModelSet setFor(Task task, bool simulated, ModelNames names);

private:
    std::map<std::filesystem::path, std::shared_ptr<const Model>> m_models;
};

} // namespace sonograde
