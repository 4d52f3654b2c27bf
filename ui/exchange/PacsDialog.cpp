#include "ui/exchange/PacsDialog.h"

#include "ui/common/Activity.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/exchange/ArchiveChooser.h"

#include <QComboBox>
#include <QDate>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QTableView>

namespace sonograde {
namespace {

constexpr int uidRole = Qt::UserRole;
constexpr int orderRole = Qt::UserRole + 1;
enum Column : std::uint8_t { Patient, Id, Born, Date, Accession, Examination, Objects };

QList<QStandardItem *> rowOf(const FoundStudy &study)
{
    const auto cell = [](const QString &text, const QVariant &order) {
        auto *item = new QStandardItem(text.simplified());
        item->setData(order, orderRole);
        return item;
    };
    const auto words = [&](const std::string &text) {
        return cell(QString::fromStdString(text), QString::fromStdString(text));
    };
    const auto date = [&](const std::string &iso) {
        return cell(Words::date({.date = iso}), QString::fromStdString(iso));
    };
    const Identity &who = study.identity;
    QList row{words(readableName(who.patientName)),
              words(who.patientId),
              date(study.birthDate),
              date(who.date),
              words(study.accession),
              words(who.description),
              cell(study.objects ? QString::number(*study.objects) : QString(),
                   study.objects.value_or(0))};
    row[Patient]->setData(QString::fromStdString(who.studyUid), uidRole);
    return row;
}

} // namespace

PacsDialog::PacsDialog(QWidget *parent)
    : QDialog(parent), m_archives(new ArchiveChooser), m_name(new QLineEdit), m_id(new QLineEdit),
      m_accession(new QLineEdit), m_period(new QComboBox), m_search(new QPushButton(tr("Search"))),
      m_matches(new QStandardItemModel(this)), m_results(new QTableView), m_activity(new Activity),
      m_openPartial(new QPushButton(tr("Open what arrived"))),
      m_retrieve(new QPushButton(tr("&Retrieve")))
{
    setWindowTitle(tr("Search a PACS"));
    makeTable();
    m_retrieve->setObjectName("retrieve");
    m_retrieve->setProperty("role", "primary");
    m_openPartial->setObjectName("openPartial");

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_openPartial, QDialogButtonBox::ActionRole);
    buttons->addButton(m_retrieve, QDialogButtonBox::AcceptRole);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(m_archives);
    layout->addLayout(makeFields());
    layout->addWidget(m_results, 1);
    layout->addWidget(m_activity);
    layout->addWidget(buttons);
    // Enter searches in a field, and retrieves in the list.
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_search, &QPushButton::clicked, this, &PacsDialog::search);
    connect(m_retrieve, &QPushButton::clicked, this, &PacsDialog::retrieve);
    connect(m_results, &QTableView::activated, this, &PacsDialog::retrieve);
    connect(m_results->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PacsDialog::refresh);
    connect(m_openPartial, &QPushButton::clicked, this,
            [this] { deliver(std::exchange(m_partial, {})); });
    connect(m_archives, &ArchiveChooser::changed, this, &PacsDialog::forgetResults);
    connect(m_archives, &ArchiveChooser::failed, m_activity, &Activity::fail);
    connect(m_activity, &Activity::busyChanged, this, &PacsDialog::refresh);
    connect(this, &QDialog::finished, this, &PacsDialog::forgetResults);
    resize(980, 600);
    m_name->setFocus();
}

void PacsDialog::makeTable()
{
    m_matches->setHorizontalHeaderLabels({tr("Patient"), tr("Patient ID"), tr("Born"), tr("Date"),
                                          tr("Accession"), tr("Description"), tr("Objects")});
    m_matches->setSortRole(orderRole);
    m_results->setModel(m_matches);
    m_results->setAccessibleName(tr("Matching studies"));
    m_results->setSelectionBehavior(QTableView::SelectRows);
    m_results->setSelectionMode(QTableView::SingleSelection);
    m_results->setEditTriggers(QTableView::NoEditTriggers);
    m_results->setTabKeyNavigation(false);
    m_results->setShowGrid(false);
    m_results->setWordWrap(false);
    m_results->setSortingEnabled(true);
    m_results->verticalHeader()->hide();
    QHeaderView *header = m_results->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionResizeMode(Examination, QHeaderView::Stretch);
    m_results->sortByColumn(Date, Qt::DescendingOrder);
}

