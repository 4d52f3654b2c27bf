#include "ui/exchange/ReportDialog.h"

#include "core/base/File.h"
#include "core/report/DicomResults.h"
#include "ui/common/Activity.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/exchange/SendDialog.h"

#include <QComboBox>
#include <QDateTime>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

QString describe(const Signature &signature)
{
    return ReportDialog::tr("Version %1, signed by %2 on %3")
        .arg(QString::number(signature.version), QString::fromStdString(signature.signer),
             QLocale().toString(QDateTime::fromSecsSinceEpoch(signature.time),
                                ReportDialog::tr("d MMM yyyy, hh:mm")));
}

} // namespace

ReportDialog::ReportDialog(const Library &library, const Case &open, QWidget *parent)
    : QDialog(parent), m_library(library.folder()), m_study(open.id), m_report(library, open),
      m_page(new QLabel), m_state(paragraph("title")), m_paper(new QComboBox),
      m_signer(new QLineEdit), m_earlier(new QPushButton(tr("Save a signed version…"))),
      m_activity(new Activity)
{
    setWindowTitle(tr("Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1170, 1000).boundedTo(parent->window()->size() - QSize(40, 40)));
    m_page->setObjectName("reportPage");
    m_page->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_state->setObjectName("reportState");
    auto *sheet = new QScrollArea;
    sheet->setWidget(m_page);
    sheet->setWidgetResizable(true);
    auto *side = new QWidget;
    side->setFixedWidth(19 * fontMetrics().height());
    side->setLayout(makeCommands());
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(sheet, 1);
    layout->addWidget(side);
    connect(m_activity, &Activity::busyChanged, this, [this] {
        m_sign->setEnabled(!m_activity->busy() && !m_signer->text().trimmed().isEmpty());
        for (QWidget *each : findChildren<QWidget *>(QRegularExpression("^(save|send|paper)")))
            each->setEnabled(!m_activity->busy()
                             && (!each->property("dicom").toBool()
                                 || !m_report.report().study.identity.studyUid.empty()));
    });
    connect(m_signer, &QLineEdit::textChanged, m_activity, &Activity::busyChanged);
    refresh();
}

QLayout *ReportDialog::makeCommands()
{
    m_paper->setObjectName("paper");
    m_paper->setAccessibleName(tr("Paper"));
    m_paper->addItems({"A4", tr("Letter")});
    m_paper->setCurrentIndex(static_cast<int>(localPaper()));
    connect(m_paper, &QComboBox::activated, this, &ReportDialog::refresh);
    m_signer->setObjectName("signer");
    m_signer->setPlaceholderText(tr("Your name"));
    m_sign = commandButton(tr("Sign"), "sign", this, [this] { sign(); }, "primary");
    m_earlier->setObjectName("saveSigned");
    m_earlier->setMenu(new QMenu(m_earlier));
    QPushButton *pdf = commandButton(tr("Save as PDF…"), "savePdf", this, [this] {
        Prompts::chooseNewFile(
            tr("Save the report"), tr("report"), {"pdf"}, this, [this](const fs::path &file) {
                write(tr("Saved."),
                      [file, report = m_report, render = renderer()](Decoder &decoder) {
                          writeFile(file, report.pdf(render, decoder));
                      });
            });
    });
    QPushButton *dicom = commandButton(tr("Save as DICOM…"), "saveDicom", this, [this] {
        Prompts::chooseNewFolder(
            tr("Choose where to put the DICOM results"), "sonograde-results", this,
            [this](const fs::path &folder) {
                write(tr("Saved in %1.").arg(QString::fromStdString(folder)),
                      [folder, report = m_report, render = renderer()](Decoder &decoder) {
                          writeDicomResults(report.report().study, report.report().version,
                                            report.dicom(render, decoder), folder);
                      });
            });
    });
    QPushButton *send = commandButton(tr("Send to PACS…"), "send", this, [this] {
        auto *sending = new SendDialog(
            m_report.report(), std::bind_front(&StoredReport::dicom, m_report, renderer()), this);
        sending->setAttribute(Qt::WA_DeleteOnClose);
        sending->open();
    });
    for (QPushButton *each : {dicom, send})
        each->setProperty("dicom", true);

    auto *column = new QVBoxLayout;
    for (QWidget *part : std::initializer_list<QWidget *>{m_state, m_signer, m_sign})
        column->addWidget(part);
    column->addSpacing(18);
    QPushButton *done = commandButton(tr("Close"), "close", this, [this] { close(); });
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_paper, pdf, dicom, send, m_earlier, m_activity})
        column->addWidget(part);
    column->addStretch();
    column->addWidget(done);
    // A stray Enter must not sign.
    for (QPushButton *each : {m_sign, pdf, dicom, send, m_earlier, done})
        each->setAutoDefault(false);
    return column;
}

Paper ReportDialog::paper() const
{
    return static_cast<Paper>(m_paper->currentIndex());
}

void ReportDialog::refresh()
{
    const bool isSigned = m_report.report().signing.has_value();
    m_state->setText(isSigned ? describe(m_report.signatures().back())
                              : tr("Draft of version %1").arg(m_report.report().version));
    m_signer->setVisible(!isSigned);
    m_sign->setVisible(!isSigned);
    m_earlier->setVisible(m_report.report().version > 1);
    m_earlier->menu()->clear();
    for (const Signature &each : m_report.signatures())
        m_earlier->menu()->addAction(describe(each).replace('&', "&&"), this,
                                     [this, version = each.version] { saveEarlier(version); });

    m_activity->run(
        tr("Preparing the report…"),
        [report = m_report, size = paper(), scale = devicePixelRatio()](Decoder &decoder,
                                                                        const Progress &) {
            QImage picture = reportPicture(report.complete(decoder), decoder, size, scale);
            picture.setDevicePixelRatio(scale);
            return picture;
        },
        [this](const QImage &picture) { m_page->setPixmap(QPixmap::fromImage(picture)); });
}

void ReportDialog::sign()
{
    m_activity->run(
        tr("Signing…"),
        [draft = m_report, signer = m_signer->text().simplified().toStdString(),
         render = renderer()](Decoder &decoder, const Progress &progress) {
            StoredReport report = draft;
            report.sign(signer, render, decoder, progress);
            return report;
        },
        [this](const StoredReport &report) {
            m_report = report;
            QMetaObject::invokeMethod(this, &ReportDialog::refresh, Qt::QueuedConnection);
        });
}

StoredReport::Renderer ReportDialog::renderer() const
{
    return [size = paper()](const Report &report, Decoder &decoder) {
        return reportPdf(report, decoder, size);
    };
}

void ReportDialog::write(const QString &done, const std::function<void(Decoder &)> &writer)
{
    m_activity->run(
        Words::of(Stage::Writing),
        [writer](Decoder &decoder, const Progress &) {
            writer(decoder);
            return true;
        },
        [this, done](bool) { m_activity->say(done); });
}

void ReportDialog::saveEarlier(int version)
{
    Prompts::chooseNewFile(
        tr("Save the report"), tr("report"), {"pdf"}, this, [=, this](const fs::path &file) {
            write(tr("Saved."), [=, folder = m_library, study = m_study](Decoder &) {
                writeFile(file, signedPdf(Library(folder), study, version));
            });
        });
}

} // namespace sonograde
