#pragma once

#include "core/library/Case.h"

#include <QColor>
#include <QCoreApplication>

namespace sonograde {

/// A case's ResultSummary in the reader's language, for the window and for slides.
struct ResultText
{
    Q_DECLARE_TR_FUNCTIONS(ResultText)

public:
    ResultText() = default;
    explicit ResultText(const Case &open);

    /// The task, and whether the study is simulated.
    QString kind;
    QString headline;
    QColor colour;
    QStringList figures;
    QStringList reasons;
    QStringList caveats;
    QStringList notes;
};

} // namespace sonograde
