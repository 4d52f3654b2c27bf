#pragma once

#include "ui/viewer/Preview.h"

#include <QWidget>

class QButtonGroup;

namespace sonograde {

/// A frame's preprocessing steps in a row, one of which is chosen.
class StepStrip : public QWidget
{
    Q_OBJECT

public:
    StepStrip();

    void list(const Preview &preview);
    Step step() const;
    void choose(Step step);
    /// After the last comes the first.
    void chooseNext();

signals:
    void chosen();

private:
    QButtonGroup *m_buttons;
};

} // namespace sonograde