QLayout *PacsDialog::makeFields()
{
    m_name->setPlaceholderText(tr("Family, Given"));
    m_name->setObjectName("patientName");
    m_id->setObjectName("patientId");
    m_search->setObjectName("search");
    m_period->addItem(tr("Any date"));
    for (const auto &[text, days] : {std::pair(tr("Today"), 0),
                                     {tr("Since yesterday"), 1},
                                     {tr("The last 7 days"), 7},
                                     {tr("The last 30 days"), 30},
                                     {tr("The last year"), 366}})
        m_period->addItem(text, days);

    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    int column = 0;
    for (const auto &[text, field] :
         std::initializer_list<std::pair<QString, QWidget *>>{{tr("Patient's &name"), m_name},
                                                              {tr("Patient &ID"), m_id},
                                                              {tr("&Accession"), m_accession},
                                                              {tr("&Date"), m_period}}) {
        QLabel *label = plainLabel("muted", text);
        label->setBuddy(field);
        grid->addWidget(label, 0, column);
        grid->addWidget(field, 1, column++);
    }
    for (QLineEdit *field : {m_name, m_id, m_accession})
        connect(field, &QLineEdit::returnPressed, this, &PacsDialog::search);
    grid->addWidget(m_search, 1, column);
    grid->setColumnStretch(0, 1);
    return grid;
}

void PacsDialog::search()
{
    const std::optional<PacsArchive> archive = m_archives->current();
    if (!archive)
        return;
    forgetResults();
    StudyQuery query{m_name->text().toStdString(), m_id->text().toStdString(),
                     m_accession->text().toStdString()};
    if (const QVariant days = m_period->currentData(); days.isValid())
        query.from =
            QDate::currentDate().addDays(-days.toInt()).toString(Qt::ISODate).toStdString();
    m_activity->run(
        tr("Searching…"),
        [=](Decoder &decoder, const Progress &progress) {
            return queryArchive(*archive, query, decoder, progress);
        },
        [this](const Matches &matches) { showMatches(matches); });
}

void PacsDialog::showMatches(const Matches &matches)
{
    for (const FoundStudy &study : matches.studies)
        m_matches->appendRow(rowOf(study));
    m_results->sortByColumn(Date, Qt::DescendingOrder);
    for (const Column column : {Patient, Id, Born, Date, Accession, Objects})
        m_results->resizeColumnToContents(column);
    const int count = m_matches->rowCount();
    m_activity->say(count == 0 ? tr("No ultrasound study matches.")
                               : tr("Studies found: %1.").arg(count),
                    matches.notes, !matches.complete);
    if (count > 0) {
        m_results->selectRow(0);
        m_results->setFocus();
    }
}

void PacsDialog::retrieve()
{
    const std::optional<PacsArchive> archive = m_archives->current();
    if (!archive || m_activity->busy() || !m_results->selectionModel()->hasSelection())
        return;
    discardPartial();
    const int row = m_results->selectionModel()->selectedRows().front().row();
    QStringList cells{m_matches->item(row, Patient)->text(), m_matches->item(row, Id)->text(),
                      m_matches->item(row, Date)->text()};
    cells.removeAll(QString());
    const QString whose = cells.join(" · ");
    m_activity->run(
        tr("Retrieving %1…").arg(whose),
        [=, uid = m_matches->item(row, Patient)->data(uidRole).toString().toStdString()](
            Decoder &decoder, const Progress &progress) {
            return retrieveStudy(*archive, uid, newIncomingFolder(), decoder, progress);
        },
        [this, whose](const Retrieved &study) {
            if (study.shortfall.empty()) {
                deliver(study.folder);
            } else {
                m_partial = study.folder;
                m_activity->say(whose, study.shortfall, true);
            }
        });
}

void PacsDialog::deliver(const std::filesystem::path &folder)
{
    accept();
    emit retrieved(keepIncoming(folder));
}

void PacsDialog::forgetResults()
{
    m_activity->stop();
    m_activity->say({});
    m_matches->setRowCount(0);
    discardPartial();
    refresh();
}

void PacsDialog::discardPartial()
{
    if (!m_partial.empty())
        discardIncoming(std::exchange(m_partial, {}));
}

void PacsDialog::refresh()
{
    m_search->setEnabled(m_archives->hasAny());
    m_retrieve->setEnabled(!m_activity->busy() && m_results->selectionModel()->hasSelection());
    m_openPartial->setVisible(!m_partial.empty());
}

} // namespace sonograde
