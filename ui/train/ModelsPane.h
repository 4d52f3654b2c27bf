#pragma once

#include "ui/studies/Workspace.h"

#include <QWidget>

class QListWidget;
class QPushButton;
class QTextBrowser;

namespace sonograde {

/// The bundled and the installed models with their cards, and which of them are in use.
class ModelsPane : public QWidget
{
    Q_OBJECT

public:
    explicit ModelsPane(Workspace &workspace);

    /// Installs it in the background, and with `thenUse` makes it the one for its task.
    void install(const std::string &folder, bool thenUse);

signals:
    void inUse(const QString &message);
    void testWanted(const std::string &model);

protected:
    void showEvent(QShowEvent *event) override;

private:
    std::string selected() const;
    void list(const std::string &select);
    void describe();
    /// A filter then proposes labels. Any other model is used for results.
    void use(const std::string &name);
    void useForResults(const std::string &name, Purpose purpose);
    /// Shows the filter's figures beside those of the gate in use, and asks.
    void offerAsGate(const std::string &name);
    void exportSelected();
    void removeSelected();
    /// Says so if `action` throws.
    void attempt(const std::function<void()> &action);

    Workspace &m_workspace;
    QListWidget *m_list;
    QTextBrowser *m_card;
    QPushButton *m_use;
    QPushButton *m_guard;
    QPushButton *m_remove;
};

} // namespace sonograde
