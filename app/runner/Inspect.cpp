#include "app/runner/Files.h"
#include "core/imaging/Stretch.h"
#include "core/preprocess/Pipeline.h"

#include <format>

namespace sonograde {
namespace {

std::string ageText(int days)
{
    return days < 2 * daysPerYear ? std::format("{} days", days)
                                  : std::format("{} years", wholeYears(days));
}

std::string regionText(const Region &region)
{
    std::string text = std::format("{} at ({}, {}), {} x {}", nameOf(region.mode), region.x,
                                   region.y, region.width, region.height);
    if (!region.trusted)
        text += ", not trusted: the regions do not fit the image";
    if (region.millimetresPerPixelX)
        text += std::format(", {:.4g} mm a pixel across", *region.millimetresPerPixelX);
    if (region.millimetresPerPixelY)
        text += std::format(", {:.4g} mm a pixel down", *region.millimetresPerPixelY);
    return text;
}

void print(const Description &file, std::optional<Mode> mode)
{
    const Image image = asStored(file.image);
    const Identity &identity = image.identity;
    std::vector<std::vector<std::string>> rows;
    const auto add = [&](const char *label, const std::string &value) {
        if (!value.empty())
            rows.push_back({label, value});
    };
    add("Kind", mode ? std::format("ultrasound, {}", nameOf(*mode))
                     : std::string(file.skipped.value().id()));
    add("Format", image.format == Format::Unknown ? "" : std::string(nameOf(image.format)));
    add("Encoding", image.encoding);
    add("Modality", image.modality);
    if (image.frames > 0) {
        add("Size", std::format("{} x {}", image.width, image.height));
        if (file.image.storedWidth != 0)
            add("Shown as", std::format("{} x {}, to make its pixels square", file.image.width,
                                        file.image.height));
        add("Frames", std::to_string(image.frames)
                          + (image.frameMilliseconds
                                 ? std::format(", {:.4g} a second", 1000 / *image.frameMilliseconds)
                                 : ""));
    }
    add("Patient", readableName(identity.patientName));
    add("ID", identity.patientId);
    if (identity.unknownCharacterSet)
        add("Character set", "unknown, so bytes that are not ASCII are shown by their codes");
    add("Age", identity.ageDays ? ageText(*identity.ageDays) : "");
    if (identity.conflictingAgeDays)
        add("Conflict", "the birth date gives an age of " + ageText(*identity.conflictingAgeDays));
    add("Date", identity.date);
    add("Scanner", image.scanner);
    add("Probe", image.probe);
    for (const Region &region : image.regions)
        add("Region", regionText(region));
    printLine(image.location.name);
    printColumns(rows);
}

Json jsonOf(const Description &file, std::optional<Mode> mode)
{
    Json json{{"file", file.image.location.name},
              {"kind", mode ? "ultrasound" : file.skipped.value().id()},
              {"mode", toJson(mode)}};
    json.update(toJson(asStored(file.image)));
    json["shown_width"] = file.image.width;
    json["shown_height"] = file.image.height;
    json.update(toJson(file.image.identity));
    for (const char *internal :
         {"location", "identity", "number", "fingerprint", "stored_width", "stored_height"})
        json.erase(internal);
    return json;
}

} // namespace

ExitStatus inspect(const InspectOptions &options)
{
    ProgressDisplay display;
    Decoder decoder;
    std::vector<Description> files = describeInput(options, decoder, display.progress());
    Json listed = Json::array();
    std::vector<Skipped> unreadable;
    for (std::size_t i = 0; i < files.size(); ++i) {
        display.progress().report(Stage::Preprocessing, i, files.size());
        Description &file = files[i];
        std::optional<Mode> mode;
        try {
            if (!file.skipped)
                mode = analyse(decoder.frame(file.image, 0), file.image.regions, {}).mode;
        } catch (const Error &error) {
            file.skipped = error.reason();
        }

        if (file.skipped && Skipped{{}, *file.skipped}.unreadable()) {
            unreadable.push_back({file.image.location.name, *file.skipped});
        } else if (options.json) {
            listed.push_back(jsonOf(file, mode));
        } else {
            display.clear();
            print(file, mode);
        }
    }
    display.clear();
    return finish(options.json, {{"files", listed}}, unreadable);
}

} // namespace sonograde
