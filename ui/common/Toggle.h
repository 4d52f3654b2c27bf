#pragma once

#include <QUndoCommand>

#include <functional>

namespace sonograde {

/// A step to undo, given as one function that is told whether it is to be done or undone.
class Toggle : public QUndoCommand
{
public:
    Toggle(const QString &name, std::function<void(bool)> set)
        : QUndoCommand(name), m_set(std::move(set))
    {}

    void undo() override { m_set(false); }
    void redo() override { m_set(true); }

private:
    std::function<void(bool)> m_set;
};

} // namespace sonograde
