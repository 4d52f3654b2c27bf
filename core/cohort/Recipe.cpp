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
    requireSetting(equals != std::string::npos, change, TEXT("Cause", "written as KEY=VALUE"));
    Json *target = &recipe;
    for (const QString &key : QString::fromStdString(change.substr(0, equals)).split('.')) {
        requireSetting(target->is_object() || target->is_null(), change,
                       TEXT("Cause", "a key of the recipe"));
        target = &(*target)[key.toStdString()];
    }
    const std::string text = change.substr(equals + 1);
    const Json value = Json::parse(text, nullptr, false);
    *target =
        value.is_discarded() || (target->is_string() && !value.is_string()) ? Json(text) : value;
}

fs::path findPretrained(const std::string &pretrained, Architecture architecture,
                        std::size_t member, const Progress &progress)
{
    const std::string imageNet(blueprintOf(architecture).imageNet);
    if (pretrained == "imagenet")
        return hubWeights(imageNet, progress);
    std::error_code error;
    if (pretrained.empty() || fs::is_regular_file(pretrained, error))
        return pretrained;
    const fs::path folder = pretrained;
    for (const fs::path &inside :
         {folder / imageNet, folder / fs::path(imageNet).filename(), folder}) {
        if (fs::exists(inside / "model.safetensors", error))
            return inside / "model.safetensors";
    }
    if (pretrained.ends_with(".safetensors"))
        throw Error(Code::NotFound, pretrained);
    static const QRegularExpression repository(R"(^\w[\w.-]*/\w[\w.-]*$)");
    if (!fs::exists(pretrained, error)
        && repository.match(QString::fromStdString(pretrained)).hasMatch())
        return hubWeights(pretrained, progress);
    const fs::path model = findModel(pretrained);
    const std::vector<Member> members = readCard(model).members;
    return model / members[member % members.size()].file;
}

/// The task settles the head, so a recipe need not.
void fitHeadToTask(Recipe &recipe)
{
    const int classes = static_cast<int>(recipe.purpose.classes().size());
    recipe.network.head = recipe.purpose == ModelRole::Viewpoint ? Head::Classes : Head::Ordinal;
    recipe.network.outputs = recipe.network.head == Head::Classes ? classes : classes - 1;
    if (recipe.purpose == ModelRole::Anatomy) {
        recipe.network.head = Head::Pixels;
        recipe.network.outputs = pixelClassCount;
    }
}

} // namespace

std::vector<NetworkSpec> specsOf(const Recipe &recipe)
{
    std::vector<NetworkSpec> specs(std::max<std::size_t>(1, recipe.backbones.size()),
                                   recipe.network);
    for (std::size_t i = 0; i < recipe.backbones.size(); ++i)
        specs[i].architecture = recipe.backbones[i];
    return specs;
}

Recipe loadRecipe(const std::string &nameOrFile, const std::vector<std::string> &changes)
{
    const std::vector<std::string> builtIn = bundledNames("recipes");
    fs::path file = nameOrFile;
    if (std::ranges::count(builtIn, nameOrFile) > 0)
        file = bundledFolder("recipes") / (nameOrFile + ".json");
    else if (std::error_code error; !fs::is_regular_file(file, error))
        throw Error(Code::UnknownRecipe, nameOrFile, joined(builtIn));

    auto recipe = fromJson<Recipe>(readJson(file));
    if (recipe.name.empty())
        recipe.name = file.stem();
    return changedRecipe(recipe, changes);
}

Recipe changedRecipe(const Recipe &original, const std::vector<std::string> &changes)
{
    Json json = toJson(original);
    for (const std::string &change : changes)
        apply(json, change);
    auto recipe = fromJson<Recipe>(json);
    recipe.outlines.validate();
    requireSetting(!recipe.preprocessing.ranks || !recipe.purpose.isBoxed(), "preprocessing.ranks",
                   TEXT("Cause", "false for a task with boxes"));
    requireSetting(recipe.purpose != ModelRole::Anatomy
                       || (!recipe.training.probe && recipe.training.ensemble == Ensemble::None),
                   "training", TEXT("Cause", "one network, with tuning alone, for outlines"));
    recipe.preprocessing.validate();
    fitHeadToTask(recipe);
    for (const NetworkSpec &spec : specsOf(recipe)) {
        spec.validate();
        recipe.training.validate(spec);
    }
    requireSetting(recipe.backbones.size() < 2 || recipe.training.ensemble != Ensemble::None,
                   "training.ensemble", TEXT("Cause", "folds or all, for several backbones"));
    requireSetting(recipe.domain.margin > 0, "domain.margin", TEXT("Cause", "above 0"));
    requireSetting(recipe.domain.axes > 0, "domain.axes", TEXT("Cause", "above 0"));
    requireSetting(!recipe.shareBackbone
                       || (!recipe.training.tuning && recipe.backbones.empty()
                           && std::ranges::count(bundledNames("models"), recipe.pretrained) > 0),
                   "share_backbone",
                   TEXT("Cause", "false, unless the recipe only probes a bundled model"));
    const double specificity = recipe.thresholds.specificity.value_or(0.5);
    requireSetting(specificity > 0 && specificity <= 1, "thresholds.specificity",
                   TEXT("Cause", "above 0 and at most 1"));
    requireSetting(!recipe.thresholds.specificity || recipe.training.folds > 0, "training.folds",
                   TEXT("Cause", "2 or more, to fit a threshold"));
    return recipe;
}

TrainingImages learntBeforehand(const Recipe &recipe)
{
    fs::path given = recipe.pretrained;
    if (std::error_code error;
        fs::is_regular_file(given, error)) // One of a model's networks, maybe.
        given = fs::absolute(given).parent_path();
    const auto folder = given.empty() ? std::nullopt : modelFolder(given);
    if (!folder)
        return {};
    TrainingImages images(*folder);
    if (const fs::path made = *folder / "recipe.json"; fs::exists(made)) {
        const auto own = fromJson<Recipe>(readJson(made));
        if (!own.training.tuning && (own.pretrained.empty() || own.pretrained == "imagenet"))
            return {};
        if (!own.training.tuning)
            images.keepInherited();
    }
    images.forgetScores();
    return images;
}

std::vector<StoredNetwork> findBackbones(const Recipe &recipe, const Progress &progress)
{
    std::vector<StoredNetwork> backbones;
    for (const NetworkSpec &spec : specsOf(recipe)) {
        const fs::path weights =
            findPretrained(recipe.pretrained, spec.architecture, backbones.size(), progress);
        if (!weights.empty())
            requireBackboneFits(spec, weights);
        backbones.push_back({spec, weights});
    }
    return backbones;
}

} // namespace sonograde
