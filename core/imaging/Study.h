#pragma once

#include "core/base/Error.h"
#include "core/imaging/Format.h"
#include "core/imaging/View.h"

#include <algorithm>
#include <optional>

namespace sonograde {

struct Location
{
    /// The path as given or found. For a member of an archive, its name follows the archive's.
    std::string name;
    /// The archive that holds it, if any, and its position there.
    std::string archive;
    int member = 0;
    /// The size and time of the file on disk when it was described. The next USB stick has the same
    /// paths, and its pixels must never be shown under this one's patient.
    std::string stamp;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("archive", self.archive);
        field("member", self.member);
        field("stamp", self.stamp);
    }
    bool operator==(const Location &) const = default;
};

/// The stamp that its file has now; empty if there is no such file.
std::string stampOf(const Location &location);

enum class Mode : std::uint8_t { BMode, ColourDoppler, Spectral, MMode, Waveform, Other };

constexpr auto namesOf(Mode)
{
    return std::to_array<std::string_view>(
        {"b-mode", "colour-doppler", "spectral", "m-mode", "waveform", "other"});
}

/// A part of the screen, as the scanner declared it.
struct Region
{
    Mode mode = Mode::BMode;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    /// False when any region of the image lies outside it: the image was then resized or cropped
    /// after the header was written, and neither positions nor spacing hold.
    bool trusted = true;
    /// Empty for an axis that is not a distance, and where the region is not trusted.
    std::optional<double> millimetresPerPixelX;
    std::optional<double> millimetresPerPixelY;

    static void fields(auto &self, auto &&field)
    {
        field("mode", self.mode);
        field("x", self.x);
        field("y", self.y);
        field("width", self.width);
        field("height", self.height);
        field("trusted", self.trusted);
        field("mm_per_pixel_x", self.millimetresPerPixelX);
        field("mm_per_pixel_y", self.millimetresPerPixelY);
    }
};

/// A reader's box round the gallbladder, in pixels of the frame.
struct Box
{
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static void fields(auto &self, auto &&field)
    {
        field("x", self.x);
        field("y", self.y);
        field("width", self.width);
        field("height", self.height);
    }
    bool operator==(const Box &) const = default;
};

/// A place in a frame. A pixel's coordinates are those of its middle.
struct Point
{
    double x = 0;
    double y = 0;

    static void fields(auto &self, auto &&field)
    {
        field("x", self.x);
        field("y", self.y);
    }
    bool operator==(const Point &) const = default;
};

/// Whose examination an image belongs to. All of it is empty for a plain picture.
struct Identity
{
    /// UTF-8, with DICOM's `^` between the parts of a name and `=` between its scripts.
    std::string patientName;
    std::string patientId;
    std::optional<int> ageDays;
    std::string studyUid;
    /// YYYY-MM-DD.
    std::string date;
    std::string description;
    /// YYYY-MM-DD, and M, F or O. Each is empty if the header does not give it.
    std::string birthDate;
    std::string sex;
    /// Set where the birth date and Patient's Age contradict each other. It is the age that the
    /// birth date gives, and `ageDays` is then Patient's Age.
    std::optional<int> conflictingAgeDays;
    /// The name or the ID has bytes that the declared character set does not explain.
    bool unknownCharacterSet = false;

    /// The age that models are held to: of two that conflict, the younger.
    std::optional<int> youngestAge() const
    {
        return conflictingAgeDays ? std::min(ageDays, conflictingAgeDays) : ageDays;
    }

    static void fields(auto &self, auto &&field)
    {
        field("patient_name", self.patientName);
        field("patient_id", self.patientId);
        field("age_days", self.ageDays);
        field("study_uid", self.studyUid);
        field("date", self.date);
        field("description", self.description);
        field("birth_date", self.birthDate);
        field("sex", self.sex);
        field("conflicting_age_days", self.conflictingAgeDays);
        field("unknown_character_set", self.unknownCharacterSet);
    }
    bool operator==(const Identity &) const = default;
};

/// False if the two disagree on birth date, age or sex, or their dates are over a day apart.
bool couldBeOneStudy(const Identity &a, const Identity &b);
/// Fills in the age, birth date, sex and date, where `identity` lacks them.
void fillGaps(Identity &identity, const Identity &other);

