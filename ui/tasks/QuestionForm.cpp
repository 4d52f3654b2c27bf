#include "ui/tasks/QuestionForm.h"

#include "core/assessment/Grade.h"

#include <QComboBox>
#include <QFormLayout>

#include <map>
#include <ranges>
#include <set>

namespace sonograde {
namespace {

std::string columnIn(const QComboBox *box)
{
    return box->currentData().toString().toStdString();
}

} // namespace

QuestionForm::QuestionForm()
    : m_form(new QFormLayout(this)), m_evaluation(new QComboBox), m_score(new QComboBox),
      m_other(new QComboBox), m_truth(new QComboBox), m_positive(new QComboBox),
      m_by(new QComboBox), m_subgroup(new QComboBox)
{
    m_evaluation->setObjectName("evaluation");
    m_evaluation->addItems({tr("Liver: accuracy"), tr("Liver: repeatability"),
                            tr("Liver: two scanners"), tr("Gallbladder: accuracy"),
                            tr("Gallbladder: readers"), tr("ROC of any score"),
                            tr("Bland–Altman of two columns")});
    m_form->setContentsMargins({});
    m_form->addRow(m_evaluation);
    m_form->addRow(tr("Score"), m_score);
    m_form->addRow(tr("Against"), m_other);
    m_form->addRow(tr("Truth"), m_truth);
    m_form->addRow(tr("Positive"), m_positive);
    m_form->addRow(tr("Mean by"), m_by);
    m_form->addRow(tr("Subgroups"), m_subgroup);
    connect(m_truth, &QComboBox::currentIndexChanged, this, &QuestionForm::offerPositives);
    connect(m_evaluation, &QComboBox::currentIndexChanged, this, &QuestionForm::showRows);
    for (QComboBox *box : findChildren<QComboBox *>()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, &QuestionForm::changed);
    }
    showRows();
}

void QuestionForm::setTable(std::shared_ptr<const Table> scores,
                            std::optional<Evaluation> evaluation)
{
    m_table = std::move(scores);
    const Table &table = *m_table;
    for (QComboBox *box : {m_score, m_other, m_truth, m_by, m_subgroup}) {
        box->clear();
        if (box != m_score && box != m_truth)
            box->addItem(tr("Nothing"));
        for (const std::string &column : table.columns())
            box->addItem(QString::fromStdString(column), QString::fromStdString(column));
    }
    const auto filled = [&](const char *column) {
        return std::ranges::any_of(
            std::views::iota(std::size_t{0}, table.size()),
            [&](std::size_t row) { return !isMissing(table.text(row, column)); });
    };
    m_score->setCurrentIndex(static_cast<int>(table.find("score").value_or(0)));
    for (const char *truth : {"grade", "biliary_atresia", "qualifying", "truth"}) {
        if (filled(truth))
            m_truth->setCurrentIndex(static_cast<int>(table.find(truth).value()));
    }
    // Only models of the liver and the gallbladder give a status.
    const bool graded = filled("model_status") || !filled("qualifying");
    Evaluation suited = Evaluation::Roc;
    if (graded && (filled("grade") || filled("fat_percent")))
        suited = Evaluation::Liver;
    else if (graded && filled("biliary_atresia"))
        suited = Evaluation::Gallbladder;
    m_evaluation->setCurrentIndex(static_cast<int>(evaluation.value_or(suited)));
}

void QuestionForm::offerPositives()
{
    constexpr std::size_t mostValues = 200;
    const std::string truth = columnIn(m_truth);
    std::set<std::string> values;
    for (std::size_t row = 0; row < m_table->size() && values.size() < mostValues; ++row)
        values.insert(m_table->text(row, truth));
    std::erase_if(values, isMissing);
    m_positive->clear();
    if (std::ranges::all_of(values,
                            [](const std::string &value) { return yesOrNo(value).has_value(); })) {
        m_positive->addItem(tr("Yes, or 1"));
        return;
    }
    // One of two words can be the positive one. More can only be grades, which have an order.
    const bool ordered = values.size() > 2;
    std::map<double, QString> steps;
    for (const std::string &value : values) {
        bool isNumber = false;
        const double number =
            QString::fromStdString(value).remove('%').replace(',', '.').toDouble(&isNumber);
        if (const auto grade = named<Grade>(value); grade && *grade <= Grade::Severe && ordered)
            steps.try_emplace(static_cast<int>(*grade), QString::fromStdString(value));
        else if (isNumber)
            steps.try_emplace(number, QString::number(number));
        else
            m_positive->addItem(QString::fromStdString(value), QString::fromStdString(value));
    }
    for (const auto &[number, name] : steps | std::views::drop(1))
        m_positive->addItem(tr("%1 or more").arg(name), number);
}

void QuestionForm::showRows()
{
    const bool roc = evaluation() == Evaluation::Roc;
    const bool infants = evaluation() == Evaluation::Gallbladder;
    m_form->setRowVisible(m_other, roc || infants || evaluation() == Evaluation::Agreement);
    for (QComboBox *box : {m_truth, m_positive, m_by})
        m_form->setRowVisible(box, roc);
    m_form->setRowVisible(m_subgroup, roc || infants);
}

Evaluation QuestionForm::evaluation() const
{
    return static_cast<Evaluation>(m_evaluation->currentIndex());
}

Question QuestionForm::question() const
{
    Question asked = usualQuestion(evaluation());
    std::vector scores{columnIn(m_score)};
    if (!m_other->isHidden() && m_other->currentIndex() > 0)
        scores.push_back(columnIn(m_other));
    if (auto *liver = std::get_if<LiverQuestion>(&asked)) {
        liver->score = scores.front();
    } else if (auto *infants = std::get_if<GallbladderQuestion>(&asked)) {
        infants->scores = scores;
        infants->subgroup = m_subgroup->isHidden() ? "" : columnIn(m_subgroup);
    } else if (auto *roc = std::get_if<RocQuestion>(&asked)) {
        roc->scores = scores;
        roc->truth = columnIn(m_truth);
        roc->by = columnIn(m_by);
        roc->subgroup = columnIn(m_subgroup);
        if (const QVariant positive = m_positive->currentData();
            positive.typeId() == QMetaType::Double)
            roc->atLeast = positive.toDouble();
        else if (positive.isValid())
            roc->positive = columnIn(m_positive);
    } else {
        std::get<AgreementQuestion>(asked).a = scores.front();
        std::get<AgreementQuestion>(asked).b = scores.size() > 1 ? scores.back() : "";
    }
    std::visit([](EvaluationSettings &settings) { settings.figures = true; }, asked);
    return asked;
}

} // namespace sonograde
