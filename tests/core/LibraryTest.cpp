#include "core/files/Checksum.h"
#include "core/files/Places.h"
#include "core/labels/Manifest.h"
#include "core/library/Database.h"
#include "core/library/Export.h"
#include "core/library/Intake.h"
#include "core/library/Migrations.h"
#include "core/library/Upkeep.h"
#include "core/tasks/Tasks.h"
#include "tests/support/Studies.h"
#include "tests/support/Support.h"
#include "tests/support/Zip.h"

#include <set>

using namespace sonograde;
using namespace sonograde::test;

class LibraryTest : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<Library> m_library;
    Decoder m_decoder;

    fs::path at(const fs::path &name) const { return *m_scratch / name; }

    Intake import(const fs::path &path, bool copy = true)
    {
        return importStudies(
            *m_library,
            groupIntoStudies(describeFiles({path}, m_decoder, {}), Pictures::ByFolder).studies,
            {copy}, {});
    }
    StudyId add(const Visit &visit, int images = 1)
    {
        const fs::path folder = at(std::format("in-{}-{}", visit.study, visit.id));
        for (int number = 1; number <= images; ++number)
            writeStill(folder, visit, number);
        return import(folder).studies.at(0);
    }
    void edit(StudyId id, const std::function<void(Marks &)> &change)
    {
        const Marks before = m_library->record(id).marks;
        Marks after = before;
        change(after);
        m_library->changeMarks(id, before, after);
    }
    void grade(StudyId id, double score, const char *checksum = "model-1")
    {
        Record record = m_library->record(id);
        record.result = {liverTask, "liver", checksum,    Status::Graded,
                         score,     true,    Grade::Mild, {Grade::Mild, Grade::Moderate},
                         0.03};
        m_library->keepResult(record, true);
    }
    std::vector<StudyId> found(const Search &search) const
    {
        std::vector<StudyId> ids;
        std::ranges::transform(m_library->list(search), std::back_inserter(ids), &Entry::id);
        return ids;
    }
    static std::map<fs::path, std::string> contents(const fs::path &folder)
    {
        std::map<fs::path, std::string> sums;
        for (const auto &entry : fs::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file())
                sums[entry] = fileChecksum(entry);
        }
        return sums;
    }
    void writePictures(const fs::path &folder, int from, int to) const
    {
        for (int i = from; i < to; ++i)
            m_scratch->write(folder / std::format("{}.png", i),
                             encoded(".png", speckle({64, 48}, i)));
    }

