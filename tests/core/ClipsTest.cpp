// Clips and HEIF pictures, written by the ffmpeg program from frames that are known.
#include "tests/support/Commands.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Reading.h"
#include "tests/support/Tools.h"

#include <QtEndian>
#include <opencv2/videoio.hpp>

#include <format>

using namespace sonograde;
using namespace sonograde::test;

using namespace std::string_literals;

namespace {

const cv::Size size(192, 144);
constexpr int frameCount = 6;
/// In grey levels. Two different frames are about 15 apart.
constexpr double codecLoss = 3;

std::vector<cv::Mat> framesOf(int patient, cv::Size frameSize = size)
{
    std::vector<cv::Mat> frames(frameCount);
    for (int i = 0; i < frameCount; ++i)
        frames[i] = speckle(frameSize, 10 * patient + i, 60 + 50 * patient);
    return frames;
}

std::string number(std::size_t value, int bytes)
{
    std::string text;
    while (bytes-- > 0)
        text += static_cast<char>(value >> 8 * bytes);
    return text;
}

std::string box(const std::string &type, const std::string &body)
{
    return number(body.size() + 8, 4) + type + body;
}

std::string bodyOf(const std::string &file, const std::string &type)
{
    const std::size_t at = file.find(type);
    return file.substr(at + 4, qFromBigEndian<quint32>(&file[at - 4]) - 8);
}

/// As ISO/IEC 23008-12 lays it out. Item 1 is a grid of `shown` size, 2 is a thumbnail, and 3 to 6
/// are the tiles. `stills` are MP4 files of one HEVC frame each.
std::string heicGrid(const std::vector<std::string> &stills, cv::Size shown, int quarterTurns)
{
    const std::string version0(4, '\0');
    const auto extent = [&](cv::Size of) {
        return box("ispe", version0 + number(of.width, 4) + number(of.height, 4));
    };
    const std::string start = box("ftyp", "heic\0\0\0\0mif1heic"s);
    std::string data, places, kinds, uses;
    for (int item = 1; item <= 6; ++item) {
        const std::string bytes =
            item == 1 ? "\0\0\1\1"s + number(shown.width, 2) + number(shown.height, 2)
                      : bodyOf(stills.at(item - 2), "mdat");
        places += number(item, 2) + number(1, 4) + number(start.size() + 8 + data.size(), 4)
                  + number(bytes.size(), 4);
        data += bytes;
        kinds += box("infe", "\2\0\0\0"s + number(item, 2) + "\0\0"s + (item == 1 ? "grid" : "hvc1")
                                 + '\0');
        uses += number(item, 2) + (item == 1 ? "\2\3\x84" : "\2\x81\2");
    }
    const std::string properties = box("hvcC", bodyOf(stills.front(), "hvcC")) + extent(size)
                                   + extent(shown) + box("irot", number(quarterTurns, 1));
    return start + box("mdat", data)
           + box("meta",
                 version0 + box("hdlr", version0 + version0 + "pict" + std::string(13, '\0'))
                     + box("pitm", version0 + number(1, 2))
                     + box("iloc", version0 + "\x44\0\0\6"s + places)
                     + box("iinf", version0 + number(6, 2) + kinds)
                     + box("iref", version0 + box("dimg", "\0\1\0\4\0\3\0\4\0\5\0\6"s)
                                       + box("thmb", "\0\2\0\1\0\1"s))
                     + box("iprp",
                           box("ipco", properties) + box("ipma", version0 + number(6, 4) + uses)));
}

} // namespace

class ClipsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    Decoder m_decoder;
    int m_files = 0;

    fs::path ffmpeg(const Words &input, const QString &options, const std::string &ending)
    {
        Words words = Words{"-v", "error"} + input;
        for (const QString &word : options.split(' ', Qt::SkipEmptyParts))
            words.push_back(word.toStdString());
        const fs::path file = m_scratch / std::format("{}.{}", ++m_files, ending);
        if (const Run made = runTool("ffmpeg", words + Words{"-threads", "1", file});
            made.status != 0)
            throw std::runtime_error(made.err);
        return file;
    }

    fs::path encode(const std::vector<cv::Mat> &frames, const QString &options,
                    const std::string &ending)
    {
        std::string pictures;
        for (const cv::Mat &frame : frames)
            pictures += encoded(".png", frame);
        return ffmpeg({"-f", "image2pipe", "-i", m_scratch.write("frames", pictures)}, options,
                      ending);
    }

    Reading read(const fs::path &file) { return {m_decoder, file}; }

