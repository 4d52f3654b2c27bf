#include "core/files/Places.h"
#include "core/imaging/Decoder.h"
#include "core/tables/TableFile.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Tools.h"

#include <QDate>
#include <dcmtk/dcmdata/dcdicent.h>
#include <dcmtk/dcmdata/dcdict.h>
#include <dcmtk/dcmdata/dcmetinf.h>

#include <format>

using namespace sonograde;
using namespace sonograde::test;

namespace {

const std::string marker = "ZQMARK";
const std::string markedUid = "1.2.826.7654321987";
const std::string markedDate = "20190423";
const std::string markedTime = "134759";
constexpr int frameCount = 20; // More than are sampled for a score.

/// A fan with text round it, which moves from frame to frame.
cv::Mat markedFrame(int frame)
{
    cv::Mat screen = Fan().screen(frame);
    for (const cv::Point at : {cv::Point(4, 16), {500, 16 + 4 * frame}, {4 + 20 * frame, 470}})
        cv::putText(screen, marker, at, cv::FONT_HERSHEY_SIMPLEX, 0.6, 255, 2);
    screen(cv::Rect(600, 440 - frame, 24, 24)) = 255;
    return screen;
}

/// Every attribute of the standard that can hold text, a date, a time or a UID.
void plantEverywhere(DcmItem &item)
{
    std::map<DcmTagKey, std::string> planted;
    DcmDataDictionary &dictionary = dcmDataDict.wrlock();
    for (auto each = dictionary.normalBegin(); each != dictionary.normalEnd(); ++each) {
        const DcmDictEntry &entry = **each;
        const std::map<DcmEVR, std::string> special{
            {EVR_UI, markedUid}, {EVR_DA, markedDate}, {EVR_DT, markedDate}, {EVR_TM, markedTime}};
        if (entry.getVR().isaString() && !entry.isPrivate() && entry.getGroup() >= 8
            && entry.getGroup() < 0x7FE0)
            planted[entry.getKey()] =
                special.contains(entry.getEVR()) ? special.at(entry.getEVR()) : marker;
    }
    dcmDataDict.wrunlock();
    for (const auto &[tag, value] : planted) {
        if (!item.tagExists(tag) && tag != DCM_SpecificCharacterSet)
            item.putAndInsertString(tag, value.c_str());
    }
    item.putAndInsertString(DcmTag(0x0029, 0x0010, EVR_LO), marker.c_str());
    item.putAndInsertString(DcmTag(0x0029, 0x1001, EVR_UT), marker.c_str());
}

fs::path writeMarkedClip(const fs::path &file)
{
    cv::Mat frames;
    for (int frame = 0; frame < frameCount; ++frame)
        frames.push_back(markedFrame(frame));
    DicomBuilder clip({640, 480}, "MONOCHROME2", frameCount);
    clip.set(DCM_StudyInstanceUID, markedUid).set(DCM_SOPInstanceUID, markedUid + ".1");
    clip.set(DCM_PatientBirthDate, "19610817").set(DCM_FrameTime, "33.3667");
    clip.region(1, 1, {0, 0, 640, 480}, 0.0123456789012345).pixels(frames);
    plantEverywhere(clip.data());
    DcmItem *item = nullptr;
    clip.data().findAndGetSequenceItem(DCM_SequenceOfUltrasoundRegions, item);
    plantEverywhere(*item);
    for (const DcmTagKey &sequence :
         {DCM_RequestAttributesSequence, DCM_ContentSequence, DCM_IconImageSequence})
        item->findOrCreateSequenceItem(sequence, item);
    plantEverywhere(*item);
    clip.data().putAndInsertUint8Array(
        DCM_OverlayData, reinterpret_cast<const Uint8 *>(marker.data()), marker.size());

    DcmFileFormat dicom(&clip.data());
    dicom.getMetaInfo()->putAndInsertString(DCM_SourceApplicationEntityTitle, marker.c_str());
    fs::create_directories(file.parent_path());
    dicom.saveFile(file.c_str(), EXS_LittleEndianExplicit, EET_UndefinedLength, EGL_recalcGL,
                   EPD_noChange, 0, 0, EWM_updateMeta);
    writeFile(file, readFile(file).replace(0, marker.size(), marker) + marker);
    return file;
}

fs::path writeStill(const fs::path &file, const std::map<DcmTagKey, std::string> &tags,
                    int seed = 1)
{
    DicomBuilder still({640, 480}, "MONOCHROME2");
    for (const auto &[tag, value] : tags)
        still.set(tag, value);
    return still.pixels(markedFrame(seed)).save(file);
}

/// The first of `needles` that any name or any byte under `folder` holds.
std::string survivor(const fs::path &folder, const std::vector<std::string> &needles)
{
    for (const fs::path &file : filesUnder(folder)) {
        const std::string all = file.lexically_relative(folder).string() + readFile(file);
        for (const std::string &needle : needles) {
            if (all.find(needle) != std::string::npos)
                return needle + " in " + file.string();
        }
    }
    return {};
}

Run deidentify(const fs::path &in, const fs::path &out, std::vector<std::string> more = {})
{
    more.insert(more.begin(), {"deidentify", in, "--out", out, "--json"});
    return run(more);
}

Json imageScores(const fs::path &path, const std::vector<std::string> &more = {})
{
    std::vector<std::string> words{"score", path, "--json"};
    words.insert(words.end(), more.begin(), more.end());
    const Json study = run(words).json().at("studies").at(0);
    std::vector<double> scores;
    for (const Json &image : study.at("images"))
        scores.push_back(image.at("score"));
    std::ranges::sort(scores);
    return {study.at("status"), study.at("grade"), scores};
}

} // namespace

