#include "tests/support/Tools.h"

#include "core/files/Places.h"

#include <QDir>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <dcmtk/dcmdata/dcfilefo.h>

namespace sonograde::test {
namespace {

QString unpacked()
{
    return QString::fromStdString(cacheFolder() / "test-tools" / "usr");
}

} // namespace

QString findTool(const QString &name)
{
    const QString own =
        QStandardPaths::findExecutable(name, {QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/bin",
                                              unpacked() + "/bin", unpacked() + "/sbin"});
    return own.isEmpty() ? QStandardPaths::findExecutable(name) : own;
}

void prepareTool(QProcess &process, const QString &name, const std::vector<std::string> &arguments)
{
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), QString::fromStdString);
    process.setProgram(findTool(name));
    process.setArguments(words);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (process.program().startsWith(unpacked())) {
        environment.insert("LD_LIBRARY_PATH",
                           unpacked() + "/lib:" + unpacked() + "/lib/x86_64-linux-gnu");
        const QDir shared(unpacked() + "/share");
        for (const QString &folder : shared.entryList({"libdcmtk*"}))
            environment.insert("DCMDICTPATH", shared.filePath(folder + "/dicom.dic"));
    }
    process.setProcessEnvironment(environment);
}

Run runTool(const QString &name, const std::vector<std::string> &arguments)
{
    QProcess process;
    prepareTool(process, name, arguments);
    process.start();
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

QString dicomErrors(const fs::path &file)
{
    const Run verified = runTool("dciodvfy", {file});
    QStringList lines = QString::fromStdString(verified.err).split('\n').filter("Error");
    if (verified.status < 0 || verified.err.empty()) // It always names the kind of object.
        lines += "dciodvfy did not run";
    return lines.join('\n');
}

QString pdfText(const fs::path &file)
{
    return QString::fromStdString(runTool("pdftotext", {"-layout", file, "-"}).out).simplified();
}

std::vector<fs::path> filesUnder(const fs::path &folder, const std::string &ending)
{
    std::vector<fs::path> files;
    std::error_code missing;
    for (const auto &entry : fs::recursive_directory_iterator(folder, missing)) {
        if (entry.is_regular_file() && entry.path().string().ends_with(ending))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

std::string tagOf(const fs::path &file, const DcmTagKey &tag, bool anywhere)
{
    DcmFileFormat dicom;
    OFString value;
    dicom.loadFile(file.c_str());
    dicom.getDataset()->findAndGetOFStringArray(tag, value, anywhere);
    return value.c_str();
}

} // namespace sonograde::test
