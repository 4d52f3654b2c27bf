#pragma once

#include "core/annotation/Worklist.h"
#include "ui/studies/Workspace.h"

namespace sonograde {

/// One reader's way through one queue. Its order is fixed when it is loaded, so that they can go
/// back.
class Session : public QObject
{
    Q_OBJECT

public:
    struct Settings
    {
        std::string reader;
        LabelKind kind = LabelKind::Qualifying;
        Queue queue = Queue::ToDo;
        std::string search;

        bool operator==(const Settings &) const = default;
    };

    explicit Session(Workspace &workspace);

    /// Reads the library again, in the background.
    void load(const Settings &settings);
    const Settings &settings() const { return m_settings; }
    const Worklist &worklist() const { return m_worklist; }
    bool loading() const { return m_loading; }

    int count() const { return static_cast<int>(m_queue.size()); }
    const Worklist::Item &at(int position) const
    {
        return m_worklist.items().at(m_queue.at(position));
    }
    /// count() once the end has been reached.
    int position() const { return m_position; }
    void go(int position);
    /// How many of the whole worklist this reader has labelled.
    int labelled() const { return m_labelled; }

    /// This reader's label, in the role that the queue gives them.
    std::string labelAt(int position) const;
    /// What may be shown of a model's opinion. Null once the reader has their own.
    const Annotation *proposalAt(int position) const;
    /// An empty value accepts each one's proposal. It goes on to the next.
    void label(const std::vector<int> &positions, const std::string &value);

signals:
    void loaded();
    void moved();
    void labelsChanged();
    /// An edit that is being undone was made with these, and must be brought into sight.
    void wanted(const sonograde::Session::Settings &settings);

private:
    Role role() const
    {
        return m_settings.queue == Queue::Disputed ? Role::Adjudicator : Role::Reader;
    }
    void store(std::vector<Annotation> labels, const Settings &madeWith);

    Workspace &m_workspace;
    Settings m_settings;
    Worklist m_worklist;
    std::vector<std::size_t> m_queue;
    int m_position = 0;
    int m_labelled = 0;
    bool m_loading = false;
    Worker m_worker;
};

} // namespace sonograde
