#include "ui/tasks/SamplesDialog.h"

#include "ui/common/Activity.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"

#include <QDialogButtonBox>
#include <QFrame>

#include <variant>

namespace sonograde {

SamplesDialog::SamplesDialog(QWidget *parent) : QDialog(parent), m_activity(new Activity)
{
    setWindowTitle(tr("Public cohorts"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(paragraph(
        "", tr("The bundled models were trained on these real cases. Each is fetched from its "
               "publisher into %1, checked, and added to your library. A download that is stopped "
               "goes on from where it was.")
                .arg(QString::fromStdString(samplesFolder()))));
    layout->addWidget(makeOffer(PublicCohort::Liver, tr("Livers with a biopsy"),
                                tr("55 adults, with ten frames and a fat percentage each.")));
    layout->addWidget(
        makeOffer(PublicCohort::Gallbladder, tr("Infants' gallbladders"),
                  tr("3,705 small pictures of 1,141 infants, of whom 330 have biliary atresia.")));
    layout->addStretch();
    layout->addWidget(m_activity);
    layout->addWidget(buttons);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, m_activity, &Activity::stop);
    resize(48 * fontMetrics().height(), 33 * fontMetrics().height());
}

QWidget *SamplesDialog::makeOffer(PublicCohort cohort, const QString &title, const QString &about)
{
    const bool liver = cohort == PublicCohort::Liver;
    const auto choose = [=, this] {
        Prompts::chooseFile(title, liver ? "*.mat" : "label.csv", this,
                            [=, this](const std::filesystem::path &file) {
                                fetch({cohort, samplesFolder(), file});
                            });
    };
    QLabel *credit = paragraph("muted", QString::fromStdString(creditOf(cohort)));
    credit->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QFrame *card = cardFrame();
    auto *column = static_cast<QVBoxLayout *>(card->layout());
    column->addWidget(plainLabel("title", title));
    column->addWidget(paragraph("", about));
    column->addWidget(credit);
    column->addLayout(
        rowOf({commandButton(
                   tr("Download"), liver ? "getLivers" : "getInfants", this,
                   [=, this] { fetch({cohort, samplesFolder()}); }, "primary"),
               commandButton(tr("I have it already…"), "own", this, choose), nullptr}));
    connect(m_activity, &Activity::busyChanged, card,
            [=, this] { card->setEnabled(!m_activity->busy()); });
    return card;
}

void SamplesDialog::fetch(const CohortRequest &request)
{
    using Outcome = std::variant<FetchedCohort, Reason>;
    m_activity->run(
        tr("Fetching the cohort…"),
        [request](Decoder &, const Progress &progress) -> Outcome {
            try {
                return fetchCohort(request, progress);
            } catch (const Error &error) {
                if (error.code() != Code::SampleMismatch)
                    throw;
                return error.reason();
            }
        },
        [this, request](const Outcome &outcome) {
            if (const auto *cohort = std::get_if<FetchedCohort>(&outcome)) {
                emit fetched(cohort->manifest);
                accept();
                return;
            }
            const auto &mismatch = std::get<Reason>(outcome);
            m_activity->fail(mismatch);
            CohortRequest accepted = request;
            accepted.checksum = mismatch.arguments.at(1);
            Prompts::confirm(
                tr("The cohort's checksum is not the one that was expected. It may be "
                   "damaged, or the expected value may be wrong: that was not taken from the "
                   "publisher's own copy."),
                tr("Use it anyway"), this, [this, accepted] { fetch(accepted); });
        });
}

} // namespace sonograde
