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
        if (fs::exists(source / file.filename()))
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

std::map<Task, std::string> chosenModels()
{
    std::map<Task, std::string> chosen;
    const Json stored = fs::exists(choicesFile()) ? readJson(choicesFile()) : Json::object();
    const std::vector<std::string> installed = installedModels();
    for (const auto &[task, name] : stored.items()) {
        if (named<Task>(task) && name.is_string()
            && std::ranges::count(installed, name.get<std::string>()) > 0)
            chosen[named<Task>(task).value()] = name;
    }
    return chosen;
}

void chooseModel(Task task, const std::string &name)
{
    Json stored = Json::object();
    for (const auto &[other, model] : chosenModels())
        stored[nameOf(other)] = model;
    stored[nameOf(task)] = name;
    writeJson(choicesFile(), stored);
}

std::string chosenModelFor(Task task, bool simulated)
{
    const std::string name = chosenModels()[task];
    return !name.empty() && readCard(installedFolder() / name).simulated == simulated ? name : "";
}

} // namespace sonograde
