#include "ui/exchange/ExportDialog.h"

#include "core/exchange/Blanking.h"
#include "core/exchange/Lettering.h"
#include "ui/common/Activity.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/exchange/ProofGrid.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>

namespace sonograde {

ExportDialog::ExportDialog(std::vector<ExportStudy> studies, QWidget *parent)
    : QDialog(parent), m_studies(std::move(studies)), m_grid(new ProofGrid), m_large(new QLabel),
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
        "",
        tr("Identities are replaced, and everything outside the scan area is "
           "blanked. Text that lies over the scan stays: "
           "mark each image that shows any. A clip is shown as the brightest of all its frames.")));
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
                own.textOverScan.contains(image));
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
    prepare(0);
}

QLayout *ExportDialog::makeSheet()
{
    m_large->setAlignment(Qt::AlignCenter);
    m_large->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_large->setStyleSheet("background: black");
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
        showCurrent();
        refresh();
    });

    auto *progress = new QHBoxLayout;
    progress->addWidget(m_count, 1);
    progress->addWidget(m_next);
    auto *sheet = new QGridLayout;
    sheet->addWidget(m_grid, 0, 0);
    sheet->addLayout(progress, 1, 0);
    sheet->addWidget(m_large, 0, 1);
    sheet->addWidget(m_mark, 1, 1);
    sheet->setColumnStretch(0, 8);
    sheet->setColumnStretch(1, 7);
    return sheet;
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

void ExportDialog::prepare(int row)
{
    if (row == m_grid->count())
        return;
    const auto next = [this, row] {
        if (row == m_grid->currentRow())
            showCurrent();
        refresh();
        prepare(row + 1);
    };
    const Image &image = m_studies[m_places[row].study].study.images[m_places[row].image];
    m_previews.run(
        [image](Decoder &decoder, const Progress &progress) {
            constexpr QSize largest(1024, 768);
            const cv::Mat proof = proofOf(image, decoder, false, progress);
            const QImage picture = imageOf(proof, QSize(proof.cols, proof.rows).boundedTo(largest));
            return std::pair(ProofGrid::compressed(picture), showsLettering(proof));
        },
        [this, row, next](const std::pair<QByteArray, bool> &proof) {
            m_grid->setPicture(row, proof.first, proof.second);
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

void ExportDialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    showCurrent();
}

void ExportDialog::showCurrent()
{
    const int row = m_grid->currentRow();
    const QImage picture = row < 0 ? QImage() : m_grid->picture(row);
    QPixmap shown;
    if (!picture.isNull())
        shown = QPixmap::fromImage(picture.scaled(m_large->size() * devicePixelRatio(),
                                                  Qt::KeepAspectRatio, Qt::SmoothTransformation));
    shown.setDevicePixelRatio(devicePixelRatio());
    m_large->setPixmap(shown);
    m_mark->setText(row >= 0 && m_grid->isMarked(row)
                        ? tr("It shows no text: take it back in (Space)")
                        : tr("It shows text: leave it out (Space)"));
}

int ExportDialog::firstUnseen() const
{
    for (int row = 0; row < m_grid->count(); ++row) {
        if (m_grid->isExported(row) && !m_grid->wasSeen(row))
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
    for (int row = 0; row < m_grid->count(); ++row) {
        going += m_grid->isExported(row) ? 1 : 0;
        seen += m_grid->isExported(row) && m_grid->wasSeen(row) ? 1 : 0;
    }
    const bool idle = !m_activity->busy();
    m_count->setText(
        tr("Seen: %1 of %2 · left out: %3").arg(seen).arg(going).arg(m_grid->count() - going));
    m_next->setEnabled(seen < going);
    m_grid->setEnabled(idle);
    m_mark->setEnabled(idle && m_grid->count() > 0);
    m_confirm->setEnabled(idle && going > 0 && seen == going);
    m_export->setEnabled(m_confirm->isEnabled() && m_confirm->isChecked()
                         && !m_folder->text().trimmed().isEmpty());
}

void ExportDialog::write()
{
    // What had no picture to look at is not exported, even if it could be read by now.
    std::vector<ExportStudy> studies = m_studies;
    for (int row = 0; row < m_grid->count(); ++row) {
        ExportStudy &study = studies[m_places[row].study];
        study.textOverScan.erase(m_places[row].image);
        (m_grid->isExported(row) ? study.checked : study.textOverScan).insert(m_places[row].image);
    }
    QString typed = m_folder->text().trimmed();
    if (typed.startsWith("~/"))
        typed.replace(0, 1, QDir::homePath());
    const std::filesystem::path folder = QDir::home().absoluteFilePath(typed).toStdString();
    m_activity->run(
        tr("Exporting…"),
        [=](Decoder &decoder, const Progress &progress) {
            if (!exportedNames(folder).empty()) // The usual message names an option of the runner.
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
