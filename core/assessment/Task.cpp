#include "core/assessment/Task.h"

#include "core/assessment/Assessment.h"
#include "core/tables/Table.h"

namespace sonograde {
namespace {

struct TaskTable
{
    std::vector<const ClinicalTask *> tasks;
    std::vector<std::string_view> names;
};

TaskTable &table()
{
    static TaskTable own;
    return own;
}

Task firstThat(const auto &holds)
{
    const auto found = std::ranges::find_if(table().tasks, holds);
    return static_cast<Task>(found == table().tasks.end() ? 0 : found - table().tasks.begin());
}

} // namespace

const std::vector<std::string_view> &namesOf(Task /*task*/)
{
    return table().names;
}

Task addTask(const ClinicalTask &task)
{
    table().tasks.push_back(&task);
    table().names.emplace_back(task.name);
    return static_cast<Task>(table().tasks.size() - 1);
}

std::vector<Task> allTasks()
{
    std::vector<Task> all;
    while (all.size() < table().tasks.size())
        all.push_back(static_cast<Task>(all.size()));
    return all;
}

const ClinicalTask &clinical(Task task)
{
    return *table().tasks.at(static_cast<std::size_t>(task));
}

Task taskFor(const Study &study)
{
    return firstThat([&](const ClinicalTask *task) { return task->suits(study); });
}

Task boxedTask()
{
    return firstThat([](const ClinicalTask *task) { return task->boxed; });
}

std::optional<int> ClinicalTask::classOf(Grade grade) const
{
    const auto found = std::ranges::find(classes, grade, &TaskClass::grade);
    return found == classes.end() ? std::nullopt
                                  : std::optional(static_cast<int>(found - classes.begin()));
}

void ClinicalTask::explainWithheld(Assessment &result, const ScoredStudy & /*scored*/) const
{
    if (!result.score)
        result.reasons.push_back(because(Code::NoImageScored));
}

Phrase ClinicalTask::nameCandidates(const std::vector<Grade> &candidates) const
{
    // The names of grades are translated as arguments.
    [[maybe_unused]] constexpr std::array names{TEXT("Cause", "none"), TEXT("Cause", "mild"),
                                                TEXT("Cause", "moderate"), TEXT("Cause", "severe")};
    return {TEXT("Reason", "From %1 to %2"),
            {std::string(nameOf(candidates.front())), std::string(nameOf(candidates.back()))}};
}

std::vector<Phrase> ClinicalTask::describeScore(const Assessment & /*result*/,
                                                const std::string &number) const
{
    return {{TEXT("Reason", "Score %1 on a scale of 0 to 1"), {number}}};
}

std::optional<int> ClinicalTask::classIn(const Table &table, std::size_t row, bool required) const
{
    const std::string text = table.text(row, labelColumn);
    if (isMissing(text) && !required)
        return std::nullopt;
    if (const auto yes = yesOrNo(text); yes && isBinary())
        return *yes ? 1 : 0;
    for (int place = 0; place < std::ssize(classes); ++place) {
        const bool isNumber = std::isdigit(static_cast<unsigned char>(text[0])) != 0;
        if (isNumber ? table.number(row, labelColumn) == place
                     : named<Grade>(text) == classes[place].grade)
            return place;
    }
    table.require(labelColumn);
    throw table.badValue(row, labelColumn,
                         isBinary() ? TEXT("Cause", "yes or no")
                                    : TEXT("Cause", "0 to 3, or none, mild, moderate or severe"));
}

Purpose::Purpose(std::ptrdiff_t place)
    : role(std::min(static_cast<ModelRole>(place), ModelRole::Grader)),
      task(static_cast<Task>(place - static_cast<int>(role)))
{}

std::vector<std::string_view> Purpose::classes() const
{
    if (role == ModelRole::Gate)
        return {"not qualifying", "qualifying"};
    if (role == ModelRole::Anatomy)
        return {"without liver", "with liver", "with liver and kidney"};
    if (role == ModelRole::Viewpoint)
        return {"a", "b", "c", "d", "e", "f"};
    std::vector<std::string_view> names;
    std::ranges::transform(grades()->classes, std::back_inserter(names), &TaskClass::name);
    return names;
}

std::vector<std::string_view> namesOf(Purpose /*purpose*/)
{
    std::vector<std::string_view> names{"qualifying", "viewpoint", "anatomy"};
    names.insert(names.end(), table().names.begin(), table().names.end());
    return names;
}

} // namespace sonograde