class DeidentifyTest : public QObject
{
    Q_OBJECT

private slots:
    void noMarkerSurvivesAnywhere()
    {
        const Scratch scratch;
        const fs::path folder = scratch / "in" / (marker + " folder");
        const fs::path source = writeMarkedClip(folder / (marker + ".dcm"));
        scratch.write(folder / (marker + ".pdf"), "%PDF-1.4 " + marker);
        scratch.write(folder / (marker + ".png"), encoded(".png", markedFrame(40)) + marker);
        const Run done = deidentify(scratch / "in", scratch / "out");
        QVERIFY2(done.status == 0, done.err.c_str());
        QCOMPARE(done.json().at("images").size(), 2U);
        QCOMPARE(done.json().at("skipped").at(0).at("reason").at("code"), "cannot-be-cleaned");
        QCOMPARE(survivor(scratch / "out",
                          {marker, "7654321987", markedDate, "2019-04-23", "19610817", markedTime,
                           scratch.path(),
                           readFile(dataFolder() / "deidentification/key").substr(0, 16)}),
                 "");
        QVERIFY(readFile(done.json().at("lookup").get<std::string>()).find(marker)
                != std::string::npos);

        Decoder decoder;
        const Image before = decoder.describe({source}).image;
        const Image after = decoder.describe({filesUnder(scratch / "out", ".dcm").at(0)}).image;
        QCOMPARE(toJson(after.regions), toJson(before.regions));
        QCOMPARE(after.frameMilliseconds, 33.3667);
        cv::Mat near;
        cv::Mat inside;
        cv::dilate(Fan().mask(), near, {}, {-1, -1}, 2);
        cv::erode(Fan().mask(), inside, {}, {-1, -1}, 3);
        for (int frame = 0; frame < frameCount; ++frame) {
            const cv::Mat clean = decoder.frame(after, frame);
            QCOMPARE(cv::countNonZero(clean & ~near), 0);
            QCOMPARE(cv::countNonZero((clean != markedFrame(frame)) & inside), 0);
        }
    }

    void aFrameWithoutAScanIsBlank()
    {
        const Scratch scratch;
        cv::Mat form = cv::Mat::zeros(480, 640, CV_8U);
        cv::putText(form, marker, {250, 200}, cv::FONT_HERSHEY_SIMPLEX, 1, 255, 2);
        cv::Mat frames;
        cv::vconcat(std::vector{markedFrame(0), form, markedFrame(2)}, frames);
        DicomBuilder({640, 480}, "MONOCHROME2", 3).pixels(frames).save(scratch / "in/clip");
        DicomBuilder({640, 480}, "MONOCHROME2").pixels(form).save(scratch / "in/form");
        const Json done = deidentify(scratch / "in", scratch / "out").json();
        QCOMPARE(done.at("skipped").at(0).at("reason").at("code"), "nothing-to-keep");
        Decoder decoder;
        const Image clip = decoder.describe({filesUnder(scratch / "out", ".dcm").at(0)}).image;
        QCOMPARE(cv::countNonZero(decoder.frame(clip, 1)), 0);
    }

