#include "core/exchange/ExportList.h"

#include "core/base/Json.h"
#include "core/files/Staging.h"

namespace fs = std::filesystem;

namespace sonograde {

ExportList exportListOf(const fs::path &folder)
{
    const fs::path file = folder / ExportList::fileName;
    if (std::error_code error; !fs::exists(file, error))
        return {};
    const Json json = readJson(file);
    requireKnownFormat(json, ExportList::currentFormat, file);
    return fromJson<ExportList>(json);
}

void removeExport(const fs::path &folder)
{
    for (const std::string &name : exportListOf(folder).files) {
        const fs::path file = folder / name;
        if (!liesWithin(file, folder))
            continue;
        std::error_code error;
        if (fs::remove(file, error); error)
            throw Error(Code::CannotWrite, file, error.message());
        // Its study's folder and its patient's, once they are empty.
        for (fs::path above = fs::path(name).parent_path(); above.has_filename();
             above = above.parent_path())
            fs::remove(folder / above, error);
    }
}

} // namespace sonograde
