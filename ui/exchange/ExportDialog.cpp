#include "ui/exchange/ExportDialog.h"

#include "core/exchange/Proof.h"
#include "ui/common/Activity.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/exchange/ProofGrid.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>

namespace sonograde {
namespace {

ProofPicture proofPicture(const ProofView &view)
{
    constexpr QSize largest(1024, 768);
    constexpr int quality = 85;
    QBuffer bytes;
    imageOf(view.picture, QSize(view.picture.cols, view.picture.rows).boundedTo(largest))
        .save(&bytes, "JPEG", quality);
    const QStringList captions{{},
                               ExportDialog::tr("Frame %1").arg(view.frame + 1),
                               ExportDialog::tr("Brightest of all frames"),
                               ExportDialog::tr("Darkest of all frames")};
    return {bytes.data(), captions.at(static_cast<int>(view.kind))};
}

} // namespace

ExportDialog::ExportDialog(std::vector<ExportStudy> studies, QWidget *parent)
    : QDialog(parent), m_studies(std::move(studies)), m_grid(new ProofGrid), m_large(new ProofPane),
      m_mark(new QPushButton), m_count(plainLabel("muted")),
      m_next(new QPushButton(tr("Go to the &next unseen"))),
      m_confirm(new QCheckBox(tr("I have &looked at every image, and none that is left shows a "
                                 "name, a number or a date"))),
      m_folder(new QLineEdit), m_activity(new Activity), m_export(new QPushButton(tr("&Export")))
{
    setWindowTitle(tr("Export for research"));
    m_export->setObjectName("export");
    m_export->setProperty("role", "primary");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(paragraph(
        "", tr("Identities are replaced, and everything outside the scan area is blanked. An image "
               "with text over the scan is held back until you blank the text or keep it. To blank "
               "any other area, in every frame, drag over it in the large picture.")));
    layout->addLayout(makeSheet(), 1);
    layout->addWidget(m_confirm);
    layout->addLayout(makeDestination());
    layout->addWidget(m_activity);
    layout->addWidget(buttons);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);

    tellNamesakesApart(m_studies);
    for (std::size_t study = 0; study < m_studies.size(); ++study) {
        const ExportStudy &own = m_studies[study];
        for (std::size_t image = 0; image < own.study.images.size(); ++image) {
            m_places.push_back({study, image});
            m_grid->addProof(
                tr("%1 · image %2").arg(Words::title(own.study), QString::number(image + 1)),
                checkOf(m_grid->count()).excluded);
        }
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_export, &QPushButton::clicked, this, &ExportDialog::write);
    connect(m_confirm, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_activity, &Activity::busyChanged, this, &ExportDialog::refresh);
    connect(this, &QDialog::finished, m_activity, &Activity::stop);
    connect(this, &QDialog::finished, &m_previews, &Worker::cancel);
    resize(1180, 720);
    m_grid->setCurrentRow(0);
    m_grid->setFocus();
    refresh();
    prepare(0, true);
}

QLayout *ExportDialog::makeSheet()
{
    m_mark->setObjectName("mark");
    m_next->setObjectName("next");
    m_count->setObjectName("count");
    connect(m_mark, &QPushButton::clicked, this,
            [this] { m_grid->toggleMark(m_grid->currentRow()); });
    connect(m_next, &QPushButton::clicked, this, &ExportDialog::showNextUnseen);
    connect(m_grid, &ProofGrid::currentRowChanged, this, &ExportDialog::showCurrent);
    connect(m_grid, &ProofGrid::seen, this, &ExportDialog::refresh, Qt::QueuedConnection);
    connect(m_grid, &ProofGrid::markToggled, this, [this](int row, bool marked) {
        emit textOverScanMarked(m_places.at(row).study, m_places[row].image, marked);
        m_confirm->setChecked(marked && m_confirm->isChecked());
        refresh();
    });

    auto *progress = new QHBoxLayout;
    progress->addWidget(m_count, 1);
    progress->addWidget(m_next);
    m_blankAll = commandButton(tr("Blank the text of &all"), "blankAll", this, [this] {
        for (int row = 0; row < m_grid->count(); ++row) {
            if (m_grid->isHeldBack(row))
                addBlanks(row, m_grid->lettering(row));
        }
    });
    progress->addWidget(m_blankAll);
    auto *sheet = new QGridLayout;
    sheet->addWidget(m_grid, 0, 0);
    sheet->addLayout(progress, 1, 0);
    sheet->addWidget(m_large, 0, 1);
    sheet->addLayout(makeTools(), 1, 1);
    sheet->setColumnStretch(0, 8);
    sheet->setColumnStretch(1, 7);
    return sheet;
}

