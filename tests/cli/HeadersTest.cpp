// Ages, names and pixel shapes, from a DICOM header to what the runner writes.
#include "core/exchange/Pseudonyms.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Reading.h"
#include "tests/support/Tools.h"
#include "tests/support/Zip.h"

using namespace sonograde;
using namespace sonograde::test;

namespace {

const cv::Size size(60, 48);

DicomBuilder &withDeltas(DicomBuilder &dicom, double across, double down)
{
    DcmItem *last = nullptr;
    dicom.data().findAndGetSequenceItem(DCM_SequenceOfUltrasoundRegions, last, -1);
    last->putAndInsertFloat64(DCM_PhysicalDeltaX, across);
    last->putAndInsertFloat64(DCM_PhysicalDeltaY, down);
    return dicom;
}

} // namespace

class HeadersTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    Decoder m_decoder;
    int m_files = 0;

    fs::path save(DicomBuilder &dicom) { return dicom.save(m_scratch / std::to_string(++m_files)); }
    Image imageOf(DicomBuilder &dicom)
    {
        return m_decoder.describe({save(dicom.pixels(speckle(size, 1)))}).image;
    }

private slots:
    void initTestCase() { qputenv("SONOGRADE_DATA", (m_scratch / "data").c_str()); }

    void agesAreReadAndTheirConflictsKept_data()
    {
        QTest::addColumn<QString>("born");
        QTest::addColumn<QString>("stated");
        QTest::addColumn<QString>("birthDate");
        QTest::addColumn<int>("days");
        QTest::addColumn<int>("conflict");
        // The study is on 12 June 2024.
        for (const char *nine : {"9", "9y", "09 Y", "009Y", "9 years"})
            QTest::newRow(nine) << "" << nine << "" << 3288 << -1;
        for (const char *date : {"2015-03-02", "2015.03.02", "2015/3/2", "20150302"})
            QTest::newRow(date) << date << "" << "2015-03-02" << 3390 << -1;
        QTest::newRow("day first") << "02/03/2015" << "" << "" << -1 << -1;
        QTest::newRow("rounded up") << "20150302" << "010Y" << "2015-03-02" << 3390 << -1;
        QTest::newRow("conflict") << "19700101" << "009Y" << "1970-01-01" << 3288 << 19886;
        QTest::newRow("infant") << "20240501" << "000Y" << "2024-05-01" << 42 << -1;
        QTest::newRow("blank") << "19700101" << "000Y" << "1970-01-01" << 19886 << -1;
        QTest::newRow("placeholder") << "19000101" << "009Y" << "" << 3288 << -1;
        QTest::newRow("born that day") << "20240612" << "009Y" << "" << 3288 << -1;
        QTest::newRow("unborn") << "20990101" << "009Y" << "" << 3288 << -1;
    }

    void agesAreReadAndTheirConflictsKept()
    {
        QFETCH(QString, born);
        QFETCH(QString, stated);
        const Identity identity = imageOf(DicomBuilder(size, "MONOCHROME2")
                                              .set(DCM_StudyDate, "2024-06-12")
                                              .set(DCM_PatientSex, "f")
                                              .set(DCM_PatientBirthDate, born.toStdString())
                                              .set(DCM_PatientAge, stated.toStdString()))
                                      .identity;
        QCOMPARE(identity.sex, "F");
        QTEST(QString::fromStdString(identity.birthDate), "birthDate");
        QTEST(identity.ageDays.value_or(-1), "days");
        QTEST(identity.conflictingAgeDays.value_or(-1), "conflict");
    }

    void theAspectComesFromTheBestSource()
    {
        DicomBuilder dicom(size, "MONOCHROME2");
        const auto shown = [&](DicomBuilder &file) {
            const Image image = imageOf(file);
            const cv::Size frame = m_decoder.frame(image, 0).size();
            return frame == cv::Size(image.width, image.height) ? frame : cv::Size();
        };
        for (const char *ignored : {"1\\1", "200\\201", "0\\0", "1\\100", "4"})
            QCOMPARE(shown(dicom.set(DCM_PixelAspectRatio, ignored)), size);
        QCOMPARE(shown(dicom.set(DCM_PixelAspectRatio, "4\\3")), cv::Size(60, 64));
        QCOMPARE(shown(dicom.set(DCM_PixelSpacing, "1\\1")), cv::Size(60, 64));
        QCOMPARE(shown(dicom.set(DCM_PixelSpacing, "0.2\\0.3")), cv::Size(90, 48));
        QCOMPARE(shown(withDeltas(dicom.region(2, 1, {0, 0, 60, 48}), 0.04, 0.02)),
                 cv::Size(90, 48));
        QCOMPARE(shown(dicom.region(1, 1, {0, 0, 20, 20})), size);
        QCOMPARE(shown(withDeltas(dicom.region(1, 1, {0, 0, 40, 40}), 0.08, -0.09)),
                 cv::Size(60, 54));

        // A JFIF header with no unit gives an aspect: half as many pixels across as down.
        std::string jpeg = encoded(".jpg", speckle(size, 1));
        jpeg[17] = 2;
        QCOMPARE(m_decoder.describe({m_scratch.write("wide", jpeg)}).image.width, 120);
        jpeg[13] = 1; // Dots per inch.
        QCOMPARE(m_decoder.describe({m_scratch.write("print", jpeg)}).image.width, 60);
    }

    void stretchingKeepsTheFingerprintAndTheCalibration()
    {
        cv::Mat squat;
        cv::resize(Fan().screen(1), squat, {640, 360}, 0, 0, cv::INTER_AREA);
        DicomBuilder dicom(squat.size(), "MONOCHROME2");
        dicom.set(DCM_PixelAspectRatio, "4\\3").set(DCM_PixelSpacing, "0.4\\0.3").pixels(squat);
        const fs::path file = save(withDeltas(dicom.region(1, 1, {10, 15, 620, 330}), 0.03, 0.04));
        QCOMPARE(
            m_decoder.describe({file}).image.fingerprint,
            m_decoder.describe({m_scratch.write("png", encoded(".png", squat))}).image.fingerprint);

        const Json source = run({"inspect", file, "--json"}).json().at("files").at(0);
        QCOMPARE(source.at("height"), 360);
        QCOMPARE(source.at("shown_height"), 480);
        QCOMPARE(source.at("regions").at(0).at("y"), 15);
        COMPARE_NEAR(source.at("regions").at(0).at("mm_per_pixel_y").get<double>(), 0.4, 1e-9);

        QCOMPARE(run({"deidentify", file, "--out", m_scratch / "clean"}).status, 0);
        const fs::path copy = filesUnder(m_scratch / "clean", ".dcm").at(0);
        QCOMPARE(tagOf(copy, DCM_PixelAspectRatio), "");
        QCOMPARE(tagOf(copy, DCM_PixelSpacing), "0.3\\0.3");
        const Reading clean(m_decoder, copy);
        const Region region = clean.image.regions.at(0);
        QCOMPARE(clean.image.storedWidth, 0);
        QCOMPARE(cv::Rect(region.x, region.y, region.width, region.height),
                 cv::Rect(10, 20, 620, 440));
        COMPARE_NEAR(region.millimetresPerPixelY.value(), 0.3, 1e-9);
        QCOMPARE_LT(clean.differenceFrom({Fan().screen(1)}), 2);
    }

    void aNameInAnUnknownSetIsNotGuessed_data()
    {
        QTest::addColumn<QByteArray>("set");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("shown");
        QTest::newRow("undeclared")
            << QByteArray() << QByteArray("M\xC3\xBCller") << "M‹C3›‹BC›ller";
        QTest::newRow("misspelt") << QByteArray("ISO IR 100") << QByteArray("M\xFCller")
                                  << "M‹FC›ller";
        QTest::newRow("wrong") << QByteArray("ISO_IR 192") << QByteArray("M\xFCller")
                               << "M‹FC›ller";
        QTest::newRow("escapes") << QByteArray() << QByteArray("\x1B$B;3\x1B(B")
                                 << "‹1B›$B;3‹1B›(B";
    }

    void aNameInAnUnknownSetIsNotGuessed()
    {
        QFETCH(QByteArray, set);
        QFETCH(QByteArray, bytes);
        const fs::path file = save(DicomBuilder({640, 480}, "MONOCHROME2")
                                       .set(DCM_SpecificCharacterSet, set.toStdString())
                                       .set(DCM_PatientName, bytes.toStdString())
                                       .pixels(Fan().screen(1)));
        const Identity identity = m_decoder.describe({file}).image.identity;
        QVERIFY(identity.unknownCharacterSet);
        QTEST(QString::fromStdString(identity.patientName), "shown");
        // Pseudonyms have always been made from such bytes as if they were Latin-1.
        QCOMPARE(patientOf({.identity = identity}),
                 patientOf({.identity = {QString::fromLatin1(bytes).toStdString()}}));
        QVERIFY(QString::fromStdString(run({"inspect", file}).out).contains("Character set"));

        const fs::path out = file.string() + "-results";
        run({"score", file, "--view", "LKC", "--dicom", out});
        QCOMPARE_GE(filesUnder(out).size(), 2U);
        for (const fs::path &result : filesUnder(out)) {
            QCOMPARE(tagOf(result, DCM_PatientName), bytes.toStdString());
            QCOMPARE(tagOf(result, DCM_SpecificCharacterSet), set.toStdString());
        }
    }

    void anIndexSaysWhoseEachImageIs()
    {
        NEEDS_REAL_DATA();
        const fs::path index = realData("dicom/dicomdir/DICOMDIR");
        const std::vector<Image> listed = m_decoder.describe({index}).listed;
        QCOMPARE(listed.size(), 31U);
        for (const Image &image : listed) {
            QCOMPARE(image.identity.patientId, tagOf(image.location.name, DCM_PatientID));
            QCOMPARE(image.identity.studyUid, tagOf(image.location.name, DCM_StudyInstanceUID));
            QCOMPARE(image.instanceUid, tagOf(image.location.name, DCM_SOPInstanceUID));
            QCOMPARE(image.modality, tagOf(image.location.name, DCM_Modality));
        }

        const std::string first =
            fs::path(listed[0].location.name).lexically_relative(index.parent_path());
        const fs::path zip = writeZip(m_scratch / "disc.zip",
                                      {{"d/DICOMDIR", readFile(index)}, {"d/" + first, "x"}});
        const std::vector<Location> members = m_decoder.describe({zip}).contents;
        const std::vector<Image> packed = m_decoder.describe(members.at(1)).listed;
        QCOMPARE(packed.at(0).location, members.at(0));
        QVERIFY(packed.at(1).location.name.starts_with((zip / "d/").string()));
    }
};

QTEST_GUILESS_MAIN(HeadersTest)
#include "HeadersTest.moc"
