#include "core/annotation/Cohorts.h"
#include "core/annotation/ManifestImport.h"
#include "core/annotation/Worklist.h"
#include "core/files/Places.h"
#include "core/labels/Manifest.h"
#include "core/library/Export.h"
#include "core/tables/TableFile.h"
#include "core/tasks/Tasks.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

#include <format>

using namespace sonograde;
using namespace sonograde::test;

class AnnotationTest : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<Library> m_library;
    Decoder m_decoder;

    fs::path at(const fs::path &name) const { return *m_scratch / name; }
    Intake import(const std::string &table)
    {
        return importManifest(*m_library, m_scratch->write("in/manifest.csv", table), m_decoder,
                              {});
    }
    Intake importFolder(bool copy = true)
    {
        return importStudies(
            *m_library,
            groupIntoStudies(describeFiles({at("in")}, m_decoder, {}), Pictures::ByFolder).studies,
            {copy}, {});
    }
    void writePictures(int count) const
    {
        for (int i = 0; i < count; ++i)
            m_scratch->write(std::format("in/{}.png", i), encoded(".png", speckle({64, 48}, i)));
    }
    /// A study of one picture for each patient.
    void addPatients(int count)
    {
        writePictures(count);
        std::string table = "file,patient\n";
        for (int i = 0; i < count; ++i)
            table += std::format("{0}.png,p{0}\n", i);
        import(table);
    }
    static Annotation said(StudyId study, const char *reader, const char *value,
                           Role role = Role::Reader, bool afterModel = false)
    {
        return {{study, 0}, LabelKind::Qualifying, reader, role, value, afterModel};
    }

