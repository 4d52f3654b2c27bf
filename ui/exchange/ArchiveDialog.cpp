#include "ui/exchange/ArchiveDialog.h"

#include "core/exchange/Pacs.h"
#include "ui/common/Activity.h"
#include "ui/common/Theme.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sonograde {

ArchiveDialog::ArchiveDialog(const PacsArchive &archive, QWidget *parent)
    : QDialog(parent), m_original(archive), m_form(new QFormLayout), m_tls(new QComboBox),
      m_activity(new Activity)
{
    setWindowTitle(archive.name.empty() ? tr("Add an archive") : tr("Archive settings"));
    m_name = addField("name", tr("&Name"), archive.name, tr("What you call it"));
    m_name->setEnabled(archive.name.empty()); // Saving under another name would add an archive.
    m_host = addField("host", tr("&Host"), archive.host, tr("A name or an IPv4 address"));
    m_port = addField("port", tr("&Port"), std::to_string(archive.port));
    m_calledAe = addField("calledAe", tr("Its &AE title"), archive.calledAe);
    m_callingAe = addField("callingAe", tr("&Our AE title"), archive.callingAe);
    m_movePort = addField("movePort", tr("C-&MOVE port"),
                          archive.movePort ? std::to_string(*archive.movePort) : "",
                          tr("None: retrieve by C-GET"));
    m_timeout = addField("timeout", tr("Seconds to &wait"), std::to_string(archive.timeoutSeconds));
    m_tls->addItems({tr("If the archive offers it"), tr("Required"), tr("Off")});
    m_tls->setCurrentIndex(static_cast<int>(archive.tls));
    m_form->addRow(tr("T&LS"), m_tls);
    m_trusted = addFile("trusted", tr("T&rusted certificate"), archive.trusted,
                        tr("The system's authorities"));
    m_certificate = addFile("certificate", tr("Our c&ertificate"), archive.certificate,
                            tr("If the archive asks for one"));
    m_key = addFile("key", tr("Our private &key"), archive.key, {});

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_activity);
    layout->addWidget(makeButtons());
    setMinimumWidth(34 * fontMetrics().height());
    connect(this, &QDialog::finished, m_activity, &Activity::stop);
}

QLineEdit *ArchiveDialog::addField(const char *name, const QString &label, const std::string &value,
                                   const QString &hint)
{
    auto *field = new QLineEdit(QString::fromStdString(value));
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    m_form->addRow(label, field);
    return field;
}

QLineEdit *ArchiveDialog::addFile(const char *name, const QString &label, const std::string &value,
                                  const QString &hint)
{
    QLineEdit *field = addField(name, label, value, hint);
    QAction *choose = field->addAction(theme::icon("folder"), QLineEdit::TrailingPosition);
    choose->setText(tr("Choose a file"));
    connect(choose, &QAction::triggered, this, [this, field] {
        if (const QString file = QFileDialog::getOpenFileName(this, tr("Choose a PEM file"));
            !file.isEmpty())
            field->setText(file);
    });
    return field;
}

QWidget *ArchiveDialog::makeButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto add = [&](const char *name, const QString &text, QDialogButtonBox::ButtonRole role,
                         auto slot) {
        QPushButton *button = buttons->addButton(text, role);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, slot);
        return button;
    };
    add("test", tr("&Test"), QDialogButtonBox::ResetRole, &ArchiveDialog::test);
    if (!m_original.name.empty())
        add("remove", tr("Remove"), QDialogButtonBox::ResetRole, &ArchiveDialog::remove);
    QPushButton *keep = add("save", tr("Save"), QDialogButtonBox::AcceptRole, &ArchiveDialog::save);
    keep->setProperty("role", "primary");
    keep->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

/// What is not a number becomes 0, which validate() then names.
PacsArchive ArchiveDialog::archive() const
{
    const auto text = [](const QLineEdit *field) { return field->text().trimmed().toStdString(); };
    return {m_original.name.empty() ? text(m_name) : m_original.name,
            text(m_host),
            m_port->text().toInt(),
            text(m_calledAe),
            text(m_callingAe),
            text(m_movePort).empty() ? std::nullopt : std::optional(m_movePort->text().toInt()),
            m_timeout->text().toInt(),
            static_cast<Tls>(m_tls->currentIndex()),
            text(m_trusted),
            text(m_certificate),
            text(m_key)};
}

void ArchiveDialog::test()
{
    m_activity->run(
        tr("Calling the archive…"),
        [tried = archive()](Decoder &, const Progress &progress) {
            return echoArchive(tried, progress);
        },
        [this](const Contact &contact) {
            if (contact.encrypted)
                m_tls->setCurrentIndex(static_cast<int>(Tls::Required));
            m_activity->say(contact.encrypted ? tr("It answers, over TLS.") : tr("It answers."),
                            contact.notes);
        });
}

void ArchiveDialog::save()
try {
    const PacsArchive changed = archive();
    requireSetting(!m_original.name.empty()
                       || std::ranges::count(savedArchives(), changed.name, &PacsArchive::name)
                              == 0,
                   "name", TEXT("Cause", "one that no other archive has"));
    saveArchive(changed);
    emit saved(QString::fromStdString(changed.name));
    accept();
} catch (const Error &error) {
    m_activity->fail(error.reason());
}

void ArchiveDialog::remove()
try {
    forgetArchive(m_original.name);
    emit saved({});
    accept();
} catch (const Error &error) {
    m_activity->fail(error.reason());
}

} // namespace sonograde
