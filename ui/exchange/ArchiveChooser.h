#pragma once

#include "core/exchange/Archives.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace sonograde {

/// The saved archives, and the buttons that add and change them.
class ArchiveChooser : public QWidget
{
    Q_OBJECT

public:
    ArchiveChooser();

    /// As it is saved now. Empty if none is.
    std::optional<PacsArchive> current();
    bool hasAny() const;

signals:
    void changed();
    void failed(const sonograde::Reason &reason);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload(const QString &chosen);
    void edit(const PacsArchive &archive);

    QComboBox *m_names;
    QPushButton *m_edit;
};

} // namespace sonograde
