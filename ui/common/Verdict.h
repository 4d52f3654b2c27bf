#pragma once

#include "core/library/Case.h"

#include <QColor>
#include <QCoreApplication>

namespace sonograde {

/// A scored case's result in words, none of which identifies anyone.
struct Verdict
{
    Q_DECLARE_TR_FUNCTIONS(Verdict)

public:
    Verdict() = default;
    explicit Verdict(const Case &open);

    /// The task, and whether the study is simulated.
    QString kind;
    QString headline;
    QColor colour;
    /// The score or the vote.
    QStringList figures;
    /// Why there is no grade, and what to do about it.
    QStringList reasons;
    /// What changes how the result is to be read.
    QStringList caveats;
    /// The small print: the notes that are not among the above.
    QStringList notes;
};

} // namespace sonograde
