#include "app/runner/Files.h"
#include "core/imaging/Writing.h"
#include "core/preprocess/StepPictures.h"

#include <format>

namespace sonograde {
namespace {

/// A pixel of the frame, as the file counts it.
Box pixelInFile(cv::Point point, const Image &image)
{
    return inFile({point.x, point.y, 1, 1}, image);
}

Json writePanels(const FrameRequest &request, const PreparedFrame &frame, const PictureNames &names)
{
    Json panels = Json::array();
    if (!frame.hasScanArea)
        return panels;
    for (const Panel &panel : frame.panels) {
        const auto file =
            names.of(*request.image, request.index, std::format("panel{}", panels.size()));
        writePng(file, panel.input);
        Json outline = Json::array();
        for (const cv::Point &corner : panel.outline) {
            const Box point = pixelInFile(corner, *request.image);
            outline.push_back({point.x, point.y});
        }
        panels.push_back({{"outline", outline}, {"output", file.string()}});
    }
    return panels;
}

Json writeSteps(const FrameRequest &request, const PreparedFrame &frame, const Analysis &analysis,
                const PictureNames &names)
{
    Json files;
    for (int number = 0; number < preprocessingSteps; ++number) {
        const auto step = static_cast<Step>(number);
        const auto file =
            names.of(*request.image, request.index, std::format("step{}-{}", number, nameOf(step)));
        writePng(file, pictureOf(step, analysis, frame.splitX, frame.panels).flattened());
        files[nameOf(step)] = file.string();
    }
    return files;
}

} // namespace

ExitStatus preprocess(const PreprocessOptions &options)
{
    PreprocessSettings settings;
    settings.scanArea = settings.split = named<Method>(options.method).value();
    ProgressDisplay display;
    Decoder decoder;
    Import import = importInput(options, decoder, display.progress());
    const PictureNames names(options.out, import.studies, options, inputsOf(import, options));

    Json images = Json::array();
    std::vector<std::vector<std::string>> rows{{"File", "Frame", "Panels", "Split at"}};
    for (std::size_t number = 0; number < import.studies.size(); ++number) {
        const Progress progress =
            display.progress().part(Stage::Preprocessing, number, import.studies.size());
        const std::vector<FrameRequest> requests = sampleFrames(import.studies[number]);
        const auto frames = prepareStudy(requests, decoder, settings, options.size,
                                         progress.part(Stage::Preprocessing, 0, 2));
        for (std::size_t i = 0; i < frames.size(); ++i) {
            progress.report(Stage::Writing, frames.size() + i, 2 * frames.size());
            const auto &[image, index] = requests[i];
            const PreparedFrame &frame = frames[i];
            if (frame.error) {
                import.skipped.push_back({image->location.name, *frame.error});
                continue;
            }
            const auto split = frame.splitX
                                   ? std::optional(pixelInFile({*frame.splitX, 0}, *image).x)
                                   : std::nullopt;
            Json entry{{"file", image->location.name},
                       {"frame", index},
                       {"split_x", toJson(split)},
                       {"panels", writePanels(requests[i], frame, names)},
                       {"unfit", toJson(frame.unfit)}};
            if (options.steps) {
                const Analysis analysis =
                    analyseFilled(decoder.frame(*image, index), *image, settings);
                entry["steps"] = writeSteps(requests[i], frame, analysis, names);
            }
            rows.push_back({image->location.name, std::to_string(index),
                            std::to_string(entry["panels"].size()),
                            split ? std::to_string(*split) : "-",
                            frame.unfit ? frame.unfit->text() : ""});
            images.push_back(std::move(entry));
        }
    }
    display.clear();
    if (images.empty())
        printMessage("No ultrasound images were found.");
    else if (!options.json)
        printColumns(rows, 0);
    return finish(options.json, {{"images", images}}, import.skipped);
}

} // namespace sonograde