private slots:
    void everyKindGivesItsOwnFramesOrSaysWhyNot_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("format");
        const QString h264 = "-c:v libx264 -crf 8 -pix_fmt yuv420p ";
        const QString mpeg2 = "-c:v mpeg2video -q:v 1 -qmin 1 -bf 2 ";
        const QString fields = "-flags +ildct+ilme -vf setfield=";
        QTest::newRow("top first.mp4") << h264 + fields + "tff" << "mp4";
        QTest::newRow("bottom first.ts") << h264 + fields + "bff" << "mpg";
        QTest::newRow("top first.avi") << mpeg2 + fields + "tff" << "avi";
        QTest::newRow("bottom first.mpg") << mpeg2 + fields + "bff" << "mpg";
        QTest::newRow("raw.m2v") << mpeg2 << "mpg";
        QTest::newRow("raw.h264") << h264 << "mpg";
        QTest::newRow("studio.mxf") << mpeg2 << "unknown";
        QTest::newRow("jpeg.avi") << "-c:v mjpeg -q:v 1" << "avi";
        QTest::newRow("full range.mkv") << h264 + "-color_range pc" << "mkv";
        QTest::newRow("10 bits.mov") << h264 + "-pix_fmt yuv422p10le" << "mp4";
        QTest::newRow("hevc.mp4") << "-c:v libx265 -crf 8 -pix_fmt yuv420p -preset ultrafast"
                                  << "mp4";
        QTest::newRow("vp9.webm") << "-crf 4 -b:v 0 -pix_fmt yuv420p -deadline realtime" << "mkv";
        QTest::newRow("windows.wmv") << "-c:v wmv2 -q:v 2" << "wmv";
        QTest::newRow("flash.flv") << h264 << "flv";
        QTest::newRow("animated.gif") << "-pix_fmt gray" << "gif";
        QTest::newRow("animated.apng") << "" << "png";
        QTest::newRow("animated.webp") << "-c:v libwebp_anim -lossless 1 -pix_fmt bgra" << "webp";
    }

    void everyKindGivesItsOwnFramesOrSaysWhyNot()
    {
        QFETCH(QString, options);
        QFETCH(QString, format);
        const std::string ending = QString(QTest::currentDataTag()).section('.', 1).toStdString();
        const fs::path file = encode(framesOf(1), options, ending);
        const Reading clip = read(file);
        QCOMPARE(clip.code, "");
        QCOMPARE(std::string(namesOf(Format()).at(static_cast<int>(clip.image.format))),
                 format.toStdString());
        QCOMPARE_LT(clip.differenceFrom(framesOf(1)), codecLoss);
        QCOMPARE(clip.image.frameMilliseconds.value_or(0), 40.0);
        for (const int index : {4, 1, 1, 5, 0})
            QCOMPARE(difference(m_decoder.frame(clip.image, index), clip.frames[index]), 0.0);
        QVERIFY(leavesNoTrace(encode(framesOf(2), options, ending), file));

        std::string bytes = readFile(file);
        const std::string cut =
            read(m_scratch.write("cut", bytes.substr(0, bytes.size() * 3 / 4))).code;
        QCOMPARE(cut, "truncated");
        bytes.replace(bytes.size() * 2 / 5, bytes.size() / 5, bytes.size() / 5, '\0');
        const std::string holed = read(m_scratch.write("holed", bytes)).code;
        QVERIFY2(holed == "damaged" || holed == "truncated", holed.c_str());
    }

    void dvIsInterlacedAndNotSquare()
    {
        const std::vector<cv::Mat> frames = framesOf(1, {768, 576});
        for (const char *ending : {"dv", "avi"}) {
            const Reading clip = read(encode(
                frames, "-vf scale=720:576,setfield=bff -aspect 4:3 -pix_fmt yuv420p -c:v dvvideo",
                ending));
            QCOMPARE(clip.image.storedWidth, 720);
            QCOMPARE_LT(clip.differenceFrom(frames), codecLoss);
        }
    }

    void mpegInDicomIsCountedAndMadeSquare()
    {
        const auto wrapped = [&](int patient, int declared) {
            const fs::path stream = encode(
                framesOf(patient),
                "-q:v 1 -flags +ildct+ilme -vf scale=144:144,setfield=tff -aspect 4:3", "m2v");
            return DicomBuilder({144, 144}, "YBR_PARTIAL_420", declared)
                .streams(EXS_MPEG2MainProfileAtMainLevel, {readFile(stream)})
                .save(stream.string() + ".dcm");
        };
        const fs::path uncounted = wrapped(1, 0);
        QCOMPARE_LT(read(uncounted).differenceFrom(framesOf(1)), codecLoss);
        QVERIFY(leavesNoTrace(wrapped(2, frameCount), uncounted));
        QCOMPARE(read(wrapped(1, frameCount + 1)).code, "frames-missing");
    }

    void aDisplayMatrixTurnsTheFramesAndTheirAspect()
    {
        const fs::path narrow = encode(framesOf(1), "-crf 8 -vf scale=144:144 -aspect 4:3", "mov");
        const auto shown = [&](const Words &matrix, auto &&turn) {
            std::vector<cv::Mat> frames = framesOf(1);
            std::ranges::for_each(frames, turn);
            return read(ffmpeg(matrix + Words{"-i", narrow}, "-c copy", "mov"))
                .differenceFrom(frames);
        };
        QCOMPARE_LT(
            shown({"-display_rotation", "90"},
                  [](cv::Mat &m) { cv::rotate(m.clone(), m, cv::ROTATE_90_COUNTERCLOCKWISE); }),
            codecLoss);
        QCOMPARE_LT(shown({"-display_rotation", "180"}, [](cv::Mat &m) { cv::flip(m, m, -1); }),
                    codecLoss);
        QCOMPARE_LT(shown({"-display_hflip"}, [](cv::Mat &m) { cv::flip(m, m, 1); }), codecLoss);

        // Early QuickTime files have no file type box.
        std::string old = readFile(narrow);
        QCOMPARE_LT(
            read(m_scratch.write("old", old.replace(4, 4, "free"))).differenceFrom(framesOf(1)),
            codecLoss);
    }

    void coloursFollowTheStatedMatrix()
    {
        for (const QString matrix : {"bt709", "smpte170m"})
            QCOMPARE_LT(
                read(encode({quadrants()}, "-crf 1 -pix_fmt yuv444p -colorspace " + matrix, "mp4"))
                    .differenceFrom({quadrants()}),
                1.5);
    }

    void aClipMayChangeItsSizeAndRateButNotItsShape()
    {
        const auto part = [&](const QString &scale) {
            return readFile(
                encode(framesOf(1), "-crf 8 -vf setsar=1,scale=" + scale + ",setsar=1", "h264"));
        };
        std::vector<cv::Mat> twice = framesOf(1);
        std::ranges::copy(framesOf(1), std::back_inserter(twice));
        const std::string first = part("192:144");
        QCOMPARE_LT(read(m_scratch.write("grows", first + part("384:288"))).differenceFrom(twice),
                    codecLoss);
        QCOMPARE(read(m_scratch.write("widens", first + part("384:144"))).code,
                 "unsupported-encoding");

        // Frame n is at n² × 40 ms, so five intervals take a second.
        const Reading uneven =
            read(encode(framesOf(1), "-crf 8 -vf setpts=N*N -fps_mode vfr", "mkv"));
        QCOMPARE_LT(uneven.differenceFrom(framesOf(1)), codecLoss);
        QCOMPARE(uneven.image.frameMilliseconds.value_or(0), 200.0);
    }

    void aPlaylistIsNotFollowedAndSoundIsNoClip()
    {
        const fs::path clip = encode(framesOf(1), "", "ts");
        for (const char *list :
             {"ffconcat version 1.0\nfile ", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n"})
            QCOMPARE(
                read(m_scratch.write("list.m3u8", list + clip.filename().string() + '\n')).code,
                "unknown-format");
        QCOMPARE(read(ffmpeg({"-f", "lavfi", "-i", "sine=d=0.2"}, "", "m4a")).code,
                 "unknown-format");
    }

    void ordinaryClipsKeepThePixelsThatOpenCvGave()
    {
        // Stored fingerprints were taken from those.
        for (const auto &[options, ending] :
             {std::pair("-pix_fmt yuv420p", "mp4"),
              {"-c:v mjpeg", "avi"},
              {"-c:v mpeg4", "avi"},
              {"-pix_fmt yuv420p -colorspace bt709 -color_trc bt709 -color_primaries bt709",
               "mp4"}}) {
            const fs::path file = encode({quadrants(0), quadrants(1)}, options, ending);
            cv::VideoCapture capture(file, cv::CAP_FFMPEG);
            std::vector<cv::Mat> frames(2);
            capture >> frames[0] >> frames[1];
            cv::imwritemulti(m_scratch / "pages.tiff", frames);
            QCOMPARE(read(file).image.fingerprint,
                     read(m_scratch / "pages.tiff").image.fingerprint);
        }
    }

    void aHeifPictureIsWholeAndUpright()
    {
        const std::vector<cv::Mat> tiles = framesOf(1);
        std::vector<std::string> stills(5);
        for (int i = 0; i < 5; ++i)
            stills[i] = readFile(encode(
                {tiles[i]}, "-c:v libx265 -crf 8 -pix_fmt yuv420p -preset ultrafast", "mp4"));
        cv::Mat top, bottom, whole, turned;
        cv::hconcat(tiles[1], tiles[2], top);
        cv::hconcat(tiles[3], tiles[4], bottom);
        cv::vconcat(top, bottom, whole);
        whole = whole({0, 0, 300, 200});
        cv::rotate(whole, turned, cv::ROTATE_90_COUNTERCLOCKWISE);
        const fs::path grid = m_scratch.write("grid", heicGrid(stills, whole.size(), 0));
        QCOMPARE_LT(read(grid).differenceFrom({whole}), codecLoss);
        QCOMPARE_LT(read(m_scratch.write("turned", heicGrid(stills, whole.size(), 1)))
                        .differenceFrom({turned}),
                    codecLoss);
        QCOMPARE(read(m_scratch.write("gap", heicGrid(stills, {500, 200}, 0))).code, "damaged");

        const fs::path avif =
            m_scratch.write("avif", encoded(".avif", whole, {cv::IMWRITE_AVIF_QUALITY, 95}));
        QCOMPARE_LT(read(avif).differenceFrom({whole}), codecLoss);
        QVERIFY(leavesNoTrace(avif, grid));
    }
};

QTEST_GUILESS_MAIN(ClipsTest)
#include "ClipsTest.moc"
