#include "app/runner/Files.h"
#include "app/runner/tasks/TaskCommands.h"
#include "core/tables/TableFile.h"
#include "core/tasks/Questions.h"
#include "ui/report/EvaluationReport.h"

namespace sonograde {
namespace {

/// A wide table keeps only its first interval. The files have them all.
void printTable(const ResultTable &table)
{
    const auto first =
        std::ranges::find_if_not(table.columns, &std::string::empty, &Column::intervalKey);
    std::vector<std::vector<std::string>> rows(1);
    for (const Column &column : table.columns)
        rows[0].push_back(column.title.toStdString());
    for (const Cells &cells : table.rows) {
        std::vector<std::string> &row = rows.emplace_back();
        for (auto column = table.columns.begin(); column != table.columns.end(); ++column) {
            const Cell &cell = cells.at(row.size());
            QString text = column->notation == Notation::Text ? cell.text : "–";
            if (cell.number) {
                text = table.columns.size() <= 7 || column == first
                           ? written(*cell.number, column->notation)
                           : written(cell.number->value, column->notation);
            }
            row.push_back(text.toStdString());
        }
    }
    printLine();
    printLine("  " + table.title.toStdString());
    printColumns(rows, 4);
    if (!table.footnote.isEmpty())
        printLine("    " + table.footnote.toStdString());
}

/// `key` is a column by which the table's header is found.
template <typename Asked>
ExitStatus run(const EvaluateOptions<Asked> &options, const std::string &key, Evaluation evaluation)
{
    Asked question = options.question;
    question.figures = !options.out.empty();
    Table table = readTable(options.table, key);
    const Findings findings = evaluate(evaluation, table, question);
    if (question.figures) {
        InputFiles inputs;
        inputs.add(options.table);
        for (const std::filesystem::path &file : filesOf(findings, options.out))
            requireNewFile(file, options, inputs);
        writeFindings(findings, options.out);
    }
    if (!options.json) {
        printFindings(findings);
        if (question.figures)
            printLine("The report, tables and charts are in " + options.out.string());
    }
    return finish(options.json, jsonOf(findings), {});
}

} // namespace

void printFindings(const Findings &findings)
{
    printLine(findings.title.toStdString());
    for (const QString &sentence : findings.summary)
        printLine("  " + sentence.toStdString());
    for (const Section &section : findings.sections) {
        if (!section.heading.isEmpty()) {
            printLine();
            printLine(section.heading.toStdString());
        }
        std::ranges::for_each(section.tables, printTable);
    }
    printLine();
    for (const Reason &note : findings.notes)
        printLine("Note: " + note.text());
    printLine("Brackets hold 95% confidence intervals.");
}

ExitStatus roc(const EvaluateOptions<RocQuestion> &options)
{
    return run(options, options.question.truth, Evaluation::Roc);
}

ExitStatus agreement(const EvaluateOptions<AgreementQuestion> &options)
{
    return run(options, options.question.a, Evaluation::Agreement);
}

ExitStatus repeatabilityOf(const EvaluateOptions<LiverQuestion> &options)
{
    return run(options, options.question.score, Evaluation::Repeatability);
}

ExitStatus scanners(const EvaluateOptions<LiverQuestion> &options)
{
    return run(options, options.question.score, Evaluation::Scanners);
}

ExitStatus liver(const EvaluateOptions<LiverQuestion> &options)
{
    return run(options, options.question.score, Evaluation::Liver);
}

ExitStatus gallbladder(const EvaluateOptions<GallbladderQuestion> &options)
{
    return run(options, "biliary_atresia", Evaluation::Gallbladder);
}

ExitStatus readers(const EvaluateOptions<GallbladderQuestion> &options)
{
    return run(options, "biliary_atresia", Evaluation::Readers);
}

} // namespace sonograde
