#include "ui/annotate/Choices.h"

#include "core/base/Names.h"
#include "ui/common/Theme.h"
#include "ui/common/Words.h"

namespace sonograde {

QString Choices::nameOf(LabelKind kind)
{
    return QStringList{tr("Qualifying"), tr("Viewpoint"), tr("Grade"), tr("Gallbladder box"),
                       tr("Diagnosis")}
        .at(static_cast<int>(kind));
}

QString Choices::question(LabelKind kind)
{
    return QStringList{tr("Is this a plain view of the liver that could be graded?"),
                       tr("Where was the probe?"), tr("How fatty is this study's liver?"),
                       tr("Drag a box round the gallbladder."),
                       tr("Does this infant have biliary atresia?")}
        .at(static_cast<int>(kind));
}

std::vector<Choices::Answer> Choices::of(LabelKind kind)
{
    std::vector<Answer> answers;
    switch (kind) {
    case LabelKind::Qualifying:
        return {{"yes", tr("Qualifying"), Qt::Key_Q},
                {"no:organ", tr("No: another organ"), Qt::Key_X},
                {"no:quality", tr("No: poor image"), Qt::Key_C},
                {"no:mode", tr("No: Doppler or M-mode"), Qt::Key_D},
                {"no:other", tr("Not qualifying"), Qt::Key_N}};
    case LabelKind::View:
        for (int view = 0; view < 6; ++view) {
            const std::string letter(1, static_cast<char>('a' + view));
            answers.push_back({letter, Words::ofClass(ModelRole::Viewpoint, view),
                               static_cast<Qt::Key>(Qt::Key_A + view),
                               theme::icon("view-" + QString::fromStdString(letter))});
        }
        answers.push_back({"none", tr("None of these"), Qt::Key_X});
        return answers;
    case LabelKind::Box:
        return {{"none", tr("The gallbladder is not seen"), Qt::Key_X}};
    case LabelKind::Grade:
    case LabelKind::Diagnosis:
        break;
    }
    for (const Task task : allTasks()) {
        const ClinicalTask &rules = clinical(task);
        for (int label = 0;
             named<LabelKind>(rules.annotationKind) == kind && label < std::ssize(rules.classes);
             ++label)
            answers.push_back({std::string(sonograde::nameOf(rules.classes[label].grade)),
                               Words::ofClass(task, label),
                               static_cast<Qt::Key>(Qt::Key_0 + label)});
    }
    return answers;
}

QString Choices::textOf(LabelKind kind, const std::string &value)
{
    for (const Answer &answer : of(kind)) {
        if (answer.value == value)
            return answer.text;
    }
    if (value.empty())
        return tr("Taken back");
    return kind == LabelKind::Box ? tr("Boxed") : QString::fromStdString(value);
}

} // namespace sonograde
