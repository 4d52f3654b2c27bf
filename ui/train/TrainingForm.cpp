#include "ui/train/TrainingForm.h"

#include "core/files/ScratchFolder.h"
#include "core/tables/TableFile.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/tasks/Offers.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QShowEvent>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

enum Source : std::uint8_t { OwnLibrary, ChooseManifest, ChosenManifest };

} // namespace

TrainingForm::TrainingForm(Workspace &workspace, JobBoard &board)
    : m_workspace(workspace), m_board(board), m_cohort(new QComboBox), m_search(new QLineEdit),
      m_recipe(new QComboBox), m_about(paragraph("muted")), m_name(new QLineEdit),
      m_changes(new QLineEdit), m_device(new QComboBox),
      m_start(commandButton(
          tr("Start training"), "startTraining", this, [this] { start(); }, "primary")),
      m_outcome(paragraph("")), m_notes(paragraph("advice")), m_sheet(new QListWidget)
{
    m_outcome->setObjectName("checkOutcome");
    m_notes->setObjectName("checkNotes");
    m_sheet->setObjectName("contactSheet");
    m_sheet->setAccessibleName(tr("A sample of each class"));
    m_sheet->setViewMode(QListView::IconMode);
    m_sheet->setMovement(QListView::Static);
    m_sheet->setResizeMode(QListView::Adjust);
    m_sheet->setSelectionMode(QListView::NoSelection);
    m_sheet->setIconSize({104, 104});
    m_sheet->setGridSize({114, 112 + fontMetrics().height()});

    auto *fields = new QWidget;
    fields->setFixedWidth(27 * fontMetrics().height());
    auto *left = new QVBoxLayout(fields);
    left->setContentsMargins(0, 0, 14, 0);
    left->addLayout(makeFields());
    left->addLayout(
        rowOf({nullptr, commandButton(tr("Check"), "check", this, [this] { check(); }), m_start}));
    left->addStretch(1);
    auto *right = new QVBoxLayout;
    for (QWidget *part : std::initializer_list<QWidget *>{m_outcome, m_notes, m_sheet})
        right->addWidget(part);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(fields);
    layout->addLayout(right, 1);
    connect(&m_worker, &Worker::progressed, this, [this](Stage stage, double fraction) {
        m_outcome->setText(Words::of(stage) + ' ' + QString::number(100 * fraction, 'f', 0) + '%');
    });
}

QLayout *TrainingForm::makeFields()
{
    m_cohort->setObjectName("cohort");
    m_cohort->addItems({tr("The labels in my library"), tr("A manifest…")});
    m_search->setPlaceholderText(tr("All, or words to match"));
    m_recipe->setObjectName("recipe");
    for (const Offers::Recipe &recipe : Offers::recipes())
        m_recipe->addItem(recipe.title, recipe.name);
    m_name->setObjectName("modelName");
    m_name->setPlaceholderText(tr("The recipe's"));
    m_changes->setObjectName("changes");
    m_changes->setPlaceholderText("training.folds=5");
    m_device->addItems({tr("A GPU, if there is one"), tr("The CPU"), tr("A GPU")});
    for (QComboBox *box : {m_cohort, m_recipe, m_device}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::currentIndexChanged, this, &TrainingForm::forget);
    }
    for (QLineEdit *field : {m_search, m_changes})
        connect(field, &QLineEdit::textChanged, this, &TrainingForm::forget);
    connect(m_cohort, &QComboBox::activated, this, [this](int source) {
        if (source != ChooseManifest)
            return;
        m_cohort->setCurrentIndex(OwnLibrary);
        Prompts::chooseTable(
            tr("Choose the cohort's manifest"), this, [this](const fs::path &file) {
                m_cohort->removeItem(ChosenManifest);
                m_cohort->addItem(
                    QString::fromStdString(file.parent_path().filename() / file.filename()),
                    QString::fromStdString(file));
                m_cohort->setCurrentIndex(ChosenManifest);
            });
    });

    auto *form = new QFormLayout;
    form->setVerticalSpacing(10);
    form->addRow(tr("Cohort"), m_cohort);
    form->addRow(tr("Studies"), m_search);
    form->addRow(tr("Recipe"), m_recipe);
    m_about->setAlignment(Qt::AlignTop);
    m_about->setFixedHeight(3 * fontMetrics().height());
    form->addRow({}, m_about);
    form->addRow(tr("Other settings"), m_changes);
    form->addRow(tr("Device"), m_device);
    form->addRow(tr("Model's name"), m_name);
    return form;
}

