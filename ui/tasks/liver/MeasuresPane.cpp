#include "core/assessment/ResultSummary.h"
#include "core/tasks/Tasks.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/tasks/liver/LiverPanes.h"

#include <QGridLayout>
#include <QPainter>

namespace sonograde {
namespace {

/// A sign's value as a bar from the middle. It has no colour for normal, which depends on the
/// scanner.
class SignBar : public QWidget
{
public:
    void setValue(std::optional<double> value)
    {
        m_value = value;
        update();
    }

    QSize sizeHint() const override { return {70, 10}; }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        constexpr double furthest = 3;
        const QPointF middle = QRectF(rect()).center();
        QPainter painter(this);
        painter.fillRect(QRectF(0, middle.y() - 3, width(), 6), theme::raised);
        const double reach = std::clamp(m_value.value_or(0) / furthest, -1.0, 1.0) * middle.x();
        painter.fillRect(QRectF(middle.x(), middle.y() - 3, reach, 6).normalized(), theme::accent);
        painter.fillRect(QRectF(middle.x() - 0.5, middle.y() - 5, 1, 10), theme::muted);
    }

private:
    std::optional<double> m_value;
};

class MeasuresPane : public TaskPane
{
    Q_DECLARE_TR_FUNCTIONS(MeasuresPane)

public:
    explicit MeasuresPane(const ViewerActions &viewer) : TaskPane(liverTask)
    {
        m_index->setObjectName("index");
        m_spread->setObjectName("indexSpread");
        m_combined->setObjectName("signs");
        m_place->setObjectName("placeRegions");
        m_place->setToolTip(viewer.placeRegions->toolTip());
        m_place->setFocusPolicy(Qt::NoFocus);
        connect(m_place, &QPushButton::clicked, viewer.placeRegions,
                [action = viewer.placeRegions] {
                    if (!action->isChecked())
                        action->trigger();
                });

        auto *grid = new QGridLayout(m_signs);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(0);
        grid->setColumnStretch(1, 1);
        grid->addWidget(plainLabel("heading", tr("Signs of fat")), 0, 0);
        grid->addWidget(m_combined, 0, 1, 1, 2, Qt::AlignRight);
        for (int sign = 0; sign < signCount; ++sign) {
            m_rows.emplace_back(new SignBar, plainLabel(""));
            grid->addWidget(toolButton(viewer.showSign.at(sign), Qt::ToolButtonTextOnly), 1 + sign,
                            0);
            grid->addWidget(m_rows.back().first, 1 + sign, 1);
            grid->addWidget(m_rows.back().second, 1 + sign, 2, Qt::AlignRight);
        }

        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addLayout(
            rowOf({plainLabel("heading", tr("Hepatorenal index")), nullptr, m_index, m_place}));
        column->addWidget(m_spread, 0, Qt::AlignRight);
        column->addWidget(m_signs);
    }

private:
    static QString textOf(std::optional<double> sign)
    {
        return sign ? QString::fromStdString(signText(*sign)) : "–";
    }

    void refresh(const Case &open, bool /*afresh*/) override
    {
        const auto index = open.upToDate() ? open.assessment.index
                                           : indexOver(readersIndices(open.marks, {}), true);
        m_index->setText(index ? Words::score(index->median) : QString());
        m_index->setVisible(index.has_value());
        m_place->setVisible(!index);
        QStringList spread;
        if (index)
            spread = {index->byReader ? tr("Your regions") : tr("Automatic"),
                      tr("%n frame(s)", nullptr, index->count)};
        if (index && index->count > 1)
            spread += tr("IQR %1").arg(Words::score(index->iqr));
        showLines(m_spread, spread, " · ");

        const Signs signs = open.upToDate() ? open.assessment.signs : Signs();
        m_signs->setVisible(signs.combined().has_value());
        m_combined->setText(textOf(signs.combined()));
        for (int sign = 0; sign < signCount; ++sign) {
            m_rows[sign].first->setValue(signs.values[sign]);
            m_rows[sign].second->setText(textOf(signs.values[sign]));
        }
    }

    QLabel *m_index = plainLabel("title");
    QLabel *m_spread = plainLabel("muted");
    QPushButton *m_place = new QPushButton(tr("Place the regions"));
    QWidget *m_signs = new QWidget;
    QLabel *m_combined = plainLabel("title");
    std::vector<std::pair<SignBar *, QLabel *>> m_rows;
};

} // namespace

TaskPane *measuresPane(const ViewerActions &viewer)
{
    return new MeasuresPane(viewer);
}

} // namespace sonograde
