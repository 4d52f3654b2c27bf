#pragma once

// What the commands share about their input and output files.

#include "app/runner/Commands.h"
#include "core/files/InputFiles.h"
#include "core/labels/Manifest.h"

#include <map>

namespace sonograde {

/// Throws if none of the paths exists. One missing among several costs only itself.
std::vector<Description> describeInput(const InputOptions &options, Decoder &decoder,
                                       const Progress &progress);
Import importInput(const InputOptions &options, Decoder &decoder, const Progress &progress);

/// Every file of an import but those that are no input: earlier results, notes and the like.
InputFiles inputsOf(const Import &import, const InputOptions &options);
/// The table and the files that it names.
InputFiles inputsOf(const Manifest &manifest);

/// Throws, before any work is done, unless the file is new or `--force` was given. Not even that
/// lets one of the `inputs` be replaced.
void requireNewFile(const std::filesystem::path &file, const CommonOptions &options,
                    const InputFiles &inputs = {});

/// Gives a distinct name in one folder to each picture made from a frame.
class PictureNames
{
public:
    /// Throws OutputExists if any name that it may give for `studies` is taken.
    PictureNames(std::filesystem::path folder, const std::vector<Study> &studies,
                 const CommonOptions &options, const InputFiles &inputs);

    /// Such as `p26-00.attention.png`, for `p26/00.png` and "attention".
    std::filesystem::path of(const Image &image, int frame, const std::string &ending) const;

private:
    std::filesystem::path m_folder;
    std::map<const Image *, std::string> m_stems;
};

/// Reads it, and prints what the user should know about its rows.
Manifest openManifest(const std::filesystem::path &file);

} // namespace sonograde
