#include "ui/evaluate/EvaluatePage.h"

#include "core/files/Places.h"
#include "core/tables/TableFile.h"
#include "ui/charts/Chart.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/evaluate/FindingsView.h"
#include "ui/report/EvaluationReport.h"
#include "ui/tasks/Offers.h"
#include "ui/tasks/QuestionForm.h"

#include <QListWidget>
#include <QProgressDialog>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

enum Command : std::uint8_t { OpenTable, TestModel, AddToPlaylist, ExportChart, SaveReport };

/// The header is found by a column that it has. Any table may lack the usual ones.
Table readAnyTable(const fs::path &file)
{
    for (const char *key : {"score", "patient", "file"}) {
        try {
            return readTable(file, key);
        } catch (const Error &error) {
            if (error.code() != Code::TableMissingColumn)
                throw;
        }
    }
    return readTable(file, {});
}

} // namespace

EvaluatePage::EvaluatePage(Workspace &workspace, JobBoard &board)
    : m_workspace(workspace), m_board(board), m_list(new QListWidget), m_question(new QuestionForm),
      m_findings(new FindingsView)
{
    makeActions();
    m_list->setObjectName("sources");
    m_list->setAccessibleName(tr("Scores"));
    m_list->setSpacing(3);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *choices = new QWidget;
    choices->setFixedWidth(17 * fontMetrics().height());
    auto *left = new QVBoxLayout(choices);
    left->setContentsMargins({});
    for (QWidget *part : std::initializer_list<QWidget *>{
             plainLabel("display", tr("Evaluate")), m_list, pushButton(m_commands[OpenTable]),
             pushButton(m_commands[TestModel]), plainLabel("heading", tr("Question")), m_question})
        left->addWidget(part);
    auto *right = new QVBoxLayout;
    right->addLayout(
        rowOf({pushButton(m_commands[AddToPlaylist]), pushButton(m_commands[ExportChart]), nullptr,
               pushButton(m_commands[SaveReport], "primary")}));
    right->addWidget(m_findings, 1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(24, 18, 24, 18);
    layout->setSpacing(18);
    layout->addWidget(choices);
    layout->addLayout(right, 1);
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, &EvaluatePage::read);
    connect(m_question, &QuestionForm::changed, this, &EvaluatePage::ask);
    connect(m_findings, &FindingsView::rowChosen, this, &EvaluatePage::openStudy);
    connect(m_findings, &FindingsView::changed, this, &EvaluatePage::enableActions);
    connect(&board, &JobBoard::changed, this, [this] {
        if (isVisible())
            list(m_source.table);
    });
    enableActions();
}

void EvaluatePage::makeActions()
{
    const auto action = [this](const QString &text, auto slot) {
        return keyedAction(this, text, {}, {}, slot);
    };
    m_commands = {
        action(tr("Open a table…"),
               [this] {
                   Prompts::chooseTable(
                       tr("Open a table of scores"), this, [this](const fs::path &file) {
                           std::erase_if(m_opened,
                                         [&](const Source &each) { return each.table == file; });
                           m_opened.push_back({QString::fromStdString(file.filename()), file});
                           m_source = {};
                           list(file);
                       });
               }),
        action(tr("Test a model on my library…"), [this] { emit modelsWanted(); }),
        action(tr("Add the chart to the playlist"),
               [this] {
                   // A file's name may be a person's.
                   const bool own =
                       std::ranges::count(m_opened, m_source.table, &Source::table) > 0;
                   const QString title = m_findings->findings().value().title;
                   emit chartChosen(Chart(*m_findings->figure(), Look::Screen)
                                        .svg(own ? title : title + " · " + m_source.title));
               }),
        action(tr("Export the chart…"),
               [this] {
                   Prompts::chooseNewFile(
                       tr("Export the chart"), QString::fromStdString(m_findings->figure()->name),
                       {"png", "pdf"}, this,
                       [this, figure = *m_findings->figure()](const fs::path &file) {
                           try {
                               const Chart chart(figure, Look::Paper);
                               asciiLower(file.extension().string()) == ".pdf"
                                   ? chart.savePdf(file)
                                   : chart.savePng(file);
                               emit message(tr("Exported."));
                           } catch (const Error &error) {
                               emit m_workspace.failed(error.reason());
                           }
                       });
               }),
        action(tr("Save the report…"), [this] {
            Prompts::chooseNewFolder(tr("Choose where to put the report, tables and charts"),
                                     "sonograde-report", this,
                                     [this](const fs::path &folder) { saveReport(folder); });
        })};
}

