#include "app/runner/Files.h"
#include "core/imaging/Writing.h"

#include <format>

namespace sonograde {

ExitStatus convert(const ConvertOptions &options)
{
    if (std::error_code error; std::filesystem::is_directory(options.file, error))
        throw Error(Code::NotOneImage, options.file);
    ProgressDisplay display;
    Decoder decoder;
    const Description file = decoder.describe({options.file});
    const Image &image = file.image;
    Json frames = Json::array();
    const auto result = [&](const std::vector<Skipped> &skipped) {
        display.clear();
        return finish(options.json, {{"frames", frames}}, skipped);
    };
    if (image.frames == 0) {
        const Skipped skipped{options.file,
                              file.skipped.value_or(because(Code::NotOneImage, options.file))};
        if (!file.skipped || !skipped.unreadable() || skipped.reason.code == Code::NotFound)
            throw Error(skipped.reason);
        return result({skipped});
    }

    const auto output = [&](int index) { return options.out / std::format("{:04}.png", index); };
    InputFiles inputs;
    inputs.add(options.file);
    for (int index = 0; index < image.frames; ++index)
        requireNewFile(output(index), options, inputs);
    for (int index = 0; index < image.frames; ++index) {
        display.progress().report(Stage::Writing, index, image.frames);
        cv::Mat frame;
        try {
            frame = decoder.frame(image, index);
        } catch (const Error &error) {
            return result({{options.file, error.reason()}});
        }
        writePng(output(index), frame);
        frames.push_back(output(index).string());
    }
    display.clear();
    if (!options.json)
        printLine(std::format("Frames written to {}: {}", options.out.string(), image.frames));
    return result({});
}

} // namespace sonograde
