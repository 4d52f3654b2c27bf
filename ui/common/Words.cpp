#include "ui/common/Words.h"

#include "core/assessment/ResultSummary.h"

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

QString Words::of(const Phrase &phrase)
{
    Phrase local = phrase;
    const std::string pattern = QCoreApplication::translate("Reason", phrase.pattern).toStdString();
    local.pattern = pattern.c_str();
    for (std::string &argument : local.arguments)
        argument = QCoreApplication::translate("Cause", argument.c_str()).toStdString();
    return QString::fromStdString(local.text());
}

QStringList Words::of(const std::vector<Phrase> &phrases)
{
    QStringList lines;
    for (const Phrase &phrase : phrases)
        lines += of(phrase);
    return lines;
}

QString Words::of(Grade grade)
{
    return pick(grade, {tr("None"), tr("Mild"), tr("Moderate"), tr("Severe"), tr("Negative"),
                        tr("Positive")});
}

QString Words::of(Purpose purpose)
{
    return purpose.grades() ? of(Phrase(purpose.grades()->title))
                            : pick(purpose.role, {tr("Qualifying images"), tr("Viewpoints"),
                                                  tr("Organ outlines")});
}

QString Words::of(Tested tested)
{
    return pick(tested,
                {tr("Images, out of fold"), tr("Patients, out of fold"), tr("Reserved images"),
                 tr("Reserved patients"), tr("Reserved patients who were graded")});
}

QString Words::of(Status status)
{
    return of(headlineOf(status));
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
    return pick(step,
                {tr("Original"), tr("Filled in"), tr("Trimmed"), tr("Background"), tr("Scan area"),
                 tr("Edges"), tr("Beam lines"), tr("Input"), tr("Outlines")});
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

QString Words::abbreviation(ViewGroup group)
{
    return pick(group, {tr("LLL"), tr("RLL"), tr("LKC"), tr("SC"), tr("No view")});
}

QString Words::explanation(Step step)
{
    return pick(step, {tr("The image as the scanner saved it."),
                       tr("Text, labels and calipers over the scan are filled in from the tissue "
                          "beside them, inside the blue outlines."),
                       tr("The border and title bars, which carry patient text, are removed."),
                       tr("White is everything that differs from the screen's background."),
                       tr("The largest connected area, without text, scales or traces."),
                       tr("Canny edges of the scan area."),
                       tr("Blue: the strongest Hough lines. Yellow ring: where two beams meet. "
                          "Orange: the split."),
                       tr("What the network sees: a square for each beam, or for the box."),
                       tr("Green: the liver. Pink: the kidney. Yellow rings: the hepatorenal "
                          "regions, at equal depth.")});
}

QString Words::ofClass(Purpose purpose, int label)
{
    if (purpose.grades())
        return of(Phrase(purpose.grades()->classes.at(label).label));
    if (purpose == ModelRole::Anatomy)
        return pick(label, {tr("Without liver"), tr("With liver"), tr("With liver and kidney")});
    return purpose == ModelRole::Viewpoint ? of(static_cast<View>(label + 1))
                                           : pick(label, {tr("Not qualifying"), tr("Qualifying")});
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
