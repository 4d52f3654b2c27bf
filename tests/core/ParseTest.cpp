// Formats and their faults, parsed in this process. ImagingTest covers the helper.
#include "core/imaging/Stretch.h"
#include "core/imaging/parse/Palette.h"
#include "core/imaging/parse/Parser.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <dcmtk/dcmdata/dcrleerg.h>
#include <dcmtk/dcmimage/diregist.h>
#include <dcmtk/dcmjpeg/djencode.h>
#include <dcmtk/dcmjpls/djencode.h>
#include <opencv2/videoio.hpp>

using namespace sonograde;
using namespace sonograde::test;

using namespace std::string_literals;

namespace {

const cv::Size size(64, 48);

cv::Mat converted(const cv::Mat &picture, int code)
{
    cv::Mat result;
    cv::cvtColor(picture, result, code);
    return result;
}

/// Y, Cb, Cr in DICOM's order.
cv::Mat ybrOf(const cv::Mat &bgr)
{
    cv::Mat ybr(bgr.size(), bgr.type());
    cv::mixChannels(converted(bgr, cv::COLOR_BGR2YCrCb), ybr, {0, 0, 2, 1, 1, 2});
    return ybr;
}

cv::Mat rgbCine(int frames)
{
    cv::Mat stacked;
    for (int frame = 0; frame < frames; ++frame)
        stacked.push_back(converted(quadrants(frame), cv::COLOR_BGR2RGB));
    return stacked;
}

} // namespace

class ParseTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    cv::Mat frameOf(DicomBuilder &dicom, int index = 0) const
    {
        return Parser().frame({dicom.save(m_scratch / "file")}, index);
    }
    Image imageOf(DicomBuilder &dicom) const
    {
        return Parser().describe({dicom.save(m_scratch / "file")}).image;
    }

    fs::path writeVideo(const char *name, const char *codec) const
    {
        cv::VideoWriter writer(m_scratch / name, cv::CAP_FFMPEG,
                               cv::VideoWriter::fourcc(codec[0], codec[1], codec[2], codec[3]), 25,
                               size);
        for (int frame = 0; frame < 30; ++frame)
            writer.write(quadrants(frame));
        return m_scratch / name;
    }

