#include "core/assessment/Installed.h"

#include "core/assessment/Model.h"
#include "core/assessment/TrainingImages.h"
#include "core/base/File.h"
#include "core/base/Json.h"
#include "core/files/Places.h"

namespace fs = std::filesystem;

namespace sonograde {
namespace {

fs::path choicesFile()
{
    return installedFolder() / "chosen.json";
}

// Other choices go by their task's name. A filter that release 0.1.0 chose only proposes labels.
constexpr std::string_view proposerKey = "qualifying";
constexpr std::string_view gateKey = "gate";

/// Those whose models are still installed.
std::map<std::string, std::string> readChoices()
{
    std::map<std::string, std::string> choices;
    const Json stored = fs::exists(choicesFile()) ? readJson(choicesFile()) : Json::object();
    const std::vector<std::string> installed = installedModels();
    for (const auto &[key, name] : stored.items()) {
        if (name.is_string() && std::ranges::count(installed, name.get<std::string>()) > 0)
            choices[key] = name;
    }
    return choices;
}

void writeChoice(std::string_view key, const std::string &name)
{
    auto choices = readChoices();
    choices[std::string(key)] = name;
    writeJson(choicesFile(), choices);
}

/// A card's name is its maker's text, and becomes part of a path here.
std::string plainName(std::string name)
{
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter > 127 || !std::isalnum(letter); }, '-');
    return name.substr(0, 40);
}

} // namespace

fs::path installedFolder()
{
    return dataFolder() / "models";
}

std::vector<std::string> installedModels()
{
    std::vector<std::string> names;
    std::error_code none;
    for (const auto &entry : fs::directory_iterator(installedFolder(), none)) {
        if (fs::exists(entry.path() / Card::fileName, none))
            names.push_back(entry.path().filename());
    }
    std::ranges::sort(names);
    return names;
}

void exportModel(const std::string &nameOrFolder, const fs::path &folder)
{
    const fs::path source = findModel(nameOrFolder);
    const Card card = Model(source).card();
    if (fs::exists(folder / Card::fileName))
        throw Error(Code::FolderNotEmpty, folder);
    std::vector<fs::path> files{card.domain.features.file, "recipe.json", TrainingImages::fileName};
    std::ranges::transform(card.members, std::back_inserter(files), &Member::file);
    files.emplace_back(Card::fileName); // Last, so that a folder which has one is whole.
    for (const fs::path &file : files) {
        if (fs::is_regular_file(source / file.filename()))
            writeFile(folder / file.filename(), readFile(source / file.filename()));
    }
}

std::string installModel(const std::string &nameOrFolder)
{
    const Model model(findModel(nameOrFolder));
    std::string name = plainName(model.card().name) + '-' + model.checksum().substr(0, 8);
    if (!fs::exists(installedFolder() / name / Card::fileName))
        exportModel(nameOrFolder, installedFolder() / name);
    return name;
}

void uninstallModel(const std::string &name)
{
    if (std::ranges::count(installedModels(), name) > 0) {
        fs::remove(installedFolder() / name / Card::fileName);
        fs::remove_all(installedFolder() / name);
    }
}

ModelNames chosenModels()
{
    ModelNames chosen;
    for (const auto &[key, name] : readChoices()) {
        if (const auto purpose = key == gateKey ? Purpose(ModelRole::Gate) : named<Purpose>(key);
            purpose && key != proposerKey)
            chosen[*purpose] = name;
    }
    return chosen;
}

void chooseModel(Purpose purpose, const std::string &name)
{
    writeChoice(purpose == ModelRole::Gate ? gateKey : nameOf(purpose), name);
}

std::string proposingFilter()
{
    return readChoices()[std::string(proposerKey)];
}

void chooseProposingFilter(const std::string &name)
{
    writeChoice(proposerKey, name);
}

ModelNames withChosenModels(ModelNames names, bool simulated)
{
    for (const auto &[purpose, name] : chosenModels()) {
        if (!names.contains(purpose) && readCard(installedFolder() / name).simulated == simulated)
            names[purpose] = name;
    }
    return names;
}

} // namespace sonograde
