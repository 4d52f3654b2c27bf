// DICOM files and pictures that are not stored as they say, or say too little.
#include "tests/support/DicomBuilder.h"
#include "tests/support/Reading.h"
#include "tests/support/Tools.h"
#include "tests/support/Zip.h"

#include <dcmtk/dcmdata/dcrleerg.h>
#include <dcmtk/dcmdata/dcuid.h>
#include <dcmtk/dcmimage/diregist.h>
#include <dcmtk/dcmjpeg/djencode.h>
#include <dcmtk/dcmjpls/djencode.h>

using namespace sonograde;
using namespace sonograde::test;

using namespace std::string_literals;

namespace {

const cv::Size size(96, 64);
const std::string delimiter = "\xFE\xFF\xDD\xE0\0\0\0\0"s;

/// Speckle with a black surround.
cv::Mat scan(int seed = 1)
{
    cv::Mat picture = cv::Mat::zeros(size, CV_8U);
    speckle({64, 48}, seed).copyTo(picture({16, 8, 64, 48}));
    return picture;
}

std::vector<cv::Mat> cine(int patient = 0)
{
    return {scan(3 * patient), scan(3 * patient + 1), scan(3 * patient + 2)};
}

cv::Mat merged(const std::vector<cv::Mat> &channels)
{
    cv::Mat result;
    cv::merge(channels, result);
    return result;
}

cv::Mat scaled(const cv::Mat &picture, int depth, double factor)
{
    cv::Mat result;
    picture.convertTo(result, depth, factor);
    return result;
}

} // namespace

Q_DECLARE_METATYPE(E_TransferSyntax)

class UnusualFilesTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    Decoder m_decoder;
    int m_files = 0;

    fs::path save(const std::string &bytes)
    {
        return m_scratch.write(std::to_string(++m_files), bytes);
    }
    fs::path save(DicomBuilder &dicom) { return dicom.save(m_scratch / std::to_string(++m_files)); }
    Reading read(const std::string &bytes) { return {m_decoder, save(bytes)}; }
    Reading read(DicomBuilder &dicom) { return {m_decoder, save(dicom)}; }

    /// Three frames, whose header counts `declared`, or has no count.
    std::string cineBytes(E_TransferSyntax syntax, const char *declared, int patient = 0)
    {
        DicomBuilder dicom(size, "MONOCHROME2", 3);
        cv::Mat stacked;
        std::vector<std::string> streams;
        for (const cv::Mat &frame : cine(patient)) {
            stacked.push_back(frame);
            streams.push_back(encoded(syntax == EXS_JPEGXL     ? ".jxl"
                                      : syntax == EXS_JPEG2000 ? ".jp2"
                                                               : ".jpg",
                                      frame));
        }
        if (syntax == EXS_JPEG2000 || syntax == EXS_JPEGXL || syntax == EXS_JPEGProcess1)
            dicom.streams(syntax, streams, 1);
        else
            dicom.pixels(stacked).encodeAs(syntax);
        if (declared)
            dicom.set(DCM_NumberOfFrames, declared);
        else
            dicom.data().findAndDeleteElement(DCM_NumberOfFrames);
        return readFile(save(dicom.set(DCM_FrameTime, "40").set(DCM_PatientID, "P1")));
    }

