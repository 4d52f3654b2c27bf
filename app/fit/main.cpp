// Trains from an image pack with LibTorch alone, for a GPU machine that has nothing else.
#include "core/base/Json.h"
#include "core/training/CrossValidation.h"

#include <chrono>
#include <iostream>

using namespace sonograde;

namespace {

constexpr auto usage =
    R"(usage: sonograde-fit PACK RECIPE [--out DIR] [--weights FILE] [--device auto|cpu|cuda]

PACK is the pack/ folder that `sonograde train` leaves, and RECIPE a recipe file. --weights names
the pretrained safetensors; without it the network starts from random weights. Work continues from
whatever DIR (default: fit) holds. Prints each image's fold and out-of-fold score as JSON.
)";

} // namespace

int main(int argc, char **argv)
try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    std::map<std::string, std::string> options{
        {"--out", "fit"}, {"--weights", ""}, {"--device", "auto"}};
    bool understood = arguments.size() >= 2 && arguments.size() % 2 == 0;
    for (std::size_t i = 2; understood && i < arguments.size(); i += 2) {
        understood = options.contains(arguments[i]);
        options[arguments[i]] = arguments[i + 1];
    }
    const auto device = named<Device>(options["--device"]);
    if (!understood || !device) {
        std::cerr << usage;
        return 2;
    }

    const Json recipe = readJson(arguments[1]);
    const TrainingJob job{ImagePack(arguments[0]),
                          fromJson<NetworkSpec>(recipe.value("network", Json::object()), "network"),
                          fromJson<Plan>(recipe.value("training", Json::object()), "training"),
                          options["--weights"],
                          options["--out"],
                          *device};
    const auto start = std::chrono::steady_clock::now();
    const TrainedNetwork trained = crossValidate(job, {});
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::cout << jsonText({{"seconds", time.count()},
                           {"weights", trained.weights.string()},
                           {"folds", trained.folds},
                           {"scores", trained.scores}},
                          -1)
              << '\n';
    return 0;
} catch (const std::exception &error) {
    std::cerr << "sonograde-fit: " << reasonOf(error).text() << '\n';
    return 1;
}
