// Finding files, grouping them, and surviving bad ones, through the helper process.
#include "core/imaging/Import.h"
#include "core/imaging/Writing.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"
#include "tests/support/Zip.h"

#include <QElapsedTimer>
#include <dcmtk/dcmdata/dcuid.h>
#include <rapidcheck.h>

#include <sys/stat.h>

#include <csignal>
#include <fstream>

using namespace sonograde;
using namespace sonograde::test;

using namespace std::string_literals;

namespace {

const cv::Size size(64, 48);

fs::path writeStill(const fs::path &file, int seed, const char *study = "2.25.1",
                    const char *patient = "A")
{
    return DicomBuilder(size, "MONOCHROME2")
        .set(DCM_StudyInstanceUID, study)
        .set(DCM_PatientID, patient)
        .pixels(speckle(size, seed))
        .save(file);
}

/// The helper is this process's only child.
pid_t helperProcess()
{
    pid_t child = 0;
    std::ifstream("/proc/thread-self/children") >> child;
    return child;
}

long peakMegabytes(pid_t process)
{
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    status >> word;
    return std::stol(word) / 1024;
}

} // namespace

class ImagingTest : public QObject
{
    Q_OBJECT

    Decoder m_decoder;
    Scratch m_bad;

    Import import(const std::vector<fs::path> &paths, Pictures pictures = Pictures::ByFolder)
    {
        return groupIntoStudies(describeFiles(paths, m_decoder, {}), pictures);
    }

    static std::map<std::string, int> tally(const Import &import)
    {
        std::map<std::string, int> counts;
        for (const Skipped &file : import.skipped)
            ++counts[std::string(file.reason.id())];
        return counts;
    }

    static void addBadFile(const fs::path &file, const char *code)
    {
        QTest::addRow("%s", file.filename().c_str()) << QString::fromStdString(file) << code;
    }

    void addTruncatedFiles()
    {
        const std::string still = readFile(writeStill(m_bad / "sound", 1));
        for (const std::size_t length :
             {std::size_t{140}, still.find("\xE0\x7F\x10\0"s), still.size() - 100})
            addBadFile(m_bad.write("cut at " + std::to_string(length), still.substr(0, length)),
                       "truncated");
        for (const char *ending : {".png", ".jpg", ".bmp", ".tiff"}) {
            const std::string whole = encoded(ending, speckle({320, 240}, 1));
            addBadFile(m_bad.write("half"s + ending, whole.substr(0, whole.size() / 2)),
                       "truncated");
        }
        const std::string jpeg = encoded(".jpg", speckle(size, 1));
        addBadFile(DicomBuilder(size, "MONOCHROME2", 3)
                       .pixels(speckle(size, 1))
                       .save(m_bad / "lacks frames"),
                   "frames-missing");
        addBadFile(DicomBuilder(size, "MONOCHROME2", 3)
                       .streams(EXS_JPEGProcess1, {jpeg, jpeg})
                       .save(m_bad / "lacks streams"),
                   "frames-missing");
        const std::string closedEarly = jpeg.substr(0, jpeg.size() * 3 / 4) + "\xFF\xD9";
        addBadFile(m_bad.write("closed early.jpg", closedEarly), "truncated");
        addBadFile(DicomBuilder(size, "MONOCHROME2")
                       .streams(EXS_JPEGProcess1, {closedEarly})
                       .save(m_bad / "closed early.dcm"),
                   "truncated");
        cv::imwritemulti(m_bad / "pages.tiff", std::vector(4, speckle(size, 1)));
        fs::resize_file(m_bad / "pages.tiff", fs::file_size(m_bad / "pages.tiff") * 2 / 3);
        addBadFile(m_bad / "pages.tiff", "truncated");
        addBadFile(
            m_bad.write("cut.zip",
                        readFile(writeZip(m_bad / "whole.zip", {{"a", still}})).substr(0, 900)),
            "truncated");
    }

