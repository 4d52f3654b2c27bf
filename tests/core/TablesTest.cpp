#include "core/tables/TableFile.h"
#include "tests/support/Support.h"

#include <rapidcheck.h>

using namespace sonograde;
using namespace sonograde::test;

namespace {

std::string notesOf(const Table &table)
{
    std::vector<std::string> notes;
    for (const Reason &note : table.notes())
        notes.push_back(std::string(note.id()) + ' ' + note.arguments.at(0));
    return joined(notes, "; ");
}

} // namespace

class TablesTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    Table read(const QByteArray &bytes) const
    {
        return readTable(m_scratch.write("table.csv", bytesOf(bytes)), "file");
    }

private slots:
    void everyWayOfSavingGivesTheSameTable_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "file,patient,fat_percent\né.png,007,12.5\nb.png,008,\n";
        const auto add = [](const char *name, const QString &text) {
            QTest::newRow(name) << text.toUtf8();
        };
        add("clean", clean);
        add("Windows", QChar(0xFEFF) + QString(clean).replace('\n', "\r\n"));
        add("old Mac", QString(clean).replace('\n', '\r'));
        add("tabs", QString(clean).replace(',', '\t'));
        add("semicolons", QString(clean).replace(',', ';').replace("12.5", "12,5"));
        add("title", "Cohort, March\n,,\n" + clean);
        add("gaps", QString(clean).replace("\nb", "\n\n,,\nb").chopped(2));
        add("typed", " File , PATIENT,Fat Percent,\n é.png , \"007\" ,12.5 %,\nb.png,008,N/A,\n");
        add("total", clean + "Total,,12.5\n");
        add("two files joined", QString(clean).replace("\nb", "\nfile,patient,fat_percent\nb"));
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
    }

    void everyWayOfSavingGivesTheSameTable()
    {
        QFETCH(QByteArray, bytes);
        const Table table = read(bytes);
        QCOMPARE(table.size(), 2U);
        QCOMPARE(table.text(0, "file"), "é.png");
        QCOMPARE(table.text(0, "patient"), "007");
        QCOMPARE(table.number(0, "fat_percent"), 12.5);
        QCOMPARE(table.number(1, "fat_percent"), std::nullopt);
    }

    void whatCannotBeReadSafelyIsNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("error");
        const auto add = [](const char *bytes, const char *error) {
            QTest::addRow("%s", QByteArray(bytes).toPercentEncoding().data())
                << QByteArray(bytes) << error;
        };
        add("path,x\na,1", "table-missing-column");
        add("file,x,X\na,1,2", "table-repeated-column");
        add("file,x\na,12,5", "table-extra-cells");
        add("file,x\n\"a,1\nb,2", "table-unclosed-quote");
        add("file,x\n\xE9.png,1", "table-encoding");
        add("file,x\n", "table-no-rows");
        add("file,x\na,\"1,234\"", "table-bad-value");
        add("file,x\na,<5", "table-bad-value");
        add("file,x\na,inf", "table-bad-value");
    }

    void whatCannotBeReadSafelyIsNamed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, error);
        QCOMPARE(errorOf([&] { read(bytes).number(0, "x"); }), error.toStdString());
    }

    void eachProgramsMissingMarkIsKnown()
    {
        for (const char *mark :
             {".", ".a", ".Z", "._", "NA", "<NA>", "NaN", "#NULL!", "#DIV/0!", "#VALUE!", "#REF!",
              "#NAME?", "#NUM!", "#N/A", "#WERT!", "Err:502"})
            QVERIFY2(!read(QByteArray("file,x\na,") + mark).number(0, "x"), mark);
        for (const char *value : {".5", "-1", "#12", "none", "unknown", "Nancy", "n", ".ab"})
            QVERIFY2(!isMissing(value), value);
    }

    void summariesAreLeftOutAndPatientsAreNot_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("cases");
        QTest::addColumn<QString>("notes");
        // The means are 1.33 and 0.4, and the deviations 1.53 and 0.361.
        const QByteArray cases = "a,0,0.1\nb,1,0.3\nc,3,0.8\n";
        const QString out = "summary-rows-left-out ";
        const QString kept = "summary-rows-kept ";
        const auto add = [](const char *name, const QByteArray &rows, int count,
                            const QString &notes) {
            QTest::newRow(name) << QByteArray("file,grade,score\n" + rows) << count << notes;
        };
        add("mean and SD", cases + "Mean,1.33,0.4\nSD,1.53,0.36", 3, out + "5 (Mean), 6 (SD)");
        add("Chinese", cases + "平均值,1.33,0.4\n标准差,1.53,0.36\n合计：,4,1.2", 3,
            out + "5 (平均值), 6 (标准差), 7 (合计：)");
        add("in one cell", cases + "Mean ± SD,1.3 ± 1.5,0.4 ± 0.4", 3, out + "5 (Mean ± SD)");
        add("SD alone", cases + "SD,1.53,0.361", 3, out + "5 (SD)");
        add("count first", cases + "n,3,3\nAverage,1,0.4", 3, out + "5 (n), 6 (Average)");
        add("no label", cases + ",1.33,0.40", 3, out + "5 (1.33)");
        add("above a footnote", cases + "Total (n=3),4,\nFrom the clinic,,", 4,
            out + "5 (Total (n=3))");
        add("on top", "Mean,1.33,0.4\n" + cases, 3, out + "2 (Mean)");
        add("of each group", cases + "Mean,1.33,0.4\nd,2,0.5\ne,2,0.7\nMean,2,0.6", 5,
            out + "5 (Mean), 8 (Mean)");
        add("a patient's initials", cases + "SD,2,0.6", 4, kept + "5 (SD)");
        add("Max above the mean", cases + "Max,2,0.6\nMean,1.5,0.45", 4,
            out + "6 (Mean); " + kept + "5 (Max)");
        add("a patient called Sum", "Sum,2,0.6\n" + cases, 4, kept + "2 (Sum)");
        add("a patient without a name", cases + ",1,0.4", 4, "");
        add("yes and no", "Y,1,2\nN,1,2\nY,1,2\nY,1,2\nN,2,2", 5, "");
        add("a file", cases + "mean.png,1.33,0.4\nMean scans/a.png,1.33,0.4", 5, "");
    }

    void summariesAreLeftOutAndPatientsAreNot()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, cases);
        QFETCH(QString, notes);
        const Table table = read(bytes);
        QCOMPARE(std::ssize(table.rows()), cases);
        QCOMPARE(QString::fromStdString(notesOf(table)), notes);
    }

    void aColumnSettlesWhatOneCellCannot()
    {
        using Numbers = std::vector<std::optional<double>>;
        const auto numbers = [this](const char *bytes, Percent percent = Percent::AsWritten) {
            return read(bytes).numbers("x", percent);
        };
        QCOMPARE(numbers("file\tx\na\t1,250\nb\t0,5\nc\t"), Numbers({1.25, 0.5, std::nullopt}));
        QCOMPARE(numbers("file,x\na,50%\nb,0.25", Percent::AsFraction), Numbers({0.5, 0.25}));
        QCOMPARE(errorOf([&] { numbers("file,x\na,50%\nb,0.25"); }), "table-mixed-percent");
        QCOMPARE(errorOf([&] { numbers("file,x\na,50%\nb,25", Percent::AsFraction); }),
                 "table-mixed-percent");
        QCOMPARE(errorOf([&] { numbers("file;x\na;1.250\nb;0,5"); }), "table-bad-value");
        QCOMPARE(errorOf([&] { read("file,x\na,maybe").flag(0, "x"); }), "table-bad-value");
    }

    void aMessageGivesTheLineInTheFile()
    {
        const Table table = read("Title\n\nfile,x\n\"two\nlines\",1\nb,many\n");
        QVERIFY(std::string(table.badValue(1, "x", "a number").what())
                    .ends_with("line 6: x is \"many\", but must be a number."));
    }

    void textNeverBecomesAFormula()
    {
        Table table({"file", "a", "b", "c"});
        table.addRow({{"=1+1", "@SUM(A1)", "-0.5", "x;=2"}});
        writeTable(m_scratch / "out.csv", table);
        QCOMPARE(readFile(m_scratch / "out.csv"), "file,a,b,c\n'=1+1,'@SUM(A1),-0.5,\"x;=2\"\n");
    }

    void anyCellSurvivesARoundTrip()
    {
        QVERIFY(rc::check([this] {
            const auto text = rc::gen::container<std::string>(
                rc::gen::elementOf(std::string("ab1,;\"\n\t =+-@")));
            const std::vector cells{*text + 'z', *text + 'z'};
            RC_PRE(!std::isspace(cells[0][0]) && !std::isspace(cells[1][0]));
            Table table({"file", "other"});
            table.addRow({cells});
            const fs::path file = m_scratch / *rc::gen::element<std::string>("t.csv", "t.tsv");
            writeTable(file, table);
            RC_ASSERT(readTable(file, "file").rows().front().cells == cells);
        }));
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "TablesTest.moc"