void TrainingForm::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        forget(); // The labels may have changed.
}

std::vector<std::string> TrainingForm::changes() const
{
    std::vector<std::string> all;
    const QString text = m_changes->text().replace(QRegularExpression(R"(\s*([=,])\s*)"), "\\1");
    for (const QString &change : text.simplified().split(' ', Qt::SkipEmptyParts))
        all.push_back(change.toStdString());
    return all;
}

void TrainingForm::forget()
{
    m_worker.cancel();
    m_checked.reset();
    m_start->setEnabled(false);
    m_search->setEnabled(m_cohort->currentIndex() == OwnLibrary);
    m_about->setText(Offers::recipes().at(m_recipe->currentIndex()).about);
    m_outcome->setText(tr("Check the cohort to see its classes, a sample of its images, and how "
                          "long training will take."));
    m_notes->hide();
    m_sheet->clear();
}

void TrainingForm::check()
{
    forget();
    m_workspace.store().flush();
    m_outcome->setText(Words::of(Stage::Checking));
    m_worker.run(
        [name = m_recipe->currentData().toString().toStdString(), changes = changes(),
         file = m_cohort->currentData().toString().toStdString(),
         search = m_search->text().toStdString(), library = m_workspace.store().library().folder(),
         device = static_cast<Device>(m_device->currentIndex())](Decoder &,
                                                                 const Progress &progress) {
            TrainingRequest request{
                .recipe = loadRecipe(name, changes), .manifest = file, .device = device};
            if (!file.empty())
                return Checked{request.recipe.purpose, request.manifest,
                               preflight(request, progress)};
            const LibraryCohort cohort =
                cohortOf(Library(library), {request.recipe.purpose, {search}}, progress);
            if (cohort.table.size() == 0)
                throw Error(cohort.notes.empty() ? because(Code::NothingLabelled)
                                                 : cohort.notes.front());
            const ScratchFolder scratch;
            request.manifest = scratch.path() / "manifest.csv";
            writeTable(request.manifest, cohort.table);
            Checked checked{request.recipe.purpose, cohort.table, preflight(request, progress)};
            std::ranges::copy(cohort.notes, std::back_inserter(checked.found.findings));
            return checked;
        },
        [this](Checked checked) {
            describe(checked);
            m_checked = std::move(checked);
            m_start->setEnabled(true);
        },
        [this](const Reason &reason) {
            m_outcome->setText(tr("This cannot be trained yet."));
            showLines(m_notes, {Words::of(reason)});
        });
}

void TrainingForm::describe(const Checked &checked)
{
    const Preflight &found = checked.found;
    QStringList classes;
    for (int label = 0; label < std::ssize(found.patientsByClass); ++label) {
        const QString name = Words::ofClass(checked.purpose, label);
        classes += tr("%1: %2").arg(name).arg(found.patientsByClass[label]);
        for (const cv::Mat &picture : found.samples.at(label))
            new QListWidgetItem(QPixmap::fromImage(imageOf(picture, 2 * m_sheet->iconSize())), name,
                                m_sheet);
    }
    m_outcome->setText(QStringList{
        tr("Ready: %n image(s), split by patient.", nullptr, static_cast<int>(found.images)),
        tr("Patients of each class: %1").arg(classes.join(" · ")),
        tr("It will take %1 on %2.")
            .arg(Words::duration(found.seconds), QString::fromStdString(found.hardware.name))}
                           .join('\n'));
    QStringList notes;
    for (const Reason &finding : found.findings)
        notes += Words::of(finding);
    notes = notes.mid(0, 5);
    if (!found.skipped.empty())
        notes += tr("Images left out: %1. The first: %2")
                     .arg(found.skipped.size())
                     .arg(Words::of(found.skipped.front().reason));
    showLines(m_notes, notes);
}

void TrainingForm::start()
{
    JobRequest job{.device = static_cast<Device>(m_device->currentIndex()),
                   .recipe = m_recipe->currentData().toString().toStdString(),
                   .changes = changes()};
    if (const QString name = m_name->text().simplified(); !name.isEmpty())
        job.changes.push_back("name=" + jsonText(name.toStdString()));
    emit started(m_board.start(job, m_checked.value().manifest));
}

} // namespace sonograde
