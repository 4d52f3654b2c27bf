// Drives the dialogs with keys and mouse. With SONOGRADE_SCREENSHOTS set to a folder, it leaves a
// picture of each state there.
#include "core/files/Places.h"
#include "core/imaging/Import.h"
#include "core/tables/TableFile.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/ScriptedArchive.h"
#include "ui/common/Theme.h"
#include "ui/exchange/ArchiveDialog.h"
#include "ui/exchange/ExportDialog.h"
#include "ui/exchange/PacsDialog.h"
#include "ui/exchange/ProofPane.h"
#include "ui/exchange/SendDialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>

#include <atomic>

using namespace sonograde;
using namespace sonograde::test;

namespace {

constexpr int patience = 30'000;

Study studyIn(const fs::path &folder)
{
    Decoder decoder;
    return groupIntoStudies(describeFiles({folder}, decoder, {}), Pictures::ByFolder).studies.at(0);
}

QPushButton *button(const QWidget &dialog, const char *name)
{
    return dialog.findChild<QPushButton *>(name);
}

void click(const QWidget &dialog, const char *name)
{
    QTest::mouseClick(button(dialog, name), Qt::LeftButton);
}

void type(const QWidget &dialog, const char *name, const QString &text)
{
    auto *field = dialog.findChild<QLineEdit *>(name);
    field->selectAll();
    QTest::keyClicks(field, text);
}

bool says(const QWidget &dialog, const char *name, const QString &words)
{
    const auto *label = dialog.findChild<QLabel *>(name);
    return QTest::qWaitFor([&] { return label->isVisible() && label->text().contains(words); },
                           patience);
}

void photograph(QWidget &dialog, const QString &name)
{
    if (const QString folder = qEnvironmentVariable("SONOGRADE_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(200);
        dialog.grab().save(folder + "/exchange-" + name + ".png");
    }
}

void remember(int port)
{
    saveArchive({"Radiology", "127.0.0.1", port, "ARCHIVE"});
}

} // namespace

class ExchangeDialogsTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { fs::remove_all(dataFolder() / "pacs"); }

    void nothingIsExportedUntilEveryImageHasBeenSeen()
    {
        ExportStudy adult{studyIn(bundledFolder("demo") / "studies/SIM-0-001")};
        for (std::size_t image = 0; image < adult.study.images.size(); ++image)
            adult.rows[image] = {{.cap = 301, .others = {{"notes", "free text"}}}};
        adult.rows[0][0].view = View::F;
        adult.checks[2].excluded = true;
        ExportDialog dialog({adult});
        QSignalSpy marks(&dialog, &ExportDialog::textOverScanMarked);
        QSignalSpy exported(&dialog, &ExportDialog::exported);
        dialog.show();
        auto *grid = dialog.findChild<QListWidget *>();
        auto *confirm = dialog.findChild<QCheckBox *>();
        const Scratch out;
        QTest::keyClicks(dialog.findChild<QLineEdit *>(), out.path().c_str());
        QVERIFY(says(dialog, "count", "Seen: 3 of"));
        QVERIFY(!confirm->isEnabled() && !button(dialog, "export")->isEnabled());

        QTest::keyClick(grid, Qt::Key_Right);
        QTest::keyClick(grid, Qt::Key_Space);
        QCOMPARE(marks.size(), 1);
        QCOMPARE(marks.front().at(1).toInt(), 1);
        QVERIFY(marks.front().at(2).toBool());
        photograph(dialog, "export");
        QVERIFY(QTest::qWaitFor(
            [&] {
                click(dialog, "next");
                return confirm->isEnabled();
            },
            patience));
        QVERIFY(!button(dialog, "export")->isEnabled());
        QTest::keyClick(confirm, Qt::Key_Space);
        click(dialog, "export");
        QVERIFY(exported.wait(patience));
        photograph(dialog, "exported");

        const Table manifest = readTable(out / "manifest.csv", "file");
        QCOMPARE(manifest.size(), 9U);
        QCOMPARE(manifest.text(0, "view"), "f");
        QCOMPARE(manifest.text(1, "view"), "b");
        QCOMPARE(manifest.text(8, "cap"), "301");
        QVERIFY(!manifest.find("notes"));
        for (const fs::path &file : filesUnder(out.path(), ".dcm"))
            QCOMPARE(tagOf(file, DCM_BurnedInAnnotation), "NO");
    }