QLayout *ExportDialog::makeTools()
{
    m_blank = commandButton(tr("&Blank the text"), "blank", this, [this] {
        addBlanks(m_grid->currentRow(), m_grid->lettering(m_grid->currentRow()));
    });
    m_keep = commandButton(tr("&Keep the text"), "keep", this, [this](bool on) {
        m_grid->setHarmless(m_grid->currentRow(), on);
        m_confirm->setChecked(false);
        refresh();
    });
    m_keep->setCheckable(true);
    m_keep->setToolTip(tr("You have read it, and it identifies nobody"));
    m_unblank = commandButton(tr("&Undo blanking"), "unblank", this,
                              [this] { setBlanks(m_grid->currentRow(), {}); });
    connect(m_large, &ProofPane::areaDrawn, this,
            [this](Box area) { addBlanks(m_grid->currentRow(), {area}); });
    return rowOf({m_blank, m_keep, m_unblank, m_mark});
}

QLayout *ExportDialog::makeDestination()
{
    m_folder->setPlaceholderText(tr("A new or empty folder"));
    connect(m_folder, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    auto *choose = new QPushButton(tr("Choose…"));
    connect(choose, &QPushButton::clicked, this, [this] {
        Prompts::chooseNewFolder(tr("Where to put the export"), tr("Research export"), this,
                                 [this](const std::filesystem::path &folder) {
                                     m_folder->setText(QString::fromStdString(folder));
                                 });
    });
    QLabel *label = plainLabel("", tr("&Folder"));
    label->setBuddy(m_folder);
    auto *row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_folder, 1);
    row->addWidget(choose);
    return row;
}

TextCheck &ExportDialog::checkOf(int row)
{
    return m_studies[m_places.at(row).study].checks[m_places[row].image];
}

const Image &ExportDialog::imageAt(int row) const
{
    return m_studies[m_places.at(row).study].study.images[m_places[row].image];
}

void ExportDialog::addBlanks(int row, const std::vector<Box> &more)
{
    std::vector<Box> blanks = checkOf(row).blanks;
    blanks.insert(blanks.end(), more.begin(), more.end());
    setBlanks(row, blanks);
}

void ExportDialog::setBlanks(int row, const std::vector<Box> &blanks)
{
    emit blanksChanged(m_places.at(row).study, m_places[row].image,
                       std::exchange(checkOf(row).blanks, blanks), blanks);
    m_grid->setPictures(row, {}, {});
    m_confirm->setChecked(false);
    showCurrent();
    prepare(row, false);
}

void ExportDialog::prepare(int row, bool onward)
{
    if (row == m_grid->count())
        return;
    const auto next = [this, row, onward] {
        if (row == m_grid->currentRow())
            showCurrent();
        refresh();
        if (onward)
            prepare(row + 1, true);
    };
    const std::vector<Box> blanks = checkOf(row).blanks;
    m_previews.run(
        [image = imageAt(row), blanks](Decoder &decoder, const Progress &progress) {
            BlankedImage pixels(image, decoder);
            for (const Box &area : blanks)
                pixels.blank(area);
            const Proof proof = proofOf(pixels, true, progress);
            std::vector<ProofPicture> pictures;
            std::ranges::transform(proof.views, std::back_inserter(pictures), proofPicture);
            return std::pair(pictures, proof.lettering);
        },
        [this, row, next, blanks](const auto &proof) {
            if (blanks == checkOf(row).blanks)
                m_grid->setPictures(row, proof.first, proof.second);
            next();
        },
        [this, row, next](const Reason &reason) {
            m_grid->setLeftOut(
                row, reason.code == Code::NothingToKeep
                         ? tr("Left out: no scan area was found, so its text cannot be blanked")
                         : Words::of(reason));
            next();
        });
}

void ExportDialog::showCurrent()
{
    if (const int row = m_grid->currentRow(); row >= 0)
        m_large->setPictures(m_grid->pictures(row), {imageAt(row).width, imageAt(row).height});
    refresh();
}

