// Trains from an image pack with LibTorch alone, for a GPU machine that has nothing else.
#include "core/base/Json.h"
#include "core/training/DeviceCheck.h"

#include <chrono>
#include <iostream>

using namespace sonograde;

namespace {

constexpr auto usage =
    R"(usage: sonograde-fit PACK RECIPE [--out DIR] [--weights FILE] [--device auto|cpu|cuda] [--check N]

PACK is the pack/ folder that `sonograde train` leaves, and RECIPE a recipe file, such as the
recipe.json in a model. --weights names the pretrained safetensors; without it the network starts
from random weights. Work continues from whatever DIR (default: fit) holds. Prints each image's fold
and out-of-fold score as JSON.

--check trains no model. It compares a step on the device with the CPU's, times training on N images,
and fails if the two disagree.
)";

Json train(const TrainingJob &job)
{
    const auto start = std::chrono::steady_clock::now();
    const TrainedNetworks trained = crossValidate(job, {});
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    Json result{{"seconds", time.count()}, {"weights", trained.members.front().weights.string()}};
    for (const StoredNetwork &member : trained.members)
        result["members"].push_back(member.weights.string());
    for (const OutOfFoldScore &image : trained.images) {
        result["folds"].push_back(toJson(image.fold));
        result["scores"].push_back(image.fold ? Json(image.score) : Json());
    }
    return result;
}

} // namespace

int main(int argc, char **argv)
try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    std::map<std::string, std::string> options{
        {"--out", "fit"}, {"--weights", ""}, {"--device", "auto"}, {"--check", "0"}};
    bool understood = arguments.size() >= 2 && arguments.size() % 2 == 0;
    for (std::size_t i = 2; understood && i < arguments.size(); i += 2) {
        understood = options.contains(arguments[i]);
        options[arguments[i]] = arguments[i + 1];
    }
    const auto device = named<Device>(options["--device"]);
    const Json images = Json::parse(options["--check"], nullptr, false);
    if (!understood || !device || !images.is_number_unsigned() || images == 1) {
        std::cerr << usage;
        return 2;
    }

    const Json recipe = readJson(arguments[1]);
    const TrainingJob job{
        ImagePack(arguments[0]),
        {{fromJson<NetworkSpec>(recipe.value("network", Json::object()), "network"),
          options["--weights"]}},
        fromJson<Plan>(recipe.value("training", Json::object()), "training"),
        options["--out"],
        *device};
    job.backbones.front().spec.validate();
    job.plan.validate(job.backbones.front().spec);
    if (images == 0) {
        std::cout << jsonText(train(job), -1) << '\n';
        return 0;
    }
    const DeviceCheck check = checkDevice(job, images);
    std::cout << jsonText(toJson(check)) << '\n';
    return check.agrees ? 0 : 1;
} catch (const std::exception &error) {
    std::cerr << "sonograde-fit: " << reasonOf(error).text() << '\n';
    return 1;
}