    void textOverAScanIsHeldBackUntilItIsBlankedOrKept()
    {
        const Scratch scratch;
        const cv::Rect name(255, 280, 130, 24);
        for (const int image : {0, 1, 2}) {
            cv::Mat frames;
            for (int frame = 0; frame < 4; ++frame) {
                cv::Mat screen = Fan().screen(4 * image + frame);
                if (frame == 2)
                    cv::putText(screen, "Okafor 4711", {258, 300}, cv::FONT_HERSHEY_SIMPLEX, 0.6, 0,
                                2);
                frames.push_back(screen);
            }
            DicomBuilder({640, 480}, "MONOCHROME2", 4)
                .set(DCM_StudyInstanceUID, "2.25.1")
                .set(DCM_InstanceNumber, std::to_string(image + 1))
                .pixels(frames)
                .save(scratch / "in" / std::to_string(image));
        }
        ExportDialog dialog({{studyIn(scratch / "in")}});
        QSignalSpy blanks(&dialog, &ExportDialog::blanksChanged);
        QSignalSpy exported(&dialog, &ExportDialog::exported);
        dialog.show();
        QVERIFY(says(dialog, "count", "0 of 0 · held back: 3"));
        photograph(dialog, "held-back");
        click(dialog, "blank");
        QVERIFY(says(dialog, "count", "1 of 1 · held back: 2"));
        auto *pane = dialog.findChild<ProofPane *>();
        const QRectF place = pane->placeOf(1);
        const auto at = [&](QPointF pixel) {
            return (place.topLeft() + pixel * place.width() / 640).toPoint();
        };
        QTest::mousePress(pane, Qt::LeftButton, {}, at({350, 160}));
        QTest::mouseRelease(pane, Qt::LeftButton, {}, at({290, 120}));
        QCOMPARE(blanks.size(), 2);
        QVERIFY(says(dialog, "count", "1 of 1 · held back: 2"));
        photograph(dialog, "blanked");

        dialog.findChild<QListWidget *>()->setCurrentRow(1);
        click(dialog, "keep");
        QVERIFY(says(dialog, "count", "2 of 2 · held back: 1"));
        QTest::keyClicks(dialog.findChild<QLineEdit *>(), (scratch / "out").c_str());
        QTest::keyClick(dialog.findChild<QCheckBox *>(), Qt::Key_Space);
        click(dialog, "export");
        QVERIFY(exported.wait(patience));
        const std::vector<Image> images = studyIn(scratch / "out").images;
        QCOMPARE(images.size(), 2U);
        Decoder decoder;
        QCOMPARE(cv::countNonZero(decoder.frame(images[0], 0)(cv::Rect(258, 286, 105, 15))), 0);
        QCOMPARE(cv::countNonZero(decoder.frame(images[0], 3)(cv::Rect(293, 123, 54, 34))), 0);
        QCOMPARE(difference(decoder.frame(images[1], 0)(name), Fan().screen(4)(name)), 0.0);
    }

