#include "core/imaging/Study.h"

#include <QDate>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <functional>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Whether `stated` is a Patient's Age in whole weeks, months or years, and `exact` is from a birth
/// date and rounds down to it.
bool isRoundedAge(const Identity &stated, const Identity &exact)
{
    if (!stated.birthDate.empty() || exact.birthDate.empty() || exact.conflictingAgeDays)
        return false;
    return std::ranges::any_of(std::array{7.0, daysPerYear / 12, daysPerYear}, [&](double unit) {
        const int days = stated.ageDays.value();
        const int ahead = exact.ageDays.value() - days;
        return std::ceil(std::floor(days / unit) * unit) == days && ahead >= -2 && ahead <= unit;
    });
}

Box scaled(const Box &box, double across, double down)
{
    const auto whole = [](double value) { return static_cast<int>(std::lround(value)); };
    const int x = whole(box.x * across);
    const int y = whole(box.y * down);
    return {x, y, whole((1.0 * box.x + box.width) * across) - x,
            whole((1.0 * box.y + box.height) * down) - y};
}

} // namespace

bool couldBeOneStudy(const Identity &a, const Identity &b)
{
    const auto differ = [&](std::string Identity::*fact) {
        return !(a.*fact).empty() && !(b.*fact).empty() && a.*fact != b.*fact;
    };
    const auto day = [](const Identity &who) {
        return QDate::fromString(QString::fromStdString(who.date), Qt::ISODate);
    };
    // An examination may run past midnight, and an infant is then a day older.
    const qint64 daysApart = differ(&Identity::date) ? std::abs(day(a).daysTo(day(b))) : 0;
    if (differ(&Identity::birthDate) || differ(&Identity::sex) || daysApart > 1)
        return false;
    return !a.ageDays || !b.ageDays || std::abs(*a.ageDays - *b.ageDays) <= daysApart
           || isRoundedAge(a, b) || isRoundedAge(b, a);
}

void fillGaps(Identity &identity, const Identity &other)
{
    if (!identity.ageDays || (other.ageDays && isRoundedAge(identity, other)))
        identity.ageDays = other.ageDays;
    if (!identity.conflictingAgeDays)
        identity.conflictingAgeDays = other.conflictingAgeDays;
    for (const auto fact : {&Identity::birthDate, &Identity::sex, &Identity::date}) {
        if ((identity.*fact).empty())
            identity.*fact = other.*fact;
    }
}

Box inFrame(const Box &inFile, const Image &image)
{
    return image.storedWidth == 0 ? inFile
                                  : scaled(inFile, 1.0 * image.width / image.storedWidth,
                                           1.0 * image.height / image.storedHeight);
}

Point pointInFrame(Point inFile, const Image &image)
{
    if (image.storedWidth == 0)
        return inFile;
    return {(inFile.x + 0.5) * image.width / image.storedWidth - 0.5,
            (inFile.y + 0.5) * image.height / image.storedHeight - 0.5};
}

Point pointInFile(Point inFrame, const Image &image)
{
    if (image.storedWidth == 0)
        return inFrame;
    return {(inFrame.x + 0.5) * image.storedWidth / image.width - 0.5,
            (inFrame.y + 0.5) * image.storedHeight / image.height - 0.5};
}

Box inFile(const Box &inFrame, const Image &image)
{
    return image.storedWidth == 0 ? inFrame
                                  : scaled(inFrame, 1.0 * image.storedWidth / image.width,
                                           1.0 * image.storedHeight / image.height);
}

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

bool Study::mixesPatients() const
{
    std::vector<Identity> seen;
    for (const Image &image : images) {
        if (std::ranges::count(seen, image.identity) > 0)
            continue;
        if (!std::ranges::all_of(seen, std::bind_front(couldBeOneStudy, image.identity)))
            return true;
        seen.push_back(image.identity);
    }
    return false;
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
