#include "core/files/Places.h"

#include "core/base/Error.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <algorithm>

namespace fs = std::filesystem;

namespace sonograde {

fs::path installationFolder()
{
    return fs::path(QCoreApplication::applicationDirPath().toStdString()).parent_path();
}

fs::path bundledFolder(std::string_view name)
{
    return installationFolder() / "share" / "sonograde" / name;
}

std::vector<std::string> bundledNames(std::string_view folder)
{
    std::vector<std::string> names;
    std::error_code missing;
    for (const auto &entry : fs::directory_iterator(bundledFolder(folder), missing))
        names.push_back(entry.path().stem());
    std::ranges::sort(names);
    return names;
}

fs::path cacheFolder()
{
    const QString standard = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return qEnvironmentVariable("SONOGRADE_CACHE", standard + "/sonograde").toStdString();
}

fs::path dataFolder()
{
    const QString standard = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return qEnvironmentVariable("SONOGRADE_DATA", standard + "/sonograde").toStdString();
}

void makePrivateFolder(const fs::path &folder)
{
    std::error_code error;
    if (fs::create_directories(folder, error))
        fs::permissions(folder, fs::perms::owner_all, error);
    if (!fs::is_directory(folder))
        throw Error(Code::CannotWrite, folder, error.message());
}

fs::path privateFolder(const fs::path &name)
{
    fs::path folder = dataFolder() / name;
    makePrivateFolder(folder);
    std::error_code error;
    if (fs::permissions(dataFolder() / *name.begin(), fs::perms::owner_all, error); error)
        throw Error(Code::CannotWrite, folder, error.message());
    return folder;
}

} // namespace sonograde