    void anArchiveIsSetUpSearchedAndRetrievedFrom()
    {
        const RealArchive archive;
        const Scratch files;
        writeClip(files.path(), "2.25.10", 1, "<b>Doe</b>^Jane");
        writeClip(files.path(), "2.25.20", 1, "Müller^Jörg", "P2", "20240615");
        writeClip(files.path(), "2.25.30", 1, "Roe^Al", "P3", "20231224");
        QCOMPARE(archive.pacs({"send", files.path()}).status, 0);

        PacsDialog dialog;
        fs::path retrieved;
        connect(&dialog, &PacsDialog::retrieved,
                [&](const fs::path &folder) { retrieved = folder; });
        dialog.show();
        QVERIFY(!button(dialog, "search")->isEnabled());
        click(dialog, "addArchive");
        auto &settings = *dialog.findChild<ArchiveDialog *>();
        type(settings, "name", "Radiology");
        type(settings, "host", "127.0.0.1");
        type(settings, "port", QString::number(archive.port));
        click(settings, "save");
        QVERIFY(says(settings, "warning", "called AE title"));
        type(settings, "calledAe", "WRONG");
        click(settings, "test");
        QVERIFY(says(settings, "warning", "refused the connection"));
        photograph(settings, "archive");
        type(settings, "calledAe", "ARCHIVE");
        click(settings, "test");
        QVERIFY(says(settings, "message", "It answers"));
        click(settings, "save");
        QCOMPARE(savedArchive("Radiology").port, archive.port);
        QTRY_VERIFY(!dialog.findChild<ArchiveDialog *>());

        QTest::keyClick(dialog.findChild<QLineEdit *>("patientName"), Qt::Key_Return);
        QVERIFY(says(dialog, "message", "Studies found: 3"));
        auto *list = dialog.findChild<QTableView *>();
        QCOMPARE(list->model()->index(0, 0).data().toString(), "Müller, Jörg");
        QCOMPARE(list->model()->index(1, 0).data().toString(), "<b>Doe</b>, Jane");
        photograph(dialog, "search");
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(QTest::qWaitFor([&] { return !retrieved.empty(); }, patience));
        QVERIFY(!dialog.isVisible());
        QCOMPARE(tagOf(filesUnder(retrieved).at(0), DCM_StudyInstanceUID), "2.25.10");
        discardIncoming(retrieved);
        discardIncoming(files.path());
        QVERIFY(!fs::exists(retrieved) && fs::exists(files.path()));
    }

    void aPartialStudyIsNotOpenedUnasked()
    {
        const Scratch files;
        const fs::path clip = writeClip(files.path(), "2.25.10", 1);
        const ScriptedArchive archive([&](Call &call) {
            if (call.data().tagExists(DCM_PatientName)) {
                call.data().putAndInsertString(DCM_StudyInstanceUID, "2.25.10");
                call.answer(STATUS_Pending, &call.data());
                call.answer(STATUS_Success);
            } else {
                call.deliver(clip);
                call.answer(STATUS_Pending, nullptr, 1, 0, 1);
            }
        });
        remember(archive.port);
        PacsDialog dialog;
        QSignalSpy retrieved(&dialog, &PacsDialog::retrieved);
        dialog.show();
        type(dialog, "patientId", "P1");
        click(dialog, "search");
        QVERIFY(says(dialog, "message", "Studies found: 1"));
        click(dialog, "retrieve");
        QVERIFY(says(dialog, "warning", "Only 1 of the 2 objects"));
        photograph(dialog, "partial");
        QVERIFY(retrieved.isEmpty() && button(dialog, "openPartial")->isVisible());
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(filesUnder(dataFolder() / "pacs/incoming").empty());
    }

    void stopHangsUpOnASilentArchiveAtOnce()
    {
        std::atomic<int> stage = 0;
        const ScriptedArchive archive([&](Call &call) {
            stage = 1;
            call.listen();
            stage = 2;
        });
        remember(archive.port);
        PacsDialog dialog;
        dialog.show();
        click(dialog, "search");
        QVERIFY(QTest::qWaitFor([&] { return stage == 1; }, patience));
        click(dialog, "stop");
        QVERIFY(says(dialog, "message", "Stopped"));
        QVERIFY(QTest::qWaitFor([&] { return stage == 2; }, 5000));
    }

    void aReportThatCouldNotBeSentGoesOnceWithTheNextTry()
    {
        RealArchive archive;
        archive.stop();
        remember(archive.port);
        Report report{studyIn(bundledFolder("demo") / "studies/SIM-0-009")};
        report.modelChecksum = std::string(64, 'a');
        SendDialog dialog(
            report,
            [&](Decoder &decoder) { return dicomResults(report, "%PDF-1.4\n%%EOF\n", decoder); },
            nullptr);
        dialog.show();
        click(dialog, "send");
        QVERIFY(says(dialog, "warning", "cannot be reached"));
        QVERIFY(says(dialog, "queue", "2"));
        photograph(dialog, "send");
        archive.start();
        click(dialog, "send");
        QVERIFY(says(dialog, "message", "has stored: 2"));
        QVERIFY(!button(dialog, "send")->isEnabled());
        QCOMPARE(
            archive.pacs({"query", "--all-modalities"}).json().at("studies").at(0).at("patient_id"),
            "SIM-0-009");
    }
};

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    theme::apply(application);
    ExchangeDialogsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ExchangeDialogsTest.moc"
