// The XML here is of the form that Excel and LibreOffice write.
#include "core/tables/TableFile.h"
#include "tests/support/Support.h"
#include "tests/support/Zip.h"

#include <format>

using namespace sonograde;
using namespace sonograde::test;

class WorkbookTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    int m_format = 0;
    /// Of format 165.
    std::string m_code;

    /// Styles 1 to 4 are 000, a percentage, a date and `m_format`. Strings 0 to 2 are file, patient
    /// and x.
    fs::path workbook(const std::vector<std::string> &sheets,
                      const char *lastSheetsState = "visible") const
    {
        std::map<std::string, std::string> parts{
            {"xl/sharedStrings.xml",
             "<sst><si><t>File</t></si><si><r><t>pat</t></r><r><rPr><b/></rPr><t>ient </t></r>"
             "<rPh><t>reading</t></rPh></si><si><t>x</t></si></sst>"},
            {"xl/styles.xml",
             std::format(R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/>)"
                         R"(<numFmt numFmtId="165" formatCode="{}"/></numFmts>)"
                         R"(<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs>)"
                         R"(<xf numFmtId="0"/><xf numFmtId="164"><alignment/></xf>)"
                         R"(<xf numFmtId="9"/><xf numFmtId="14"/><xf numFmtId="{}"/>)"
                         "</cellXfs></styleSheet>",
                         m_code, m_format)}};
        std::string list;
        std::string links =
            R"(<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>)"
            R"(<Relationship Id="t" Type="x/styles" Target="/xl/styles.xml"/>)";
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            list += std::format(R"(<sheet name="Sheet {0}" state="{1}" r:id="r{0}"/>)", i,
                                i + 1 == sheets.size() ? lastSheetsState : "visible");
            links += std::format(
                R"(<Relationship Id="r{0}" Type="x/worksheet" Target="worksheets/{0}.xml"/>)", i);
            parts[std::format("xl/worksheets/{}.xml", i)] =
                "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>";
        }
        parts["xl/workbook.xml"] =
            R"(<workbook xmlns:r="urn:r"><sheets>)" + list + "</sheets></workbook>";
        parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
        return writeZip(m_scratch / "book.xlsx", parts);
    }

    const std::string m_header =
        R"(<row r="3"><c r="B3" t="s"><v>0</v></c><c r="C3" t="s"><v>1</v></c><c r="D3" t="s"><v>2</v></c></row>)";

