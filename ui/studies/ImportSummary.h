#pragma once

#include "core/library/Intake.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace sonograde {

/// What an import brought, and which files it skipped and why.
class ImportSummary : public QFrame
{
    Q_OBJECT

public:
    ImportSummary();

    void describe(const Intake &intake);
    static QString headline(const Intake &intake);

private:
    QLabel *m_heading;
    QListWidget *m_skipped;
};

} // namespace sonograde
