#pragma once

#include "core/tasks/samples/PublicCohorts.h"

#include <QDialog>

namespace sonograde {

class Activity;

/// Offers the two public cohorts, with their credit and licence.
class SamplesDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SamplesDialog(QWidget *parent);

signals:
    /// A cohort is whole and checked, and ready to import.
    void fetched(const std::filesystem::path &manifest);

private:
    QWidget *makeOffer(PublicCohort cohort, const QString &title, const QString &about);
    void fetch(const CohortRequest &request);

    Activity *m_activity;
};

} // namespace sonograde