/// Charts are widgets, and cannot be drawn on another thread. The window lives between one and the
/// next.
void EvaluatePage::saveReport(const fs::path &folder)
try {
    QProgressDialog dialog(Words::of(Stage::Writing), tr("Cancel"), 0, 100, this);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setMinimumDuration(0);
    std::stop_source stop;
    connect(&dialog, &QProgressDialog::canceled, [&] { stop.request_stop(); });
    const auto show = [&](Stage, double fraction) {
        dialog.setValue(static_cast<int>(100 * fraction));
    };
    const Findings findings = m_findings->findings().value(); // The page may move on meanwhile.
    writeFindings(findings, folder, {show, stop.get_token()});
    emit message(tr("The report is in %1.").arg(QString::fromStdString(folder)));
} catch (const std::exception &error) {
    std::error_code ignored;
    fs::remove_all(folder, ignored); // It is new, and half a report would pass for a whole one.
    if (reasonOf(error).code != Code::Cancelled)
        emit m_workspace.failed(reasonOf(error));
}

void EvaluatePage::showEvent(QShowEvent * /*event*/)
{
    list(m_source.table);
    enableActions();
}

void EvaluatePage::hideEvent(QHideEvent * /*event*/)
{
    enableActions();
}

void EvaluatePage::enableActions()
{
    m_commands[OpenTable]->setEnabled(isVisible());
    for (const Command each : {AddToPlaylist, ExportChart})
        m_commands[each]->setEnabled(isVisible() && m_findings->figure());
    m_commands[SaveReport]->setEnabled(isVisible() && m_findings->findings());
}

void EvaluatePage::showJob(const std::string &folder)
{
    m_source = {};
    list(fs::path(folder) / "scores.csv");
}

void EvaluatePage::list(const fs::path &select)
{
    m_sources.clear();
    for (const auto &[title, table, evaluation] : Offers::scoreTables())
        m_sources.push_back({title, table, {}, evaluation});
    for (const JobStatus &job : m_board.jobs()) {
        if (std::error_code absent;
            job.state == JobState::Finished && fs::exists(job.folder + "/scores.csv", absent))
            m_sources.push_back({JobBoard::titleOf(job), job.folder + "/scores.csv", job.folder});
    }
    m_sources.insert(m_sources.end(), m_opened.begin(), m_opened.end());
    QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Source &source : m_sources) {
        m_list->addItem(source.title);
        if (source.table == select || m_list->count() == 1)
            m_list->setCurrentRow(m_list->count() - 1);
    }
    quiet.unblock();
    read();
}

void EvaluatePage::read()
{
    const Source &source = m_sources.at(m_list->currentRow());
    if (std::exchange(m_source, source).table == source.table)
        return;
    m_table.reset();
    m_worker.cancel();
    m_findings->setMessage(Words::of(Stage::Reading));
    m_worker.run(
        [file = source.table](Decoder &, const Progress &) {
            return std::make_shared<const Table>(readAnyTable(file));
        },
        [this](std::shared_ptr<const Table> table) {
            m_table = std::move(table);
            m_question->setTable(m_table, m_source.evaluation);
            ask();
        },
        [this](const Reason &reason) { m_findings->setMessage(Words::of(reason)); });
}

void EvaluatePage::ask()
{
    if (!m_table)
        return;
    const Question question = m_question->question();
    m_worker.cancel();
    if (const auto *pair = std::get_if<AgreementQuestion>(&question); pair && pair->b.empty()) {
        m_findings->setMessage(tr("Choose the column to compare the score against."));
        return;
    }
    m_findings->setMessage(tr("Calculating…"));
    m_worker.run(
        [question, evaluation = m_question->evaluation(), whole = m_table](Decoder &,
                                                                           const Progress &) {
            Table table = *whole;
            Findings findings = evaluate(evaluation, table, question);
            return std::pair(std::move(findings), std::move(table));
        },
        [this, question](std::pair<Findings, Table> answer) {
            m_evaluated = std::move(answer.second);
            m_findings->setFindings(
                std::move(answer.first),
                std::visit([](const EvaluationSettings &asked) { return asked.intervals; },
                           question));
        },
        [this](const Reason &reason) { m_findings->setMessage(Words::of(reason)); });
}

/// An import finds what the library has already, and brings in what it has not.
void EvaluatePage::openStudy(std::size_t row)
try {
    const Table &table = m_evaluated.value();
    const fs::path base =
        (m_source.job.empty() ? m_source.table : manifestOfJob(m_source.job)).parent_path();
    std::vector<fs::path> files;
    for (std::size_t other = 0; other < table.size(); ++other) {
        const auto same = [&](const char *column) {
            return folded(table.text(other, column)) == folded(table.text(row, column));
        };
        const fs::path file = base / table.text(other, "file");
        if (std::error_code absent; (other == row
                                     || (!table.text(row, "patient").empty() && same("patient")
                                         && same("study") && same("scanner")))
                                    && fs::is_regular_file(file, absent))
            files.push_back(file);
    }
    if (files.empty())
        throw Error(Code::ImagesElsewhere);
    m_workspace.open(files, table.text(row, "patient"));
} catch (const Error &error) {
    emit message(Words::of(error.reason()));
}

} // namespace sonograde