private slots:
    void initTestCase()
    {
        // Frames in fragments of a kilobyte, with no offset table.
        DcmRLEEncoderRegistration::registerCodecs(OFFalse, 1, OFFalse);
        DJEncoderRegistration::registerCodecs();
        DJLSEncoderRegistration::registerCodecs();
    }

    void aCineIsCountedByItsPixels_data()
    {
        QTest::addColumn<E_TransferSyntax>("syntax");
        for (const E_TransferSyntax syntax :
             {EXS_LittleEndianExplicit, EXS_RLELossless, EXS_JPEGProcess1, EXS_JPEGProcess14SV1,
              EXS_JPEGLSLossless, EXS_JPEG2000, EXS_JPEGXL})
            QTest::newRow(DcmXfer(syntax).getXferID()) << syntax;
    }

    void aCineIsCountedByItsPixels()
    {
        QFETCH(E_TransferSyntax, syntax);
        for (const char *declared : {"3", "2", "1", "", static_cast<const char *>(nullptr)}) {
            const Reading file = read(cineBytes(syntax, declared));
            QCOMPARE_LT(file.differenceFrom(cine()), 2);
            QCOMPARE(file.image.frameMilliseconds.value_or(0), 40.0);
        }
        const Reading lacking = read(cineBytes(syntax, "4"));
        QCOMPARE(lacking.code, "frames-missing");
        QCOMPARE(lacking.image.identity.patientId, "P1");
        QVERIFY(leavesNoTrace(save(cineBytes(syntax, "3", 1)), save(cineBytes(syntax, "3"))));
    }

    void onlyWholePixelsMayLackTheirDelimiter_data() { aCineIsCountedByItsPixels_data(); }

    void onlyWholePixelsMayLackTheirDelimiter()
    {
        QFETCH(E_TransferSyntax, syntax);
        const auto unclosed = [&](const char *declared) {
            const std::string bytes = cineBytes(syntax, declared);
            return bytes.substr(0, bytes.rfind(delimiter));
        };
        const std::string open = unclosed("3");
        QCOMPARE_LT(read(open).differenceFrom(cine()), 2);
        QCOMPARE_LT(read(open + std::string(8, '\0')).differenceFrom(cine()), 2);
        if (syntax == EXS_LittleEndianExplicit)
            return;
        QCOMPARE(read(unclosed(nullptr)).code, "truncated");
        QCOMPARE(read(open.substr(0, open.size() - 200) + std::string(208, '\0')).code,
                 "truncated");
        const std::string lastFragmentLost = open.substr(0, open.rfind("\xFE\xFF\0\xE0"s));
        QCOMPARE_NE(read(lastFragmentLost).code, "");
        QCOMPARE_NE(read(lastFragmentLost + delimiter).code, "");
    }

    void aDataSetInTheWrongFormIsRead()
    {
        const auto parts = [&](E_TransferSyntax syntax) {
            const std::string bytes = readFile(save(DicomBuilder(size, "MONOCHROME2")
                                                        .region(1, 1, {0, 0, 96, 64})
                                                        .pixels(scan())
                                                        .encodeAs(syntax)));
            // The file meta group's length is at byte 140.
            const std::size_t start = 144 + static_cast<unsigned char>(bytes[140]);
            return std::pair(bytes.substr(0, start), bytes.substr(start));
        };
        const auto [saysImplicit, isImplicit] = parts(EXS_LittleEndianImplicit);
        const auto [saysExplicit, isExplicit] = parts(EXS_LittleEndianExplicit);
        const auto [saysRle, isRle] = parts(EXS_RLELossless);
        const std::string pixelTag = "\xE0\x7F\x10\0"s;
        const std::string implicitRle = isImplicit.substr(0, isImplicit.find(pixelTag) + 4)
                                        + isRle.substr(isRle.find(pixelTag) + 8);
        for (const std::string &bytes :
             {saysImplicit + isExplicit, saysExplicit + isImplicit, saysRle + implicitRle,
              saysRle + isExplicit, saysExplicit + parts(EXS_BigEndianExplicit).second}) {
            const Reading file = read(bytes);
            QCOMPARE(file.differenceFrom({scan()}), 0.0);
            QCOMPARE(file.image.regions.size(), 1U);
        }
    }

    void aSequenceThatIsNotClosedIsNotCalledCutShort()
    {
        std::string sequence = nestedSequences(1);
        sequence.erase(sequence.find("\xFE\xFF\x0D\xE0"), 8);
        QCOMPARE(
            read(withElements(save(DicomBuilder(size, "MONOCHROME2").pixels(scan())), sequence))
                .code,
            "damaged");
    }

    void aCutFileStillSaysWhoseItIsButNeverHalfOfIt()
    {
        const std::string whole = readFile(
            save(DicomBuilder(size, "MONOCHROME2").set(DCM_PatientID, "ABCDEF").pixels(scan())));
        const std::size_t idEnds = whole.find("ABCDEF") + 6;
        const std::size_t uidEnds = whole.rfind("2.25.1") + 6;
        for (std::size_t length = idEnds - 14; length < whole.size();
             length += length < uidEnds + 16 ? 1 : 97) {
            const Reading file = read(whole.substr(0, length));
            QCOMPARE(file.code, "truncated");
            QCOMPARE(file.image.identity.patientId, length >= idEnds ? "ABCDEF" : "");
            QCOMPARE(file.image.identity.studyUid, length >= uidEnds ? "2.25.1" : "");
            QCOMPARE(file.image.instanceUid, "2.25.2");
            QCOMPARE(file.image.modality, "US");
        }
    }

    void aCaptureIsAPictureButOtherModalitiesAreNot()
    {
        DicomBuilder dicom(size, "MONOCHROME2");
        dicom.set(DCM_SOPClassUID, UID_SecondaryCaptureImageStorage).pixels(scan());
        for (const char *modality : {"OT", "SC", "XC", "us"})
            QCOMPARE(read(dicom.set(DCM_Modality, modality)).code, "");
        for (const char *modality : {"CT", "MR", "CR"})
            QCOMPARE(read(dicom.set(DCM_Modality, modality)).code, "other-modality");
    }

    void greyPixelsOverruleAWrongColourLabel()
    {
        const cv::Mat middle(size, CV_8U, cv::Scalar(128));
        for (const char *label : {"RGB", "YBR_FULL", "YBR_FULL_422"}) {
            for (const char *planar : {"0", "1"}) {
                for (const std::vector<cv::Mat> &channels :
                     {std::vector(3, scan()), std::vector{scan(), middle, middle}}) {
                    cv::Mat planes;
                    cv::vconcat(channels, planes);
                    for (const cv::Mat &samples : {merged(channels), planes})
                        QCOMPARE(read(DicomBuilder(size, label)
                                          .set(DCM_PlanarConfiguration, planar)
                                          .pixels(samples))
                                     .differenceFrom({scan()}),
                                 0.0);
                }
            }
        }
        std::string bare =
            encoded(".jpg", merged(std::vector(3, scan())),
                    {cv::IMWRITE_JPEG_SAMPLING_FACTOR, cv::IMWRITE_JPEG_SAMPLING_FACTOR_444});
        bare.erase(2, 18); // The JFIF segment.
        QCOMPARE_LT(read(DicomBuilder(size, "RGB").streams(EXS_JPEGProcess1, {bare}))
                        .differenceFrom({scan()}),
                    2);
    }

    void deepSamplesAreScaledByTheBitsInUse()
    {
        for (const double factor : {1.0, 4.0, 1023 / 255.0, 16.0, 4095 / 255.0, 256.0, 257.0}) {
            const cv::Mat deep = scaled(scan(), CV_16U, factor);
            DicomBuilder dicom(size, "MONOCHROME2");
            dicom.set(DCM_BitsAllocated, "16").set(DCM_BitsStored, "16").pixels(deep);
            for (const Reading &file :
                 {read(encoded(".png", deep)), read(encoded(".tiff", deep)),
                  read(encoded(".png", merged(std::vector(3, deep)))), read(dicom),
                  read(dicom.set(DCM_WindowCenter, "32768").set(DCM_WindowWidth, "65536"))})
                QCOMPARE_LT(file.differenceFrom({scan()}), 0.3);
        }
        for (const double factor : {1 / 255.0, 1.0, 16.0})
            QCOMPARE(
                read(encoded(".tiff", scaled(scan(), CV_32F, factor))).differenceFrom({scan()}),
                0.0);
        const cv::Mat dark = scan() / 8;
        QCOMPARE(read(encoded(".png", scaled(dark, CV_16U, 257))).differenceFrom({dark}), 0.0);
    }

    void whatIsTransparentIsBlack()
    {
        const cv::Mat opaque = scan() > 0;
        const cv::Mat hidden = scan() | ~opaque;
        const cv::Mat picture = merged({hidden, hidden, hidden, opaque});
        const fs::path png = m_scratch.write("a.png", encoded(".png", picture));
        const std::initializer_list<std::pair<const char *, const char *>> forms{
            {"ya8", ".png"},
            {"ya16be", ".png"},
            {"rgba64be", ".png"},
            {"rgba", ".tiff"},
            {"ya8", ".tiff"}};
        for (const auto &[layout, ending] : forms) {
            const fs::path file = m_scratch / (std::string(layout) + ending);
            QCOMPARE(runTool("ffmpeg", {"-i", png, "-pix_fmt", layout, file}).status, 0);
            QVERIFY2(Reading(m_decoder, file).differenceFrom({scan()}) < 1, file.c_str());
        }
        for (const char *ending : {".png", ".webp"})
            QCOMPARE(read(encoded(ending, picture)).differenceFrom({scan()}), 0.0);
        const cv::Mat unused = cv::Mat::zeros(size, CV_8U);
        QCOMPARE(read(encoded(".png", merged({scan(), scan(), scan(), unused})))
                     .differenceFrom({scan()}),
                 0.0);
    }

    void noPictureKeepsPixelsOfTheOneBefore()
    {
        for (const char *ending : {".png", ".jpg", ".bmp", ".tiff", ".webp"})
            QVERIFY2(leavesNoTrace(save(encoded(ending, scan(1))), save(encoded(ending, scan(2)))),
                     ending);
    }

    void aBackslashInsideALetterIsNoFolder()
    {
        const auto slashes = [&](const std::string &name) {
            const fs::path file =
                writeZip(m_scratch / (std::to_string(++m_files) + ".zip"), {{name, "x"}});
            return std::ranges::count(
                m_decoder.describe({file}).contents.at(0).name.substr(file.string().size() + 1),
                '/');
        };
        QCOMPARE(slashes("A/\x95\\\x8E\xA6.png"), 1); // Shift JIS
        QCOMPARE(slashes("A/\xB1\x95\\.png"), 1);     // After a half-width kana
        QCOMPARE(slashes("\xB3\\\xA5\\1.png"), 0);    // Big5
        QCOMPARE(slashes("\xB8\xCE\\\x81\\.png"), 1); // GBK, under a folder
        QCOMPARE(slashes("Jos\x82\\1.png"), 1);       // Code page 850
        QCOMPARE(slashes("肝\\1.png"), 1);
    }
};

QTEST_GUILESS_MAIN(UnusualFilesTest)
#include "UnusualFilesTest.moc"
