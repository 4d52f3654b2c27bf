// What was signed or checked in the window stays as it was, or says that it has changed.
#include "core/assessment/Installed.h"
#include "core/library/Signatures.h"
#include "core/tasks/Tasks.h"
#include "tests/support/Research.h"
#include "tests/support/Tools.h"
#include "ui/common/Preferences.h"
#include "ui/present/PresentPage.h"
#include "ui/train/ModelsPane.h"
#include "ui/train/TrainPage.h"

#include <QListWidget>
#include <QMessageBox>

#include <csignal>
#include <set>

#include <sys/resource.h>

using namespace sonograde;
using namespace sonograde::test;

class SignedTest : public Research
{
    Q_OBJECT

    /// Installs a copy of a model whose card has other cut-offs.
    std::string installWithCutoffs(const std::string &model,
                                   const std::vector<double> &cutoffs) const
    {
        const fs::path folder = *scratch / std::format("model-{}", cutoffs.front());
        exportModel(model, folder);
        Json card = readJson(folder / Card::fileName);
        card["cutoffs"] = cutoffs;
        writeJson(folder / Card::fileName, card);
        return installModel(folder);
    }
    /// It lets nothing through.
    std::string installStrictFilter() const
    {
        return installWithCutoffs(sourceFolder() / "tests/fixtures/0.1.0/own-filter", {1.5});
    }
    void useModel(Purpose purpose, const std::string &name) const
    {
        chooseModel(purpose, name);
        window->workspace().useModels({});
        QVERIFY(settles());
    }
    void sign() const
    {
        openReport();
        find<QLineEdit>("signer")->setText("A");
        click("sign");
        QTRY_VERIFY_WITH_TIMEOUT(text("reportState").startsWith("Version 1, signed"), 30'000);
        QVERIFY(offers("savePdf"));
    }
    Deck &preparedDeck() const
    {
        Deck &deck = find<PresentPage>()->deck();
        press(Qt::Key_1, Qt::ControlModifier);
        press(Qt::Key_6, Qt::ControlModifier);
        std::ignore =
            QTest::qWaitFor([&] { return deck.first(Deck::State::Preparing) < 0; }, patience);
        return deck;
    }

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void theSignBoxStartsEmpty()
    {
        preferences().setValue("reader", "The last annotator");
        QVERIFY(drop(demoStudy(6)));
        openReport();
        QCOMPARE(find<QLineEdit>("signer")->text(), "");
    }

    void anotherGateMakesADraftAndAnotherResultTakesBackTheReview()
    {
        QVERIFY(drop(demoStudy(2)));
        sign();
        closeDialog();
        QTRY_VERIFY(current().marks.reviewed);

        useModel(ModelRole::Gate,
                 installWithCutoffs(sourceFolder() / "tests/fixtures/0.1.0/own-filter", {0}));
        QCOMPARE(text("headline"), "No or mild steatosis");
        QVERIFY(current().marks.reviewed);
        openReport();
        QCOMPARE(text("reportState"), "Draft of version 2");
        closeDialog();

        useModel(ModelRole::Gate, installStrictFilter());
        QCOMPARE(text("headline"), "Grade withheld");
        QTRY_VERIFY(!current().marks.reviewed);
        QCOMPARE(Library(*scratch / "library").entry(1).state, ReviewState::Started);
    }

    void theDicomResultsAreThoseThatWereSigned()
    {
        QVERIFY(drop(demoStudy(2)));
        sign();
        const Library library(*scratch / "library");
        const SignedObjects signedThen = signedObjects(library, 1, 1);
        QCOMPARE(signedThen.size(), 5U);
        fs::remove_all(library.files()); // Nothing could be made again now.
        fs::create_directories(library.files());
        fs::create_directories(*scratch / "out");
        click("saveDicom");
        QVERIFY(choose(*scratch / "out") && offers("savePdf"));
        std::set<std::string> saved;
        std::ranges::transform(filesUnder(*scratch / "out"), std::inserter(saved, saved.end()),
                               readFile);
        QCOMPARE(saved.size(), signedThen.size());
        for (const auto &[kind, bytes] : signedThen)
            QVERIFY2(saved.contains(bytes), kind.c_str());
    }

    void aTalkDoesNotStartWhileAGradeInItHasChanged()
    {
        QVERIFY(drop(demoStudy(2)));
        press(Qt::Key_L);
        QCOMPARE(preparedDeck().first(Deck::State::Ready), 0);
        restart();
        useModel(liverTask, installWithCutoffs("demo", {0, 0, 0}));
        QCOMPARE(preparedDeck().first(Deck::State::Unchecked), 0);
        QVERIFY(text("presentAdvice").contains("result has changed"));
        photograph("talk-changed");
        press(Qt::Key_F5);
        QVERIFY(!QApplication::activeModalWidget());
        click("Keep it, with this result");
        QCOMPARE(preparedDeck().first(Deck::State::Ready), 0);
    }

    void aFilterProposesLabelsAndBecomesTheGateOnlyWhenAsked()
    {
        QVERIFY(drop(demoStudy(2)));
        const std::string filter = installStrictFilter();
        press(Qt::Key_4, Qt::ControlModifier);
        find<TrainPage>()->setCurrentWidget(find<ModelsPane>());
        find<ModelsPane>()->install(filter, true); // What "Use this model" does.
        QVERIFY(settles());
        QCOMPARE(proposingFilter(), filter);
        QCOMPARE(current().assessment.grade, Grade::None);

        click("chooseGate");
        QTRY_VERIFY(find<QMessageBox>());
        photograph("gate-question", find<QMessageBox>());
        QVERIFY(everyText().contains("qualifying: it lets through 94% of good liver images"));
        QVERIFY(everyText().contains(QString::fromStdString(filter) + ": it lets through"));
        for (QAbstractButton *button : find<QMessageBox>()->buttons()) {
            if (button->text() == "Use as the gate")
                button->click();
        }
        QVERIFY(settles());
        QCOMPARE(current().assessment.status, Status::Withheld);
    }

    void aBackupIsNotMadeWithoutTheLatestEdits()
    {
        QVERIFY(drop(demoStudy(6)));
        fs::create_directories(*scratch / "backups");
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{1000, usual.rlim_max};
        disconnect(&window->workspace(), &Workspace::failed, window.get(), nullptr);
        bool refused = false;
        const QObject listener;
        connect(&window->workspace(), &Workspace::failed, &listener, [&](const Reason &reason) {
            refused = refused || reason.code == Code::EditsUnsaved;
            if (refused)
                setrlimit(RLIMIT_FSIZE, &usual);
        });
        for (QAction *action : window->findChildren<QAction *>()) {
            if (action->text().startsWith("Back up"))
                action->trigger();
        }
        setrlimit(RLIMIT_FSIZE, &full);
        window->workspace().edit({}, [](Marks &marks) { marks.conclusion = "Not saved."; });
        const bool chosen = choose(*scratch / "backups");
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(chosen && refused);
        QVERIFY(fs::is_empty(*scratch / "backups"));
    }
};

WINDOW_TEST_MAIN(SignedTest)
#include "SignedTest.moc"
