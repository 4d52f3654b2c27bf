#include "ui/common/CardText.h"

#include "core/base/Names.h"
#include "ui/common/Words.h"

#include <QLocale>

namespace sonograde {
namespace {

QString percent(std::optional<double> share)
{
    return share ? QLocale().toString(100 * *share, 'f', 0) + QLocale().percent() : "–";
}

} // namespace

void CardText::addAccuracy(TextPage &page, const Card &card)
{
    page.heading(tr("Accuracy on patients it was not trained on"));
    const CardFigures &results = card.results;
    const bool stepped = card.purpose.grades() && !card.task().isBinary();
    QList<QStringList> rows{{stepped ? tr("At least") : QString(), tr("Positive cases"), tr("AUC"),
                             tr("95% interval"), tr("Sensitivity"), tr("Specificity")}};
    const auto addRow = [&](const QString &name, int cases, const auto &result) {
        const auto &interval = result.interval;
        rows += QStringList{
            name,
            tr("%L1 of %L2").arg(result.positives).arg(cases),
            Words::score(result.auc),
            interval ? Words::score(interval->low) + "–" + Words::score(interval->high) : "–",
            percent(result.sensitivity),
            percent(result.specificity)};
    };
    for (const ThresholdResult &result : results.thresholds)
        addRow(Words::of(result.atLeast), card.training.patients, result);
    for (const BinaryResult &result : results.binary)
        addRow(Words::of(result.tested), result.cases, result);
    if (rows.size() > 1)
        page.table(rows);
    for (const RuleOutResult &result : results.ruleOut) {
        page.paragraph(tr("%1: a negative was given to %L2 of %L3 with the disease, and %L4 of %L5 "
                          "without it.")
                           .arg(Words::of(result.tested))
                           .arg(result.diseasedNegative)
                           .arg(result.diseased)
                           .arg(result.othersNegative)
                           .arg(result.others));
    }
    if (card.purpose == ModelRole::Viewpoint)
        page.paragraph(
            tr("The right viewpoint for %1 of images.").arg(percent(results.exactGrade)));
    if (stepped) {
        page.paragraph(tr("The exact grade for %1 of patients, and within one grade for %2.")
                           .arg(percent(results.exactGrade), percent(results.withinOneGrade)));
    }
    if (stepped && card.domain.groups.empty())
        page.paragraph(Words::of(because(Code::CardHasNoGroups)));
    if (const auto &graded = results.graded; graded && graded->patients > 0) {
        page.paragraph(tr("Among the %n patient(s) who got a grade, those figures are %1 and %2.",
                          nullptr, graded->patients)
                           .arg(percent(graded->exactGrade), percent(graded->withinOneGrade)));
        if (graded->candidatesHold)
            page.paragraph(tr("Their candidates hold the true grade for %1, and are %2 grades wide "
                              "on average.")
                               .arg(percent(graded->candidatesHold),
                                    Words::score(graded->candidatesWidth.value_or(1))));
    }
    for (const OutlineResult &result : results.outlines) {
        page.paragraph((result.organ == Organ::Liver
                            ? tr("Liver outlines: Dice %1, on %L2 images.")
                            : tr("Kidney outlines: Dice %1, on %L2 images."))
                           .arg(Words::score(result.dice))
                           .arg(result.images));
    }
}

QString CardText::gateFigures(const Card &card)
{
    if (card.results.binary.empty())
        return tr("its accuracy was never measured.");
    const BinaryResult &result = card.results.binary.front();
    return tr("it lets through %1 of good liver images, and turns away %2 of other images (%L3 "
              "images).")
        .arg(percent(result.sensitivity), percent(result.specificity))
        .arg(result.cases);
}

TextPage CardText::of(const Card &card, const std::string &checksum)
{
    TextPage page;
    page.heading(tr("Model: %1").arg(QString::fromStdString(card.name)));
    page.paragraph(card.notes.description);
    QStringList cutoffs;
    std::ranges::transform(card.cutoffs, std::back_inserter(cutoffs), Words::score);
    const Domain &domain = card.domain;
    const bool stepped = card.purpose.grades() && !card.task().isBinary();
    QList<QStringList> rows{
        {tr("Task"), Words::of(card.purpose)},
        {tr("Trained on"), tr("%n patient(s)", nullptr, card.training.patients)},
        {tr("Scanners"), QString::fromStdString(joined(card.training.scanners))},
        {tr("View groups"), QString::fromStdString(joined(domain.groups))},
        {tr("Ages"), domain.maximumAgeDays ? tr("up to %1").arg(Words::age(*domain.maximumAgeDays))
                                           : tr("%1 and over").arg(domain.minimumAge)},
        {stepped ? tr("Mild, moderate and severe from") : tr("Positive from"), cutoffs.join(" · ")},
        {tr("Negative only below"),
         card.ruleOutBelow ? Words::score(*card.ruleOutBelow) : QString()},
        {tr("Checksum"), QString::fromStdString(checksum).left(16)}};
    rows.removeIf([](const QStringList &row) { return row.back().isEmpty(); });
    page.table(rows);

    addAccuracy(page, card);
    page.paragraph(card.notes.selection);

    page.heading(tr("Limits"));
    for (const std::string &limit : card.notes.limits)
        page.paragraph(limit);
    page.paragraph(Words::of(because(Code::ResearchUse)));
    if (!card.notes.data.empty() || !card.notes.credit.empty())
        page.heading(tr("Data"));
    page.paragraph(card.notes.data);
    page.paragraph(card.notes.credit);
    return page;
}

} // namespace sonograde
