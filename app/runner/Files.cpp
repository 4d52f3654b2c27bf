#include "app/runner/Files.h"

#include <QString>

#include <format>
#include <set>

namespace fs = std::filesystem;

namespace sonograde {

std::vector<Description> describeInput(const InputOptions &options, Decoder &decoder,
                                       const Progress &progress)
{
    std::vector<Description> files = describeFiles(options.paths, decoder, progress);
    const auto missing = [](const Description &file) {
        return file.skipped && file.skipped->code == Code::NotFound;
    };
    if (!files.empty() && std::ranges::all_of(files, missing))
        throw Error(files.front().skipped.value());
    return files;
}

Import importInput(const InputOptions &options, Decoder &decoder, const Progress &progress)
{
    return groupIntoStudies(describeInput(options, decoder, progress),
                            options.each ? Pictures::Each : Pictures::ByFolder);
}

InputFiles inputsOf(const Import &import, const InputOptions &options)
{
    InputFiles inputs;
    for (const fs::path &path : options.paths)
        inputs.add(path);
    for (const Study &study : import.studies) {
        for (const Image &image : study.images)
            inputs.add(image.location.archive.empty() ? image.location.name
                                                      : image.location.archive);
    }
    for (const Skipped &file : import.skipped) {
        if (file.reason.code != Code::OwnResult && file.reason.code != Code::OtherFile)
            inputs.add(file.file);
    }
    return inputs;
}

InputFiles inputsOf(const Manifest &manifest)
{
    InputFiles inputs;
    inputs.add(manifest.table.file());
    for (const ManifestRow &row : manifest.rows)
        inputs.add(row.file);
    return inputs;
}

void requireNewFile(const fs::path &file, const CommonOptions &options, const InputFiles &inputs)
{
    inputs.protectFrom(file);
    std::error_code error;
    if (fs::is_directory(file, error))
        throw Error(Code::CannotWrite, file, "it is a folder");
    if (!options.force && fs::exists(file, error))
        throw Error(Code::OutputExists, file);
}

PictureNames::PictureNames(fs::path folder, const std::vector<Study> &studies,
                           const CommonOptions &options, const InputFiles &inputs)
    : m_folder(std::move(folder))
{
    constexpr int longestStem = 50; // Letters of up to four bytes, within a file name's 255.
    std::set<std::string> existing;
    std::error_code missing;
    for (const auto &entry : fs::directory_iterator(m_folder, missing))
        existing.insert(entry.path().filename());

    std::map<std::string, int> uses;
    for (const Study &study : studies) {
        for (const Image &image : study.images) {
            const fs::path file = fs::absolute(image.location.name).lexically_normal();
            const std::string name =
                file.parent_path().filename().string() + '-' + file.stem().string();
            // A tilde marks a repeat, and a dot ends the stem, so neither may come from the name.
            std::string stem = QString::fromStdString(name)
                                   .right(longestStem)
                                   .replace('~', '-')
                                   .replace('.', '-')
                                   .toStdString();
            if (const int use = ++uses[stem]; use > 1)
                stem += '~' + std::to_string(use);
            for (auto taken = existing.lower_bound(stem + '.');
                 taken != existing.end() && taken->starts_with(stem + '.'); ++taken) {
                // The names that it gives have an ending before ".png".
                if (taken->ends_with(".png") && *taken != stem + ".png")
                    requireNewFile(m_folder / *taken, options, inputs);
            }
            m_stems[&image] = stem;
        }
    }
}

fs::path PictureNames::of(const Image &image, int frame, const std::string &ending) const
{
    const std::string number = image.frames > 1 ? std::format(".{:04}", frame) : "";
    return m_folder / std::format("{}{}.{}.png", m_stems.at(&image), number, ending);
}

Manifest openManifest(const fs::path &file)
{
    Manifest manifest = readManifest(file);
    for (const Reason &note : manifest.table.notes())
        printMessage("Note: " + note.text());
    return manifest;
}

} // namespace sonograde
