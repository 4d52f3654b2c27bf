#pragma once

// A table of image scores, gathered into the studies that Li's experiments count.

#include "core/assessment/Assessment.h"
#include "core/evaluation/Shared.h"
#include "core/labels/Manifest.h"

namespace sonograde {

struct LiverQuestion : EvaluationSettings
{
    std::string score = "score";
    /// A view group is evaluated in the studies that have this many images of it.
    int groupImages = 3;
    /// Studies with fewer qualifying images are left out. Li asked for 10.
    int studyImages = 0;
    /// The fat percentages at which mild, moderate and severe start, where not histology's.
    std::vector<double> fatCutoffs;
    /// Of the regression-based limits.
    int degree = 1;
};

/// For repeatability and agreement between scanners.
constexpr int lisReplicates = 1000;

/// One patient on one scanner on one occasion.
struct LiverStudy
{
    int patient = 0;
    /// As first written.
    std::string scanner;
    std::string date;
    /// Shared by a patient's studies that have the same name, whatever their scanner.
    int visit = 0;
    std::vector<std::size_t> rows;
    /// Images without a view count only where none has one.
    std::vector<GroupScore> groups;

    const GroupScore *find(ViewGroup group) const;
};

/// Rows without a score, and studies with too few images, are counted in notes.
std::vector<LiverStudy> liverStudies(const Table &table, const LiverQuestion &question,
                                     Findings &findings);

/// One of the four view groups, or without one, All View Groups.
using Scope = std::optional<ViewGroup>;

/// The groups that any study has, then All View Groups.
std::vector<Scope> scopesOf(const std::vector<LiverStudy> &studies);
QString titleOf(Scope scope);
/// For a file's name.
std::string slugOf(Scope scope);

} // namespace sonograde
