#include "core/base/Random.h"
#include "tests/support/Support.h"

#include <QElapsedTimer>

#include <format>

using namespace sonograde;
using namespace sonograde::test;

class StatisticsBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void aMillionRowsGiveAnAucAndItsIntervalInFiveSeconds()
    {
        // Uniform scores, those of the positives shifted by a half: the area is 7/8.
        std::string text = "id,truth,score\n";
        Random random{1};
        for (int row = 0; row < 1'000'000; ++row)
            text += std::format("{},{},{:.6f}\n", row, row % 2, random.uniform() + 0.5 * (row % 2));
        const Scratch scratch;
        const std::string table = scratch.write("million.csv", text);
        QElapsedTimer timer;
        timer.start();
        const Json curve =
            run({"evaluate", "roc", table, "--truth", "truth", "--score", "score", "--json"})
                .json()
                .at("curves")
                .at(0);
        qInfo("launch to result: %lld ms", timer.elapsed());
        QCOMPARE_LT(timer.elapsed(), 5000);
        QCOMPARE(curve.at("interval"), "delong");
        COMPARE_NEAR(curve.at("ci").at(0).get<double>(), 0.875, 0.002);
    }
};

QTEST_GUILESS_MAIN(StatisticsBenchmark)
#include "StatisticsBenchmark.moc"
