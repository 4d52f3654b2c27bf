#include "ui/exchange/ArchiveChooser.h"

#include "core/exchange/Queues.h"
#include "ui/common/Widgets.h"
#include "ui/exchange/ArchiveDialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QShowEvent>

namespace sonograde {

ArchiveChooser::ArchiveChooser() : m_names(new QComboBox), m_edit(new QPushButton(tr("Settings…")))
{
    auto *add = new QPushButton(tr("Add an archive…"));
    add->setObjectName("addArchive");
    m_edit->setObjectName("editArchive");
    m_names->setAccessibleName(tr("Archive"));
    m_names->setPlaceholderText(tr("No archive is set up"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_names, &QComboBox::activated, this, &ArchiveChooser::changed);
    connect(add, &QPushButton::clicked, this, [this] { edit({}); });
    connect(m_edit, &QPushButton::clicked, this, [this] {
        if (const auto archive = current())
            edit(*archive);
    });

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel("heading", tr("Archive")));
    layout->addWidget(m_names, 1);
    for (QPushButton *button : {m_edit, add}) {
        button->setAutoDefault(false);
        layout->addWidget(button);
    }
}

std::optional<PacsArchive> ArchiveChooser::current()
{
    try {
        if (m_names->currentIndex() >= 0)
            return savedArchive(m_names->currentText().toStdString());
    } catch (const Error &error) {
        emit failed(error.reason());
    }
    return std::nullopt;
}

bool ArchiveChooser::hasAny() const
{
    return m_names->count() > 0;
}

void ArchiveChooser::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        reload(m_names->currentText());
}

void ArchiveChooser::reload(const QString &chosen)
{
    std::optional<Reason> failure;
    m_names->clear();
    try {
        for (const PacsArchive &archive : savedArchives())
            m_names->addItem(QString::fromStdString(archive.name));
    } catch (const Error &error) {
        failure = error.reason();
    }
    m_names->setCurrentIndex(std::max(0, m_names->findText(chosen)));
    m_edit->setEnabled(hasAny());
    emit changed();
    if (failure)
        emit failed(*failure);
}

void ArchiveChooser::edit(const PacsArchive &archive)
{
    auto *dialog = new ArchiveDialog(archive, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ArchiveDialog::saved, this,
            [this, before = archive.name](const QString &name) {
                reload(name);
                try {
                    for (const Reason &note :
                         queuesLeftBehind(before.empty() ? name.toStdString() : before))
                        emit failed(note);
                } catch (const Error &error) {
                    emit failed(error.reason());
                }
            });
    dialog->open();
}

} // namespace sonograde