private slots:
    void init()
    {
        m_library.reset();
        m_scratch.emplace();
        m_library.emplace(at("library"), Library::CreateIfMissing);
    }

    void theCopiesOutliveTheStickAndImportingTwiceChangesNothing()
    {
        const std::string bytes = readFile(writeStill(at("stick"), {}, 1));
        writeZip(at("stick/more.zip"), {{"a/b.dcm", readFile(writeStill(at("elsewhere"), {}, 2))}});
        QCOMPARE(import(at("stick")).newImages, 2);
        edit(1, [](Marks &marks) { marks.reviewed = true; });
        grade(1, 0.3);
        m_library.reset();
        const auto before = contents(at("library"));

        m_library.emplace(at("library"));
        fs::rename(at("stick"), at("another stick"));
        const Intake again = import(at("another stick"));
        QCOMPARE(std::tuple(again.newStudies, again.newImages, again.knownImages),
                 std::tuple(0, 0, 2));
        m_library.reset();
        QCOMPARE(contents(at("library")), before);

        fs::remove_all(at("another stick"));
        fs::rename(at("library"), at("moved"));
        const Record record = Library(at("moved")).record(1);
        QCOMPARE(readFile(record.study.images.at(0).location.name), bytes);
        QCOMPARE(difference(m_decoder.frame(record.study.images.at(1), 0), speckle({64, 48}, 102)),
                 0.0);
        QVERIFY(record.origins.at(1).ends_with("stick/more.zip/a/b.dcm"));
        QCOMPARE(fs::status(at("moved")).permissions(), fs::perms::owner_all);
    }

    void patientsAreNeverMergedOnANameOrAUidAlone()
    {
        const std::set ids{add({}), add({.id = "P-200"}), add({.id = "", .study = 2}),
                           add({.id = "", .study = 3}), add({.name = "Roe^Joan", .id = "P-300"})};
        QCOMPARE(ids.size(), 5U);
    }

    void laterImagesJoinTheirStudyAndTakeBackItsResultAndReview()
    {
        import(writeStill(at("in"), {}, 5));
        edit(1, [](Marks &marks) {
            marks.views[{0}] = View::D;
            marks.conclusion = "Mild.";
            marks.reviewed = true;
        });
        grade(1, 0.3);
        const Record before = m_library->record(1);
        writeStill(at("in"), {}, 1);
        QCOMPARE(import(at("in")).studies, std::vector<StudyId>{1});
        m_library->keepResult(before, true); // From a window that has not yet seen the new image.
        const Record after = m_library->record(1);
        QCOMPARE(after.study.images.at(0).number, 5); // The view is still on its own image.
        QCOMPARE(after.marks.conclusion, "Mild.");
        QCOMPARE(after.state, ReviewState::Started);
        QVERIFY(!after.result && after.images == 2);
    }

    void picturesAreKnownByTheirPixelsAndNotByTheirFolder()
    {
        writePictures("usb", 0, 2);
        import(at("usb"));
        writePictures("usb", 2, 3);
        QCOMPARE(import(at("usb")).studies, std::vector<StudyId>{1});
        edit(1, [](Marks &marks) { marks.views[{1}] = View::C; });
        writePictures("usb", 3, 5); // The next patient, saved into the same folder.
        QCOMPARE(m_library->entry(import(at("usb")).studies.at(0)).images, 2);

        const std::vector<StudyId> parts = separatePictures(*m_library, 1);
        QCOMPARE(m_library->entry(parts.at(1)).source, "1.png");
        QCOMPARE(m_library->record(parts.at(1)).marks.views,
                 (std::map<Place, View>{{{0}, View::C}}));
        QVERIFY(m_library->record(parts.at(0)).marks.views.empty());
        QCOMPARE(import(at("usb")).newStudies, 0);
        QCOMPARE(m_library->list().size(), 4U);
    }

    void everyKindOfMarkComesBackAndTwoReadersKeepBothTheirChanges()
    {
        const StudyId id = add({}, 2);
        Marks all;
        all.task = gallbladderTask;
        all.boxes = {{{0, 0}, Box{1, 2, 30, 40}}, {{1, 0}, std::nullopt}};
        all.corrections[1] = {33, {{}, {{1.25, 2}, {3, 4}, {5, 0.1}}}};
        all.views[{0, Place::allFrames, 1}] = View::Lkc;
        all.beamChoices[{0}] = Choice::Exclude;
        all.boxChoices[{1, 0}] = Choice::Include;
        all.circumstances = {true, true};
        all.calipers[{0, 0}] = {{{1, 2}, {3, 1.0 / 3}}};
        all.regions[{1, 0}] = {{5, 6}, Point{20, 6}, 4, 1.23456789012345};
        all.opinions = {Opinion{Grade::None, false}, Opinion{Grade::Positive, true}};
        all.reference = {0, Grade::Severe, 12.5, 280, false};
        all.conclusion = "'); DROP TABLE marks; --\n脂肪肝";
        all.note = "=1+1";
        all.reviewed = all.folderConfirmed = all.textOverScan[1] = true;
        m_library->changeMarks(id, {}, all);
        QVERIFY(Library(at("library")).record(id).marks == all);

        Marks one = all;
        Marks other = all;
        one.views[{1}] = View::A;
        other.views.clear();
        other.note.clear();
        m_library->changeMarks(id, all, one);
        Library(at("library")).changeMarks(id, all, other);
        const Marks both = m_library->record(id).marks;
        QCOMPARE(both.views, (std::map<Place, View>{{{1}, View::A}}));
        QVERIFY(both.note.empty() && both.conclusion == all.conclusion);
    }

    void aResultStandsUntilWhatItDependsOnChanges()
    {
        const StudyId id = add({});
        grade(id, 0.3);
        edit(id, [](Marks &marks) { marks.conclusion = "Text changes no score."; });
        Record record = m_library->record(id);
        QCOMPARE(record.result.value().checksum, "model-1");
        QCOMPARE(record.result.value().candidates, (std::vector{Grade::Mild, Grade::Moderate}));
        record.result =
            StoredResult{.checksum = "model-1"}; // As when a linked file's disk is unplugged.
        m_library->keepResult(record, false);
        QCOMPARE(m_library->entry(id).result.value().score, 0.3);
        edit(id, [](Marks &marks) { marks.beamChoices[{0}] = Choice::Exclude; });
        QVERIFY(!m_library->entry(id).result);
    }

    void searchIgnoresCaseAccentsAndOrderAndTakesNothingForAPattern()
    {
        add({.name = "Müller^José", .id = "007", .study = 1, .date = "20250704"});
        add({.name = "<b>O'Brien</b>", .id = "50%_x", .study = 2});
        add({.name = "Zhang^San=张^三", .study = 3});
        grade(3, 0.3);
        using Ids = std::vector<StudyId>;
        for (const auto &[text, ids] :
             std::vector<std::pair<std::string, Ids>>{{"  jose, MULLER ", {1}},
                                                      {"4 jul 2025", {1}},
                                                      {"2026-03", {3, 2}},
                                                      {"o’brien", {2}},
                                                      {"%", {2}},
                                                      {"张", {3}},
                                                      {"mild or moderate", {3}},
                                                      {"' OR 1=1", {}}})
            QVERIFY2(found({text}) == ids, text.c_str());
        QCOMPARE(found({.key = SortKey::Patient, .descending = true}), (Ids{3, 1, 2}));
        edit(2, [](Marks &marks) { marks.reviewed = true; });
        QCOMPARE(found({.state = ReviewState::Reviewed}), Ids{2});
    }

    void aTrendHoldsOnlyTheSamePatientOnTheSameModel()
    {
        int study = 0;
        const auto visit = [&](Visit who, const char *model = "model-1") {
            who.study = ++study;
            const StudyId id = add(who);
            grade(id, 0.01 * study, model);
            return id;
        };
        const StudyId earlier = visit({.date = "20240301", .age = "048Y"});
        visit({.id = "P-101", .date = "20240302", .age = "048Y"});
        visit({.name = "Doe^John", .date = "20240303", .age = "048Y"});
        visit({.date = "20240304", .age = "021Y"});
        visit({.date = "20240305", .age = "048Y"}, "model-2");
        visit({.date = "20270101", .age = "051Y"});
        const std::vector<Entry> history = m_library->history(m_library->entry(visit({})));
        QCOMPARE(history.size(), 2U);
        QCOMPARE(history.front().id, earlier);
        // Two errors of 0.03 allow a change of 0.042.
        QCOMPARE(exceedsRepeatability(*history[0].result, *history[1].result), true);
        QCOMPARE(exceedsRepeatability(*history[0].result, *m_library->entry(5).result), false);

        visit({.name = "Anonymous", .id = "ANON", .date = "20260101"});
        QVERIFY(m_library->history(m_library->entry(visit({.name = "Anonymous", .id = "ANON"})))
                    .empty());
    }

    void aNewerLibraryOrAStrangeFolderIsRefusedUntouched()
    {
        add({});
        m_library->database().run("PRAGMA user_version = " + std::to_string(libraryFormat + 1));
        m_library.reset();
        m_scratch->write("photos/a.jpg", "x");
        fs::copy(at("library"), at("emptied"), fs::copy_options::recursive);
        fs::resize_file(at("emptied/library.sqlite"), 0);
        m_scratch->write("garbled/library.sqlite", std::string(5000, 'x'));
        const auto before = contents(m_scratch->path());
        const auto refusal = [&](const char *folder) {
            return errorOf([&] { const Library library(at(folder), Library::CreateIfMissing); });
        };
        QCOMPARE(refusal("library"), "newer-format");
        QCOMPARE(refusal("photos"), "not-a-library");
        QCOMPARE(refusal("emptied"), "library-damaged");
        QCOMPARE(refusal("garbled"), "library-damaged");
        QCOMPARE(contents(m_scratch->path()), before);
    }

    void verifyFindsEachFaultAndAnImportMendsIt()
    {
        const Record record = m_library->record(add({}, 2));
        import(writeStill(at("linked"), {.study = 2}, 1), false);
        QVERIFY(verify(*m_library, {}).problems.empty());
        fs::remove(record.study.images[0].location.name);
        fs::resize_file(record.study.images[1].location.name, 200);
        fs::rename(at("linked"), at("relinked"));
        std::vector<std::string_view> faults;
        const Inspection found = verify(*m_library, {});
        std::ranges::transform(found.problems, std::back_inserter(faults), &Reason::id);
        QCOMPARE(joined(faults), "copy-missing, copy-changed, link-broken");
        QCOMPARE(import(at("in-1-P-100")).newImages + import(at("relinked"), false).newImages, 0);
        QVERIFY(verify(*m_library, {}).problems.empty());
    }

    void aBackupIsALibraryAndACancelledOneLeavesNothing()
    {
        edit(add({}, 3), [](Marks &marks) { marks.conclusion = "Kept."; });
        std::stop_source stop;
        QCOMPARE(errorOf([&] {
                     backUp(*m_library, at("cut"),
                            {[&](Stage, double) { stop.request_stop(); }, stop.get_token()});
                 }),
                 "cancelled");
        QVERIFY(!fs::exists(at("cut")));
        QCOMPARE(errorOf([&] { backUp(*m_library, at("in-1-P-100"), {}); }), "folder-not-empty");
        QCOMPARE(backUp(*m_library, at("backup"), {}).images, 3);
        m_library.reset();
        fs::remove_all(at("library"));
        const Library restored(at("backup"));
        QCOMPARE(restored.record(1).marks.conclusion, "Kept.");
        QVERIFY(verify(restored, {}).problems.empty());
    }

    void theBinKeepsAStudyUntilItIsEmptiedAndThenNoTraceIsLeft()
    {
        const StudyId gone = add({.name = "Vanishing^Vera"});
        add({.study = 2});
        m_library->setRemoved({gone}, true);
        QCOMPARE(found({}), std::vector<StudyId>{2});
        QCOMPARE(import(at("in-1-P-100")).studies, std::vector{gone});
        QCOMPARE(found({}).size(), 2U);
        m_library->setRemoved({gone}, true);
        QCOMPARE(emptyBin(*m_library), 1);
        for (const auto &[file, sum] : contents(m_library->files()))
            QVERIFY(readFile(file).find("Vanishing") == std::string::npos);
        QCOMPARE(verify(*m_library, {}).images, 1);
        m_library.reset();
        QVERIFY(asciiLower(readFile(at("library/library.sqlite"))).find("vanishing")
                == std::string::npos);
    }

    void anExportIsAManifestThatKnowsWhichGradesWereBlind()
    {
        edit(add({.id = "007"}, 3), [](Marks &marks) {
            marks.views[{0}] = View::D;
            marks.viewsAfterModel[{0}] = true;
            marks.beamChoices[{1}] = Choice::Exclude;
            marks.opinion() = {Grade::Mild, true};
            marks.reference.histologyPercent = 40;
            marks.conclusion = "=HYPERLINK(1)";
        });
        edit(add({.study = 2}), [](Marks &marks) { marks.opinion() = {Grade::Mild, false}; });
        edit(add({.study = 3}), [](Marks &marks) { marks.opinion() = {Grade::Mild, true}; });
        exportStudies(*m_library, {1, 2, 3}, at("out"), {});
        const Manifest manifest = readManifest(at("out/manifest.csv"));
        QCOMPARE(manifest.rows.size(), 4U);
        QCOMPARE(manifest.rows[0].view, View::D);
        QCOMPARE(aidedPatients(manifest, ModelRole::Viewpoint), std::set{0});
        QCOMPARE(manifest.table.text(0, "patient"), "007");
        QCOMPARE(readFile(manifest.rows[1].file), readFile(at("in-1-007/1-3.dcm")));
        QCOMPARE(labelOf(manifest.table, 0, liverTask).value().value, 2);
        QCOMPARE(labelOf(manifest.table, 2, liverTask).value().value, 1);
        QCOMPARE(errorOf([&] { labelOf(manifest.table, 3, liverTask); }), "label-after-model");
        QVERIFY(readFile(at("out/studies.csv")).find(",=HYPERLINK") == std::string::npos);
        QCOMPARE(readJson(at("out/studies.json")).at("studies").at(0).at("marks").at("conclusion"),
                 "=HYPERLINK(1)");
    }

    void theRunnerImportsListsScoresAndVerifies()
    {
        const auto library = [&](std::vector<std::string> words) {
            words.insert(words.begin(), "library");
            words.insert(words.end(), {"--library", at("own"), "--json"});
            return run(words);
        };
        QCOMPARE(library({"list"}).status, 1);
        const fs::path study = bundledFolder("demo") / "studies/SIM-0-006";
        QCOMPARE(library({"import", study, m_scratch->write("bad.dcm", "")}).status, 3);
        QCOMPARE(library({"import", study}).json().at("known_images"), 6);
        const Json listed =
            run({"library", "--library", at("own"), "list", "--json"}).json().at("studies");
        QCOMPARE(listed.size(), 1U);
        QCOMPARE(listed.at(0).at("images"), 6);
        // The unreadable file lay in another folder, so it is not this study's.
        const Json expected = run({"score", study, "--json"}).json().at("studies").at(0);
        const Json result = library({"score"}).json().at("studies").at(0).at("result");
        QCOMPARE(result.at("score"), expected.at("score"));
        QCOMPARE(result.at("checksum"), expected.at("model").at("checksum"));
        QCOMPARE(library({"backup", "--out", at("copy")}).status, 0);
        QCOMPARE(library({"export", at("out")}).status, 0);
        fs::remove_all(at("own/files"));
        QCOMPARE(library({"verify"}).json().at("problems").size(), 6U);
        QCOMPARE(library({"verify"}).status, 1);
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "LibraryTest.moc"
