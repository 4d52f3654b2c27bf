// The figures of docs/performance.md. Run it with nothing else on the machine.
#include "core/library/Database.h"
#include "tests/support/Research.h"
#include "ui/review/ReviewPage.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QScreen>
#include <QSignalSpy>

#include <format>
#include <set>

using namespace sonograde;
using namespace sonograde::test;

namespace {

/// The longest that the window's thread has been kept from its events.
class StallWatch
{
public:
    StallWatch()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { longest = std::max(longest, m_clock.restart()); });
        m_timer.start(1);
        m_clock.start();
    }

    qint64 longest = 0;

private:
    QTimer m_timer;
    QElapsedTimer m_clock;
};

/// QTest's own waiting sleeps 10 ms at a time.
qint64 millisecondsUntil(const std::function<void()> &start, const std::function<bool()> &done)
{
    QElapsedTimer clock;
    clock.start();
    start();
    while (!done() && clock.elapsed() < 60'000)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return clock.elapsed();
}

} // namespace

class WindowBenchmark : public Research
{
    Q_OBJECT

    /// Twelve real images, which go through the gate as well as the grader.
    fs::path writeStudy() const
    {
        for (int image = 0; image < 12; ++image) {
            const fs::path source =
                realData(std::format("liver-biopsy/p{}/{:02}.png", 26 + image / 10, image % 10));
            scratch->write(std::format("study/{:02}.png", image), readFile(source));
        }
        return *scratch / "study";
    }

    static void record(const char *what, qint64 milliseconds, qint64 limit)
    {
        qInfo("%s: %lld ms", what, milliseconds);
        QCOMPARE_LE(milliseconds, limit);
    }

private slots:
    void init() { start(); }
    void cleanup() { stop(); }

    void launchToTheFirstImage()
    {
        NEEDS_REAL_DATA();
        window->hide();
        QProcess program;
        QElapsedTimer clock;
        const fs::path study = writeStudy();
        clock.start();
        program.start(QApplication::applicationDirPath() + "/../bin/sonograde-workstation",
                      {study.c_str()});
        // Speckle, in the middle of the viewer, has far more greys than any part of the window.
        for (std::set<QRgb> greys; greys.size() < 40 && clock.elapsed() < 30'000;
             QTest::qSleep(15)) {
            const QImage seen =
                QApplication::primaryScreen()->grabWindow(0, 700, 380, 100, 100).toImage();
            greys.clear();
            for (int i = 0; i < seen.width() * seen.height(); ++i) {
                if (const QRgb pixel = seen.pixel(i % seen.width(), i / seen.width());
                    qIsGray(pixel))
                    greys.insert(pixel);
            }
        }
        const qint64 taken = clock.elapsed();
        program.kill();
        program.waitForFinished();
        record("Launch to the first image, importing 12", taken, 2000);
    }

    void scoringSteppingAndStalls()
    {
        NEEDS_REAL_DATA();
        const fs::path study = writeStudy();
        const StallWatch watch;
        Workspace &workspace = window->workspace();
        record("Importing and scoring 12 images, with attention and the models' loading",
               millisecondsUntil([&] { workspace.import({study}); },
                                 [&] { return workspace.current() && current().upToDate(); }),
               2000);
        QVERIFY(settles());
        press(Qt::Key_H);
        qint64 slowest = 0;
        for (int image = 1; image < 12; ++image) {
            QTest::qWait(200); // Five a second.
            const QSignalSpy shown(find<ReviewPage>(), &ReviewPage::imageDisplayed);
            const QSignalSpy drawn(find<Viewer>("viewer"), &Viewer::drawn);
            slowest = std::max(
                slowest,
                millisecondsUntil([] { press(Qt::Key_Right); },
                                  [&] {
                                      if (shown.isEmpty() || drawn.isEmpty())
                                          return false;
                                      QApplication::processEvents(); // The window's own repaint.
                                      return true;
                                  }));
        }
        record("Next image, at worst", slowest, 50);
        press(Qt::Key_D, Qt::ControlModifier);
        for (int turn = 0; turn < 40; ++turn) {
            QTest::qWait(250);
            press(std::array{Qt::Key_Right, Qt::Key_X, Qt::Key_N, Qt::Key_PageDown}.at(turn % 4));
        }
        QVERIFY(settles());
        record("Longest stall, while importing, scoring, editing and switching", watch.longest,
               100);
    }