private slots:
    void aCellMeansWhatItShows_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("text");
        QTest::newRow("number") << "><v>0.30000000000000004</v>" << "0.3";
        QTest::newRow("padded ID") << R"(s="1"><v>7</v>)" << "007";
        QTest::newRow("ID as text") << R"(t="inlineStr"><is><t> 007</t></is>)" << "007";
        QTest::newRow("percentage, unrounded") << R"(s="2"><v>0.049</v>)" << "4.9%";
        QTest::newRow("date") << R"(s="3"><v>46037</v>)" << "2026-01-15";
        QTest::newRow("tick") << R"(t="b"><v>1</v>)" << "TRUE";
        QTest::newRow("formula") << "><f>1+1</f><v>2</v>" << "2";
        QTest::newRow("error") << R"(t="e"><f>NA()</f><v>#N/A</v>)" << "#N/A";
        QTest::newRow("empty") << R"(s="2">)" << "";
    }

    void aCellMeansWhatItShows()
    {
        QFETCH(QString, cell);
        QFETCH(QString, text);
        const std::string sheet = R"(<row r="1"><c r="A1" t="str"><v>A title</v></c></row>)"
                                  + m_header
                                  + R"(<row r="4"/><row r="9"><c r="B9"><v>1</v></c><c r="D9" )"
                                  + cell.toStdString() + "</c></row>";
        const Table table = readTable(workbook({"<row/>", sheet}), "file");
        QCOMPARE(table.size(), 1U);
        QCOMPARE(table.rows()[0].line, 9);
        QVERIFY(table.find("patient"));
        QCOMPARE(table.text(0, "x"), text.toStdString());
    }

    void datesOfEveryLanguageAreDatesAndTimesAreNot()
    {
        const auto shown = [this](int format, const std::string &value, const char *code = "") {
            m_format = format;
            m_code = code;
            const std::string row = R"(<row><c r="D4" s="4"><v>)" + value + "</v></c></row>";
            return readTable(workbook({m_header + row}), "file").text(0, "x");
        };
        for (const int format : {27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53,
                                 54, 55, 56, 57, 58, 71, 72, 73, 74, 77, 81})
            QCOMPARE(shown(format, "46037"), "2026-01-15");
        for (const int format : {32, 33, 34, 35, 52, 53, 55, 56, 75, 76, 78, 79, 80})
            QCOMPARE(shown(format, "0.5"), "0.5");
        for (const int format : {32, 33, 37, 49, 59, 60, 70, 75, 79})
            QCOMPARE(shown(format, "12"), "12");
        QCOMPARE(shown(67, "0.5"), "50%");
        for (const char *code : {"m&quot;月&quot;d&quot;日&quot;;@", "[$-411]ge.m.d", "[$-404]e/m"})
            QCOMPARE(shown(165, "46037", code), "2026-01-15");
        for (const char *code : {"General", "0.0E+00", "[h]:mm", "[Red]0&quot; days&quot;"})
            QCOMPARE(shown(165, "12", code), "12");
    }

    void formulasThatSumUpAColumnAreNoCase_data()
    {
        QTest::addColumn<QString>("patient");
        QTest::addColumn<QString>("x");
        QTest::addColumn<bool>("isCase");
        QTest::newRow("mean") << "" << "<f>ROUND(AVERAGE(D4:D6),1)</f>" << false;
        QTest::newRow("filled across")
            << R"(<f t="shared" si="0">_xlfn.STDEV.S(C$4:C$6)</f><v>1</v>)"
            << R"(<f t="shared" si="0"/>)" << false;
        QTest::newRow("total row") << "" << "<f>SUBTOTAL(101,Table1[x])</f>" << false;
        QTest::newRow("filled in with the mean") << "<v>7</v>" << "<f>AVERAGE(D4:D6)</f>" << true;
        QTest::newRow("mean of its own row") << "" << "<f>AVERAGE(E7:G7)</f>" << true;
        QTest::newRow("of another column") << "" << "<f>E7/MAX(E4:E6)</f>" << true;
    }

    void formulasThatSumUpAColumnAreNoCase()
    {
        QFETCH(QString, patient);
        QFETCH(QString, x);
        QFETCH(bool, isCase);
        std::string sheet = m_header;
        for (const int line : {4, 5, 6})
            sheet += std::format(R"(<row><c r="D{0}"><v>{0}</v></c></row>)", line);
        sheet += std::format(R"(<row><c r="B7" t="str"><v>Mittel</v></c><c r="C7">{}</c>)"
                             R"(<c r="D7">{}<v>5</v></c></row>)",
                             patient.toStdString(), x.toStdString());
        const Table table = readTable(workbook({sheet}), "file");
        QCOMPARE(table.size(), isCase ? 4U : 3U);
        QCOMPARE(table.notes().size(), isCase ? 0U : 1U);
    }

    void hiddenRowsAreUsedAndCounted()
    {
        std::string sheet = m_header + R"(<row hidden="1"/>)";
        for (const char *state : {R"(hidden="1")", R"(hidden="true")", R"(hidden="false")", ""})
            sheet += std::format(R"(<row {}><c/><c><v>1</v></c></row>)", state);
        const Table table = readTable(workbook({sheet}), "file");
        QCOMPARE(table.size(), 4U);
        QCOMPARE(table.notes(), std::vector{because(Code::HiddenRowsUsed, 2, 4)});
    }

    void whatCannotBeReadSafelyIsNamed()
    {
        const auto error = [](const fs::path &file) {
            return errorOf([&] { readTable(file, "file"); });
        };
        const std::string sheet = m_header + R"(<row><c r="B4"><v>1</v></c></row>)";
        QCOMPARE(error(workbook({sheet, sheet})), "table-several-sheets");
        QCOMPARE(error(workbook({sheet, sheet}, "hidden")), "none");
        QCOMPARE(error(workbook({m_header})), "table-no-rows");
        QCOMPARE(error(workbook({"<row>"})), "table-not-workbook");
        QCOMPARE(error(m_scratch.write("cut.xlsx", readFile(workbook({sheet})).substr(0, 300))),
                 "table-not-workbook");
        QCOMPARE(error(m_scratch.write("old.xls", "\xD0\xCF\x11\xE0\xA1\xB1")),
                 "table-not-workbook");
    }

    void writtenTextStaysText()
    {
        Table table({"file", "a", "b", "c", "d"});
        table.addRow({{"=1+1", "007", "", "-0.25", "<b> & é"}});
        writeTable(m_scratch / "new/out.xlsx", table);
        QCOMPARE(readTable(m_scratch / "new/out.xlsx", "file").rows().at(0).cells,
                 table.rows()[0].cells);
    }
};

QTEST_GUILESS_MAIN(WorkbookTest)
#include "WorkbookTest.moc"
