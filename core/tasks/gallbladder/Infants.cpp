#include "core/tasks/gallbladder/Infants.h"

#include "core/assessment/Assessment.h"

namespace sonograde {
namespace {

constexpr auto truthColumn = "biliary_atresia";

std::optional<bool> majority(const std::vector<std::optional<bool>> &calls)
{
    const Vote vote{static_cast<int>(std::ranges::count(calls, true)),
                    static_cast<int>(std::ssize(calls) - countMissing(calls)),
                    {}};
    return vote.images > 0 ? std::optional(vote.disease()) : std::nullopt;
}

/// Scores are averaged, and calls vote.
InfantCase combined(const InfantCases &parts)
{
    InfantCase whole = parts.front();
    for (std::size_t score = 0; score < whole.scores.size(); ++score) {
        std::vector<std::optional<bool>> calls;
        double sum = 0;
        for (const InfantCase &part : parts) {
            calls.emplace_back(part.calls[score]);
            sum += part.scores[score];
        }
        whole.scores[score] = withoutRoundingError(sum / static_cast<double>(parts.size()));
        whole.calls[score] = majority(calls).value();
    }
    for (std::size_t reader = 0; reader < whole.readers.size(); ++reader) {
        std::vector<std::optional<bool>> calls;
        for (const InfantCase &part : parts)
            calls.push_back(part.readers[reader]);
        whole.readers[reader] = majority(calls);
    }
    return whole;
}

} // namespace

QString titleOf(Level level)
{
    return QStringList{FindingText::tr("Image"), FindingText::tr("Patient, vote"),
                       FindingText::tr("Patient, one image")}
        .at(static_cast<int>(level));
}

std::string slugOf(Level level)
{
    return std::array{"image", "vote", "single"}.at(static_cast<std::size_t>(level));
}

Infants::Infants(const Table &table, const GallbladderQuestion &question, Findings &findings)
    : m_manifest(manifestOf(table)), m_threshold(question.threshold.value_or(0.5)),
      m_readers(question.readers)
{
    for (const std::string &column : std::vector<std::string>{"patient", truthColumn} + m_readers)
        table.require(column);
    requireBlindLabels(table);
    for (const std::string &column : table.columns()) {
        const std::string name = asciiLower(column);
        // In a manifest, `reader` holds the name of whoever gave the label.
        const bool names =
            name == "reader" && std::ranges::none_of(table.rows(), [&](const Table::Row &row) {
                return yesOrNo(row.cells[table.find(column).value()]).has_value();
            });
        if (question.readers.empty() && !names
            && (name.starts_with("reader") || name.starts_with("expert")))
            m_readers.push_back(column);
    }
    for (const std::string &score : question.scores)
        m_scores.push_back(scoresIn(table, score));

    std::map<std::string, std::size_t> missing;
    std::map<int, std::size_t> firstRow;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const std::optional<bool> disease = table.flag(row, truthColumn);
        std::string lacks = isMissing(table.text(row, "patient")) ? "patient"
                            : disease                             ? ""
                                                                  : truthColumn;
        for (std::size_t score = 0; score < m_scores.size(); ++score) {
            const std::optional<double> value = m_scores[score][row];
            if (value && !question.threshold && (*value < 0 || *value > 1))
                throw table.badValue(row, question.scores[score],
                                     TEXT("Cause", "a probability, unless --threshold is given"));
            lacks = value ? lacks : question.scores[score];
        }
        if (!lacks.empty()) {
            ++missing[lacks];
            continue;
        }
        const std::size_t first =
            firstRow.try_emplace(m_manifest.rows[row].patient, row).first->second;
        if (table.flag(first, truthColumn) != disease)
            throw Error(Code::ConflictingLabels, table.file(), table.rows()[first].line,
                        table.rows()[row].line);
        m_rows.push_back(row);
    }
    for (const auto &[column, count] : missing)
        noteMissing(findings, column, count);
    const RocSample patients = sampleOf(scoresOf(cases(m_rows, Level::Vote), 0));
    if (!patients.hasBoth())
        throw Error(Code::OneClass, FindingText::tr("Accuracy").toStdString(),
                    patients.positive.size(), patients.negative.size());
}

InfantCase Infants::imageOf(const Rows &frames) const
{
    InfantCases parts;
    for (const std::size_t row : frames) {
        InfantCase &frame = parts.emplace_back(m_manifest.rows[row].patient,
                                               table().flag(row, truthColumn).value());
        for (const auto &column : m_scores)
            frame.scores.push_back(column[row].value());
        frame.calls.resize(m_scores.size());
        for (const std::string &reader : m_readers)
            frame.readers.push_back(table().flag(row, reader));
    }
    InfantCase image = combined(parts);
    for (std::size_t score = 0; score < image.scores.size(); ++score)
        image.calls[score] = image.scores[score] >= m_threshold;
    return image;
}

InfantCases Infants::cases(const Rows &rows, Level level) const
{
    // Each patient's images, in the order of the table.
    std::map<int, std::vector<Rows>> patients;
    std::map<std::pair<int, std::string>, std::size_t> places;
    for (const std::size_t row : rows) {
        const ManifestRow &source = m_manifest.rows[row];
        std::vector<Rows> &images = patients[source.patient];
        const auto [place, isNew] =
            places.try_emplace({source.patient, source.acquisition}, images.size());
        (isNew ? images.emplace_back() : images[place->second]).push_back(row);
    }
    const auto chosen = [&](const Rows &frames) {
        return std::ranges::any_of(
            frames, [&](std::size_t row) { return table().flag(row, "selected").value_or(false); });
    };
    InfantCases all;
    for (const auto &[patient, images] : patients) {
        InfantCases own;
        std::ranges::transform(images, std::back_inserter(own),
                               [&](const Rows &frames) { return imageOf(frames); });
        if (level == Level::Image)
            all.insert(all.end(), own.begin(), own.end());
        else if (level == Level::Vote)
            all.push_back(combined(own));
        else
            all.push_back(
                own[(std::ranges::find_if(images, chosen) - images.begin()) % images.size()]);
    }
    return all;
}

QString Infants::methods() const
{
    return FindingText::tr(
               "An image is called biliary atresia at a score of %1 or more, and the frames "
               "of one clip are "
               "averaged into one image. A patient's vote is the majority of their images, "
               "a tie counting as "
               "disease (Zhou et al. 2021), and their score for the ROC curve is the mean.")
               .arg(m_threshold)
           + ' '
           + (table().find("selected")
                  ? FindingText::tr(
                        "A patient's one image is the one marked as selected, or else the first.")
                  : FindingText::tr(
                        "No image is marked as selected, so a patient's one image is the "
                        "first in the table."));
}

Observations scoresOf(const InfantCases &cases, std::size_t score)
{
    Observations observations;
    observations.reserve(cases.size());
    for (const InfantCase &each : cases)
        observations.push_back({each.scores[score], each.disease, each.patient});
    return observations;
}

Observations decisionsOf(const InfantCases &cases,
                         const std::function<bool(const InfantCase &)> &decide)
{
    Observations observations;
    observations.reserve(cases.size());
    for (const InfantCase &each : cases)
        observations.push_back({decide(each) ? 1.0 : 0.0, each.disease, each.patient});
    return observations;
}

} // namespace sonograde
