#pragma once

#include "core/evaluation/Shared.h"

namespace sonograde {

struct AgreementQuestion : EvaluationSettings
{
    std::string a;
    std::string b;
    /// Rows that share this are not independent. By default `patient`, if the table has it.
    std::string patient;
    /// Of the regression-based limits.
    int degree = 1;
};

/// Bland–Altman analysis of a − b, with correlations. Where both columns hold a few whole numbers,
/// grades, or yes and no, kappa too.
Findings evaluateAgreement(const Table &table, const AgreementQuestion &question);

/// Bias, limits, and the extremes of the regression-based limits.
std::vector<Column> agreementColumns();
Cells agreementCells(const BlandAltman &agreement);
QString agreementMethods(int degree, const Bootstrap &bootstrap);

} // namespace sonograde