    void aPatientKeepsTheirPseudonymAndTheirIntervals()
    {
        const Scratch scratch;
        const auto exported = [&](const std::string &name, const char *patient, const char *id,
                                  const char *date, const std::vector<std::string> &more = {}) {
            writeStill(scratch / name, {{DCM_PatientName, patient},
                                        {DCM_PatientID, id},
                                        {DCM_StudyDate, date},
                                        {DCM_StudyInstanceUID, std::string("2.25.") + date}});
            deidentify(scratch / name, scratch / (name + "-out"), more);
            return filesUnder(scratch / (name + "-out"), ".dcm").at(0);
        };
        const fs::path first = exported("a", "Doe^Jane", "123", "20200101");
        const fs::path later = exported("b", "DOE^JANE^^", "123", "20200301");
        QCOMPARE(tagOf(later, DCM_PatientID), tagOf(first, DCM_PatientID));
        QCOMPARE_NE(tagOf(later, DCM_StudyInstanceUID), tagOf(first, DCM_StudyInstanceUID));
        const auto date = [](const fs::path &file) {
            return QDate::fromString(tagOf(file, DCM_StudyDate).c_str(), "yyyyMMdd");
        };
        QCOMPARE(date(first).daysTo(date(later)), 60);
        QCOMPARE_LT(date(first), QDate(2019, 1, 1));
        QCOMPARE(readFile(exported("c", "Doe^Jane", "123", "20200101")), readFile(first));
        QCOMPARE_NE(tagOf(exported("d", "Doe^Jane", "124", "20200101"), DCM_PatientID),
                    tagOf(first, DCM_PatientID));

        // openssl dgst -sha256 -mac HMAC -macopt hexkey:00…00, of "patient:123\ndoe, jane".
        const fs::path key = scratch.write("key", std::string(64, '0') + "\r\n");
        QCOMPARE(tagOf(exported("e", "Doe^Jane", "123", "20200101", {"--key", key}), DCM_PatientID),
                 "SG-7XWZ8BHFBKHG");
    }

    void anotherPatientsPicturesAtTheSamePathGetAnotherPseudonym()
    {
        const Scratch scratch;
        const auto patient = [&](int seed) {
            scratch.write("stick/1.png", encoded(".png", markedFrame(seed)));
            return deidentify(scratch / "stick", scratch / "out", {"--force"})
                .json()
                .at("images")
                .at(0)
                .at("patient");
        };
        const Json first = patient(1);
        QCOMPARE_NE(patient(2), first);
        QCOMPARE(patient(1), first);
    }

    void agesAreKeptButNotExtremeOnes_data()
    {
        QTest::addColumn<QString>("born");
        QTest::addColumn<QString>("age");
        QTest::newRow("infant") << "20200110" << "051D";
        QTest::newRow("adult") << "19750402" << "044Y";
        QTest::newRow("over 90") << "19210101" << "090Y";
    }

    void agesAreKeptButNotExtremeOnes()
    {
        QFETCH(QString, born);
        QFETCH(QString, age);
        const Scratch scratch;
        writeStill(scratch / "in", {{DCM_PatientBirthDate, born.toStdString()},
                                    {DCM_StudyDate, "20200301"},
                                    {DCM_Manufacturer, "Acme"},
                                    {DCM_TransducerData, "C5-1\\serial 99"}});
        deidentify(scratch / "in", scratch / "out");
        const fs::path file = filesUnder(scratch / "out", ".dcm").at(0);
        QCOMPARE(tagOf(file, DCM_PatientAge), age.toStdString());
        QCOMPARE(tagOf(file, DCM_PatientBirthDate), "");
        QCOMPARE(tagOf(file, DCM_Manufacturer), "Acme");
        QCOMPARE(tagOf(file, DCM_TransducerData), "C5-1");
    }

