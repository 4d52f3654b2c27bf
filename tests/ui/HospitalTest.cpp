// From an archive to a signed report and back, and out for research, in the real window.
#include "core/exchange/Pacs.h"
#include "core/library/Signatures.h"
#include "core/tables/TableFile.h"
#include "tests/support/RealArchive.h"
#include "tests/support/Research.h"
#include "tests/support/Tools.h"
#include "ui/exchange/ProofGrid.h"
#include "ui/exchange/SendDialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QSignalSpy>
#include <QTableView>

using namespace sonograde;
using namespace sonograde::test;

class HospitalTest : public Research
{
    Q_OBJECT

    void retrieveFrom(const RealArchive &archive)
    {
        saveArchive({"Radiology", "127.0.0.1", archive.port, "ARCHIVE"});
        click("Search a PACS");
        QWidget *search = QApplication::activeModalWidget();
        search->findChild<QLineEdit *>("patientId")->setText("SIM-0-006");
        click("search");
        QVERIFY(offers("retrieve"));
        click("retrieve");
    }

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void aReportIsADraftUntilSignedAndAChangeMakesANewVersion()
    {
        NEEDS_TOOL("pdftotext");
        QVERIFY(drop(demoStudy(2)));
        press(Qt::Key_M);
        drag({250, 150}, {350, 220});
        press(Qt::Key_I);
        type("No fat. <b>Discharge.</b>");
        openReport();
        QCOMPARE(text("reportState"), "Draft of version 1");
        find<QLineEdit>("signer")->setText("Reader & A");
        photograph("report", QApplication::activeModalWidget());
        click("sign");
        QTRY_VERIFY_WITH_TIMEOUT(text("reportState").startsWith("Version 1, signed by Reader & A"),
                                 30'000);
        QVERIFY(offers("savePdf"));
        click("savePdf");
        QVERIFY(choose(*scratch / "signed.pdf") && offers("savePdf"));
        const QString said = pdfText(*scratch / "signed.pdf");
        QVERIFY(said.contains("<b>Discharge.</b>") && said.contains(" mm")
                && !said.contains("DRAFT"));
        closeDialog();
        QTRY_VERIFY(current().marks.reviewed);

        window->workspace().edit({}, [](Marks &marks) { marks.note = "Private."; });
        openReport();
        QVERIFY(text("reportState").startsWith("Version 1"));
        closeDialog();
        window->workspace().edit({},
                                 [](Marks &marks) { marks.beamChoices[{0}] = Choice::Exclude; });
        openReport();
        QCOMPARE(text("reportState"), "Draft of version 2");

        // Another program changes the study while the draft is being read.
        Library other(*scratch / "library");
        Marks changed;
        changed.reference.cap = 300;
        other.changeMarks(1, {}, changed);
        find<QLineEdit>("signer")->setText("Reader B");
        click("sign");
        QTRY_VERIFY_WITH_TIMEOUT(everyText().contains("changed by another program"), 30'000);
        QCOMPARE(signaturesOf(other, 1).size(), 1U);
        QCOMPARE(signedPdf(other, 1, 1), readFile(*scratch / "signed.pdf"));
    }

    void theArchiveGetsThePdfThatWasSigned()
    {
        saveArchive({"Away", "127.0.0.1", RealArchive().port, "ARCHIVE"}); // So it stays queued.
        QVERIFY(drop(demoStudy(6)));
        openReport();
        find<QLineEdit>("signer")->setText("A");
        click("sign");
        QTRY_VERIFY_WITH_TIMEOUT(text("reportState").startsWith("Version 1, signed"), 30'000);
        QVERIFY(offers("savePdf"));
        pick("paper", find<QComboBox>("paper")->currentIndex() == 0 ? "Letter" : "A4");
        QVERIFY(offers("send"));
        click("send");
        QTRY_VERIFY(find<SendDialog>());
        find<SendDialog>()->findChild<QPushButton *>("send")->click();
        QTRY_VERIFY_WITH_TIMEOUT(everyText().contains("cannot be reached"), 30'000);
        const std::string pdf = signedPdf(Library(*scratch / "library"), 1, 1);
        QVERIFY(std::ranges::any_of(
            fs::recursive_directory_iterator(*scratch / "data/pacs"), [&](const fs::path &file) {
                return fs::is_regular_file(file) && readFile(file).find(pdf) != std::string::npos;
            }));
    }

    void aRetrievedStudyIsKeptUntilItIsInTheLibrary()
    {
        const RealArchive archive;
        QCOMPARE(archive.pacs({"send", demoStudy(6)}).status, 0);
        Workspace &workspace = window->workspace();
        // Nothing can be copied into the library while a file stands where its folder belongs.
        const fs::path files = workspace.store().library().files();
        fs::remove_all(files);
        writeFile(files, "");
        QSignalSpy failures(&workspace, &Workspace::failed);
        retrieveFrom(archive);
        QTRY_VERIFY_WITH_TIMEOUT(!failures.empty() && !workspace.busy(), 60'000);
        QCOMPARE(keptIncoming().size(), 1U);
        const fs::path kept = keptIncoming().front();
        fs::last_write_time(kept, fs::last_write_time(kept) - std::chrono::days(2));
        newIncomingFolder();
        QCOMPARE(filesUnder(kept).size(), filesUnder(demoStudy(6)).size());

        fs::remove(files);
        fs::create_directory(files);
        workspace.import({kept});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.current() && !fs::exists(kept), 60'000);
    }

    void aStudyComesFromTheArchiveAndLeavesForResearch()
    {
        const RealArchive archive;
        QCOMPARE(archive.pacs({"send", demoStudy(6)}).status, 0);
        retrieveFrom(archive);
        QTRY_VERIFY_WITH_TIMEOUT(window->workspace().current(), 60'000);
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()) && settles());
        QCOMPARE(text("headline"), "Provisional");
        QVERIFY(filesUnder(*scratch / "data/pacs/incoming").empty());

        window->workspace().edit({}, [](Marks &marks) { marks.reference.histologyPercent = 22; });
        for (QAction *action : window->findChildren<QAction *>()) {
            if (action->text().startsWith("Export for research"))
                action->trigger();
        }
        QTRY_VERIFY(find<ProofGrid>());
        QWidget *dialog = find<ProofGrid>()->window();
        find<ProofGrid>()->toggleMark(1);
        auto *confirm = dialog->findChild<QCheckBox *>();
        QTRY_VERIFY_WITH_TIMEOUT(
            (dialog->findChild<QPushButton *>("next")->click(), confirm->isEnabled()), 60'000);
        confirm->click();
        dialog->findChild<QLineEdit *>()->setText(QString::fromStdString(*scratch / "out"));
        photograph("research-export", dialog);
        click("export");
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(*scratch / "out/manifest.csv"), 60'000);
        const Table manifest = readTable(*scratch / "out/manifest.csv", "file");
        QCOMPARE(manifest.size(), 5U);
        QCOMPARE(manifest.text(0, "grade"), "mild");
        QVERIFY(readFile(*scratch / "out/manifest.csv").find("SIM-0") == std::string::npos);
        QTRY_VERIFY(current().marks.textOverScan.contains(1));
    }
};

WINDOW_TEST_MAIN(HospitalTest)
#include "HospitalTest.moc"