private slots:
    void init()
    {
        m_library.reset();
        m_scratch.emplace();
        m_library.emplace(at("library"), Library::CreateIfMissing);
    }

    void onlyPeopleMakeAConsensusAndAnAdjudicatorSettlesIt()
    {
        std::vector history{said(1, "filter", "yes", Role::Model, true)};
        QCOMPARE(consensusOf(history).value, "");
        history.push_back(said(1, "Reader A", "no:organ", Role::Reader, true));
        QVERIFY(consensusOf(history).afterModel);
        history.push_back(said(1, "Reader B", "no:quality"));
        QVERIFY(consensusOf(history).value.starts_with("no") && !consensusOf(history).afterModel);
        history.push_back(said(1, "READER A", "yes"));
        QVERIFY(consensusOf(history).disputed);
        history.push_back(said(1, "Reader C", "yes", Role::Adjudicator));
        QCOMPARE(consensusOf(history).value, "yes");
        history.push_back(said(1, "Reader C", "", Role::Adjudicator));
        QVERIFY(consensusOf(history).disputed);
        // These overlap by 2/3, and by 3/7, of their union.
        QVERIFY(agree(LabelKind::Box, "0 0 0 10 10", "0 2 0 10 10")
                && !agree(LabelKind::Box, "0 0 0 10 10", "0 4 0 10 10"));
    }

    void kappaIsTheTextbooks()
    {
        // 20 yes-yes, 5 yes-no, 10 no-yes and 15 no-no: 0.7 observed, 0.5 by chance, so 0.4.
        addPatients(50);
        for (int i = 0; i < 50; ++i)
            addAnnotations(*m_library,
                           {said(i + 1, "A", i < 25 ? "yes" : "no:organ"),
                            said(i + 1, "B", i < 20 || (i >= 25 && i < 35) ? "yes" : "no:mode")});
        const Worklist list(*m_library, LabelKind::Qualifying, {});
        COMPARE_NEAR(list.agreement().at(0).kappa.value().value, 0.4, 1e-12);
        QCOMPARE(list.queue(Queue::Disputed, "C").size(), 15U);
        QVERIFY(list.queue(Queue::ToDo, "a").empty());
        const LibraryCohort cohort = cohortOf(*m_library, {ModelRole::Gate}, {});
        QCOMPARE(cohort.patients, (std::vector{15, 20}));
        QVERIFY(cohort.notes == std::vector{because(Code::DisputedLeftOut, 15)});
    }

    void aManifestComesInAndGoesOutWithNothingLost()
    {
        writePictures(5);
        const std::string table =
            "File;Patient;study;view;grade;fat_percent;reference;cap;Ward;acquisition\n"
            "0.png;007;a;LKC;2;40,5;histology;280;=East;loop\n"
            "1.png;007;a;d;2;40,5;histology;280;=East;loop\n"
            "2.png;007;b;;mild;;reader-after-model;;West;\n"
            "3.png;7;;;severe;;;;\"a;b\";\n"
            "4.png;8;;;;12;pdff;;;\n";
        QCOMPARE(import(table).newStudies, 4);
        QCOMPARE(import(table).knownImages, 5);
        QCOMPARE(annotationsOf(*m_library, LabelKind::Grade).size(), 2U);
        QCOMPARE(m_library->record(1).marks.reference.histologyPercent, 40.5);
        addAnnotations(*m_library, {said(1, "Reader A", "no:mode"),
                                    said(1, "Reader A", "yes", Role::Reader, true)});
        QCOMPARE(cohortOf(*m_library, {liverTask}, {}).patients, (std::vector{0, 0, 1, 1}));

        exportLabels(*m_library, {}, at("out"), {});
        const Table out = readTable(at("out/manifest.csv"), "file");
        const auto row = [&](std::size_t index) {
            std::vector<std::string> cells;
            for (const char *column : {"patient", "view", "grade", "fat_percent", "reference",
                                       "cap", "Ward", "acquisition", "qualifying_after_model"})
                cells.push_back(out.text(index, column));
            return joined(cells, "|");
        };
        QCOMPARE(row(0), "007|LKC|moderate|40.5|histology|280|=East|loop|1");
        QCOMPARE(row(2), "007||mild||reader-after-model||West||");
        QCOMPARE(row(3), "7||severe||||a;b||");
        QCOMPARE(row(4), "8|||12|pdff||||");

        // Into the same library it changes nothing, and another gives the same files again.
        QCOMPARE(importManifest(*m_library, at("out/manifest.csv"), m_decoder, {}).newImages, 0);
        Library other(at("other"), Library::CreateIfMissing);
        importManifest(other, at("out/manifest.csv"), m_decoder, {});
        for (const Library *library : {&*m_library, &other}) {
            exportLabels(*library, {}, at("again"), {});
            for (const char *name : {"manifest.csv", historyName})
                QCOMPARE(readFile(at("again") / name), readFile(at("out") / name));
            fs::remove_all(at("again"));
        }
    }

    void aManifestPartsThePatientsOfAFolderThatCameBeforeIt_data()
    {
        QTest::addColumn<bool>("started");
        QTest::newRow("untouched") << false;
        QTest::newRow("with labels") << true;
    }

    void aManifestPartsThePatientsOfAFolderThatCameBeforeIt()
    {
        QFETCH(const bool, started);
        writePictures(3);
        importFolder();
        if (started)
            addAnnotations(*m_library, {said(1, "A", "yes")});
        import("file,patient,grade,reference\n0.png,a,0,histology\n1.png,A,0,histology\n2.png,b,3,"
               "histology\n");
        QCOMPARE(importFolder().newImages, 0);
        const LibraryCohort cohort = cohortOf(*m_library, {liverTask}, {});
        QCOMPARE(cohort.patients, (std::vector{1, 0, 0, 1}));
        QCOMPARE(cohort.table.size(), 3U);
        QCOMPARE(cohortOf(*m_library, {ModelRole::Gate}, {}).table.size(), started ? 1U : 0U);
    }

    void rowsThatNameNoPatientPartTheirFolderToo()
    {
        writePictures(3);
        importFolder();
        import("file,grade\n0.png,none\n1.png,mild\n2.png,severe\n");
        QCOMPARE(cohortOf(*m_library, {liverTask}, {}).patients, (std::vector{1, 1, 0, 1}));
    }

    void twoDicomStudiesOfOnePatientKeepTheirOwnValues()
    {
        const fs::path demo = bundledFolder("demo") / "studies";
        const auto first = [&](const char *study) {
            return fs::directory_iterator(demo / study)->path().string();
        };
        QCOMPARE(import(std::format("file,patient,cap\n{},a,200\n{},a,350\n", first("SIM-0-001"),
                                    first("earlier/SIM-0-001")))
                     .newStudies,
                 2);
        QCOMPARE(m_library->record(2).marks.reference.cap, 350.0);
    }

    void aLabelledFolderGainsNoPictures()
    {
        writePictures(2);
        importFolder();
        addAnnotations(*m_library, {{{1}, LabelKind::Grade, "A", Role::Reader, "severe"}});
        writePictures(3);
        importFolder();
        QCOMPARE(m_library->entry(1).images, 2);
    }

    void aFileLeftInPlaceIsNotTrainedOnOnceAnotherHasItsPath()
    {
        writePictures(1);
        importFolder(false);
        addAnnotations(*m_library, {{{1}, LabelKind::Grade, "A", Role::Reader, "severe"}});
        QCOMPARE(cohortOf(*m_library, {liverTask}, {}).table.size(), 1U);
        m_scratch->write("in/0.png", encoded(".png", speckle({80, 48}, 9)));
        QCOMPARE(errorOf([&] { cohortOf(*m_library, {liverTask}, {}); }), "link-broken");
    }

    void aFinalDiagnosisTakesThePlaceOfAnAidedCall()
    {
        writePictures(1);
        import("file,patient,biliary_atresia,reference\n0.png,a,no,reader-after-model\n");
        import("file,patient,biliary_atresia\n0.png,a,yes\n");
        QCOMPARE(cohortOf(*m_library, {gallbladderTask}, {}).patients, (std::vector{0, 1}));
        QCOMPARE(m_library->entry(1).state, ReviewState::New);
        QVERIFY(Worklist(*m_library, LabelKind::Grade, {}).items().empty());
        exportStudies(*m_library, {1}, at("out"), {});
        const Manifest crops = readManifest(at("out/manifest.csv"));
        QVERIFY(crops.table.text(0, "biliary_atresia") == "1" && !crops.hasBoxes());
    }

    void eachReadersManifestCountsAndAMendedOneJoinsItsStudy()
    {
        writePictures(2);
        import("file,patient,grade,reader\n0.png,a,0,A\n1.png,b,1,A\n2.png,b,1,A\n");
        QCOMPARE(m_library->record(2).study.unreadFiles, 1);
        writePictures(3);
        QCOMPARE(
            import("file,patient,grade,reader\n0.png,a,0,B\n1.png,b,3,B\n2.png,b,3,B\n").newStudies,
            0);
        QCOMPARE(m_library->record(2).study.unreadFiles, 0);
        QCOMPARE(Worklist(*m_library, LabelKind::Grade, {}).agreement().at(0).share, 0.5);
    }

    void whatAReaderChangesOutranksTheManifestThatItCameFrom()
    {
        writePictures(4);
        const std::string table =
            "file,patient,fat_percent,reference\n0.png,a,20,histology\n1.png,b,20,histology\n"
            "2.png,b,20,histology\n3.png,c,,\n";
        import(table);
        const auto edit = [&](StudyId id, const auto &change) {
            const Marks before = m_library->record(id).marks;
            Marks after = before;
            change(after);
            m_library->changeMarks(id, before, after);
        };
        edit(1, [](Marks &marks) { marks.reference = {}; });
        edit(2, [](Marks &marks) { marks.beamChoices[{1}] = Choice::Exclude; });
        edit(3, [](Marks &marks) { marks.opinion() = {Grade::Severe, false}; });
        addAnnotations(*m_library, {{{3}, LabelKind::Grade, "A", Role::Reader, "severe", true}});
        import(table);
        QCOMPARE(cohortOf(*m_library, {liverTask}, {}).patients, (std::vector{0, 1, 0, 1}));
        exportLabels(*m_library, {}, at("out"), {});
        Library other(at("other"), Library::CreateIfMissing);
        importManifest(other, at("out/manifest.csv"), m_decoder, {});
        QCOMPARE(other.record(2).marks.choiceAt({1, 0}), Choice::Exclude);
    }

    void aManifestWithAFaultStoresNothing()
    {
        writePictures(2);
        QCOMPARE(
            errorOf([&] {
                import("file,patient,grade,reference\n0.png,a,1,histology\n1.png,a,3,histology\n");
            }),
            "conflicting-labels");
        QCOMPARE(
            errorOf([&] { import("file,patient,qualifying\n0.png,a,yes\n1.png,b,perhaps\n"); }),
            "table-bad-value");
        QCOMPARE(errorOf([&] { import("file,patient,grade,reference\n0.png,a,1,Biopsy\n"); }),
                 "table-bad-value");
        QCOMPARE(
            errorOf([&] { import("file,grade,fat_percent,reference\n0.png,0,80,histology\n"); }),
            "table-bad-value");
        for (const auto &[rows, code] :
             {std::pair("0.png,a,,0,reader,\n1.png,a,,3,reader,\n", "conflicting-labels"),
              {"0.png,a,,,,200\n1.png,a,,,,350\n", "conflicting-values"},
              {"0.png,a,2020,0,histology,\n0.png,a,2024,3,histology,\n", "conflicting-labels"}})
            QCOMPARE(errorOf([&] {
                         import(std::string("file,patient,study,grade,reference,cap\n") + rows);
                     }),
                     code);
        QVERIFY(m_library->isEmpty());
        QCOMPARE(import("file,patient\n0.png,a\nmissing.png,a\n").skipped.at(0).reason.code,
                 Code::NotFound);
    }

    void lisLoopSetsItsThresholdOnUnaidedPatientsOnly()
    {
        // Wide fans qualify and narrow ones do not. Each patient has one of each.
        constexpr int patients = 44;
        std::string table = "file,patient\n";
        for (int i = 0; i < 2 * patients; ++i) {
            m_scratch->write(
                std::format("in/{}.png", i),
                encoded(".png", Fan{{320, -20}, 80, i % 2 ? 440 : 400, i % 2 ? 35 : 25}.screen(i)));
            table += std::format("{}.png,p{}\n", i, i / 2);
        }
        import(table);
        const auto truthOf = [](const Worklist::Item &item) {
            return item.subject.image == 1 ? "yes" : "no:organ";
        };
        const auto train = [&](const char *job) {
            writeTable(at("cohort.csv"), cohortOf(*m_library, {ModelRole::Gate}, {}).table);
            return run({"train", "own-filter", "--manifest", at("cohort.csv"), "--out", at(job),
                        "--set", "training.probe.copies=0"});
        };
        Worklist list(*m_library, LabelKind::Qualifying, {});
        const auto label = [&](std::size_t from, std::size_t to) {
            for (const Worklist::Item &item : std::span(list.items()).subspan(from, to - from))
                addAnnotations(*m_library,
                               {{item.subject, list.kind(), "A", Role::Reader, truthOf(item)}});
        };
        label(0, 20);
        QVERIFY(train("few").err.find("needs 20 of their images") != std::string::npos);
        label(20, 48);
        QCOMPARE(train("first").status, 0);

        const Model filter(at("first/model"));
        const int proposed =
            propose(*m_library, {*m_library, list.kind(), {}}, filter, m_decoder, {});
        list = {*m_library, list.kind(), {}};
        double certainty = 0;
        int unaided = 0;
        for (const std::size_t index : list.queue(Queue::ToDo, "A")) {
            const Worklist::Item &item = list.items()[index];
            const Annotation *proposal = item.proposal();
            unaided += proposal ? 0 : 1;
            QVERIFY(item.unaided == item.history.empty());
            QVERIFY(!proposal
                    || std::exchange(certainty, proposal->certainty.value())
                           <= proposal->certainty);
            // A reader who follows a bad model: if these counted, the specificity would collapse.
            addAnnotations(*m_library, {{item.subject, list.kind(), "A", Role::Reader,
                                         proposal && index % 8 < 2 ? "no:other" : truthOf(item),
                                         proposal != nullptr}});
        }
        QVERIFY(proposed > 0 && unaided > 0 && proposed + unaided == 40);
        QCOMPARE(train("second").status, 0);
        const Card card = readCard(at("second/model"));
        QCOMPARE(card.training.images, 2 * patients);
        QCOMPARE(card.results.binary.at(0).cases, 48 + unaided);
        QCOMPARE_GE(card.results.binary.at(0).specificity, 0.9);
    }
};

QTEST_GUILESS_MAIN(AnnotationTest)
#include "AnnotationTest.moc"
