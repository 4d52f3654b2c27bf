#pragma once

// The user's own models, which live in their data folder and go by their folders' names.

#include "core/assessment/Card.h"
#include "core/assessment/ModelSet.h"

#include <map>

namespace sonograde {

std::filesystem::path installedFolder();
std::vector<std::string> installedModels();

/// Checks the model and copies it. Returns its name, which is the same for the same model.
std::string installModel(const std::string &nameOrFolder);
/// Copies the files of the model, and nothing else, into a folder that has none.
void exportModel(const std::string &nameOrFolder, const std::filesystem::path &folder);
void uninstallModel(const std::string &name);

/// The installed models that the library is scored with, in place of the bundled ones.
ModelNames chosenModels();
/// An empty name goes back to the bundled one.
void chooseModel(Purpose purpose, const std::string &name);
/// Adds the chosen models that `names` lacks, except those that know only simulated images where
/// these are real, and the other way round.
ModelNames withChosenModels(ModelNames names, bool simulated);

/// The filter that proposes labels on the Annotate page, if any. It has no part in a result.
std::string proposingFilter();
void chooseProposingFilter(const std::string &name);

} // namespace sonograde