    void onlyImagesThatWereOnASheetAreCalledClean()
    {
        const Scratch scratch;
        const fs::path out = scratch / "in/export";
        writeStill(scratch / "in/1", {}, 1);
        writeStill(scratch / "in/2", {}, 12); // Its mark outlives this test.
        QCOMPARE(deidentify(scratch / "in", out, {"--checked"}).status, 1);
        const Json first = deidentify(scratch / "in", out).json().at("images");
        const fs::path kept = out / first.at(0).at("file").get<std::string>();
        QCOMPARE(tagOf(kept, DCM_PatientIdentityRemoved), "YES");
        QCOMPARE(tagOf(kept, DCM_BurnedInAnnotation), "");
        QCOMPARE(survivor(out, {"113101"}), "");
        QCOMPARE(deidentify(scratch / "in", out).status, 1);
        QCOMPARE(deidentify(scratch / "in", out, {"--checked", "--exclude", "MISTYPED"}).status, 1);

        writeStill(scratch / "in/3", {}, 3);
        const Json second =
            deidentify(scratch / "in", out, {"--checked", "--exclude", first.at(1).at("name")})
                .json();
        QCOMPARE(second.at("skipped").at(0).at("reason").at("code"), "marked-as-text");
        QCOMPARE(filesUnder(out, ".dcm").size(), 2U);
        QCOMPARE(survivor(out, {first.at(1).at("name")}), "");
        QCOMPARE(tagOf(kept, DCM_BurnedInAnnotation), "NO");
        QVERIFY(readFile(kept).find("113101") != std::string::npos);
        QCOMPARE(tagOf(out / second.at("images").at(1).at("file").get<std::string>(),
                       DCM_BurnedInAnnotation),
                 "");
        // The mark holds for every later export.
        QCOMPARE(deidentify(scratch / "in/2", scratch / "later").json().at("images").size(), 0U);
    }

    void textOverTheScanIsHeldBackUntilSomeoneHasReadIt()
    {
        const Scratch scratch;
        cv::Mat labelled = markedFrame(1);
        cv::putText(labelled, "Smith", {280, 300}, cv::FONT_HERSHEY_SIMPLEX, 0.6, 255, 1);
        cv::Mat frames;
        cv::vconcat(std::vector{markedFrame(0), labelled, markedFrame(2)}, frames);
        DicomBuilder({640, 480}, "MONOCHROME2", 3).pixels(frames).save(scratch / "in/clip");
        writeStill(scratch / "in/still", {});
        const Json first = deidentify(scratch / "in", scratch / "out").json();
        QCOMPARE(first.at("held_back").at(0).at("source"), (scratch / "in/clip").string());
        QCOMPARE(filesUnder(scratch / "out", ".dcm").size(), 1U);
        const std::string sheet = first.at("held_back_sheets").at(0);
        QVERIFY(fs::exists(sheet) && sheet.starts_with(dataFolder().string()));
        QCOMPARE(deidentify(scratch / "in", scratch / "out",
                            {"--checked", "--keep", scratch / "in/clip"})
                     .json()
                     .at("images")
                     .size(),
                 2U);

        NEEDS_REAL_DATA();
        // This one has the patient's name over the scan.
        const Run real = deidentify(realData("dicom/ultrasound/acuson-sequoia-ybrfull-rle.dcm"),
                                    scratch / "real");
        QCOMPARE(real.json().at("held_back").size(), 1U);
        QVERIFY(filesUnder(scratch / "real", ".dcm").empty()
                && filesUnder(scratch / "real", ".png").empty());
    }

    void secretsAndOtherFilesNeverShareTheFolder()
    {
        const Scratch scratch;
        const fs::path in = writeStill(scratch / "in/1", {});
        const auto refused = [&](const fs::path &out, const std::vector<std::string> &more,
                                 const char *words) {
            const Run done = deidentify(in, out, more);
            return done.status == 1 && done.err.find(words) != std::string::npos;
        };
        QVERIFY(
            refused(scratch / "out", {"--key", scratch / "out/sub/../key"}, "must not lie inside"));
        QVERIFY(refused(scratch / "in", {"--force"}, "already holds files"));
        QVERIFY(refused(scratch / "out", {"--key", scratch.write("short", "abc")},
                        "not a de-identification key"));
        QCOMPARE(deidentify(in, scratch / "out", {"--key", scratch / "key"}).status, 0);
        QCOMPARE(fs::status(scratch / "key").permissions(),
                 fs::perms::owner_read | fs::perms::owner_write);
        fs::remove(scratch / "key");
        QVERIFY(refused(scratch / "again", {"--key", scratch / "key"}, "Restore it from a backup"));
    }

