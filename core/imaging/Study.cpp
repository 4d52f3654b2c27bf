#include "core/imaging/Study.h"

#include <QStringList>

#include <algorithm>

namespace fs = std::filesystem;

namespace sonograde {

std::string stampOf(const Location &location)
{
    const fs::path file = location.archive.empty() ? location.name : location.archive;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    const fs::file_time_type time = fs::last_write_time(file, error);
    return error ? ""
                 : std::to_string(size) + '@' + std::to_string(time.time_since_epoch().count());
}

bool Study::simulated() const
{
    return !images.empty() && std::ranges::all_of(images, &Image::simulated);
}

bool Skipped::unreadable() const
{
    constexpr std::array harmless{Code::OtherModality,   Code::Report,        Code::MediaIndex,
                                  Code::OtherFile,       Code::OwnResult,     Code::Duplicate,
                                  Code::CannotBeCleaned, Code::NothingToKeep, Code::MarkedAsText,
                                  Code::HeldBack};
    return std::ranges::find(harmless, reason.code) == harmless.end();
}

std::string readableName(std::string_view dicomName)
{
    QStringList scripts;
    for (const QString &script : QString::fromUtf8(dicomName).split('=')) {
        QStringList parts = script.split('^', Qt::SkipEmptyParts);
        if (parts.size() > 1)
            parts.front() += ',';
        if (!parts.isEmpty())
            scripts += scripts.isEmpty() ? parts.join(' ') : '(' + parts.join(' ') + ')';
    }
    return scripts.join(' ').toStdString();
}

} // namespace sonograde
