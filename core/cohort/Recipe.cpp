#include "core/cohort/Recipe.h"

#include "core/assessment/Model.h"
#include "core/base/Json.h"
#include "core/files/Download.h"
#include "core/files/Places.h"

#include <QRegularExpression>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

void apply(Json &recipe, const std::string &change)
{
    const std::size_t equals = change.find('=');
    requireSetting(equals != std::string::npos, change, "written as KEY=VALUE");
    Json *target = &recipe;
    for (const QString &key : QString::fromStdString(change.substr(0, equals)).split('.')) {
        requireSetting(target->is_object() || target->is_null(), change, "a key of the recipe");
        target = &(*target)[key.toStdString()];
    }
    const std::string text = change.substr(equals + 1);
    const Json value = Json::parse(text, nullptr, false);
    *target =
        value.is_discarded() || (target->is_string() && !value.is_string()) ? Json(text) : value;
}

} // namespace

Recipe loadRecipe(const std::string &nameOrFile, const std::vector<std::string> &changes)
{
    const std::vector<std::string> builtIn = bundledNames("recipes");
    fs::path file = nameOrFile;
    if (std::ranges::count(builtIn, nameOrFile) > 0)
        file = bundledFolder("recipes") / (nameOrFile + ".json");
    else if (std::error_code error; !fs::is_regular_file(file, error))
        throw Error(Code::UnknownRecipe, nameOrFile, joined(builtIn));

    // Through the struct first, so that a change can reach a setting that the file leaves out.
    Json json = toJson(fromJson<Recipe>(readJson(file)));
    for (const std::string &change : changes)
        apply(json, change);
    auto recipe = fromJson<Recipe>(json);
    if (recipe.name.empty())
        recipe.name = file.stem();
    recipe.preprocessing.validate();
    recipe.network.validate();
    recipe.training.validate(recipe.network);
    requireSetting(recipe.network.outputs == gradeCount - 1, "network.outputs", "3 for the liver");
    return recipe;
}

fs::path findPretrained(const std::string &pretrained, const Progress &progress)
{
    std::error_code error;
    if (pretrained.empty() || fs::is_regular_file(pretrained, error))
        return pretrained;
    if (fs::path file = fs::path(pretrained) / "model.safetensors"; fs::exists(file, error))
        return file;
    if (pretrained.ends_with(".safetensors"))
        throw Error(Code::NotFound, pretrained);
    static const QRegularExpression repository(R"(^\w[\w.-]*/\w[\w.-]*$)");
    if (!fs::exists(pretrained, error)
        && repository.match(QString::fromStdString(pretrained)).hasMatch())
        return hubWeights(pretrained, progress);
    const fs::path model = findModel(pretrained);
    return model / readCard(model).members.front().file;
}

} // namespace sonograde
