#include "core/tasks/liver/LiverReference.h"

#include "core/tasks/Tasks.h"

namespace sonograde {
namespace {

/// The one value that a study's rows give, which may be written on only some of them.
template <typename Value>
std::optional<Value> onlyValue(const Table &table, const LiverStudy &study, const char *column,
                               const std::function<std::optional<Value>(std::size_t)> &valueOf)
{
    std::optional<Value> value;
    std::size_t source = 0;
    for (const std::size_t row : study.rows) {
        const std::optional<Value> own = valueOf(row);
        if (own && value && *own != *value)
            throw Error(Code::ConflictingValues, table.file(), table.rows()[source].line,
                        table.rows()[row].line, column);
        if (own) {
            value = own;
            source = row;
        }
    }
    return value;
}

std::vector<std::optional<double>> optionalNumbers(const Table &table, const char *column)
{
    return table.find(column) ? table.numbers(column, Percent::AsWritten)
                              : std::vector<std::optional<double>>(table.size());
}

} // namespace

LiverReference readReference(const Table &table, const LiverQuestion &question, Findings &findings)
{
    requireBlindLabels(table);
    requireSetting(std::ranges::is_sorted(question.fatCutoffs), "--fat-cutoffs",
                   TEXT("Cause", "three rising percentages"));
    // In the table that `score` writes, the grade is the model's own.
    const bool gradesGiven =
        table.find("grade") && !table.find("model_checksum") && question.fatCutoffs.empty();
    if (!gradesGiven)
        table.require("fat_percent");
    const auto fat = optionalNumbers(table, "fat_percent");
    const auto cap = optionalNumbers(table, "cap");
    LiverReference reference{{}, question.fatCutoffs, {}};
    if (reference.cutoffs.empty())
        reference.cutoffs.assign(histologyCutoffs.begin(), histologyCutoffs.end());

    const auto gradeOfRow = [&](std::size_t row) -> std::optional<int> {
        if (fat[row] && (*fat[row] < 0 || *fat[row] > 100))
            throw table.badValue(row, "fat_percent", TEXT("Cause", "from 0 to 100"));
        if (gradesGiven && !isMissing(table.text(row, "grade")))
            return labelOf(table, row, liverTask).value().value;
        const std::string source = table.text(row, "reference");
        if (fat[row] && question.fatCutoffs.empty() && !isMissing(source)
            && !Table::sameName(source, "histology"))
            throw table.badValue(
                row, "reference",
                TEXT("Cause", "histology, unless there is a grade or --fat-cutoffs is given"));
        return fat[row] ? std::optional(static_cast<int>(gradeOf(*fat[row], reference.cutoffs)))
                        : std::nullopt;
    };
    std::size_t unlabelled = 0;
    bool followsFat = true;
    for (const LiverStudy &study : liverStudies(table, question, findings)) {
        const auto grade =
            onlyValue<int>(table, study, gradesGiven ? "grade" : "fat_percent", gradeOfRow);
        if (!grade) {
            unlabelled += study.rows.size();
            continue;
        }
        const auto own = onlyValue<double>(table, study, "fat_percent",
                                           [&](std::size_t row) { return fat[row]; });
        followsFat =
            followsFat && own && static_cast<int>(gradeOf(*own, reference.cutoffs)) == *grade;
        reference.studies.push_back(
            {study, *grade, own,
             onlyValue<double>(table, study, "cap", [&](std::size_t row) { return cap[row]; }),
             named<Status>(table.text(study.rows.front(), "model_status")),
             named<Grade>(table.text(study.rows.front(), "model_grade"))});
    }
    noteMissing(findings, gradesGiven ? "grade" : "fat_percent", unlabelled);

    const auto cutoff = [&](int index) { return QString::number(reference.cutoffs.at(index)); };
    reference.method =
        followsFat
            ? FindingText::tr("Mild, moderate and severe steatosis start at %1%, %2% and %3% fat.")
                  .arg(cutoff(0), cutoff(1), cutoff(2))
            : FindingText::tr("The reference is the grade given in the table.");
    if (followsFat && question.fatCutoffs.empty() && !table.find("reference"))
        reference.method +=
            ' '
            + FindingText::tr(
                "The table names no reference, so its fat was taken as histological.");
    if (!followsFat)
        reference.cutoffs.clear();
    return reference;
}

} // namespace sonograde