private slots:
    void initTestCase()
    {
        DcmRLEEncoderRegistration::registerCodecs();
        DJEncoderRegistration::registerCodecs();
        DJLSEncoderRegistration::registerCodecs();
    }

    void realFilesLookAsPydicomShowsThem()
    {
        NEEDS_REAL_DATA();
        const Json expected = readJson(realData("dicom/expected.json"));
        QCOMPARE_GE(expected.size(), 32U);
        Parser parser;
        for (const auto &entry : expected.items()) {
            const Location location{realData("dicom/ultrasound") / entry.key()};
            const Image image = parser.describe(location).image;
            QCOMPARE(image.frames, entry.value().at("frames").get<int>());
            for (const auto &[key, index] :
                 {std::pair("first", 0), std::pair("last", image.frames - 1)}) {
                cv::Mat frame = parser.frame(location, index);
                // pydicom leaves pixels that are not square as they are.
                const Image stored = asStored(image);
                QCOMPARE(cv::Size(stored.width, stored.height),
                         cv::Size(entry.value().at("width"), entry.value().at("height")));
                QCOMPARE(frame.size(), cv::Size(image.width, image.height));
                frame = converted(frame,
                                  frame.channels() == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_BGR2RGB);
                const std::array rows{cv::Range(0, frame.rows / 2),
                                      cv::Range(frame.rows / 2, frame.rows)};
                const std::array columns{cv::Range(0, frame.cols / 2),
                                         cv::Range(frame.cols / 2, frame.cols)};
                // pydicom could not decode the JPEG XL file, so only its size is known.
                for (int i = 0; i < 12 && entry.value().contains(key); ++i) {
                    const double mean =
                        cv::mean(frame(rows.at(i / 6), columns.at(i / 3 % 2)))[i % 3];
                    QVERIFY2(std::abs(mean - entry.value().at(key).at(i).get<double>()) <= 2,
                             entry.key().c_str());
                }
            }
        }
    }

    void namesAreReadInEveryCharacterSet_data()
    {
        // The examples of PS3.5 annexes H to K, and David Clunie's character set tests.
        QTest::addColumn<QString>("name");
        QTest::newRow("arabic") << "قباني^لنزار";
        QTest::newRow("cyrillic") << "Люкceмбypг";
        QTest::newRow("gb18030") << "Wang^XiaoDong=王^小东";
        QTest::newRow("greek") << "Διονυσιος";
        QTest::newRow("hebrew") << "שרון^דבורה";
        QTest::newRow("iso2022-japanese") << "Yamada^Tarou=山田^太郎=やまだ^たろう";
        QTest::newRow("iso2022-korean") << "Hong^Gildong=洪^吉洞=홍^길동";
        QTest::newRow("latin1") << "Äneas^Rüdiger";
        QTest::newRow("utf8-chinese") << "Wang^XiaoDong=王^小東";
    }

    void namesAreReadInEveryCharacterSet()
    {
        NEEDS_REAL_DATA();
        QFETCH(QString, name);
        const Location location{
            realData("dicom/other/charset-"s + QTest::currentDataTag() + ".dcm")};
        QCOMPARE(readableName(Parser().describe(location).image.identity.patientName),
                 readableName(name.toStdString()));
    }

    void realCalipersMeasureWhatTheScannerPrinted()
    {
        NEEDS_REAL_DATA();
        const Region region = Parser()
                                  .describe({realData("dicom/ultrasound/philips-cx50-palette.dcm")})
                                  .image.regions.at(0);
        COMPARE_NEAR(std::hypot(39 * region.millimetresPerPixelX.value(),
                                11 * region.millimetresPerPixelY.value()),
                     10.6, 0.05);
    }

    void losslessSyntaxesGiveEveryFrameExactly()
    {
        for (const E_TransferSyntax syntax :
             {EXS_LittleEndianImplicit, EXS_BigEndianExplicit, EXS_DeflatedLittleEndianExplicit,
              EXS_RLELossless, EXS_JPEGProcess14SV1, EXS_JPEGLSLossless}) {
            DicomBuilder dicom(size, "RGB", 5);
            dicom.pixels(rgbCine(5)).encodeAs(syntax);
            for (const int index : {3, 0, 4})
                QVERIFY2(difference(frameOf(dicom, index), quadrants(index)) == 0,
                         DcmXfer(syntax).getXferName());
        }
    }

    void framesAreFoundHoweverTheyAreFragmented()
    {
        const cv::Size large(160, 120);
        const std::initializer_list<std::pair<E_TransferSyntax, const char *>> codecs{
            {EXS_JPEGProcess1, ".jpg"}, {EXS_JPEG2000, ".jp2"}, {EXS_JPEGXL, ".jxl"}};
        for (const auto &[syntax, ending] : codecs) {
            std::vector<std::string> streams(4);
            for (int frame = 0; frame < 4; ++frame)
                streams[frame] = encoded(ending, speckle(large, frame));
            for (const bool offsetTable : {false, true}) {
                DicomBuilder dicom(large, "MONOCHROME2", 4);
                QCOMPARE_LT(difference(frameOf(dicom.streams(syntax, streams, 1, offsetTable), 2),
                                       speckle(large, 2)),
                            3);
            }
        }
    }

    void aJpegStreamIsBelievedOverItsHeader()
    {
        const std::vector<int> fullChroma{cv::IMWRITE_JPEG_SAMPLING_FACTOR,
                                          cv::IMWRITE_JPEG_SAMPLING_FACTOR_444};
        for (const char *declared : {"RGB", "YBR_FULL", "YBR_FULL_422"}) {
            for (const auto &options : {std::vector<int>(), fullChroma}) {
                DicomBuilder dicom(size, declared);
                dicom.streams(EXS_JPEGProcess1, {encoded(".jpg", quadrants(), options)});
                QCOMPARE_LT(difference(frameOf(dicom), quadrants()), 3);
            }
        }
    }

    void aJpegStreamsShapeIsBelievedToo()
    {
        const cv::Mat grey = speckle(size, 1);
        const std::string stream = encoded(".jpg", grey);
        QCOMPARE_LT(
            difference(
                frameOf(DicomBuilder(size, "YBR_FULL_422").streams(EXS_JPEGProcess1, {stream})),
                grey),
            2);
        QCOMPARE_LT(difference(frameOf(DicomBuilder(size, "MONOCHROME2")
                                           .set(DCM_BitsAllocated, "16")
                                           .set(DCM_BitsStored, "12")
                                           .streams(EXS_JPEGProcess1, {stream})),
                               grey),
                    2);
        QCOMPARE_LT(
            difference(frameOf(DicomBuilder(size, "MONOCHROME2")
                                   .streams(EXS_JPEGProcess1, {encoded(".jpg", quadrants())})),
                       quadrants()),
            3);
        QCOMPARE_LT(
            difference(
                frameOf(DicomBuilder({61, 45}, "MONOCHROME2").streams(EXS_JPEGProcess1, {stream})),
                grey({0, 0, 61, 45})),
            2);
        QCOMPARE(errorOf([&] {
                     frameOf(
                         DicomBuilder({80, 60}, "MONOCHROME2").streams(EXS_JPEGProcess1, {stream}));
                 }),
                 "damaged");
    }

    void everyFormOfYbrIsConvertedOnce()
    {
        const cv::Mat full = ybrOf(quadrants());
        cv::Mat partial;
        cv::transform(
            full, partial,
            cv::Matx34d(219 / 255.0, 0, 0, 16, 0, 224 / 255.0, 0, 15.56, 0, 0, 224 / 255.0, 15.56));
        const auto paired = [](const cv::Mat &ybr) {
            cv::Mat pairs(size.height, size.width / 2, CV_8UC4);
            cv::mixChannels(ybr.reshape(6), pairs, {0, 0, 3, 1, 1, 2, 2, 3});
            return pairs;
        };
        const std::initializer_list<std::pair<const char *, cv::Mat>> forms{
            {"YBR_FULL", full},
            {"YBR_FULL_422", paired(full)},
            {"YBR_FULL_422", full},
            {"YBR_PARTIAL_422", paired(partial)}};
        for (const auto &[model, samples] : forms)
            QCOMPARE_LT(difference(frameOf(DicomBuilder(size, model).pixels(samples)), quadrants()),
                        1.5);

        std::vector<cv::Mat> planes;
        cv::split(full, planes);
        cv::Mat planar;
        cv::vconcat(planes, planar);
        QCOMPARE_LT(difference(frameOf(DicomBuilder(size, "YBR_FULL")
                                           .set(DCM_PlanarConfiguration, "1")
                                           .pixels(planar)),
                               quadrants()),
                    1.5);
    }

    void greyIsInvertedAndWindowedAsDeclared()
    {
        const cv::Mat grey = speckle(size, 1);
        QCOMPARE(difference(frameOf(DicomBuilder(size, "MONOCHROME1").pixels(grey)), 255 - grey),
                 0.0);
        cv::Mat deep;
        grey.convertTo(deep, CV_16U, 4, 1000);
        DicomBuilder dicom(size, "MONOCHROME2");
        dicom.set(DCM_BitsAllocated, "16")
            .set(DCM_BitsStored, "12")
            .set(DCM_WindowCenter, "1510.5")
            .set(DCM_WindowWidth, "1021");
        QCOMPARE(difference(frameOf(dicom.pixels(deep)), grey), 0.0);
    }

    void palettesAreReadAtEitherDepth()
    {
        const std::initializer_list<std::pair<std::uint16_t, std::vector<std::uint16_t>>> forms{
            {16, {0x1000, 0x2000, 0x3000, 0xF000}},
            {16, {0x10, 0x20, 0x30, 0xF0}},
            {8, {0x2010, 0xF030}}};
        for (const auto &[bits, table] : forms) {
            DicomBuilder dicom({4, 1}, "PALETTE COLOR");
            dicom.pixels(cv::Mat_<uchar>({0, 11, 13, 200}));
            for (Uint16 colour = 1; colour <= 3; ++colour) {
                dicom.words({0x28, static_cast<Uint16>(0x1100 + colour)}, {4, 10, bits});
                dicom.words({0x28, static_cast<Uint16>(0x1200 + colour)}, table);
            }
            QCOMPARE(difference(converted(frameOf(dicom), cv::COLOR_BGR2GRAY),
                                cv::Mat_<uchar>({1, 4}, {0x10, 0x20, 0xF0, 0xF0})),
                     0.0);
        }
    }

    void segmentedPalettesExpand()
    {
        using Words = std::vector<std::uint16_t>;
        // Two values; a line to 50 in three steps; then the first segment again.
        QCOMPARE(expandSegments(Words{0, 2, 10, 20, 1, 3, 50, 2, 1, 0, 0}),
                 Words({10, 20, 30, 40, 50, 10, 20}));
        for (const Words &wrong : {Words{1, 3, 50}, Words{0, 9, 1}, Words{2, 1, 0, 0},
                                   Words{0, 1, 0, 1, 65535, 1, 1, 9, 1}})
            QCOMPARE(expandSegments(wrong), std::nullopt);
    }

    void videosGiveAnyFrameInAnyOrder()
    {
        DicomBuilder dicom(size, "YBR_PARTIAL_420", 30);
        const fs::path h264 = writeVideo("h264.mp4", "avc1");
        dicom.streams(EXS_MPEG4HighProfileLevel4_1, {readFile(h264)});
        for (const fs::path &file : {writeVideo("a.avi", "MJPG"), writeVideo("a.mp4", "mp4v"), h264,
                                     dicom.save(m_scratch / "mpeg")}) {
            Parser parser;
            QCOMPARE(parser.describe({file}).image.frames, 30);
            for (const int index : {21, 2, 2, 29})
                QVERIFY2(difference(parser.frame({file}, index), quadrants(index)) < 6,
                         file.c_str());
        }
        QCOMPARE(Parser().describe({h264}).image.frameMilliseconds, 40.0);
        fs::resize_file(m_scratch / "a.avi", fs::file_size(m_scratch / "a.avi") * 2 / 3);
        QCOMPARE(errorOf([&] { Parser().describe({m_scratch / "a.avi"}); }), "truncated");
    }

    void picturesAreReadByContentAndTurnedUpright()
    {
        for (const char *ending : {".png", ".bmp", ".tiff", ".jpg"})
            QCOMPARE_LT(
                difference(Parser().frame(
                               {m_scratch.write("picture.dcm", encoded(ending, quadrants()))}, 0),
                           quadrants()),
                3);

        // Exif orientation 6: to be turned a quarter clockwise.
        const std::string exif =
            "\xFF\xE1\0\x22"
            "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
        cv::Mat upright;
        cv::rotate(quadrants(), upright, cv::ROTATE_90_CLOCKWISE);
        QCOMPARE_LT(
            difference(
                Parser().frame(
                    {m_scratch.write("photo", encoded(".jpg", quadrants()).insert(2, exif))}, 0),
                upright),
            3);

        cv::imwritemulti(m_scratch / "pages.tiff",
                         std::vector{quadrants(0), quadrants(1), quadrants(2)});
        QCOMPARE(difference(Parser().frame({m_scratch / "pages.tiff"}, 2), quadrants(2)), 0.0);
    }

    void regionsKeepTheirOwnModeAndSpacing()
    {
        DicomBuilder dicom(size, "RGB");
        dicom.pixels(rgbCine(1))
            .region(3, 3, {0, 30, 64, 18})
            .region(1, 1, {4, 2, 50, 25}, -0.03)
            .region(1, 2, {8, 8, 9, 9});
        const std::vector<Region> regions = imageOf(dicom).regions;
        QCOMPARE(regions.at(0).mode, Mode::Spectral);
        QCOMPARE(regions.at(0).millimetresPerPixelX, std::nullopt); // That axis is time.
        QCOMPARE(regions.at(1).mode, Mode::BMode);
        QCOMPARE(regions.at(1).width, 50);
        QCOMPARE(regions.at(1).millimetresPerPixelY.value(), 0.3);
        QCOMPARE(regions.at(2).mode, Mode::ColourDoppler);

        // As after a resize: no region's spacing holds any longer.
        const Region stale = imageOf(dicom.region(1, 1, {0, 0, 128, 96})).regions.at(1);
        QVERIFY(!stale.trusted && !stale.millimetresPerPixelX);
    }

    void ageAndTimingComeFromWhatIsThere()
    {
        DicomBuilder dicom(size, "RGB", 3);
        dicom.pixels(rgbCine(3));
        QCOMPARE(imageOf(dicom).identity.ageDays, std::nullopt);
        QCOMPARE(imageOf(dicom.set(DCM_PatientAge, "006W")).identity.ageDays, 42);
        QCOMPARE(imageOf(dicom.set(DCM_StudyDate, "20240301").set(DCM_PatientBirthDate, "20240115"))
                     .identity.ageDays,
                 46);
        QCOMPARE(imageOf(dicom.set(DCM_PatientBirthDate, "19000101")).identity.ageDays, 42);
        dicom.set(DCM_StudyDate, "").set(DCM_ContentDate, "20240301").set(DCM_PatientAge, "");
        QCOMPARE(imageOf(dicom.set(DCM_PatientBirthDate, "20240301")).identity.ageDays, 0);
        QCOMPARE(imageOf(dicom.set(DCM_CineRate, "50")).frameMilliseconds, 20.0);
        QCOMPARE(imageOf(dicom.set(DCM_FrameTimeVector, "0\\30\\40")).frameMilliseconds, 35.0);
    }

    void aFileWithNoPreambleMayStartWithAPrivateGroup()
    {
        const std::string whole = readFile(DicomBuilder(size, "RGB")
                                               .pixels(rgbCine(1))
                                               .encodeAs(EXS_LittleEndianImplicit)
                                               .save(m_scratch / "whole"));
        const std::string bare =
            "\3\0\x10\0\4\0\0\0ACME"s + whole.substr(whole.find("\x08\0\x16\0"s));
        QCOMPARE(difference(Parser().frame({m_scratch.write("bare", bare)}, 0), quadrants()), 0.0);
    }

    void aWrongSequenceDelimiterAndPaddingCostNothing()
    {
        // A sequence delimiter where the item's should be.
        std::string sequence = nestedSequences(1);
        sequence.replace(sequence.find("\x0D\xE0"), 1, "\xDD");
        const fs::path sound =
            DicomBuilder(size, "RGB", 2).pixels(rgbCine(2)).save(m_scratch / "sound");
        QCOMPARE(difference(Parser().frame({m_scratch.write("wrong", withElements(sound, sequence)
                                                                         + std::string(512, 0))},
                                           1),
                            quadrants(1)),
                 0.0);
    }
};

QTEST_GUILESS_MAIN(ParseTest)
#include "ParseTest.moc"
