#include "core/evaluation/Truth.h"

#include "core/assessment/Grade.h"

namespace sonograde {
namespace {

std::string listed(std::vector<std::string> values)
{
    constexpr std::size_t most = 8;
    std::ranges::sort(values);
    const bool more = values.size() > most;
    values.resize(std::min(values.size(), most));
    return joined(values) + (more ? ", …" : "");
}

/// However it is typed: Yes for 1, or 2.0 for 2.
bool sameValue(const std::string &a, const std::string &b)
{
    const auto numberOf = [](const std::string &text) {
        bool parsed = false;
        const double value = QString::fromStdString(text).replace(',', '.').toDouble(&parsed);
        return parsed ? std::optional(value) : std::nullopt;
    };
    return folded(a) == folded(b) || (yesOrNo(a) && yesOrNo(a) == yesOrNo(b))
           || (numberOf(a) && numberOf(a) == numberOf(b));
}

Truth fromNumbers(Table table, const std::string &column, double least)
{
    std::vector<std::string> cells;
    cells.reserve(table.size());
    for (std::size_t row = 0; row < table.size(); ++row) {
        const auto grade = named<Grade>(table.text(row, column));
        cells.push_back(grade && *grade <= Grade::Severe ? std::to_string(static_cast<int>(*grade))
                                                         : table.text(row, column));
    }
    table.setColumn(column, cells);
    Truth truth{{},
                Phrase::tr("A case is positive when %1 is at least %2.")
                    .arg(QString::fromStdString(column), QString::number(least))};
    for (const std::optional<double> value : table.numbers(column, Percent::AsWritten))
        truth.rows.push_back(value ? std::optional(*value >= least) : std::nullopt);
    return truth;
}

} // namespace

Truth readTruth(const Table &table, const RocQuestion &question)
{
    table.require(question.truth);
    requireBlindLabels(table);
    if (question.atLeast)
        return fromNumbers(table, question.truth, *question.atLeast);

    Truth truth;
    std::map<std::string, std::optional<bool>> meanings;
    std::array<std::vector<std::string>, 2> values; // Negative, then positive.
    bool understood = true;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const auto [meaning, isNew] = meanings.try_emplace(table.text(row, question.truth));
        if (const std::string &cell = meaning->first; isNew && !isMissing(cell)) {
            meaning->second =
                question.positive ? sameValue(cell, *question.positive) : yesOrNo(cell);
            understood = understood && meaning->second.has_value();
            values[meaning->second.value_or(false) ? 1 : 0].push_back(cell);
        }
        truth.rows.push_back(meaning->second);
    }
    if (!understood)
        throw Error(Code::PositiveUnknown, table.file(), question.truth,
                    listed(values[0] + values[1]));
    if (question.positive && values[1].empty())
        throw Error(Code::PositiveAbsent, table.file(), *question.positive, question.truth,
                    listed(values[0]));
    truth.meaning =
        Phrase::tr("A case is positive when %1 is %2, and negative when it is %3.")
            .arg(QString::fromStdString(question.truth), QString::fromStdString(listed(values[1])),
                 QString::fromStdString(listed(values[0])));
    return truth;
}

} // namespace sonograde
