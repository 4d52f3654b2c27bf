#include "ui/exchange/PacsDialog.h"

#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/exchange/Activity.h"
#include "ui/exchange/ArchiveChooser.h"

#include <QComboBox>
#include <QDate>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace sonograde {
namespace {

constexpr int uidRole = Qt::UserRole;
constexpr int orderRole = Qt::UserRole + 1;
enum Column : std::uint8_t { Patient, Id, Born, Date, Accession, Description, Objects };

/// Sorts dates and counts by their values.
class Row : public QTreeWidgetItem
{
public:
    explicit Row(const FoundStudy &study)
    {
        const Identity &who = study.identity;
        const auto show = [this](Column column, const std::string &text) {
            setText(column, QString::fromStdString(text).simplified());
        };
        show(Patient, readableName(who.patientName));
        show(Id, who.patientId);
        show(Accession, study.accession);
        show(Description, who.description);
        for (const auto &[column, date] : {std::pair(Born, study.birthDate), {Date, who.date}}) {
            setText(column, Words::date({.date = date}));
            setData(column, orderRole, QString::fromStdString(date));
        }
        if (study.objects)
            setData(Objects, Qt::DisplayRole, *study.objects);
        setData(Patient, uidRole, QString::fromStdString(who.studyUid));
    }

    bool operator<(const QTreeWidgetItem &other) const override
    {
        const int column = treeWidget()->sortColumn();
        return column == Born || column == Date
                   ? data(column, orderRole).toString() < other.data(column, orderRole).toString()
                   : QTreeWidgetItem::operator<(other);
    }
};

} // namespace

PacsDialog::PacsDialog(QWidget *parent)
    : QDialog(parent), m_archives(new ArchiveChooser), m_name(new QLineEdit), m_id(new QLineEdit),
      m_accession(new QLineEdit), m_period(new QComboBox), m_search(new QPushButton(tr("Search"))),
      m_results(new QTreeWidget), m_activity(new Activity),
      m_openPartial(new QPushButton(tr("Open what arrived"))),
      m_retrieve(new QPushButton(tr("&Retrieve")))
{
    setWindowTitle(tr("Search a PACS"));
    m_results->setHeaderLabels({tr("Patient"), tr("Patient ID"), tr("Born"), tr("Date"),
                                tr("Accession"), tr("Description"), tr("Objects")});
    m_results->setAccessibleName(tr("Matching studies"));
    m_results->setRootIsDecorated(false);
    m_results->setUniformRowHeights(true);
    m_results->setSortingEnabled(true);
    m_results->sortByColumn(Date, Qt::DescendingOrder);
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
    connect(m_results, &QTreeWidget::itemActivated, this, &PacsDialog::retrieve);
    connect(m_results, &QTreeWidget::itemSelectionChanged, this, &PacsDialog::refresh);
    connect(m_openPartial, &QPushButton::clicked, this,
            [this] { deliver(std::exchange(m_partial, {})); });
    connect(m_archives, &ArchiveChooser::changed, this, &PacsDialog::forgetResults);
    connect(m_archives, &ArchiveChooser::failed, m_activity, &Activity::fail);
    connect(m_activity, &Activity::busyChanged, this, &PacsDialog::refresh);
    connect(this, &QDialog::finished, this, &PacsDialog::forgetResults);
    resize(980, 600);
    m_name->setFocus();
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
    QList<QTreeWidgetItem *> rows;
    for (const FoundStudy &study : matches.studies)
        rows += new Row(study);
    m_results->addTopLevelItems(rows);
    m_results->header()->resizeSections(QHeaderView::ResizeToContents);
    m_activity->say(rows.isEmpty() ? tr("No ultrasound study matches.")
                                   : tr("Studies found: %1.").arg(rows.size()),
                    matches.notes, !matches.complete);
    if (!rows.isEmpty()) {
        m_results->setCurrentItem(m_results->topLevelItem(0));
        m_results->setFocus();
    }
}

void PacsDialog::retrieve()
{
    const std::optional<PacsArchive> archive = m_archives->current();
    if (!archive || m_activity->busy() || m_results->selectedItems().isEmpty())
        return;
    discardPartial();
    const QTreeWidgetItem *row = m_results->selectedItems().front();
    const QString whose = QStringList{row->text(Patient), row->text(Date)}.join(" · ");
    m_activity->run(
        tr("Retrieving %1…").arg(whose),
        [=, uid = row->data(Patient, uidRole).toString().toStdString()](Decoder &decoder,
                                                                        const Progress &progress) {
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
    emit retrieved(folder);
}

void PacsDialog::forgetResults()
{
    m_activity->stop();
    m_activity->say({});
    m_results->clear();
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
    m_retrieve->setEnabled(!m_activity->busy() && !m_results->selectedItems().isEmpty());
    m_openPartial->setVisible(!m_partial.empty());
}

} // namespace sonograde
