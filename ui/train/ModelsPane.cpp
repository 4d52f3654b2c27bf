#include "ui/train/ModelsPane.h"

#include "core/assessment/Installed.h"
#include "core/files/Checksum.h"
#include "ui/common/CardText.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QListWidget>
#include <QTextBrowser>

namespace sonograde {
namespace {

/// Each has the name of its purpose.
std::vector<std::string> bundledModels()
{
    std::vector<std::string> names(namesOf(Task()).begin(), namesOf(Task()).end());
    for (const ModelRole role : {ModelRole::Gate, ModelRole::Viewpoint, ModelRole::Anatomy})
        names.emplace_back(nameOf(Purpose(role)));
    return names;
}

bool isBundled(const std::string &name)
{
    return std::ranges::count(bundledModels(), name) > 0;
}

bool isInUse(const std::string &name, Purpose purpose)
{
    const std::string chosen = chosenModels()[purpose];
    return chosen.empty() ? isBundled(name) : chosen == name;
}

} // namespace

ModelsPane::ModelsPane(Workspace &workspace)
    : m_workspace(workspace), m_list(new QListWidget), m_card(new QTextBrowser),
      m_use(commandButton(
          tr("Use for its task"), "chooseModel", this, [this] { use(selected()); }, "primary")),
      m_guard(commandButton(tr("Use as the gate…"), "chooseGate", this,
                            [this] { offerAsGate(selected()); })),
      m_remove(commandButton(tr("Remove…"), "removeModel", this, [this] { removeSelected(); }))
{
    m_list->setObjectName("models");
    m_list->setAccessibleName(tr("Models"));
    m_list->setFixedWidth(20 * fontMetrics().height());
    m_list->setSpacing(4);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_card->setObjectName("modelCard");
    m_card->document()->setDocumentMargin(16);
    auto *left = new QVBoxLayout;
    left->addWidget(m_list);
    left->addWidget(commandButton(tr("Import a model…"), "importModel", this, [this] {
        Prompts::chooseFolder(tr("Choose a model's folder"), this,
                              [this](const auto &folder) { install(folder, false); });
    }));
    auto *right = new QVBoxLayout;
    right->addLayout(rowOf(
        {m_use, m_guard,
         commandButton(tr("Test on my library"), "testModel", this,
                       [this] { emit testWanted(selected()); }),
         nullptr, commandButton(tr("Export…"), "exportModel", this, [this] { exportSelected(); }),
         m_remove}));
    right->addWidget(m_card);
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(18);
    layout->addLayout(left);
    layout->addLayout(right, 1);
    connect(m_list, &QListWidget::currentRowChanged, this, &ModelsPane::describe);
}

void ModelsPane::showEvent(QShowEvent * /*event*/)
{
    list(selected());
}

void ModelsPane::attempt(const std::function<void()> &action)
try {
    action();
} catch (const std::exception &error) {
    emit m_workspace.failed(reasonOf(error));
}

std::string ModelsPane::selected() const
{
    return m_list->currentItem()
               ? m_list->currentItem()->data(Qt::UserRole).toString().toStdString()
               : "";
}

void ModelsPane::list(const std::string &select)
{
    std::vector<std::string> names = installedModels();
    std::ranges::copy(bundledModels(), std::back_inserter(names));
    m_list->clear();
    for (const std::string &name : names) {
        QStringList details;
        try {
            const Card card = readCard(findModel(name));
            details = {Words::of(card.purpose), isBundled(name) ? tr("bundled") : QString(),
                       card.simulated ? tr("simulated") : QString(),
                       isInUse(name, card.purpose) ? tr("IN USE") : QString(),
                       name == proposingFilter() ? tr("PROPOSES LABELS") : QString()};
        } catch (const Error &) {
            details = {tr("Cannot be read")};
        }
        details.removeAll(QString());
        auto *item =
            new QListWidgetItem(QString::fromStdString(name) + '\n' + details.join(" · "), m_list);
        item->setData(Qt::UserRole, QString::fromStdString(name));
        if (name == select || name == names.front())
            m_list->setCurrentItem(item);
    }
}

void ModelsPane::describe()
{
    const std::string name = selected();
    m_remove->setEnabled(!name.empty() && !isBundled(name));
    m_use->setEnabled(false);
    m_guard->hide();
    try {
        const Card card = readCard(findModel(name));
        m_card->setHtml(
            CardText::of(card, fileChecksum(findModel(name) / Card::fileName)).markup());
        const bool filter = card.purpose == ModelRole::Gate;
        m_use->setText(filter ? tr("Use to propose labels") : tr("Use for its task"));
        m_use->setEnabled(filter ? name != proposingFilter() : !isInUse(name, card.purpose));
        m_use->setVisible(!filter || !isBundled(name));
        m_guard->setVisible(filter);
        m_guard->setEnabled(!isInUse(name, card.purpose));
    } catch (const Error &error) {
        m_card->setPlainText(Words::of(error.reason()));
    }
}

void ModelsPane::install(const std::string &folder, bool thenUse)
{
    m_workspace.libraryWork().run(
        [folder](Library &, Decoder &, const Progress &) { return installModel(folder); },
        [this, thenUse](const std::string &name) {
            list(name);
            if (thenUse)
                use(name);
        });
}

void ModelsPane::use(const std::string &name)
{
    attempt([&] {
        if (const Purpose purpose = readCard(findModel(name)).purpose; purpose != ModelRole::Gate) {
            useForResults(name, purpose);
            return;
        }
        chooseProposingFilter(name);
        list(name);
        emit inUse(tr("%1 now proposes labels on the Annotate page. Results do not change.")
                       .arg(QString::fromStdString(name)));
    });
}

void ModelsPane::useForResults(const std::string &name, Purpose purpose)
{
    chooseModel(purpose, isBundled(name) ? "" : name);
    ModelNames named = m_workspace.models();
    named.erase(purpose);
    m_workspace.useModels(named);
    list(name);
    emit inUse(
        tr("%1 is now the model for: %2.").arg(QString::fromStdString(name), Words::of(purpose)));
}

void ModelsPane::offerAsGate(const std::string &name)
{
    attempt([&] {
        const auto figures = [](const std::string &model) {
            return QString::fromStdString(model) + ": "
                   + CardText::gateFigures(readCard(findModel(model)));
        };
        const std::string present = chosenModels()[ModelRole::Gate];
        const QStringList lines{
            tr("The gate decides which images count towards every liver result. A good image that "
               "it turns away is left out."),
            tr("In use now, %1").arg(figures(present.empty() ? "qualifying" : present)),
            tr("Instead, %1").arg(figures(name)), tr("Each was measured on its own images.")};
        Prompts::confirm(lines.join("\n\n"), tr("Use as the gate"), this,
                         [=, this] { attempt([&] { useForResults(name, ModelRole::Gate); }); });
    });
}

void ModelsPane::exportSelected()
{
    Prompts::chooseNewFolder(
        tr("Choose where to put the model"), QString::fromStdString(selected()), this,
        [this, name = selected()](const std::filesystem::path &folder) {
            m_workspace.libraryWork().run(
                [=](Library &, Decoder &, const Progress &) {
                    exportModel(name, folder);
                    return QString::fromStdString(folder);
                },
                [this](const QString &written) {
                    emit m_workspace.told(tr("The model is in %1.").arg(written));
                });
        });
}

void ModelsPane::removeSelected()
{
    Prompts::confirm(tr("Remove the model %1? Results that it gave are kept.")
                         .arg(QString::fromStdString(selected())),
                     tr("Remove"), this, [this, name = selected()] {
                         attempt([&] { uninstallModel(name); });
                         m_workspace.useModels(m_workspace.models());
                         list({});
                     });
}

} // namespace sonograde
