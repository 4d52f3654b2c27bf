#pragma once

#include "ui/studies/Workspace.h"

class QAction;

namespace sonograde {

struct Inspection;

/// The actions that bring studies in, and that look after the library as a whole.
class LibraryCommands : public QObject
{
    Q_OBJECT

public:
    LibraryCommands(Workspace &workspace, QWidget *window);

    /// Most important first.
    QList<QAction *> openers() const { return m_openers; }
    QAction *samplesAction() const { return m_samples; }
    QAction *copyAction() const { return m_copy; }
    QList<QAction *> upkeep() const { return m_upkeep; }

    /// Whether imports are kept from the models, for readers who have still to label them.
    void setBlind(bool blind)
    {
        m_afterImport = blind ? Workspace::AfterImport::Blind : Workspace::AfterImport::Open;
    }
    /// Only those that are local files.
    void import(const QList<QUrl> &urls);
    void importDemo();
    void exportStudies(const std::vector<StudyId> &ids);

signals:
    void libraryRequested(const std::filesystem::path &folder);

private:
    void offerSamples();
    void report(const QString &success, const Inspection &found);

    Workspace &m_workspace;
    QWidget *m_window;
    QList<QAction *> m_openers;
    QAction *m_samples;
    QAction *m_copy;
    Workspace::AfterImport m_afterImport = Workspace::AfterImport::Open;
    QList<QAction *> m_upkeep;
};

} // namespace sonograde
