#include "tests/support/Pictures.h"
#include "tests/support/WindowMain.h"

using namespace sonograde;
using namespace sonograde::test;

class ViewerTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Viewer> m_viewer;

    QWidget *canvas() const { return m_viewer->findChild<QWidget *>(); }
    QColor colourAt(int x, int y) const { return m_viewer->snapshot().pixelColor(x, y).rgb(); }

private slots:
    void init()
    {
        // The 64×48 picture fits at ten times its size.
        m_viewer = std::make_unique<Viewer>();
        m_viewer->resize(640, 480);
        m_viewer->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_viewer.get()));
        m_viewer->setLayers({{quadrants(), {}}});
    }

    void thePictureIsUprightUnmirroredAndInItsOwnColours()
    {
        QCOMPARE(colourAt(10, 10), QColor(230, 20, 20));
        QCOMPARE(colourAt(630, 10), QColor(20, 230, 20));
        QCOMPARE(colourAt(10, 470), QColor(20, 20, 230));
        m_viewer->clear();
        QCOMPARE(colourAt(10, 10), QColor(Qt::black));
    }

    void theOverlayAndMarksLieOnTheirPixels()
    {
        cv::Mat overlay = cv::Mat::zeros(48, 64, CV_8UC4);
        overlay(cv::Rect(40, 30, 10, 10)) = cv::Scalar(0, 0, 0, 255);
        m_viewer->setLayers({{quadrants(), {{Mark::Kind::Split, {{9.5, 0}, {9.5, 47}}}}}, overlay});
        m_viewer->setOverlayOpacity(0.5);
        QCOMPARE_LE(std::abs(colourAt(450, 350).red() - 115), 2);
        QCOMPARE(colourAt(550, 350), QColor(230, 230, 230));
        QCOMPARE(colourAt(100, 100), QColor(230, 159, 0));
    }

    void theWheelZoomsAboutTheCursor()
    {
        const QPointF cursor(330, 100); // Just right of the middle line.
        const QPointF before = m_viewer->imagePointAt(cursor);
        QWheelEvent wheel(cursor, cursor, {}, {0, 1200}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas(), &wheel);
        QCOMPARE_LT(QLineF(m_viewer->imagePointAt(cursor), before).length(), 1e-9);
        QCOMPARE_GT(colourAt(305, 100).green(), 150);
        QTest::mouseDClick(canvas(), Qt::LeftButton);
        QCOMPARE(colourAt(305, 100), QColor(230, 20, 20));
    }

    void draggingPansAndRightDraggingSetsTheLevel()
    {
        const auto drag = [this](Qt::MouseButton button, QPoint to) {
            QTest::mousePress(canvas(), button, {}, {100, 100});
            QTest::mouseMove(canvas(), to);
            QTest::mouseRelease(canvas(), button, {}, to);
        };
        drag(Qt::LeftButton, {300, 100});
        QCOMPARE(colourAt(450, 100), QColor(230, 20, 20));
        drag(Qt::RightButton, {100, 200});
        QCOMPARE_LE(std::abs(colourAt(450, 100).red() - 180), 1);
        m_viewer->showActualSize();
        QCOMPARE(m_viewer->imagePointAt({50, 0}).x() - m_viewer->imagePointAt({0, 0}).x(), 50.0);
    }
};

WINDOW_TEST_MAIN(ViewerTest)
#include "ViewerTest.moc"