    void addOversizedFiles()
    {
        const fs::path sound = m_bad / "sound";
        addBadFile(m_bad.write("33 deep", withElements(sound, nestedSequences(33))),
                   "nested-too-deeply");
        addBadFile(m_bad.write("100000 deep", withElements(sound, nestedSequences(100'000))),
                   "nested-too-deeply");
        addBadFile(DicomBuilder({65535, 65535}, "RGB").pixels(quadrants()).save(m_bad / "vast"),
                   "too-many-pixels");
        addBadFile(
            DicomBuilder(size, "RGB", 2'000'000'000).pixels(quadrants()).save(m_bad / "endless"),
            "too-many-frames");
        addBadFile(m_bad.write("vast.png", encoded(".png", cv::Mat::zeros(9000, 9000, CV_8U))),
                   "too-many-pixels");
        fs::resize_file(m_bad.write("10 GB.png", encoded(".png", quadrants())), 10ULL << 30);
        addBadFile(m_bad / "10 GB.png", "too-much-memory");
        fs::resize_file(m_bad.write("10 GB.dcm", readFile(sound).substr(0, 400)), 10ULL << 30);
        addBadFile(m_bad / "10 GB.dcm", "damaged");
        std::string sequence = nestedSequences(1);
        for (int item = 0; item < 400'000; ++item)
            sequence.insert(sequence.size() - 8, "\xFE\xFF\0\xE0\0\0\0\0"s);
        addBadFile(m_bad.write("many items", withElements(sound, sequence)), "too-many-elements");
        addBadFile(writeZip(m_bad / "bomb.zip", {{"a", std::string(300 << 20, '\0')}}),
                   "archive-too-large");
    }

private slots:
    void aBadFileIsNamedQuicklyAndCostsOnlyItself_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("code");
        addTruncatedFiles();
        addOversizedFiles();
        addBadFile(m_bad / "absent", "not-found");
        addBadFile(m_bad.write("empty.dcm", ""), "empty");
        addBadFile(m_bad.write("note.txt", "BMI 31, see the images"), "unknown-format");
        QCOMPARE(mkfifo((m_bad / "pipe").c_str(), 0600), 0);
        addBadFile(m_bad / "pipe", "unknown-format");
        addBadFile(DicomBuilder(size, "MONOCHROME2")
                       .streams(EXS_JPEGProcess1, {"no JPEG"})
                       .save(m_bad / "garbled"),
                   "damaged");
        addBadFile(DicomBuilder(size, "CMYK").pixels(quadrants()).save(m_bad / "cmyk"),
                   "unsupported-encoding");
        addBadFile(writeZip(m_bad / "locked.zip", {{"a", "text"}}, "password"), "encrypted");
        addBadFile(writeZip(m_bad / "nested.zip", {{"a.zip", readFile(m_bad / "whole.zip")}}),
                   "archive-in-archive");
    }

    void aBadFileIsNamedQuicklyAndCostsOnlyItself()
    {
        QFETCH(QString, file);
        QFETCH(QString, code);
        m_decoder.describe({m_bad / "sound"});
        QElapsedTimer timer;
        timer.start();
        const Import result = import({file.toStdString(), m_bad / "sound"});
        QCOMPARE_LT(timer.elapsed(), 1000);
        QCOMPARE(result.studies.size(), 1U);
        QCOMPARE(result.skipped.size(), 1U);
        QCOMPARE(std::string(result.skipped[0].reason.id()), code.toStdString());
        QVERIFY(result.skipped[0].unreadable());
        QVERIFY(result.skipped[0].reason.text().starts_with(file.toStdString()));
    }

    void nestingUpToTheLimitIsRead()
    {
        QCOMPARE(
            import({m_bad.write("32 deep", withElements(m_bad / "sound", nestedSequences(32)))})
                .studies.size(),
            1U);
    }

    void aCrashOfTheHelperCostsOneFile()
    {
        m_decoder.describe({m_bad / "sound"});
        QCOMPARE_GT(helperProcess(), 0);
        kill(helperProcess(), SIGSEGV);
        const Import result = import({writeStill(m_bad / "unlucky", 2), m_bad / "sound"});
        QCOMPARE(result.skipped.at(0).reason.code, Code::DecoderCrashed);
        QCOMPARE(result.studies.size(), 1U);
    }

    void aFileThatWasReplacedNeverGivesItsPixelsUnderTheOldName()
    {
        const Scratch scratch;
        for (const std::string name : {"IM1", "export.zip"}) {
            const auto put = [&](int seed, const char *patient) {
                const fs::path still = writeStill(scratch / "IM1", seed, "2.25.1", patient);
                if (name != "IM1")
                    writeZip(scratch / name, {{"IM1", readFile(still)}});
                return import({scratch / name}).studies.at(0).images.at(0);
            };
            Decoder viewer; // As in the window, it only ever asks for frames.
            const Image first = put(1, "A");
            QCOMPARE(difference(viewer.frame(first, 0), speckle(size, 1)), 0.0);
            const Image second = put(2, "Another");
            QCOMPARE(errorOf([&] { viewer.frame(first, 0); }), "file-changed");
            QCOMPARE(difference(viewer.frame(second, 0), speckle(size, 2)), 0.0);
        }
    }

    void aLongCineTakesTheMemoryOfAFewFrames()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer holds on to freed memory.");
#endif
        const Scratch scratch;
        const cv::Size frame(400, 300);
        DicomBuilder(frame, "MONOCHROME2", 2000)
            .pixels(cv::repeat(speckle(frame, 1), 2000, 1))
            .save(scratch / "plain");
        DicomBuilder(frame, "MONOCHROME2", 2000)
            .streams(EXS_JPEGProcess1, {2000, encoded(".jpg", speckle(frame, 1))})
            .save(scratch / "jpeg");
        m_decoder.describe({m_bad / "sound"});
        const long before = peakMegabytes(helperProcess());
        for (const char *name : {"plain", "jpeg"}) {
            const Image image = m_decoder.describe({scratch / name}).image;
            for (int index = 1999; index >= 0; index -= 3)
                QCOMPARE_LT(difference(m_decoder.frame(image, index), m_decoder.frame(image, 1999)),
                            1e-9);
        }
        QCOMPARE_LT(peakMegabytes(helperProcess()) - before, 12); // The files hold 240 and 90 MB.
    }

    void studiesAreToldApartByUidAndByPatient()
    {
        const Scratch scratch;
        writeStill(scratch / "x/IM1", 1);
        writeStill(scratch / "y/deep/no name\xFF", 2);
        writeStill(scratch / "x/IM3", 3, "2.25.7");
        writeStill(scratch / "x/IM4", 4, "2.25.1", "B");
        fs::create_directory_symlink(scratch.path(), scratch / "x/loop");
        const Import result = import({scratch.path()});
        QCOMPARE(result.studies.size(), 3U);
        QCOMPARE(result.studies[0].images.size(), 2U);
        QCOMPARE(result.studies[2].id, "2.25.1#2");
        QVERIFY(!result.studies[0].takenFromFolder && result.skipped.empty());
        fs::remove_all(scratch / "y"); // Qt cannot spell that name.
    }

    void picturesShareAFolderUnlessAskedOtherwise()
    {
        const Scratch scratch;
        for (int i = 0; i < 3; ++i)
            scratch.write((i < 2 ? "a/" : "b/") + std::to_string(i) + ".png",
                          encoded(".png", speckle(size, i)));
        const Import together = import({scratch.path()});
        QCOMPARE(together.studies.size(), 2U);
        QVERIFY(together.studies[0].takenFromFolder && !together.studies[1].takenFromFolder);
        QCOMPARE(import({scratch.path()}, Pictures::Each).studies.size(), 3U);
    }

    void theSameImageTwiceCountsOnceButASharedUidLosesNothing()
    {
        const Scratch scratch;
        writeStill(scratch / "a", 1);
        DicomBuilder(size, "MONOCHROME2")
            .set(DCM_PatientID, "A")
            .pixels(speckle(size, 1))
            .encodeAs(EXS_BigEndianExplicit)
            .save(scratch / "b");
        writeStill(scratch / "c", 2);
        const Import result = import({scratch.path(), scratch / "c"});
        QCOMPARE(result.studies.at(0).images.size(), 2U);
        QCOMPARE(tally(result).at("duplicate"), 2);
    }

    void whatElseAnExportHoldsIsListedButIsNoError()
    {
        const Scratch scratch;
        scratch.write("README.TXT", "Insert the disc");
        scratch.write("._IM1", "resource fork");
        writeZip(scratch / "list.xlsx", {{"sheet.xml", "<x/>"}});
        DicomBuilder(size, "MONOCHROME2")
            .set(DCM_SOPClassUID, UID_CTImageStorage)
            .set(DCM_Modality, "CT")
            .pixels(speckle(size, 1))
            .save(scratch / "ct");
        DicomBuilder(size, "RGB")
            .set(DCM_SOPClassUID, UID_ComprehensiveSRStorage)
            .set(DCM_Modality, "SR")
            .save(scratch / "sr");
        const Import result = import({scratch.path()});
        QCOMPARE(tally(result), (std::map<std::string, int>{
                                    {"other-file", 3}, {"other-modality", 1}, {"report", 1}}));
        QVERIFY(std::ranges::none_of(result.skipped, &Skipped::unreadable));
    }

    void realExportsHoldNoErrors()
    {
        NEEDS_REAL_DATA();
        const Import others = import({realData("dicom/other")});
        for (const Skipped &file : others.skipped)
            QVERIFY2(!file.unreadable(), file.reason.text().c_str());
        QCOMPARE(others.skipped.size(), 6U); // Twelve secondary captures count as pictures.
        QCOMPARE(tally(import({realData("dicom/dicomdir/DICOMDIR")})),
                 (std::map<std::string, int>{{"other-modality", 31}}));
    }

    void anArchiveIsReadInPlaceAndWritesNothing()
    {
        const Scratch scratch;
        const std::string still = readFile(writeStill(m_bad / "member", 5));
        fs::create_directories(scratch / "inner");
        const fs::path file = writeZip(scratch / "inner/study.zip",
                                       {{"../../escape", still},
                                        {scratch / "absolute", readFile(m_bad / "sound")},
                                        {"DICOM/cut", still.substr(0, 999)}});
        const Import result = import({file});
        QCOMPARE(result.studies.at(0).images.size(), 2U);
        QCOMPARE(difference(m_decoder.frame(result.studies[0].images[0], 0), speckle(size, 5)),
                 0.0);
        QCOMPARE(result.skipped.at(0).file, file.string() + "/DICOM/cut");
        QCOMPARE(std::distance(fs::recursive_directory_iterator(scratch.path()), {}), 2);
    }

    void whatIsWrittenAsDicomIsReadBack()
    {
        const Scratch scratch;
        QVERIFY(rc::check([&] {
            const cv::Size frame(*rc::gen::inRange(1, 90), *rc::gen::inRange(1, 90));
            std::vector<cv::Mat> frames(*rc::gen::inRange(1, 5));
            for (cv::Mat &each : frames)
                each = speckle(frame, *rc::gen::inRange(0, 1000));
            Image image;
            image.identity = {"Müller^小东", "007",        *rc::gen::inRange(0, 999),
                              "2.25.9",      "2024-02-29", "<b>"};
            image.regions = {{Mode::BMode, 0, 0, frame.width, frame.height, true, 0.25, 0.25}};
            image.view = static_cast<View>(*rc::gen::inRange(0, 11));
            image.simulated = *rc::gen::arbitrary<bool>();
            writeUltrasoundDicom(scratch / "file", image, frames);

            const Image read = m_decoder.describe({scratch / "file"}).image;
            RC_ASSERT(toJson(read.identity).dump() == toJson(image.identity).dump());
            RC_ASSERT(toJson(read.regions).dump() == toJson(image.regions).dump());
            RC_ASSERT(read.view == image.view && read.simulated == image.simulated);
            RC_ASSERT(difference(m_decoder.frame(read, read.frames - 1), frames.back()) == 0);
        }));
    }
};

QTEST_GUILESS_MAIN(ImagingTest)
#include "ImagingTest.moc"
