// Times a ResNet-18 at 256×256, on the path that `sonograde score` takes.
// usage: bench_inference WEIGHTS PIXELS
#include "core/base/File.h"
#include "core/base/Json.h"
#include "core/base/Parallel.h"
#include "core/nn/Network.h"

#include <chrono>
#include <iostream>

using namespace sonograde;

int main(int argc, char **argv)
try {
    const std::vector<std::string> arguments(argv, argv + argc);
    const Network network({}, arguments.at(1));
    const std::string bytes = readFile(arguments.at(2));
    const std::vector<std::uint8_t> pixels(bytes.begin(), bytes.end());
    constexpr std::size_t image = 256UL * 256;
    std::vector<double> scores(pixels.size() / image);
    const auto score = [&](std::size_t count) {
        inParallel(
            count, [](std::size_t) {},
            [&](std::size_t i) {
                scores[i] = network.infer(std::span(pixels).subspan(i * image, image)).score;
            });
    };

    score(16);
    const auto start = std::chrono::steady_clock::now();
    score(scores.size());
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::cout << Json{{"seconds", time.count()}, {"scores", scores}} << '\n';
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