int ExportDialog::firstUnseen() const
{
    for (int row = 0; row < m_grid->count(); ++row) {
        if ((m_grid->isExported(row) || m_grid->isHeldBack(row)) && !m_grid->wasSeen(row))
            return row;
    }
    return -1;
}

void ExportDialog::showNextUnseen()
{
    if (const int row = firstUnseen(); row >= 0) {
        m_grid->setCurrentRow(row);
        m_grid->scrollToItem(m_grid->item(row), QAbstractItemView::PositionAtTop);
        m_grid->setFocus();
    }
}

void ExportDialog::refresh()
{
    int going = 0;
    int seen = 0;
    int heldBack = 0;
    for (int row = 0; row < m_grid->count(); ++row) {
        going += m_grid->isExported(row) ? 1 : 0;
        seen += m_grid->isExported(row) && m_grid->wasSeen(row) ? 1 : 0;
        heldBack += m_grid->isHeldBack(row) ? 1 : 0;
    }
    const bool idle = !m_activity->busy();
    m_count->setText(tr("Seen: %1 of %2 · held back: %3 · left out: %4")
                         .arg(seen)
                         .arg(going)
                         .arg(heldBack)
                         .arg(m_grid->count() - going - heldBack));
    m_next->setEnabled(firstUnseen() >= 0);
    m_blankAll->setEnabled(idle && heldBack > 0);
    m_grid->setEnabled(idle);
    m_large->setEnabled(idle);

    const int row = m_grid->currentRow();
    const bool chosen = idle && row >= 0;
    const bool lettered = chosen && !m_grid->isMarked(row) && !m_grid->lettering(row).empty();
    m_blank->setEnabled(lettered);
    m_keep->setEnabled(lettered);
    m_keep->setChecked(row >= 0 && m_grid->isHarmless(row));
    m_unblank->setEnabled(chosen && !checkOf(row).blanks.empty());
    m_mark->setEnabled(chosen);
    m_mark->setText(row >= 0 && m_grid->isMarked(row) ? tr("Take back in (Space)")
                                                      : tr("Leave out (Space)"));
    m_confirm->setEnabled(idle && going > 0 && seen == going);
    m_export->setEnabled(m_confirm->isEnabled() && m_confirm->isChecked()
                         && !m_folder->text().trimmed().isEmpty());
}

void ExportDialog::write()
{
    // What had no picture to look at is not exported, even if it could be read by now.
    std::vector<ExportStudy> studies = m_studies;
    for (int row = 0; row < m_grid->count(); ++row) {
        TextCheck &check = studies[m_places[row].study].checks[m_places[row].image];
        check.checked = m_grid->isExported(row);
        check.excluded = !check.checked;
        check.harmless = m_grid->isHarmless(row);
        check.searched = check.checked && m_grid->lettering(row).empty();
    }
    QString typed = m_folder->text().trimmed();
    if (typed.startsWith("~/"))
        typed.replace(0, 1, QDir::homePath());
    const std::filesystem::path folder = QDir::home().absoluteFilePath(typed).toStdString();
    m_activity->run(
        tr("Exporting…"),
        [=](Decoder &decoder, const Progress &progress) {
            if (!exportListOf(folder)
                     .shown.empty()) // The usual message names an option of the runner.
                throw Error(Code::FolderNotEmpty, folder);
            return exportStudies(studies, {folder}, decoder, progress);
        },
        [this, folder](const Exported &result) {
            constexpr std::size_t mostReasons = 3;
            std::vector<Reason> failures;
            for (const Skipped &file : result.leftOut) {
                if (file.reason.code != Code::MarkedAsText && failures.size() < mostReasons)
                    failures.push_back(file.reason);
            }
            QString text =
                tr("Images written to %1: %2. Left out: %3.")
                    .arg(QString::fromStdString(folder), QString::number(result.images.size()),
                         QString::number(result.leftOut.size()));
            if (!result.lookup.empty())
                text +=
                    '\n'
                    + tr("The table that leads back to the patients, which is not to be shared: %1")
                          .arg(QString::fromStdString(result.lookup));
            m_activity->say(text, failures, !failures.empty());
            m_folder->clear();
            emit exported(folder, static_cast<int>(result.images.size()));
        });
}

} // namespace sonograde
