#include "app/runner/Files.h"
#include "core/cohort/Filtering.h"
#include "core/imaging/Writing.h"
#include "core/tables/TableFile.h"

#include <format>

namespace sonograde {

ExitStatus filter(const FilterOptions &options)
{
    const auto beside = [&](const std::string &ending) {
        return options.out.parent_path() / (options.out.stem().string() + ending);
    };
    const auto dropped = beside("-dropped" + options.out.extension().string());
    const auto sheet = beside("-sheet.png");
    const Manifest manifest = openManifest(options.manifest);
    const InputFiles inputs = inputsOf(manifest);
    for (const std::filesystem::path &file : {options.out, dropped, sheet})
        requireNewFile(file, options, inputs);
    const ModelSet gate = ModelCache().setAround(options.model);

    ProgressDisplay display;
    const Filtered result =
        filterCohort(manifest, gate, options.out.parent_path(), display.progress());
    writeTable(dropped, result.dropped);
    writePng(sheet, result.contactSheet);
    writeTable(options.out, result.kept);
    display.clear();
    if (!options.json) {
        printLine(std::format("Kept {} of {} rows in {}", result.kept.size(), manifest.rows.size(),
                              options.out.string()));
        printLine(std::format("The rest are in {}, with their reasons. Check both in {}",
                              dropped.string(), sheet.string()));
    }
    return finish(options.json,
                  {{"model", {{"name", gate.card().name}, {"checksum", gate.grader->checksum()}}},
                   {"rows", manifest.rows.size()},
                   {"kept", result.kept.size()},
                   {"dropped", result.dropped.size()},
                   {"output", options.out.string()},
                   {"dropped_output", dropped.string()},
                   {"contact_sheet", sheet.string()}},
                  result.skipped);
}

} // namespace sonograde
