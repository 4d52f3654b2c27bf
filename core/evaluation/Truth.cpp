#include "core/evaluation/Truth.h"

#include "core/assessment/Grade.h"

#include <ranges>
#include <set>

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
                FindingText::tr("A case is positive when %1 is at least %2.")
                    .arg(QString::fromStdString(column), QString::number(least))};
    for (const std::optional<double> value : table.numbers(column, Percent::AsWritten))
        truth.rows.push_back(value ? std::optional(*value >= least) : std::nullopt);
    return truth;
}

/// How many rows have each value, missing ones aside.
using Counts = std::map<std::string, int>;

/// Those that were named, or else the one value that is most plainly the positive one's opposite.
std::vector<std::string> negativesOf(const Counts &counts, const std::string &positive,
                                     const RocQuestion &question)
{
    if (!question.negatives.empty())
        return question.negatives;
    const auto likeliest = std::ranges::max_element(counts, {}, [&](const auto &each) {
        return std::tuple(!sameValue(each.first, positive), yesOrNo(each.first).has_value(),
                          each.second);
    });
    return {likeliest == counts.end() ? "" : likeliest->first};
}

/// Unless the question names the positive value, it is yes, if the values are yes and no.
std::string positiveOf(const Counts &counts, const Table &table, const RocQuestion &question)
{
    std::vector<std::string> values;
    std::set<std::optional<bool>> answers;
    for (const auto &[value, count] : counts) {
        values.push_back(value);
        answers.insert(yesOrNo(value));
    }
    if (!question.positive) {
        if (answers.contains(std::nullopt) && answers.size() < 3)
            throw Error(Code::PositiveUnknown, table.file(), question.truth, listed(values));
        return "1";
    }
    const std::string &positive = *question.positive;
    if (values.empty() && table.size() > 0)
        throw table.badValue(0, question.truth, TEXT("Cause", "given in at least one row"));
    if (std::ranges::none_of(values, [&](const auto &each) { return sameValue(each, positive); }))
        throw Error(Code::PositiveAbsent, table.file(), positive, question.truth, listed(values));
    return positive;
}

} // namespace

Truth readTruth(const Table &table, const RocQuestion &question)
{
    table.require(question.truth);
    requireBlindLabels(table);
    if (question.atLeast)
        return fromNumbers(table, question.truth, *question.atLeast);

    Counts counts;
    for (std::size_t row = 0; row < table.size(); ++row)
        ++counts[table.text(row, question.truth)];
    std::erase_if(counts, [](const auto &each) { return isMissing(each.first); });
    const std::string positive = positiveOf(counts, table, question);
    const std::vector<std::string> negatives = negativesOf(counts, positive, question);

    std::map<std::string, std::optional<bool>> meanings;
    std::array<std::vector<std::string>, 2> values; // Negative, then positive.
    std::vector<std::string> others;
    for (const std::string &value : counts | std::views::keys) {
        const auto is = [&](const std::string &other) { return sameValue(value, other); };
        if (is(positive) || std::ranges::any_of(negatives, is)) {
            meanings[value] = is(positive);
            values[is(positive) ? 1 : 0].push_back(value);
        } else {
            others.push_back('"' + value + '"');
        }
    }
    Truth truth;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const std::string value = table.text(row, question.truth);
        if (!truth.rows.emplace_back(meanings[value]) && counts.contains(value))
            throw Error(Code::ThirdTruthValue, table.file(), table.rows()[row].line, question.truth,
                        listed(values[1]), listed(values[0]), listed(others));
    }
    truth.meaning =
        FindingText::tr("A case is positive when %1 is %2, and negative when it is %3.")
            .arg(QString::fromStdString(question.truth), QString::fromStdString(listed(values[1])),
                 QString::fromStdString(listed(values[0])));
    return truth;
}

} // namespace sonograde
