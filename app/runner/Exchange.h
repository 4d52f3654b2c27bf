#pragma once

// The commands that move studies in and out of a hospital: `deidentify` and `pacs`.

#include "app/runner/Commands.h"
#include "core/exchange/Pacs.h"

namespace sonograde {

struct DeidentifyOptions : CommonOptions, InputOptions
{
    std::filesystem::path out;
    std::filesystem::path key;
    std::filesystem::path manifest;
    std::vector<std::string> exclude;
    std::vector<std::string> blank;
    std::vector<std::string> keep;
    bool checked = false;
    bool cropped = false;
};

/// Whatever is given overrules the saved archive's own setting.
struct PacsOptions : CommonOptions
{
    std::string archive;
    std::optional<std::string> host;
    std::optional<int> port;
    std::optional<std::string> calledAe;
    std::optional<std::string> callingAe;
    std::optional<int> movePort;
    std::optional<int> timeout;
    std::string tls;
    std::optional<std::string> trusted;
    std::optional<std::string> certificate;
    std::optional<std::string> key;

    StudyQuery query;
    bool allModalities = false;
    std::string study;
    std::filesystem::path out;
    std::vector<std::filesystem::path> paths;
    bool clear = false;
};

ExitStatus deidentify(const DeidentifyOptions &options);
ExitStatus pacsAdd(const PacsOptions &options);
ExitStatus pacsRemove(const PacsOptions &options);
ExitStatus pacsList(const PacsOptions &options);
ExitStatus pacsEcho(const PacsOptions &options);
ExitStatus pacsQuery(const PacsOptions &options);
ExitStatus pacsRetrieve(const PacsOptions &options);
ExitStatus pacsSend(const PacsOptions &options);
ExitStatus pacsQueue(const PacsOptions &options);

} // namespace sonograde
