#include "ui/exchange/ReportDialog.h"

#include "core/base/File.h"
#include "core/exchange/DicomResults.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/exchange/Activity.h"
#include "ui/exchange/SendDialog.h"

#include <QComboBox>
#include <QDateTime>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

Report reportOf(const Case &open)
{
    const Marks &marks = open.marks;
    const bool liver = marks.task == Task::Liver;
    Report report{correctedStudy(open), open.scored, open.assessment, open.model->card(),
                  open.model->checksum()};
    for (const auto &[place, calipers] : marks.calipers) {
        if (marks.excludes(place))
            continue;
        for (const Caliper &caliper : calipers) {
            const Length length = lengthOf(caliper, open.study.images.at(place.image).regions);
            report.distances.push_back(
                {length.value, length.millimetres ? LengthUnit::Millimetres : LengthUnit::Pixels,
                 place.image + 1});
        }
    }
    report.hepatorenalIndex = liver ? marks.hepatorenalIndex() : std::nullopt;
    if (marks.opinion())
        report.readerGrade = marks.opinion()->grade;
    for (const auto &[name, value] : Words::of(marks.reference, marks.task))
        report.references.push_back({name.toStdString(), value.toStdString()});
    report.conclusion = marks.conclusion;
    return report;
}

Signing signingOf(const Signature &signature)
{
    return {signature.signer, std::chrono::sys_seconds(std::chrono::seconds(signature.time))};
}

/// The preview has read the patient's details too, but it may have been stopped.
std::string freshPdf(Report report, Decoder &decoder, Paper paper)
{
    readPatientDetails(report, decoder);
    return reportPdf(report, decoder, paper);
}

QString describe(const Signature &signature)
{
    return ReportDialog::tr("Version %1, signed by %2 on %3")
        .arg(QString::number(signature.version), QString::fromStdString(signature.signer),
             QLocale().toString(QDateTime::fromSecsSinceEpoch(signature.time),
                                ReportDialog::tr("d MMM yyyy, hh:mm")));
}

} // namespace

ReportDialog::ReportDialog(const Library &library, const Case &open, QWidget *parent)
    : QDialog(parent), m_library(library.folder()), m_study(open.id), m_blank(blankSignature(open)),
      m_report(reportOf(open)), m_signatures(signaturesOf(library, open.id)), m_page(new QLabel),
      m_state(paragraph("title")), m_paper(new QComboBox), m_signer(new QLineEdit),
      m_earlier(new QPushButton(tr("Save a signed version…"))), m_activity(new Activity)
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
                                 || !m_report.study.identity.studyUid.empty()));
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
                write(tr("Saved."), [file, bytes = pdfSource()](Decoder &decoder) {
                    writeFile(file, bytes(decoder));
                });
            });
    });
    QPushButton *dicom = commandButton(tr("Save as DICOM…"), "saveDicom", this, [this] {
        Prompts::chooseNewFolder(
            tr("Choose where to put the DICOM results"), "sonograde-results", this,
            [this](const fs::path &folder) {
                write(tr("Saved in %1.").arg(QString::fromStdString(folder)),
                      [folder, report = m_report, objects = dicomSource()](Decoder &decoder) {
                          writeDicomResults(report, objects(decoder), folder);
                      });
            });
    });
    QPushButton *send = commandButton(tr("Send to PACS…"), "send", this, [this] {
        auto *sending = new SendDialog(m_report, dicomSource(), this);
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
    const bool isSigned = !m_signatures.empty() && m_signatures.back().covers(m_blank);
    m_report.version = static_cast<int>(m_signatures.size()) + (isSigned ? 0 : 1);
    m_report.signing = isSigned ? std::optional(signingOf(m_signatures.back())) : std::nullopt;
    m_report.previousSigning = m_report.version > 1
                                   ? std::optional(signingOf(m_signatures.at(m_report.version - 2)))
                                   : std::nullopt;
    m_state->setText(isSigned ? describe(m_signatures.back())
                              : tr("Draft of version %1").arg(m_report.version));
    m_signer->setVisible(!isSigned);
    m_sign->setVisible(!isSigned);
    m_earlier->setVisible(m_report.version > 1);
    m_earlier->menu()->clear();
    for (const Signature &each : m_signatures)
        m_earlier->menu()->addAction(describe(each).replace('&', "&&"), this,
                                     [this, version = each.version] { saveEarlier(version); });

    m_activity->run(
        tr("Preparing the report…"),
        [report = m_report, size = paper(), scale = devicePixelRatio()](Decoder &decoder,
                                                                        const Progress &) {
            Report whole = report;
            readPatientDetails(whole, decoder);
            QImage picture = reportPicture(whole, decoder, size, scale);
            picture.setDevicePixelRatio(scale);
            return std::pair(std::move(whole), std::move(picture));
        },
        [this](std::pair<Report, QImage> made) {
            m_report = std::move(made.first);
            m_page->setPixmap(QPixmap::fromImage(made.second));
        });
}

void ReportDialog::sign()
{
    Signature signature = m_blank;
    signature.version = m_report.version;
    signature.signer = m_signer->text().simplified().toStdString();
    signature.time = QDateTime::currentSecsSinceEpoch();

    Report report = m_report;
    report.signing = signingOf(signature);
    m_activity->run(
        tr("Signing…"),
        [=, folder = m_library, study = m_study, size = paper()](Decoder &decoder,
                                                                 const Progress &progress) {
            const std::string pdf = freshPdf(report, decoder, size);
            const DicomObjects objects = report.study.identity.studyUid.empty()
                                             ? DicomObjects()
                                             : dicomResults(report, pdf, decoder);
            progress.report(Stage::Writing, 0, 1); // The last moment to stop.
            Library library(folder);
            sonograde::sign(library, study, signature, pdf, objects);
            return signature;
        },
        [this](const Signature &stored) {
            m_signatures.push_back(stored);
            QMetaObject::invokeMethod(this, &ReportDialog::refresh, Qt::QueuedConnection);
        });
}

std::function<std::string(Decoder &)> ReportDialog::pdfSource() const
{
    return
        [report = m_report, folder = m_library, study = m_study, size = paper()](Decoder &decoder) {
            return report.signing ? signedPdf(Library(folder), study, report.version)
                                  : freshPdf(report, decoder, size);
        };
}

std::function<DicomObjects(Decoder &)> ReportDialog::dicomSource() const
{
    return [report = m_report, folder = m_library, study = m_study,
            pdf = pdfSource()](Decoder &decoder) {
        if (!report.signing)
            return dicomResults(report, pdf(decoder), decoder);
        const DicomObjects stored = signedObjects(Library(folder), study, report.version);
        return stored.empty() ? dicomDocument(report, pdf(decoder), decoder) : stored;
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
