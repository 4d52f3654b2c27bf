// Trains and measures the bundled overlay network. resources/overlays/README.md has the commands.
#include "core/base/Error.h"
#include "core/base/File.h"
#include "core/preprocess/Pixels.h"
#include "tools/overlays/Fitting.h"
#include "tools/overlays/Measuring.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <opencv2/imgcodecs.hpp>

using namespace sonograde;
namespace fs = std::filesystem;

namespace {

std::vector<cv::Mat> readScans(const fs::path &list, const fs::path &data)
{
    std::vector<cv::Mat> scans;
    std::istringstream names(readFile(list));
    for (std::string name; std::getline(names, name);) {
        std::string bytes = readFile(data / name);
        scans.push_back(cv::imdecode(
            cv::Mat(1, static_cast<int>(bytes.size()), CV_8U, bytes.data()), cv::IMREAD_GRAYSCALE));
    }
    return scans;
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    fs::path list;
    fs::path data;
    fs::path weights;
    std::vector<fs::path> latin;
    std::vector<fs::path> chinese;
    int steps = 30'000;
    int trials = 4000;
    CLI::App app("Trains and measures the network that finds text and marks over a scan");
    app.require_subcommand(1)->fallthrough();
    app.add_option("--scans", list, "A list of clean scans, one to a line")->required();
    app.add_option("--data", data, "The folder that they are in")->required();
    app.add_option("--latin", latin, "Folders of fonts");
    app.add_option("--chinese", chinese, "Folders of fonts that have Chinese");
    CLI::App &train =
        *app.add_subcommand("train", "Train it, or go on with a run that was stopped");
    train.add_option("--out", weights, "The weights' file")->required();
    train.add_option("--steps", steps);
    CLI::App &lettering = *app.add_subcommand("lettering", "Measure how much text it finds");
    lettering.add_option("--trials", trials);
    const CLI::App &clean = *app.add_subcommand("clean", "Measure its false alarms");
    CLI11_PARSE(app, argc, argv);
    requireSetting(clean.parsed() || (!latin.empty() && !chinese.empty()), "--latin",
                   "given, with --chinese");

    usePlainOpenCv();
    const std::vector<cv::Mat> scans = readScans(list, data);
    if (train.parsed())
        fitOverlayNetwork(scans, {latin, chinese}, steps, weights);
    else if (lettering.parsed())
        measureLettering(scans, {latin, chinese}, trials);
    else
        measureFalseAlarms(scans);
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
