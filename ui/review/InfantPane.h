#pragma once

#include "ui/studies/Workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace sonograde {

/// What only the reader can say about an infant's examination, and their own call.
class InfantPane : public QWidget
{
    Q_OBJECT

public:
    explicit InfantPane(Workspace &workspace);

    void refresh(const Marks &marks);

private:
    QCheckBox *m_notSeen;
    QCheckBox *m_fed;
    QComboBox *m_call;
};

} // namespace sonograde
