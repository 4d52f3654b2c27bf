#pragma once

#include "core/assessment/Grade.h"
#include "core/base/Error.h"
#include "core/base/Names.h"

#include <optional>
#include <vector>

namespace sonograde {

struct Term
{
    const char *value;
    const char *scheme;
    const char *meaning;
};

struct Assessment;
struct Card;
struct Labels;
struct ReferenceValues;
struct ScoredStudy;
struct Study;
class Table;

/// A clinical task, by its place in the table that core/tasks/Tasks.cpp fills. The first is the
/// default.
enum class Task : std::uint8_t {};
const std::vector<std::string_view> &namesOf(Task task);

/// One of the answers that a task can give.
struct TaskClass
{
    Grade grade;
    /// In the runner's tables, such as "biliary atresia".
    const char *name;
    /// As a reader chooses it, as a heading beside the task's title, and standing alone in a
    /// report.
    const char *label;
    const char *headline;
    const char *finding;
    /// In the coding scheme 99SONOGRADE.
    const char *code;
};

/// What is fixed about a task. Its words are English that is marked with TEXT("Reason", …).
struct TaskFacts
{
    /// As it is stored and typed. Its bundled model and that model's recipe have this name too.
    const char *name;
    const char *demoModel = "";
    const char *title;
    const char *reportTitle;
    /// In rising order. A label is a position among them.
    std::vector<TaskClass> classes;

    /// It scores the boxes that a reader draws. Otherwise it scores every beam.
    bool boxed = false;
    /// Its images have viewpoints, and must pass the gate.
    bool usesViews = false;
    /// Its organs are outlined, and the hepatorenal index and the signs are measured.
    bool usesAnatomy = false;
    /// Training fits a threshold that a negative must be below.
    bool rulesOut = false;
    /// So a change of gain or contrast must not pass for the same kind of image.
    bool brightnessIsTheFinding = false;
    /// What a calibrated model's card warns of. Without it, the card keeps the first model's
    /// limits.
    const char *limitOnceCalibrated = nullptr;

    /// Where its label is kept: the column of a manifest, the mark of a reader's own opinion, and
    /// the kind of annotation, if the Annotate page asks for one.
    const char *labelColumn;
    const char *opinionMark;
    const char *annotationKind = "";

    Term site;
    /// DICOM's Body Part Examined.
    const char *bodyPart;
    Term scoreTerm;
    /// What the colour of an attention map means, for a negative and a positive image. %1 is the
    /// member.
    std::array<const char *, 2> attentionCaptions{"", ""};
};

/// Everything that differs between one clinical question and another. No other code knows a task.
class ClinicalTask : public TaskFacts
{
public:
    explicit ClinicalTask(TaskFacts facts) : TaskFacts(std::move(facts)) {}
    virtual ~ClinicalTask() = default;

    bool isBinary() const { return classes.size() == 2; }
    /// The position of one of its grades.
    std::optional<int> classOf(Grade grade) const;

    /// Whether a study that nobody has given a task should start under this one.
    virtual bool suits(const Study & /*study*/) const { return false; }

    // The verdict. assess() has already settled which panels count.
    /// Sets the score and what lies behind it. At least one panel counts.
    virtual void score(Assessment &result, const ScoredStudy &scored, const Card &card) const = 0;
    /// Sets the status and the grade of a study that is not withheld.
    virtual void judge(Assessment &result, const ScoredStudy &scored, const Card &card) const = 0;
    /// Adds its own reasons to a study that is withheld.
    virtual void explainWithheld(Assessment &result, const ScoredStudy &scored) const;
    /// The heading of a result that may be any of several neighbouring grades.
    virtual Phrase nameCandidates(const std::vector<Grade> &candidates) const;
    /// The line that gives a calibrated score, which is written as `number`.
    virtual std::vector<Phrase> describeScore(const Assessment &result,
                                              const std::string &number) const;

    // Labels, and what other tests found.
    /// A manifest row's class, which is empty if it has none, unless it is `required`.
    virtual std::optional<int> classIn(const Table &table, std::size_t row, bool required) const;
    /// Moves what other tests found out of a row's labels, leaving only what a reader said.
    virtual void takeReference(Labels & /*row*/, ReferenceValues & /*reference*/) const {}
    /// The reverse. A reference value overrules a reader.
    virtual void giveReference(Labels & /*row*/, const ReferenceValues & /*reference*/) const {}
    /// Each test with its finding, the strongest evidence first.
    virtual std::vector<std::pair<Phrase, Phrase>>
    describeReference(const ReferenceValues & /*reference*/) const
    {
        return {};
    }
};

/// Call before any other thread starts. The task must outlive every use.
Task addTask(const ClinicalTask &task);
std::vector<Task> allTasks();
const ClinicalTask &clinical(Task task);
/// The first that suits the study, or else the default.
Task taskFor(const Study &study);
/// The first that scores boxes.
Task boxedTask();

/// A grader gives a task's scores. The gate keeps other organs from it, and an anatomy model
/// outlines those that are there.
enum class ModelRole : std::uint8_t { Gate, Viewpoint, Anatomy, Grader };

/// What a model is for. It is stored as one name: `qualifying`, `viewpoint`, `anatomy`, or a
/// grader's task.
struct Purpose
{
    Purpose(Task graded = {}) : task(graded) {}
    Purpose(ModelRole helper) : role(helper) {}
    // To and from its place among namesOf().
    explicit Purpose(std::ptrdiff_t place);
    explicit operator std::size_t() const
    {
        return static_cast<std::size_t>(role) + static_cast<std::size_t>(task);
    }

    /// Null unless it is a grader.
    const ClinicalTask *grades() const
    {
        return role == ModelRole::Grader ? &clinical(task) : nullptr;
    }
    bool isBoxed() const { return grades() && grades()->boxed; }
    /// The names of its labels, which are numbered from 0.
    std::vector<std::string_view> classes() const;
    auto operator<=>(const Purpose &) const = default;

    ModelRole role = ModelRole::Grader;
    Task task{};
};
std::vector<std::string_view> namesOf(Purpose purpose);

} // namespace sonograde
