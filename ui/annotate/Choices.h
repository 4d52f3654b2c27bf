#pragma once

#include "core/library/Annotations.h"

#include <QCoreApplication>
#include <QIcon>

namespace sonograde {

/// The answers that a reader can give, and their keys.
class Choices
{
    Q_DECLARE_TR_FUNCTIONS(Choices)

public:
    struct Answer
    {
        std::string value;
        QString text;
        Qt::Key key = Qt::Key_unknown;
        /// For a viewpoint, where the probe goes.
        QIcon diagram;
    };

    static QString nameOf(LabelKind kind);
    static QString question(LabelKind kind);
    static std::vector<Answer> of(LabelKind kind);
    /// A stored value in words.
    static QString textOf(LabelKind kind, const std::string &value);
};

} // namespace sonograde
