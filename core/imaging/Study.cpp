#include "core/imaging/Study.h"

#include <QStringList>

#include <algorithm>

namespace sonograde {

bool Study::simulated() const
{
    return !images.empty() && std::ranges::all_of(images, &Image::simulated);
}

bool Skipped::unreadable() const
{
    constexpr std::array harmless{Code::OtherModality, Code::Report, Code::MediaIndex,
                                  Code::OtherFile, Code::Duplicate};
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
