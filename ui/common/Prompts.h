#pragma once

#include "core/base/Error.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace sonograde {

/// Messages and questions. None blocks the window's thread, and none reads its text as markup.
class Prompts
{
    Q_DECLARE_TR_FUNCTIONS(Prompts)

public:
    using PathUse = std::function<void(const std::filesystem::path &)>;

    static void showProblem(const Reason &reason, QWidget *parent);
    static void tell(const QString &text, const QStringList &details, QWidget *parent);
    /// Calls `agreed` only if the button called `verb` is chosen, which is never the default.
    static void confirm(const QString &question, const QString &verb, QWidget *parent,
                        const std::function<void()> &agreed);

    /// Asks where to save. Each of `endings`, such as "png", is a kind of file on offer.
    static void chooseNewFile(const QString &title, const QString &name, const QStringList &endings,
                              QWidget *parent, const PathUse &use);
    static void chooseFile(const QString &title, const QString &filter, QWidget *parent,
                           const PathUse &use);
    static void chooseTable(const QString &title, QWidget *parent, const PathUse &use);
    static void chooseFolder(const QString &title, QWidget *parent, const PathUse &use);
    /// Gives a folder that does not exist yet, named `name` and the date, inside the chosen one.
    static void chooseNewFolder(const QString &title, const QString &name, QWidget *parent,
                                const PathUse &use);
};

} // namespace sonograde
