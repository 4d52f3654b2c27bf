// Runs each `sonograde` command in the manual's shell blocks, a page at a time and in order.
#include "core/tables/TableFile.h"
#include "tests/support/Commands.h"
#include "tests/support/Publisher.h"
#include "tests/support/RealArchive.h"

#include <QRegularExpression>

#include <format>

using namespace sonograde;
using namespace sonograde::test;

namespace {

constexpr auto studyUid = "1.2.840.99.7";

/// Of a Markdown page, with continued lines joined and comments dropped.
QStringList commandsIn(const fs::path &page)
{
    static const QRegularExpression block("```sh\n(.*?)```",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression command(R"(^(?:build/bin/)?sonograde ([^#\n]*))",
                                            QRegularExpression::MultilineOption);
    QStringList commands;
    for (const auto &shell : block.globalMatch(QString::fromStdString(readFile(page)))) {
        for (const auto &line : command.globalMatch(shell.captured(1).remove("\\\n")))
            commands += line.captured(1).simplified();
    }
    return commands;
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

    Scratch m_theirs;
    Publisher m_publisher;
    RealArchive m_archive;

    /// The reader's drives, archive and hours of training become ours, and small.
    Words standIn(const QString &command) const
    {
        Words words;
        for (QString word : QProcess::splitCommand(command)) {
            word.replace("pacs.example.org", "127.0.0.1").replace("RADIOLOGY", "ARCHIVE");
            word.replace("seresnet152,densenet201,efficientnet-b7,resnet152,vgg19",
                         "resnet18,densenet201");
            words.push_back(word == "104"
                                ? std::to_string(m_archive.port)
                                : (word.startsWith('/') ? word.mid(1) : word).toStdString());
        }
        if (command.startsWith("samples liver"))
            return words + Words{"--checksum", m_publisher.liverChecksum()};
        if (command.startsWith("samples gallbladder"))
            return words + Words{"--checksum", m_publisher.infantsChecksum()};
        if (command.startsWith("compare"))
            words = words + Words{"--schemes", "single"};
        return command.contains("zhou-atresia") ? words + tinySettings(1) : words;
    }

private slots:
    /// The files that the manual supposes its reader to have.
    void initTestCase()
    {
        const fs::path demo = runnerPath().toStdString() + "/../../share/sonograde/demo/studies";
        fs::create_directories(m_theirs / "media/usb");
        fs::copy(*fs::directory_iterator(demo.lexically_normal()), m_theirs / "media/usb/DICOM");
        fs::create_directory_symlink(sourceFolder() / "models", m_theirs / "models");
        writeClip(m_theirs / "study", studyUid, 1);
        QCOMPARE(m_archive.pacs({"send", m_theirs / "study"}).status, 0);
        m_theirs.write("infant.png", encoded(".png", Fan().screen(1)));
        writeBrightnessCohort(m_theirs / "livers", 20);
        writeCroppedInfants(m_theirs / "infants", 24);

        Table cases({"outcome", "model", "cap"});
        std::string external = "file,patient,biliary_atresia\n";
        for (int i = 0; i < 12; ++i) {
            cases.addRow(
                {{i % 2 ? "poor" : "good", std::to_string(i), std::to_string(i * 7 % 12)}});
            m_theirs.write(std::format("external/{}.png", i),
                           encoded(".png", speckle({60, 60}, 9000 + i)));
            external += std::format("{0}.png,e{0},{1}\n", i, i % 2);
        }
        writeTable(m_theirs / "cases.xlsx", cases);
        m_theirs.write("external/manifest.csv", external);
    }

    void everyCommandRuns_data()
    {
        QTest::addColumn<QStringList>("commands");
        qsizetype count = 0;
        std::vector<fs::path> pages = filesUnder(sourceFolder() / "docs", ".md");
        pages.push_back(sourceFolder() / "README.md");
        for (const fs::path &page : pages) {
            if (const QStringList commands = commandsIn(page); !commands.isEmpty()) {
                QTest::newRow(page.filename().c_str()) << commands;
                count += commands.size();
            }
        }
        QCOMPARE_GE(count, 25);
    }

    void everyCommandRuns()
    {
        QFETCH(QStringList, commands);
        const Scratch scratch;
        fs::copy(m_theirs.path(), scratch.path(),
                 fs::copy_options::recursive | fs::copy_options::copy_symlinks);
        qputenv("SONOGRADE_DATA", (scratch / "data").string());
        fs::current_path(scratch.path());
        const auto leave = qScopeGuard([] { fs::current_path(fs::temp_directory_path()); });
        for (const QString &command : commands) {
            const Run result = run(standIn(command));
            QVERIFY2(result.status == 0, (command.toStdString() + ": " + result.err).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "ManualTest.moc"
