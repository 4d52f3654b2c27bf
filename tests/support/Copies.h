#pragma once

#include "core/files/Places.h"
#include "tests/support/Tools.h"

#include <dcmtk/dcmdata/dctk.h>

// The demo's studies, copied and changed as exports change them.
namespace sonograde::test {

using Tags = std::map<DcmTagKey, std::string>;

constexpr int healthyLiver = 2;
constexpr int sickInfant = 9;
constexpr int wellInfant = 10;

inline std::vector<fs::path> demoFiles(int patient)
{
    return filesUnder(bundledFolder("demo") / std::format("studies/SIM-0-{:03}", patient), ".dcm");
}

/// An empty value removes the tag.
inline fs::path copyWith(const fs::path &from, const fs::path &to, const Tags &tags = {})
{
    DcmFileFormat dicom;
    dicom.loadFile(from.c_str());
    dicom.loadAllDataIntoMemory();
    for (const auto &[tag, value] : tags) {
        if (value.empty())
            dicom.getDataset()->findAndDeleteElement(tag);
        else
            dicom.getDataset()->putAndInsertString(tag, value.c_str());
    }
    fs::create_directories(to.parent_path());
    dicom.saveFile(to.c_str());
    return to;
}

/// Names them IM0, IM1 and so on, as a disc does.
inline std::vector<fs::path> copySeries(const std::vector<fs::path> &files, const fs::path &folder,
                                        const Tags &tags = {})
{
    std::vector<fs::path> copies;
    copies.reserve(files.size());
    for (const fs::path &file : files)
        copies.push_back(copyWith(file, folder / std::format("IM{}", copies.size()), tags));
    return copies;
}

} // namespace sonograde::test
