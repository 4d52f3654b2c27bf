#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace sonograde {

/// What an export wrote, so that replacing it removes that and nothing else.
struct ExportList
{
    static constexpr auto fileName = ".sonograde-export.json";
    static constexpr int currentFormat = 1;

    int formatVersion = currentFormat;
    std::vector<std::string> files;
    /// The names of the images that have been on a contact sheet, held back or not.
    std::vector<std::string> shown;
    /// They were shown whole, and not blanked outside the scan. Release 0.1.0 did not record it.
    std::optional<bool> cropped;
    /// A token for each file in which no lettering was found, so that it is not searched twice.
    std::vector<std::string> searched;

    static void fields(auto &self, auto &&field)
    {
        field("format_version", self.formatVersion);
        field("files", self.files);
        field("shown", self.shown);
        field("cropped", self.cropped);
        field("searched", self.searched);
    }
};

/// Empty if the folder holds no export.
ExportList exportListOf(const std::filesystem::path &folder);
void removeExport(const std::filesystem::path &folder);

} // namespace sonograde
