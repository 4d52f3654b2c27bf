#pragma once

// The one way into an evaluation, for the runner and the window alike.

#include "core/evaluation/AgreementEvaluation.h"
#include "core/evaluation/RocEvaluation.h"
#include "core/tasks/gallbladder/Infants.h"
#include "core/tasks/liver/LiverStudies.h"

namespace sonograde {

enum class Evaluation : std::uint8_t {
    Liver,
    Repeatability,
    Scanners,
    Gallbladder,
    Readers,
    Roc,
    Agreement
};

/// Its kind must be the one that the evaluation takes.
using Question = std::variant<LiverQuestion, GallbladderQuestion, RocQuestion, AgreementQuestion>;

/// As the runner asks it when given no options.
Question usualQuestion(Evaluation evaluation);

/// Accuracy is never measured on patients whom the model was trained on, or whose labels followed
/// its proposals. They are taken out of `table`, to whose rows the plots then refer.
Findings evaluate(Evaluation evaluation, Table &table, const Question &question);

} // namespace sonograde