    void aCohortKeepsItsLabelsAndLosesItsFreeText()
    {
        const Scratch scratch;
        for (int i = 0; i < 3; ++i)
            scratch.write(std::format("{}.png", i), encoded(".png", markedFrame(i)));
        const fs::path manifest = scratch.write(
            "cohort.csv", "file;Patient;grade;fat_percent;reference;notes\n0.png;ZQMARK "
                          "1;mild;12,5;histology;ZQMARK\n"
                          "1.png;zqmark 1;mild;12,5;histology;\n2.png;ZQMARK 2;3;;reader;\n");
        QCOMPARE(run({"deidentify", "--manifest", manifest, "--out", scratch / "out"}).status, 0);
        QCOMPARE(survivor(scratch / "out", {marker, "zqmark"}), "");
        const Table table = readTable(scratch / "out/manifest.csv", "file");
        std::map<std::string, std::vector<std::string>> byPatient;
        for (std::size_t row = 0; row < table.size(); ++row) {
            QVERIFY(fs::exists(scratch / "out" / table.text(row, "file")));
            byPatient[table.text(row, "patient")].push_back(table.text(row, "grade") + ' '
                                                            + table.text(row, "fat_percent"));
        }
        QCOMPARE(byPatient.size(), 2U);
        for (const auto &[patient, rows] : byPatient)
            QVERIFY(rows == std::vector<std::string>(2, "mild 12.5")
                    || rows == std::vector<std::string>{"3 "});

        scratch.write("cohort.csv", "file,patient,grade\n0.png,1,ask Dr ZQMARK\n");
        QVERIFY(
            run({"deidentify", "--manifest", manifest, "--out", scratch / "bad"}).err.find("line 2")
            != std::string::npos);
    }

    void scoresAreUnchanged()
    {
        const Scratch scratch;
        for (const char *study : {"SIM-0-002", "SIM-0-009"}) {
            const fs::path source = bundledFolder("demo") / "studies" / study;
            QCOMPARE(deidentify(source, scratch / study).status, 0);
            QCOMPARE(imageScores(scratch / study), imageScores(source));
        }
        NEEDS_REAL_DATA();
        for (const char *patient : {"p04", "p10", "p26"}) {
            const fs::path source = realData("liver-biopsy") / patient;
            QCOMPARE(deidentify(source, scratch / patient).status, 0);
            QCOMPARE(imageScores(scratch / patient, {"--view", "d"}),
                     imageScores(source, {"--view", "d"}));
        }
    }

    void realFilesComeOutValidAndNameless()
    {
        NEEDS_REAL_DATA();
        NEEDS_TOOL("dciodvfy");
        const Scratch out;
        const Json done = deidentify(realData("dicom"), out.path(), {"--blank", "all"}).json();
        QCOMPARE_GE(done.at("images").size(), 15U);
        QCOMPARE(done.at("images").size() + done.at("skipped").size(),
                 filesUnder(realData("dicom")).size());
        for (const Json &image : done.at("images")) {
            const fs::path source = image.at("source").get<std::string>();
            const fs::path file = out / image.at("file").get<std::string>();
            QVERIFY2(dicomErrors(file).isEmpty(), qPrintable(source.c_str() + dicomErrors(file)));
            const std::string bytes = readFile(file);
            for (const DcmTagKey &tag :
                 {DCM_PatientName, DCM_PatientID, DCM_StudyDate, DCM_SOPInstanceUID,
                  DCM_StudyInstanceUID, DCM_InstitutionName, DCM_DeviceSerialNumber}) {
                const std::string value = tagOf(source, tag);
                QVERIFY2(value.size() < 6 || value == tagOf(source, DCM_Manufacturer)
                             || bytes.find(value) == std::string::npos,
                         value.c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(DeidentifyTest)
#include "DeidentifyTest.moc"
