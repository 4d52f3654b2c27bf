#pragma once

#include "core/assessment/Card.h"
#include "ui/common/TextPage.h"

#include <QCoreApplication>

namespace sonograde {

/// A model's card, for reading.
class CardText
{
    Q_DECLARE_TR_FUNCTIONS(CardText)

public:
    static TextPage of(const Card &card, const std::string &checksum);
    /// Only the figures.
    static void addAccuracy(TextPage &page, const Card &card);
    /// How a filter did on images that it was not trained on, in a sentence.
    static QString gateFigures(const Card &card);
};

} // namespace sonograde
