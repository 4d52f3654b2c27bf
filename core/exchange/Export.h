#pragma once

// Exporting studies for research, without identities. docs/hospital.md says what is kept.

#include "core/base/Progress.h"
#include "core/exchange/ExportList.h"
#include "core/imaging/Decoder.h"
#include "core/labels/Labels.h"

#include <set>

namespace sonograde {

/// What a reader has said of the text in an image.
struct TextCheck
{
    /// It shows text over the scan, and is left out.
    bool excluded = false;
    /// They have looked at it, as it will be exported.
    bool checked = false;
    /// They have read the lettering over its scan, and that identifies nobody.
    bool harmless = false;
    /// Whatever lettering is found is to be blanked.
    bool blankLettering = false;
    /// Black in every frame.
    std::vector<Box> blanks;
    /// With those blanks, it has just been searched, and no lettering was found.
    bool searched = false;
};

struct ExportStudy
{
    Study study;
    /// By an image's position in the study: its rows, such as one for each boxed frame. An image
    /// with none gets one row. Only what forExport() keeps is carried.
    std::map<std::size_t, std::vector<Labels>> rows;
    /// By an image's position, too.
    std::map<std::size_t, TextCheck> checks;
    /// Who it is, and for plain pictures which of their visits, where the user knows better than
    /// the files. These only feed the pseudonyms.
    std::string patient;
    std::optional<std::string> visit;
    /// Set by tellNamesakesApart().
    std::string distinction;
};

/// Gives different patients who share a study UID, an ID and a name different pseudonyms.
void tellNamesakesApart(std::vector<ExportStudy> &studies);

struct ExportSettings
{
    std::filesystem::path folder;
    /// Empty for defaultKeyFile().
    std::filesystem::path keyFile;
    /// An earlier export in the folder may be replaced.
    bool replace = false;
    /// The images are nothing but tissue, so no pixel is blanked.
    bool cropped = false;
};

struct ExportedImage
{
    std::string source;
    /// Relative to the export's folder.
    std::string file;
    /// The name on the contact sheet, which is the file's stem.
    std::string name;
    std::string patient;
    bool checked = false;
    /// For one that is held back, where lettering was found, and in which frames. These and the
    /// blanked areas are in the file's own pixels.
    std::vector<Box> lettering;
    std::vector<int> letteredFrames;
    std::vector<Box> blanked;

    static void fields(auto &self, auto &&field)
    {
        field("source", self.source);
        field("file", self.file);
        field("name", self.name);
        field("patient", self.patient);
        field("checked", self.checked);
        field("lettering", self.lettering);
        field("lettered_frames", self.letteredFrames);
        field("blanked", self.blanked);
    }
};

struct Exported
{
    std::vector<ExportedImage> images;
    std::vector<Skipped> leftOut;
    /// Those of the left-out that show lettering over the scan, or may. Their contact
    /// sheets are beside the key, and not in the export.
    std::vector<ExportedImage> heldBack;
    std::vector<std::filesystem::path> heldBackSheets;
    std::vector<std::filesystem::path> contactSheets;
    /// These two are empty if no image could be exported.
    std::filesystem::path manifest;
    std::filesystem::path lookup;
};

/// Throws, before any work is done, unless the folder is new, empty, or an export that may be
/// replaced, and holds neither the key nor any of the user's other data.
void requireExportFolder(const ExportSettings &settings);

class Pseudonyms;
/// The name that an image has in every export under this key.
std::string exportName(const Pseudonyms &pseudonyms, const ExportStudy &study, const Image &image);

/// Writes the images, `manifest.csv` and the contact sheets, all or nothing. An image that cannot
/// be read or cleaned costs only itself.
Exported exportStudies(const std::vector<ExportStudy> &studies, const ExportSettings &settings,
                       Decoder &decoder, const Progress &progress);

} // namespace sonograde