    void labellingInAQueueOfFiveThousand()
    {
        NEEDS_REAL_DATA();
        QVERIFY(drop(writeStudy()));
        const Library library(*scratch / "library");
        library.database().run(R"(
            WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 417)
            INSERT INTO studies(id, uid, patient_id, patient_name, name, date, description, source,
                                scanner, search, images, simulated, imported)
            SELECT i, '', 'P' || i, '', '', '', '', '', '', '', 12, 0, i FROM n)");
        library.database().run(
            "INSERT INTO images SELECT id, position, fingerprint, header, copy, origin, archive, "
            "member, stamp FROM studies, images WHERE id > 1 AND study = 1");
        press(Qt::Key_3, Qt::ControlModifier);
        fill("reader", "Test");
        QVERIFY(seesImage());
        QCOMPARE(session().count(), 5004);
        qint64 slowest = 0;
        for (int image = 0; image < 60; ++image) {
            QTest::qWait(150);
            const QSignalSpy drawn(find<Viewer>("queueViewer"), &Viewer::drawn);
            slowest = std::max(slowest, millisecondsUntil([] { press(Qt::Key_Q); },
                                                          [&] {
                                                              if (!find<SingleView>()->showing()
                                                                  || drawn.isEmpty())
                                                                  return false;
                                                              QApplication::processEvents();
                                                              return true;
                                                          }));
        }
        QCOMPARE(session().labelled(), 60);
        record("From a label's key to the next image, at worst", slowest, 50);
    }

    void searchInTwentyThousandStudies()
    {
        QVERIFY(drop(demoStudy(6)));
        const Library library(*scratch / "library");
        library.database().run(R"(
            WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
            INSERT INTO studies(id, uid, patient_id, patient_name, name, date, description, source,
                                scanner, search, images, simulated, model, imported)
            SELECT i, '2.25.' || i, 'P' || i, hex(randomblob(4)) || '^Given', '', date, description, '',
                   scanner, lower(hex(randomblob(4))) || ' p' || i || ' ' || search, 12, 0, model, i
            FROM n, studies WHERE id = 1)");
        library.database().run(
            "INSERT INTO results SELECT s.id, checksum, task, r.model, status, score, calibrated, "
            "grade, lowest, highest, reach, scored FROM studies s, results r WHERE s.id > 1 AND "
            "study = 1");
        StudyList &list = window->workspace().list();
        QTRY_COMPARE(list.rowCount(), 20'000);
        press(Qt::Key_F, Qt::ControlModifier);
        const StallWatch watch;
        qint64 slowest = 0;
        const auto timed = [&](const std::function<void()> &action) {
            slowest = std::max(slowest, millisecondsUntil(action, [&] { return list.settled(); }));
        };
        for (const QChar letter : QString("p12345"))
            timed([&] { type(letter); });
        QCOMPARE(list.rowCount(), 1);
        for (int letter = 0; letter < 6; ++letter)
            timed([] { press(Qt::Key_Backspace); });
        for (int column = 0; column < list.columnCount(); ++column)
            timed([&] { list.sort(column, Qt::DescendingOrder); });
        record("Search or sort in 20,000 studies, at worst", slowest, 200);
        record("Longest stall meanwhile", watch.longest, 100);
    }
};

WINDOW_TEST_MAIN(WindowBenchmark)
#include "WindowBenchmark.moc"
