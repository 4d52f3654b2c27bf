#include "core/exchange/Queues.h"

#include "core/base/Json.h"
#include "core/base/Names.h"
#include "core/files/Places.h"
#include "core/files/Staging.h"

#include <QUuid>

#include <algorithm>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto addressName = "archive.json";
constexpr auto queueName = "pacs/queue";

struct Address
{
    static constexpr int currentFormat = 1;

    int formatVersion = currentFormat;
    PacsArchive archive;

    static void fields(auto &self, auto &&field)
    {
        field("format_version", self.formatVersion);
        field("archive", self.archive);
    }
};

void writeAddress(const fs::path &folder, const PacsArchive &archive)
{
    writeJson(folder / addressName, toJson(Address{.archive = archive}));
}

enum class Unreadable : std::uint8_t { Throw, Skip };

std::vector<Queue> readQueues(Unreadable unreadable)
{
    std::vector<Queue> queues;
    for (const fs::path &folder : entriesOf(dataFolder() / queueName)) {
        if (std::error_code error; !fs::exists(folder / addressName, error))
            continue;
        try {
            const Json json = readJson(folder / addressName);
            requireKnownFormat(json, Address::currentFormat, folder / addressName);
            queues.push_back({folder, fromJson<Address>(json).archive});
        } catch (const Error &) {
            if (unreadable == Unreadable::Throw)
                throw;
        }
    }
    return queues;
}

bool sameHostAndTitle(const PacsArchive &a, const PacsArchive &b)
{
    return asciiLower(a.host) == asciiLower(b.host) && a.calledAe == b.calledAe;
}

bool sameAddress(const PacsArchive &a, const PacsArchive &b)
{
    return sameHostAndTitle(a, b) && a.port == b.port;
}

} // namespace

std::vector<fs::path> Queue::objects() const
{
    std::vector<fs::path> files = entriesOf(folder);
    std::erase_if(files, [](const fs::path &file) { return file.extension() != ".dcm"; });
    return files;
}

std::vector<Queue> allQueues()
{
    return readQueues(Unreadable::Throw);
}

std::vector<Queue> queuesFor(const PacsArchive &archive)
{
    // One damaged queue must not hold up the others.
    std::vector<Queue> queues = readQueues(Unreadable::Skip);
    std::erase_if(queues, [&](const Queue &queue) {
        return !sameAddress(queue.archive, archive) || savedAs(queue.archive) != savedAs(archive);
    });
    return queues;
}

Queue openQueue(const PacsArchive &archive)
{
    const std::vector<Queue> queues = queuesFor(archive);
    const fs::path folder =
        queues.empty()
            ? privateFolder(queueName) / QUuid::createUuid().toString(QUuid::Id128).toStdString()
            : queues.front().folder;
    const PacsArchive owner = savedAs(archive).value_or(archive);
    writeAddress(folder, owner);
    return {folder, owner};
}

std::optional<PacsArchive> savedAs(const PacsArchive &archive)
{
    std::vector<PacsArchive> saved = savedArchives();
    std::erase_if(saved, [&](const PacsArchive &each) { return !sameAddress(each, archive); });
    auto found = std::ranges::find(saved, archive.name, &PacsArchive::name);
    if (found == saved.end())
        found = std::ranges::find(saved, archive.callingAe, &PacsArchive::callingAe);
    return found == saved.end() ? std::nullopt : std::optional(*found);
}

void followCorrectedPort(const PacsArchive &before, const PacsArchive &after)
{
    if (!sameHostAndTitle(before, after))
        return;
    for (const Queue &queue : queuesFor(before))
        writeAddress(queue.folder, after);
}

std::vector<Reason> queuesLeftBehind(const std::string &name)
{
    std::vector<Reason> notes;
    for (const Queue &queue : readQueues(Unreadable::Skip)) {
        if (name.empty() || queue.archive.name != name || savedAs(queue.archive))
            continue;
        if (const std::size_t objects = queue.objects().size(); objects > 0)
            notes.push_back(because(Code::QueueLeftBehind, queue.archive.address(), name, objects));
    }
    return notes;
}

} // namespace sonograde
