#pragma once

#include "core/base/Error.h"

#include <QDir>
#include <QTemporaryDir>

namespace sonograde {

/// A private temporary folder, which goes when this object does.
class ScratchFolder
{
public:
    ScratchFolder()
    {
        // Its path would be empty, and patients' images would land in the working folder.
        if (!m_folder.isValid())
            throw Error(Code::CannotWrite, QDir::tempPath().toStdString(),
                        m_folder.errorString().toStdString());
    }

    std::filesystem::path path() const { return m_folder.path().toStdString(); }

private:
    QTemporaryDir m_folder;
};

} // namespace sonograde
