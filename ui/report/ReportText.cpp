#include "ui/report/ReportText.h"

#include "core/base/Version.h"
#include "ui/common/Words.h"
#include "ui/report/Markup.h"

#include <QDateTime>
#include <QLocale>
#include <QSizeF>

namespace sonograde {
namespace {

using namespace richtext;

QString fromCore(const std::string &text)
{
    return QString::fromStdString(text);
}

QString dateText(const std::string &iso)
{
    return Words::date({.date = iso});
}

/// What stands for the patient where there is no ID: a name, or the pictures' folder.
QString shortTitle(const Study &study)
{
    const QString title = Words::title(study);
    return study.identity.studyUid.empty() ? title.section('/', -1, -1, QString::SectionSkipEmpty)
                                           : title;
}

QString pictureCell(const QString &resource, QSizeF size, int cellWidth)
{
    return cell(QString("<img src='%1' width='%2' height='%3'>")
                    .arg(resource)
                    .arg(qRound(size.width()))
                    .arg(qRound(size.height())),
                QString("width='%1' valign='bottom' style='padding: 3px 0'").arg(cellWidth));
}

QString nonEmptyJoined(QStringList parts, const QString &between)
{
    parts.removeAll(QString());
    return parts.join(between);
}

} // namespace

QString imageResource(std::size_t index)
{
    return "image" + QString::number(index);
}

QString signResource(Sign sign)
{
    return fromCore(std::string(nameOf(sign)));
}

ReportText::ReportText(const Report &report, const std::vector<KeyImage> &images,
                       const std::vector<SignPicture> &signs, ReportFit fit, double width)
    : m_report(report), m_images(images), m_signs(signs), m_fit(fit), m_width(width),
      m_task(report.card.task())
{}

QString ReportText::markup(const QString &missingLetters) const
{
    const QString fonts =
        missingLetters.isEmpty()
            ? QString()
            : tr("Some letters are shown as boxes, since no font has them: %1").arg(missingLetters);
    return masthead() + patient() + line(fonts, caution) + result() + scale() + reader()
           + sideBySide(views(), measurements(), m_fit.type) + pictures() + signs() + model();
}

QString ReportText::title(const Report &report)
{
    return Words::of(Phrase(report.card.task().reportTitle));
}

QString ReportText::footer(const Report &report, int page, int pages)
{
    constexpr int longest = 40;
    const std::string &id = report.study.identity.patientId;
    const QString whose = (id.empty() ? shortTitle(report.study) : fromCore(id)).simplified();
    return nonEmptyJoined({whose.size() > longest ? whose.left(longest) + "…" : whose,
                           report.signing ? QString() : tr("DRAFT"),
                           tr("Version %1").arg(report.version),
                           tr("Page %1 of %2").arg(page).arg(pages)},
                          " · ");
}

QString ReportText::heading(const QString &text) const
{
    return QString("<p style='margin: %1px 0 2px 0; font-weight: bold; color: #0b5560'>")
               .arg(m_fit.type)
           + escaped(text) + "</p>";
}

QString ReportText::small(const QString &text) const
{
    return line(text, quiet + size(std::max(8, m_fit.type - 3)));
}

QString ReportText::masthead() const
{
    const QString bold = "font-weight: bold;";
    const QString state =
        m_report.signing ? line(tr("Signed · version %1").arg(m_report.version), bold)
                         : line(tr("DRAFT · not signed"), bold + caution + size(1.25 * m_fit.type));
    return table({cell(line(title(m_report), bold + size(1.5 * m_fit.type)), "valign='bottom'")
                  + cell(state, "align='right' valign='bottom'")})
           + "<hr>";
}

/// Words::age() needs the translator's plurals, which the runner does not load.
QString ReportText::age() const
{
    const std::optional<int> days = m_report.study.identity.ageDays;
    if (!days)
        return {};
    if (*days >= 2 * daysPerYear)
        return tr("%1 years").arg(wholeYears(*days));
    return *days == 1 ? tr("1 day") : tr("%1 days").arg(*days);
}

QString ReportText::patient() const
{
    const Study &study = m_report.study;
    const Identity &identity = study.identity;
    const QMap<std::string, QString> sexes{
        {"F", tr("female")}, {"M", tr("male")}, {"O", tr("other")}};
    const QString who = fromCore(readableName(identity.patientName));
    const Image first = study.images.empty() ? Image() : study.images.front();
    // A folder's name must not pass for a patient's.
    const bool named = !identity.studyUid.empty() || !who.isEmpty();
    return sideBySide(
        line(named ? Words::title(study) : tr("Patient not identified"),
             "font-weight: bold;" + size(1.25 * m_fit.type))
            + facts({{tr("Pictures"), named ? QString() : shortTitle(study)},
                     {tr("Patient ID"), fromCore(identity.patientId)},
                     {tr("Born"), dateText(m_report.birthDate)},
                     {tr("Age"), age()},
                     {tr("Sex"), sexes.value(m_report.sex)}}),
        facts({{tr("Examined"), dateText(identity.date)},
               {tr("Accession"), fromCore(m_report.accession)},
               {tr("Study"), fromCore(identity.description)},
               {tr("Scanner"),
                nonEmptyJoined({fromCore(first.scanner), fromCore(first.probe)}, " · ")},
               {tr("Images"), QLocale().toString(study.images.size())}}));
}

QString ReportText::result() const
{
    const Assessment &result = m_report.assessment;
    const ResultSummary summary = summaryOf(m_report);
    QString box = line(m_report.study.simulated() ? tr("The model's result, for a simulated study")
                                                  : tr("The model's result"),
                       quiet)
                  + line(Words::of(summary.finding), "font-weight: bold;" + size(1.9 * m_fit.type));
    for (const Phrase &figure : summary.figures) {
        const bool warns = figure.pattern == because(Code::DoesNotExclude).pattern();
        box += line(Words::of(figure), warns ? "font-weight: bold;" + caution : QString());
    }
    for (const QString &text : Words::of(summary.reasons) + Words::of(summary.caveats))
        box += line(text, caution);
    QStringList notes = Words::of(summary.notes);
    if (const auto left = std::ranges::count_if(result.panels, [](const PanelOutcome &panel) {
            return !panel.score && panel.excluded != because(Code::NoBox);
        }))
        notes += tr("Frames or beams left out: %1 of %2.").arg(left).arg(result.panels.size());
    return table({cell(box + small(notes.join(' ')))},
                 QString("width='100%' cellpadding='9' style='margin-top: 9px' bgcolor='%1'")
                     .arg(reportedGrade(m_report) ? "#eaf3f4" : "#fdf3e3"));
}

/// A pointer among the grades would be read as one, so only a graded study has a scale.
QString ReportText::scale() const
{
    if (!reportedGrade(m_report) || !showsScores(m_report))
        return {};
    return QString("<p style='margin: 6px 0 0 0'><img src='%1' width='1' height='44'></p>")
               .arg(scaleResource)
           + small(!m_task.boxed
                       ? tr("The pointer is the study's score. Each dot is an image that counted.")
                       : tr("Each dot is an image's probability. The images vote."));
}

QString ReportText::reader() const
{
    QString markup = heading(tr("The reader's conclusion"));
    if (const auto grade = m_report.readerGrade) {
        const QString own = m_task.isBinary() ? tr("The reader's own call: %1.")
                                              : tr("The reader's own grade: %1.");
        markup += line(own.arg(Words::of(*grade).toLower()), "font-weight: bold;");
        // Under a task that rules out, the summary has said so already.
        if (const auto other = reportedGrade(m_report); other && other != grade && !m_task.rulesOut)
            markup += line(tr("It differs from the model's."), caution);
    }
    const QString conclusion = fromCore(m_report.conclusion).trimmed();
    for (const QString &paragraph : conclusion.split('\n', Qt::SkipEmptyParts)) {
        markup += QString("<p dir='%1' style='margin: 2px 0; white-space: pre-wrap'>")
                      .arg(paragraph.isRightToLeft() ? "rtl" : "ltr")
                  + escaped(paragraph.trimmed()) + "</p>";
    }
    if (conclusion.isEmpty() && !m_report.readerGrade)
        markup += line(tr("No conclusion has been written."), quiet);

    const auto when = [](const Signing &signing) {
        return QLocale().toString(
            QDateTime::fromSecsSinceEpoch(signing.time.time_since_epoch().count()),
            tr("d MMM yyyy, HH:mm t"));
    };
    const auto &signing = m_report.signing;
    if (signing) {
        const QString who = fromCore(signing->name);
        markup +=
            line(tr("Signed by %1, on %2.").arg(who, when(*signing)), quiet + "margin-top: 6px;");
    } else {
        markup += line(tr("Draft: no reader has signed this report."), caution);
    }
    if (const auto &previous = m_report.previousSigning)
        markup += line(tr("It replaces version %1, signed on %2.")
                           .arg(m_report.version - 1)
                           .arg(when(*previous)),
                       quiet);
    return markup;
}

QString ReportText::views() const
{
    if (!m_task.usesViews || !showsScores(m_report))
        return {};
    const auto row = [](const QString &name, const QString &images, const QString &score,
                        const QString &style) {
        return cell(line(name, style))
               + cell(line(images, style), "align='right' style='padding-left: 12px'")
               + cell(line(score, style), "align='right' style='padding-left: 12px'");
    };
    QStringList rows{row(tr("View group"), tr("Images"), tr("Score"), quiet)};
    bool anyOther = false;
    for (const GroupScore &group : m_report.assessment.groups) {
        const bool covered = m_report.card.covers(group.group);
        anyOther = anyOther || !covered;
        rows +=
            row(Words::of(group.group) + (covered ? "" : " *"), QLocale().toString(group.images),
                Words::score(group.score), covered ? QString() : quiet);
    }
    return heading(reportedGrade(m_report) ? tr("Scores by view")
                                           : tr("Scores by view, which gave no grade"))
           + table(rows, {}) + small(anyOther ? tr("* Not validated for this model.") : QString());
}

QString ReportText::measurements() const
{
    QList<std::pair<QString, QString>> rows;
    std::map<int, QStringList> byImage;
    for (const ReportedDistance &distance : m_report.distances) {
        byImage[distance.image] +=
            (distance.unit == LengthUnit::Pixels ? tr("%1 pixels") : tr("%1 mm"))
                .arg(QLocale().toString(distance.value, 'f', 1));
    }
    for (const auto &[image, lengths] : byImage)
        rows.emplace_back(tr("Distance, image %1").arg(image), lengths.join(" · "));
    // Each sign stands under its own picture.
    const auto measured = summaryOf(m_report).measurements;
    for (const auto &[name, value] : std::span(measured).first(measured.size() - m_signs.size()))
        rows.emplace_back(Words::of(name), Words::of(value));
    QString markup = rows.isEmpty() ? QString() : heading(tr("Measurements")) + facts(rows);

    rows.clear();
    for (const auto &[test, finding] : m_report.references)
        rows.emplace_back(Words::of(test), Words::of(finding));
    return markup + (rows.isEmpty() ? QString() : heading(tr("Other tests")) + facts(rows));
}

QString ReportText::pictures() const
{
    if (m_images.empty())
        return {};
    constexpr int gap = 8;
    const double widest = m_width / std::max(3.0, static_cast<double>(m_images.size())) - gap;
    QString pictures;
    QString captions;
    for (std::size_t i = 0; i < m_images.size(); ++i) {
        const KeyImage &key = m_images[i];
        const ScoredPanel &panel = m_report.scored.panels[key.panel];
        const QSizeF shown = QSizeF(key.area.width, key.area.height)
                                 .scaled(widest, m_fit.imageHeight, Qt::KeepAspectRatio);
        pictures += pictureCell(imageResource(i), shown, qFloor(widest) + gap);
        const bool clip = m_report.study.images[panel.image].frames > 1;
        captions += cell(small(nonEmptyJoined(
            {tr("Image %1").arg(panel.image + 1),
             clip ? tr("frame %1").arg(panel.frame + 1) : QString(),
             m_task.usesViews ? Words::abbreviation(groupsOf(panel.view).front()) : QString(),
             key.score ? tr("score %1").arg(Words::score(*key.score)) : QString(),
             m_report.assessment.panels.at(key.panel).excluded ? tr("left out") : QString()},
            " · ")));
    }
    const bool coloured = std::ranges::any_of(m_images, &KeyImage::hasAttention);
    return heading(tr("Key images")) + table({pictures, captions}, {})
           + small(coloured ? tr("Colour shows where the model looked. It is not a map of disease.")
                            : QString())
           + small(m_signs.empty() ? QString() : Words::explanation(Step::Outlines));
}

QString ReportText::signs() const
{
    constexpr int gap = 6;
    const double widest = m_width / signCount - gap;
    QString pictures;
    QString captions;
    for (const auto &[sign, picture] : m_signs) {
        const QSizeF shown = QSizeF(picture.cols, picture.rows)
                                 .scaled(widest, m_fit.imageHeight / 2.0, Qt::KeepAspectRatio);
        pictures += pictureCell(signResource(sign), shown, qFloor(widest) + gap);
        captions += cell(small(Words::of(titleOf(sign)) + ' '
                               + fromCore(signText(m_report.assessment.signs[sign].value()))));
    }
    return m_signs.empty()
               ? QString()
               : heading(tr("Where the signs were measured")) + table({pictures, captions}, {});
}

QString ReportText::model() const
{
    const Card &card = m_report.card;
    QStringList limits;
    std::ranges::transform(card.notes.limits, std::back_inserter(limits), fromCore);
    return heading(tr("The model and its limits"))
           + small(
               tr("Model %1 (%2), in Sonograde %3.")
                   .arg(fromCore(card.name), fromCore(m_report.modelChecksum).left(12), version())
               + ' '
               + (card.notes.data.empty()
                      ? tr("Patients trained on: %1.").arg(card.training.patients)
                      : tr("Trained on: %1").arg(fromCore(card.notes.data))))
           + small(limits.join(' '));
}

} // namespace sonograde
