#include "core/exchange/Archives.h"

#include "core/base/Json.h"
#include "core/exchange/Queues.h"
#include "core/files/Places.h"

#include <QLockFile>
#include <QRegularExpression>

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto fileName = "archives.json";

struct Stored
{
    static constexpr int currentFormat = 1;

    int formatVersion = currentFormat;
    std::vector<PacsArchive> archives;

    static void fields(auto &self, auto &&field)
    {
        field("format_version", self.formatVersion);
        field("archives", self.archives);
    }
};

bool matches(const std::string &text, const char *pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
        .match(QString::fromStdString(text))
        .hasMatch();
}

void replace(const std::string &name, const std::optional<PacsArchive> &archive)
{
    const fs::path file = privateFolder("pacs") / fileName;
    QLockFile lock(QString::fromStdString(file) + ".lock");
    lock.lock();
    Stored stored{.archives = savedArchives()};
    if (const auto old = std::ranges::find(stored.archives, name, &PacsArchive::name);
        archive && old != stored.archives.end())
        followCorrectedPort(*old, *archive);
    std::erase_if(stored.archives, [&](const PacsArchive &each) { return each.name == name; });
    // The one that was saved last comes first, and is the one that the window offers.
    if (archive)
        stored.archives.insert(stored.archives.begin(), *archive);
    writeJson(file, toJson(stored));
}

} // namespace

void PacsArchive::validate() const
{
    constexpr auto title = "1 to 16 plain letters, digits or signs, without a backslash";
    constexpr auto titlePattern = R"((?=.*\S)[ -\[\]-~]{1,16})";
    constexpr int lastPort = 65535;
    // DCMTK holds the host and the port in 63 letters.
    requireSetting(matches(host, R"([A-Za-z0-9._-]{1,57})"), "host",
                   TEXT("Cause", "a computer's name or IPv4 address, without a port"));
    requireSetting(port >= 1 && port <= lastPort, "port", TEXT("Cause", "from 1 to 65535"));
    requireSetting(matches(calledAe, titlePattern), TEXT("Cause", "called AE title"), title);
    requireSetting(matches(callingAe, titlePattern), TEXT("Cause", "calling AE title"), title);
    requireSetting(!movePort || (*movePort >= 1 && *movePort <= lastPort),
                   TEXT("Cause", "C-MOVE port"), TEXT("Cause", "from 1 to 65535"));
    requireSetting(timeoutSeconds >= 1 && timeoutSeconds <= 3600, "time-out",
                   TEXT("Cause", "from 1 to 3600 seconds"));
    requireSetting(certificate.empty() == key.empty(), "certificate",
                   TEXT("Cause", "given together with its key"));
    requireSetting(tls != Tls::Off || (trusted.empty() && certificate.empty()), "TLS",
                   TEXT("Cause", "on, for a certificate to be used"));
}

std::string PacsArchive::address() const
{
    return std::format("{}@{}:{}", calledAe, host, port);
}

std::string PacsArchive::label() const
{
    return name.empty() ? address() : name;
}

std::vector<PacsArchive> savedArchives()
{
    const fs::path file = dataFolder() / "pacs" / fileName;
    if (std::error_code error; !fs::exists(file, error))
        return {};
    const Json json = readJson(file);
    requireKnownFormat(json, Stored::currentFormat, file);
    try {
        return fromJson<Stored>(json).archives;
    } catch (const Error &error) {
        throw Error(Code::InvalidJson, file, error.what());
    }
}

PacsArchive savedArchive(const std::string &name)
{
    const std::vector<PacsArchive> all = savedArchives();
    if (name.empty()) {
        requireSetting(
            all.size() == 1, "--archive",
            TEXT("Cause",
                 "the name of a saved archive, unless --host, --port and --called-ae are given"));
        return all.front();
    }
    const auto found = std::ranges::find(all, name, &PacsArchive::name);
    if (found == all.end())
        throw Error(Code::UnknownArchive, name);
    return *found;
}

void saveArchive(PacsArchive archive)
{
    requireSetting(!archive.name.empty(), "name", "given");
    archive.validate();
    for (std::string *file : {&archive.trusted, &archive.certificate, &archive.key}) {
        if (!file->empty())
            *file = fs::absolute(*file);
    }
    replace(archive.name, archive);
}

void forgetArchive(const std::string &name)
{
    replace(savedArchive(name).name, std::nullopt);
}

} // namespace sonograde
