#include "ui/shell/Dialogs.h"

#include "core/base/Names.h"
#include "core/base/Version.h"
#include "ui/common/Theme.h"
#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLocale>
#include <QMenuBar>
#include <QTextBrowser>

namespace sonograde {
namespace {

/// Rich text from plain text: everything that goes in is escaped.
class Page
{
public:
    void heading(const QString &text) { m_html += "<h3>" + text.toHtmlEscaped() + "</h3>"; }

    void paragraph(const QString &text)
    {
        if (!text.isEmpty())
            m_html += "<p>" + text.toHtmlEscaped() + "</p>";
    }
    void paragraph(const std::string &text) { paragraph(QString::fromStdString(text)); }

    /// The first cell of each row is its label.
    void table(const QList<QStringList> &rows)
    {
        m_html += "<table cellspacing='0' cellpadding='4'>";
        for (const QStringList &row : rows) {
            m_html += "<tr>";
            for (const QString &cell : row) {
                const QColor colour = &cell == &row.front() ? theme::muted : theme::text;
                m_html += "<td style='padding-right: 16px; color: " + colour.name() + "'>"
                          + cell.toHtmlEscaped() + "</td>";
            }
            m_html += "</tr>";
        }
        m_html += "</table>";
    }

    void show(const QString &title, QSize size, QWidget *parent) const
    {
        auto *dialog = new QDialog(parent);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(title);
        auto *text = new QTextBrowser;
        text->document()->setDocumentMargin(16);
        text->setHtml(m_html);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        auto *layout = new QVBoxLayout(dialog);
        layout->addWidget(text);
        layout->addWidget(buttons);
        dialog->resize(size);
        dialog->show();
    }

private:
    QString m_html;
};

QString percent(std::optional<double> share)
{
    return share ? QLocale().toString(100 * *share, 'f', 0) + QLocale().percent() : "–";
}

} // namespace

void Dialogs::showCard(const Model &model, QWidget *parent)
{
    const Card &card = model.card();
    Page page;
    page.heading(tr("Model: %1").arg(QString::fromStdString(card.name)));
    page.paragraph(card.notes.description);
    QStringList cutoffs;
    std::ranges::transform(card.cutoffs, std::back_inserter(cutoffs), Words::score);
    const Domain &domain = card.domain;
    const bool liver = card.task == Task::Liver;
    QList<QStringList> rows{
        {tr("Task"), Words::of(card.task)},
        {tr("Trained on"), tr("%n patient(s)", nullptr, card.training.patients)},
        {tr("Scanners"), QString::fromStdString(joined(card.training.scanners))},
        {tr("View groups"), QString::fromStdString(joined(domain.groups))},
        {tr("Ages"), domain.maximumAgeDays ? tr("up to %1").arg(Words::age(*domain.maximumAgeDays))
                                           : tr("%1 and over").arg(domain.minimumAge)},
        {liver ? tr("Mild, moderate and severe from") : tr("Positive from"), cutoffs.join(" · ")},
        {tr("Checksum"), QString::fromStdString(model.checksum()).left(16)}};
    rows.removeIf([](const QStringList &row) { return row.back().isEmpty(); });
    page.table(rows);

    page.heading(tr("Accuracy on patients it was not trained on"));
    const Results &results = card.results;
    rows = {{liver ? tr("At least") : QString(), tr("AUC"), tr("95% interval"), tr("Sensitivity"),
             tr("Specificity")}};
    const auto addRow = [&](const QString &name, const auto &result) {
        const auto &interval = result.interval;
        rows += QStringList{
            name, Words::score(result.auc),
            interval ? Words::score(interval->low) + "–" + Words::score(interval->high) : "–",
            percent(result.sensitivity), percent(result.specificity)};
    };
    for (const ThresholdResult &result : results.thresholds)
        addRow(Words::of(result.atLeast), result);
    for (const BinaryResult &result : results.binary)
        addRow(Words::of(result.tested), result);
    page.table(rows);
    if (liver) {
        page.paragraph(tr("The exact grade for %1 of patients, and within one grade for %2.")
                           .arg(percent(results.exactGrade), percent(results.withinOneGrade)));
    }
    if (const auto &graded = results.graded) {
        page.paragraph(tr("Among the %n patient(s) who got a grade, those figures are %1 and %2.",
                          nullptr, graded->patients)
                           .arg(percent(graded->exactGrade), percent(graded->withinOneGrade)));
    }
    page.paragraph(card.notes.selection);

    page.heading(tr("Limits"));
    for (const std::string &limit : card.notes.limits)
        page.paragraph(limit);
    page.paragraph(Words::of(because(Code::ResearchUse)));
    if (!card.notes.data.empty() || !card.notes.credit.empty())
        page.heading(tr("Data"));
    page.paragraph(card.notes.data);
    page.paragraph(card.notes.credit);
    page.show(tr("Model card"), {680, 660}, parent);
}

void Dialogs::showKeys(const QMenuBar &menus, QWidget *parent)
{
    Page page;
    page.heading(tr("Mouse"));
    page.table({{tr("Wheel"), tr("Zoom about the cursor")},
                {tr("Drag"), tr("Pan, or use the chosen tool")},
                {tr("Middle-drag"), tr("Pan")},
                {tr("Right-drag"), tr("Brightness and contrast")},
                {tr("Double-click"), tr("Reset the view")}});
    for (const QAction *menu : menus.actions()) {
        QList<QStringList> rows;
        for (const QAction *action : QMenu::menuInAction(menu)->actions()) {
            if (!action->shortcut().isEmpty())
                rows += QStringList{action->shortcut().toString(QKeySequence::NativeText),
                                    action->text().remove('&')};
        }
        page.heading(menu->iconText());
        page.table(rows);
    }
    page.show(tr("Keys"), {440, 660}, parent);
}

void Dialogs::showAbout(QWidget *parent)
{
    Page page;
    page.heading(tr("Sonograde %1").arg(version()));
    page.paragraph(tr("Grades fatty liver from B-mode ultrasound, after Li et al., World Journal "
                      "of Gastroenterology, 2022, and helps assess jaundiced infants for biliary "
                      "atresia, after Zhou et al., Nature Communications, 2021."));
    page.paragraph(Words::of(because(Code::ResearchUse)));
    page.paragraph(tr(
        "Free software under the GNU General Public License, version 3 or later, with no warranty. "
        "Built with Qt, LibTorch, OpenCV, DCMTK, VTK, QCustomPlot and Eigen."));
    page.show(tr("About Sonograde"), {460, 280}, parent);
}

} // namespace sonograde
