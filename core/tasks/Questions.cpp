#include "core/tasks/Questions.h"

#include "core/tasks/gallbladder/GallbladderEvaluation.h"
#include "core/tasks/liver/LiverEvaluation.h"
#include "core/tasks/liver/Reliability.h"

#include <set>

namespace sonograde {
namespace {

/// Takes out every patient who has a yes in `column`, and returns how many.
std::size_t dropPatients(Table &table, const std::string &column, const std::string &patient)
{
    if (!table.find(column))
        return 0;
    const auto patientOf = [&](std::size_t row) {
        const std::string name = table.text(row, patient);
        return isMissing(name) ? '\n' + std::to_string(row) : folded(name);
    };
    std::set<std::string> dropped;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (table.flag(row, column).value_or(false))
            dropped.insert(patientOf(row));
    }
    std::vector<std::size_t> kept;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (!dropped.contains(patientOf(row)))
            kept.push_back(row);
    }
    table = table.subset(kept);
    return dropped.size();
}

Findings accuracyOf(Evaluation evaluation, const Table &table, const Question &question)
{
    if (evaluation == Evaluation::Roc)
        return evaluateRoc(table, std::get<RocQuestion>(question));
    if (evaluation == Evaluation::Liver)
        return evaluateLiver(table, std::get<LiverQuestion>(question));
    return (evaluation == Evaluation::Readers ? evaluateReaders : evaluateGallbladder)(
        table, std::get<GallbladderQuestion>(question));
}

} // namespace

Question usualQuestion(Evaluation evaluation)
{
    if (evaluation > Evaluation::Readers)
        return evaluation == Evaluation::Roc ? Question(RocQuestion()) : AgreementQuestion();
    if (evaluation > Evaluation::Scanners)
        return GallbladderQuestion();
    LiverQuestion question;
    if (evaluation != Evaluation::Liver)
        question.intervals.bootstrap.replicates = lisReplicates;
    return question;
}

Findings evaluate(Evaluation evaluation, Table &table, const Question &question)
{
    if (evaluation == Evaluation::Agreement)
        return evaluateAgreement(table, std::get<AgreementQuestion>(question));
    if (evaluation == Evaluation::Repeatability || evaluation == Evaluation::Scanners)
        return (evaluation == Evaluation::Scanners ? evaluateScanners : evaluateRepeatability)(
            table, std::get<LiverQuestion>(question));

    const auto *roc = std::get_if<RocQuestion>(&question);
    const std::string patient = roc && !roc->patient.empty() ? roc->patient : "patient";
    const std::size_t trainedOn = dropPatients(table, "trained_on", patient);
    if (trainedOn > 0 && table.size() == 0)
        throw Error(Code::AllTrainedOn);
    const std::size_t aided = roc ? dropPatients(table, roc->truth + "_after_model", patient) : 0;
    Findings findings = accuracyOf(evaluation, table, question);
    if (trainedOn > 0)
        findings.note(because(Code::TrainedOnLeftOut, trainedOn));
    if (aided > 0)
        findings.note(because(Code::AidedLeftOut, aided));
    return findings;
}

} // namespace sonograde
