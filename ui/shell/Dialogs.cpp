#include "ui/shell/Dialogs.h"

#include "core/base/Version.h"
#include "ui/common/CardText.h"
#include "ui/common/Words.h"

#include <QMenuBar>

namespace sonograde {

void Dialogs::showCard(const Model &model, QWidget *parent)
{
    CardText::of(model.card(), model.checksum()).show(tr("Model card"), {680, 660}, parent);
}

void Dialogs::showKeys(const QMenuBar &menus, QWidget *parent)
{
    TextPage page;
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
    TextPage page;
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
