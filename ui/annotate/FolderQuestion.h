#pragma once

#include "ui/studies/Workspace.h"

#include <QFrame>

namespace sonograde {

/// Asks whether folders of plain pictures are one patient each, without showing any to a model.
class FolderQuestion : public QFrame
{
    Q_OBJECT

public:
    /// `regrouped` is called once pictures have become studies of their own.
    FolderQuestion(Workspace &workspace, const std::function<void()> &regrouped);

private:
    std::vector<StudyId> m_folders;
};

} // namespace sonograde
