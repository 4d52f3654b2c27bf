#pragma once

// Labels for research. Each belongs to a named reader, and none is ever changed or deleted: a later
// one takes its place. They are apart from the marks of Review, so that readers stay blind.

#include "core/library/Library.h"

namespace sonograde {

enum class LabelKind : std::uint8_t { Qualifying, View, Grade, Box, Diagnosis };

constexpr auto namesOf(LabelKind)
{
    return std::to_array<std::string_view>({"qualifying", "view", "grade", "box", "diagnosis"});
}

/// A grade and a diagnosis are a study's. The others are an image's.
constexpr bool isOfStudy(LabelKind kind)
{
    return kind == LabelKind::Grade || kind == LabelKind::Diagnosis;
}

enum class Role : std::uint8_t { Reader, Adjudicator, Model };

constexpr auto namesOf(Role)
{
    return std::to_array<std::string_view>({"reader", "adjudicator", "model"});
}

struct Subject
{
    static constexpr int wholeStudy = -1;

    StudyId study = 0;
    int image = wholeStudy;

    auto operator<=>(const Subject &) const = default;
};

struct Annotation
{
    Subject subject;
    LabelKind kind = LabelKind::Qualifying;
    std::string reader;
    Role role = Role::Reader;
    /// `yes`, or `no:` and a reason; a view or `none`; a grade; `frame x y width height` or `none`;
    /// `positive` or `negative`. Empty takes the reader's label back.
    std::string value;
    /// A model's proposal or answer had been on screen.
    bool afterModel = false;
    /// ISO 8601, in UTC.
    std::string given;
    /// For a model's, how far its score lay from the threshold.
    std::optional<double> certainty;

    bool operator==(const Annotation &) const = default;
};

struct FrameBox
{
    int frame = 0;
    Box box;

    std::string text() const;
    /// Empty for `none`.
    static std::optional<FrameBox> of(const std::string &text);
};

/// Those without a time get the present.
void addAnnotations(Library &library, const std::vector<Annotation> &annotations);
/// Oldest first.
std::vector<Annotation> annotationsOf(const Library &library, LabelKind kind);
std::vector<Annotation> annotationsOf(const Library &library, StudyId study);
std::vector<std::string> readersOf(const Library &library);
std::string timeNow();

/// The rows that imported manifests had for a study, by image. Each is a JSON object.
std::multimap<int, std::string> manifestRowsOf(const Library &library, StudyId study);
/// It takes the place of any row for the same frame.
void keepManifestRow(Library &library, Subject image, const std::string &frame,
                     const std::string &cells);
/// Where the library has these pixels under this UID and patient ID. A plain picture that was
/// imported without an ID matches any.
std::optional<Subject> findImage(const Library &library, const Image &image);

} // namespace sonograde
