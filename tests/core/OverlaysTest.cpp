// Text is drawn by Qt here, and not as the network's training text was.
#include "core/preprocess/Alteration.h"
#include "core/preprocess/Crop.h"
#include "core/preprocess/Filling.h"
#include "core/preprocess/Pixels.h"
#include "core/preprocess/StepPictures.h"
#include "tests/support/OneFrame.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <QGuiApplication>
#include <QPainter>

#include <format>

using namespace sonograde;
using namespace sonograde::test;

namespace {

PreparedFrame prepared(const cv::Mat &frame)
{
    const Image image;
    OneFrame source(frame);
    return prepareStudy({{&image, 0}}, source, {}, 256, {}).front();
}

/// A BGR copy, with text about a point.
cv::Mat written(const cv::Mat &grey, const QString &text, int size, QColor ink, QPoint middle,
                QColor label = Qt::transparent)
{
    cv::Mat picture;
    cv::cvtColor(grey, picture, cv::COLOR_GRAY2BGR);
    QImage image(picture.data, picture.cols, picture.rows, static_cast<qsizetype>(picture.step),
                 QImage::Format_BGR888);
    QPainter painter(&image);
    QFont font("Noto Sans CJK SC");
    font.setPixelSize(size);
    painter.setFont(font);
    QRect box = painter.boundingRect(image.rect(), Qt::AlignCenter, text).adjusted(-4, 0, 4, 0);
    box.moveCenter(middle);
    painter.fillRect(box, label);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
    return picture;
}

cv::Mat withCalipers(const cv::Mat &grey)
{
    cv::Mat marked = grey.clone();
    for (const cv::Point end : {cv::Point(260, 180), {400, 300}})
        cv::drawMarker(marked, end, 255, cv::MARKER_CROSS, 13);
    for (int step = 1; step < 20; ++step)
        cv::circle(marked, {260 + 7 * step, 180 + 6 * step}, 1, 255, cv::FILLED);
    return marked;
}

bool holdsBack(const Overlays &found)
{
    return std::ranges::any_of(
        found.lettering, [](const Lettering &line) { return line.evidence >= leastEvidence(1); });
}

Overlays overlaysOf(const cv::Mat &frame)
{
    return analyseFilled(frame, {}, {}).overlays;
}

} // namespace

class OverlaysTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKindOfLetteringIsFoundAndHidden()
    {
        NEEDS_REAL_DATA();
        const std::vector<std::pair<QColor, QColor>> inks{{Qt::white, Qt::transparent},
                                                          {Qt::black, Qt::transparent},
                                                          {QColor(170, 170, 170), Qt::transparent},
                                                          {Qt::red, Qt::transparent},
                                                          {Qt::yellow, Qt::blue},
                                                          {Qt::black, Qt::white}};
        int patient = 0;
        for (const QString text : {"Okafor 4711", "欧阳建国"}) {
            for (const int size : {9, 14, 24, 48}) {
                for (const auto &[ink, label] : inks) {
                    const cv::Mat scan =
                        cv::imread(realData(std::format("liver-biopsy/p{:02}/00.png", ++patient)),
                                   cv::IMREAD_GRAYSCALE);
                    const cv::Mat frame =
                        throughJpeg(written(scan, text, size, ink, {318, 240}, label), 80);
                    const auto which =
                        QString("%1 at %2 in %3").arg(text).arg(size).arg(ink.name());
                    QVERIFY2(holdsBack(overlaysOf(frame)), qPrintable(which));
                    const cv::Mat letters =
                        greyOf(written(scan * 0, text, size, Qt::white, {318, 240})) > 100;
                    QVERIFY2(!cv::hasNonZero(greyOf(withTextHidden(frame)) & letters),
                             qPrintable(which));
                }
            }
        }
    }

    void calipersAreMarksAndNotLettering()
    {
        const cv::Mat plain = Fan().screen(1);
        QVERIFY(overlaysOf(plain).mask.empty());
        const cv::Mat ink = withCalipers(plain * 0);
        const Overlays found = overlaysOf(withCalipers(plain));
        QVERIFY(!holdsBack(found) && !found.mask.empty());
        QCOMPARE(cv::countNonZero(ink & ~found.mask), 0);
        QCOMPARE_LT(cv::countNonZero(found.mask), 10 * cv::countNonZero(ink));
    }

    void fillingKeepsTheLevelAndTheGrainAndTouchesNothingElse()
    {
        const cv::Mat tissue = speckle({200, 200}, 1);
        cv::Mat mask = cv::Mat::zeros(tissue.size(), CV_8U);
        mask(cv::Rect(40, 80, 120, 30)) = 255;
        const cv::Mat filled = filledIn(tissue | mask, mask);
        QCOMPARE(cv::countNonZero((filled != tissue) & ~mask), 0);
        std::array<cv::Scalar, 2> level;
        std::array<cv::Scalar, 2> grain;
        cv::meanStdDev(tissue, level[0], grain[0]);
        cv::meanStdDev(filled, level[1], grain[1], mask);
        COMPARE_NEAR(level[1][0], level[0][0], 3.0);
        COMPARE_NEAR(grain[1][0] / grain[0][0], 1.0, 0.15);
        // With nothing to fill from, nothing changes.
        QCOMPARE(difference(filledIn(tissue, mask | 255), tissue), 0.0);
    }

    void noNetworkSeesAMark()
    {
        const cv::Mat plain = Fan().screen(2, 70);
        const cv::Mat marked =
            written(withCalipers(plain), "D1 4.25 cm", 16, Qt::white, {330, 330});
        const auto brightest = [](const PreparedFrame &frame) {
            return cv::norm(frame.panels.at(0).input, cv::NORM_INF);
        };
        QVERIFY(!prepared(marked).unfit);
        QCOMPARE_LE(brightest(prepared(marked)), brightest(prepared(plain)) + 10);
        const Box box{220, 150, 220, 210};
        QCOMPARE_LE(brightest(prepareBox(marked, {}, box, {}, 220)),
                    brightest(prepareBox(plain, {}, box, {}, 220)) + 10);

        const Analysis steps = analyseFilled(marked, {}, {});
        QVERIFY(!pictureOf(Step::Filled, steps, {}, {}).marks.empty());
        QCOMPARE(difference(pictureOf(Step::Original, steps, {}, {}).pixels, marked), 0.0);
    }

    void aHeavilyMarkedImageIsLeftOutForThatReason()
    {
        const cv::Mat plain = Fan().screen(3);
        // In colour, which must not pass for Doppler.
        const cv::Mat marked = written(plain, "LIVER LONG\nRIGHT LOBE\n14.25 cm", 34, Qt::yellow,
                                       {320, 270}, Qt::darkBlue);
        QCOMPARE(prepared(marked).unfit.value().code, Code::TooMarked);
        const cv::Mat labelled = written(plain, "GB 2.1 cm", 24, Qt::white, {320, 270}, Qt::black);
        QVERIFY(!prepared(labelled).unfit);
        QCOMPARE(prepareBox(labelled, {}, Box{250, 230, 140, 80}, {}, 60).unfit.value().code,
                 Code::TooMarked);
    }

    void aPhotographOfAScreenIsReducedAndItsTextStillFound()
    {
        cv::Mat large;
        cv::resize(written(Fan().screen(4), "Okafor", 14, Qt::white, {320, 270}), large, {}, 5, 5);
        const Overlays found = findOverlays(large, {{}, large.size()});
        QVERIFY(holdsBack(found) && found.mask.size() == large.size());
        QVERIFY(found.lettering.front().box.contains(cv::Point(1600, 1350)));
    }
};

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    OverlaysTest test;
    return QTest::qExec(&test, argc, argv);
}
#include "OverlaysTest.moc"
