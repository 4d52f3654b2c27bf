#include "ui/studies/ImportSummary.h"

#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QListWidget>

#include <ranges>

namespace sonograde {

ImportSummary::ImportSummary() : m_heading(paragraph("")), m_skipped(new QListWidget)
{
    setProperty("role", "card");
    m_heading->setObjectName("importSummary");
    m_skipped->setObjectName("skipped");
    m_skipped->setWordWrap(true);
    m_skipped->setSpacing(3);
    m_skipped->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *close = new QToolButton;
    close->setText(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto *top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(close);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 8, 8);
    layout->addLayout(top);
    layout->addWidget(m_skipped);
    hide();
}

QString ImportSummary::headline(const Intake &intake)
{
    const auto unreadable =
        static_cast<int>(std::ranges::count_if(intake.skipped, &Skipped::unreadable));
    QStringList counts;
    if (intake.studies.empty())
        counts += tr("No ultrasound images were found");
    if (intake.newStudies > 0)
        counts += tr("%n new study(s)", nullptr, intake.newStudies);
    if (intake.newImages > 0)
        counts += tr("%n image(s) imported", nullptr, intake.newImages);
    if (intake.knownImages > 0)
        counts += tr("%n image(s) already in the library", nullptr, intake.knownImages);
    if (unreadable > 0)
        counts += tr("%n file(s) could not be read", nullptr, unreadable);
    if (const auto others = static_cast<int>(intake.skipped.size()) - unreadable)
        counts += tr("%n other file(s) not used", nullptr, others);
    return counts.join(" · ");
}

void ImportSummary::describe(const Intake &intake)
{
    // Wrapping the lines of a whole disk's worth of other files would stall the window.
    constexpr int mostLines = 500;
    std::vector<Skipped> skipped = intake.skipped;
    std::ranges::stable_partition(skipped, &Skipped::unreadable);
    m_skipped->clear();
    for (const Skipped &file : skipped | std::views::take(mostLines)) {
        auto *item = new QListWidgetItem(Words::of(file.reason), m_skipped);
        item->setForeground(file.unreadable() ? theme::caution : theme::muted);
    }
    if (const auto more = static_cast<int>(skipped.size()) - mostLines; more > 0)
        m_skipped->addItem(tr("And %n more. \"sonograde inspect\" lists them all.", nullptr, more));
    m_skipped->setFixedHeight(std::min(m_skipped->count() + 1, 6) * (fontMetrics().height() + 8));
    m_skipped->setVisible(!skipped.empty());
    m_heading->setText(headline(intake));
    show();
}

} // namespace sonograde
