#pragma once

// A table of gallbladder images, as the cases that Zhou's tables count.

#include "core/evaluation/Shared.h"
#include "core/labels/Manifest.h"

namespace sonograde {

struct GallbladderQuestion : EvaluationSettings
{
    /// Further scores are compared with the first.
    std::vector<std::string> scores{"score"};
    /// Columns of readers' calls. By default, those whose names start with "reader" or "expert".
    std::vector<std::string> readers;
    std::string subgroup;
    /// Without one it is 0.5, and scores must be probabilities.
    std::optional<double> threshold;
};

/// By image; by the majority of a patient's images; by the one image chosen for each patient.
enum class Level : std::uint8_t { Image, Vote, Single };

constexpr std::array levels{Level::Image, Level::Vote, Level::Single};

QString titleOf(Level level);
std::string slugOf(Level level);

struct InfantCase
{
    int patient = 0;
    bool disease = false;
    /// One for each score column.
    std::vector<double> scores;
    std::vector<bool> calls;
    /// One for each reader; empty where they did not read it.
    std::vector<std::optional<bool>> readers;
};

using InfantCases = std::vector<InfantCase>;
using Rows = std::vector<std::size_t>;

class Infants
{
public:
    /// Rows without a patient, a diagnosis or every score are counted in notes.
    Infants(const Table &table, const GallbladderQuestion &question, Findings &findings);

    const Table &table() const { return m_manifest.table; }
    const Rows &rows() const { return m_rows; }
    const std::vector<std::string> &readers() const { return m_readers; }

    /// The frames of one clip are one image. A tied vote, a reader's too, is disease.
    InfantCases cases(const Rows &rows, Level level) const;
    /// How cases were made, as sentences for the methods.
    QString methods() const;

private:
    InfantCase imageOf(const Rows &frames) const;

    Manifest m_manifest;
    double m_threshold;
    std::vector<std::string> m_readers;
    std::vector<std::vector<std::optional<double>>> m_scores;
    Rows m_rows;
};

Observations scoresOf(const InfantCases &cases, std::size_t score);
/// Decisions as scores of 1 and 0, whose area is (sensitivity + specificity) / 2.
Observations decisionsOf(const InfantCases &cases,
                         const std::function<bool(const InfantCase &)> &decide);

} // namespace sonograde
