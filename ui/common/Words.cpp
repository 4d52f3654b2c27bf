#include "ui/common/Words.h"

#include <QDate>
#include <QLocale>

namespace sonograde {
namespace {

template <typename Enum>
QString pick(Enum value, const QStringList &words)
{
    return words.value(static_cast<qsizetype>(value));
}

} // namespace

QString Words::of(const Reason &reason)
{
    Reason local = reason;
    for (std::string &argument : local.arguments)
        argument = QCoreApplication::translate("Cause", argument.c_str()).toStdString();
    return QString::fromStdString(
        local.text(QCoreApplication::translate("Reason", reason.pattern()).toStdString()));
}

QString Words::of(Grade grade)
{
    return pick(grade, {tr("None"), tr("Mild"), tr("Moderate"), tr("Severe"), tr("Negative"),
                        tr("Positive")});
}

QString Words::of(Task task)
{
    return pick(
        task, {tr("Liver fat"), tr("Biliary atresia"), tr("Qualifying images"), tr("Viewpoints")});
}

QString Words::of(Tested tested)
{
    return pick(tested,
                {tr("Images, out of fold"), tr("Patients, out of fold"), tr("Reserved images"),
                 tr("Reserved patients"), tr("Reserved patients who were graded")});
}

QString Words::of(Status status)
{
    return pick(status,
                {tr("Graded"), tr("Provisional"), tr("Indeterminate"), tr("Grade withheld")});
}

QString Words::of(View view)
{
    if (view == View::Unassigned || view >= View::Lll)
        return of(groupsOf(view).front());
    return pick(view, {{},
                       tr("a · Left lobe, longitudinal"),
                       tr("b · Left lobe, transverse"),
                       tr("c · Right intercostal"),
                       tr("d · Intercostal with kidney"),
                       tr("e · Subcostal with kidney"),
                       tr("f · Subcostal, hepatic veins")});
}

QString Words::of(ViewGroup group)
{
    return pick(group,
                {tr("LLL · Left liver lobe"), tr("RLL · Right liver lobe"),
                 tr("LKC · Liver/kidney contrast"), tr("SC · Subcostal"), tr("No view assigned")});
}

QString Words::of(Step step)
{
    return pick(step, {tr("Original"), tr("Trimmed"), tr("Background"), tr("Scan area"),
                       tr("Edges"), tr("Beam lines"), tr("Input")});
}

QString Words::of(Stage stage)
{
    return pick(stage, {tr("Reading files…"), tr("Scoring…"), tr("Scoring…"), tr("Downloading…"),
                        tr("Preparing images…"), tr("Describing images…"), tr("Training…"),
                        tr("Calibrating…"), tr("Simulating…"), tr("Writing…"), tr("Copying…"),
                        tr("Checking…"), tr("Transferring…")});
}

QString Words::of(ReviewState state)
{
    return pick(state, {tr("New"), tr("Started"), tr("Reviewed")});
}

QString Words::of(Length length)
{
    return (length.millimetres ? tr("%1 mm") : tr("%1 pixels"))
        .arg(QLocale().toString(length.value, 'f', length.millimetres ? 1 : 0));
}

QList<std::pair<QString, QString>> Words::of(const ReferenceValues &known, Task task)
{
    const auto number = [](double value) { return QLocale().toString(value); };
    QList<std::pair<QString, QString>> lines;
    if (task != Task::Liver) {
        if (known.biliaryAtresia)
            lines.emplaceBack(tr("Final diagnosis"), ofClass(task, *known.biliaryAtresia ? 1 : 0));
        return lines;
    }
    if (const auto grade = known.biopsyGrade()) {
        const QString name = headline(Status::Graded, grade);
        lines.emplaceBack(tr("Biopsy"),
                          known.histologyPercent
                              ? tr("%1, %2% fat").arg(name, number(*known.histologyPercent))
                              : name);
    }
    if (known.pdffPercent)
        lines.emplaceBack(tr("MRI fat fraction"), number(*known.pdffPercent) + '%');
    if (known.cap)
        lines.emplaceBack(tr("CAP"), number(*known.cap) + " dB/m");
    return lines;
}

QString Words::headline(Status status, std::optional<Grade> grade)
{
    if (!grade)
        return of(status);
    return pick(*grade, {tr("No steatosis"), tr("Mild steatosis"), tr("Moderate steatosis"),
                         tr("Severe steatosis"), tr("Negative"), tr("Positive")});
}

QString Words::abbreviation(ViewGroup group)
{
    return pick(group, {tr("LLL"), tr("RLL"), tr("LKC"), tr("SC"), tr("No view")});
}

QString Words::explanation(Step step)
{
    return pick(step, {tr("The image as the scanner saved it."),
                       tr("The border and title bars, which carry patient text, are removed."),
                       tr("White is everything that differs from the screen's background."),
                       tr("The largest connected area, without text, scales or traces."),
                       tr("Canny edges of the scan area."),
                       tr("Blue: the strongest Hough lines. Yellow ring: where two beams meet. "
                          "Orange: the split."),
                       tr("What the network sees: a square for each beam, or for the box.")});
}

QString Words::ofClass(Task task, int label)
{
    if (task == Task::Liver)
        return of(static_cast<Grade>(label));
    if (task == Task::Viewpoint)
        return of(static_cast<View>(label + 1));
    return (task == Task::Gallbladder
                ? QStringList{tr("Not biliary atresia"), tr("Biliary atresia")}
                : QStringList{tr("Not qualifying"), tr("Qualifying")})
        .value(label);
}

QString Words::duration(double seconds)
{
    const auto minutes = static_cast<int>(std::lround(seconds / 60));
    if (minutes < 1)
        return tr("under a minute");
    return minutes < 100 ? tr("about %n minute(s)", nullptr, minutes)
                         : tr("about %n hour(s)", nullptr, (minutes + 30) / 60);
}

QString Words::score(double value)
{
    return QLocale().toString(value, 'f', 2);
}

QString Words::scoreAmong(double value, double study, const std::vector<double> &cutoffs)
{
    const bool close = std::ranges::count(cutoffs, score(study), score) > 0;
    return QLocale().toString(value, 'f', close ? 3 : 2);
}

QString Words::either(const std::vector<Grade> &grades)
{
    if (grades.size() < 2)
        return grades.empty() ? QString() : of(grades.front());
    return (grades.size() == 2 ? tr("%1 or %2") : tr("%1 to %2"))
        .arg(of(grades.front()), of(grades.back()).toLower());
}

QString Words::title(const Study &study)
{
    return title(study.identity, study.identity.studyUid.empty() ? study.id : "");
}

QString Words::title(const Identity &identity, const std::string &source)
{
    for (const std::string &name :
         {readableName(identity.patientName), identity.patientId, source}) {
        if (!name.empty())
            return QString::fromStdString(name).simplified();
    }
    return tr("Unnamed patient");
}

QString Words::age(int days)
{
    return days < 2 * daysPerYear ? tr("%n day(s)", nullptr, days)
                                  : tr("%n year(s)", nullptr, wholeYears(days));
}

QString Words::date(const Identity &identity)
{
    // The month is a word, since 01/02 is read differently on different sides of an ocean.
    return QLocale().toString(QDate::fromString(QString::fromStdString(identity.date), Qt::ISODate),
                              tr("d MMM yyyy"));
}

} // namespace sonograde