constexpr double daysPerYear = 365.25;

/// A birthday can fall up to a day short of that many mean years.
constexpr int wholeYears(int days)
{
    return static_cast<int>((days + 1) / daysPerYear);
}

/// Where a reader has overruled the search for an image's beams. It holds for all its frames.
struct Correction
{
    /// The first column of the right-hand beam, or 0 for one beam.
    std::optional<int> splitX;
    /// Left to right. An empty one leaves that beam as it was found.
    std::vector<std::vector<Point>> outlines;

    static void fields(auto &self, auto &&field)
    {
        field("split_x", self.splitX);
        field("outlines", self.outlines);
    }
    bool operator==(const Correction &) const = default;
};

/// One still or one cine, without its pixels: a FrameSource gives those.
struct Image
{
    Location location;
    Format format = Format::Unknown;
    /// DICOM's modality, and its transfer syntax and colour model in words.
    std::string modality;
    std::string encoding;
    /// Of the frames that a FrameSource gives, whose pixels are square.
    int width = 0;
    int height = 0;
    int frames = 0;
    std::optional<double> frameMilliseconds;
    std::vector<Region> regions;
    Identity identity;
    std::string scanner;
    std::string probe;
    /// Its place in the order of acquisition.
    int number = 0;
    View view = View::Unassigned;
    /// Only the simulator writes one into a file.
    std::optional<Box> box;
    bool simulated = false;
    /// The same for the same pixels, whatever their format.
    std::string fingerprint;
    /// DICOM's SOP Instance UID.
    std::string instanceUid;
    /// The size in the file, where its pixels are not square and have been stretched. Otherwise 0.
    int storedWidth = 0;
    int storedHeight = 0;
    /// Never part of a file: it is laid on from the reader's marks.
    Correction correction;

    static void fields(auto &self, auto &&field)
    {
        field("location", self.location);
        field("format", self.format);
        field("modality", self.modality);
        field("encoding", self.encoding);
        field("width", self.width);
        field("height", self.height);
        field("frames", self.frames);
        field("frame_ms", self.frameMilliseconds);
        field("regions", self.regions);
        field("identity", self.identity);
        field("scanner", self.scanner);
        field("probe", self.probe);
        field("number", self.number);
        field("view", self.view);
        field("box", self.box);
        field("simulated", self.simulated);
        field("fingerprint", self.fingerprint);
        field("instance_uid", self.instanceUid);
        field("stored_width", self.storedWidth);
        field("stored_height", self.storedHeight);
    }
};

// Commands and manifests count in the file's own pixels. These convert to and from those of the
// frame, which differ where it was stretched to make them square.
Box inFrame(const Box &inFile, const Image &image);
Box inFile(const Box &inFrame, const Image &image);
Point pointInFrame(Point inFile, const Image &image);
Point pointInFile(Point inFrame, const Image &image);

struct Study
{
    /// The DICOM study's UID, or the path of the folder or picture.
    std::string id;
    Identity identity;
    std::vector<Image> images;
    /// Several pictures that share nothing but a folder, and so may be of several people.
    bool takenFromFolder = false;
    /// Files that are missing or could not be read, and are or may be its own. Any makes the study
    /// incomplete.
    int unreadFiles = 0;
    /// Those of them that only new images can make up for: each one's instance UID, or else its
    /// absolute path if it lay outside the study's folders.
    std::vector<std::string> awaited;

    bool simulated() const;
    /// Whether some of its images could not be one study. Release 0.1.0 stored such studies.
    bool mixesPatients() const;
};

/// A file that gave no image.
struct Skipped
{
    std::string file;
    Reason reason;

    static void fields(auto &self, auto &&field)
    {
        field("file", self.file);
        field("reason", self.reason);
    }

    /// False for a sound file of another kind, such as a report, and for a duplicate.
    bool unreadable() const;
};

/// The name as it is written in a sentence: "Family, Given Middle", other scripts in brackets.
std::string readableName(std::string_view dicomName);

} // namespace sonograde
