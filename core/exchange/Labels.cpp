#include "core/exchange/Labels.h"

#include "core/assessment/Grade.h"
#include "core/base/Names.h"
#include "core/imaging/View.h"
#include "core/tables/Table.h"

#include <QByteArray>

namespace sonograde {

std::span<const std::string_view> labelColumns()
{
    static constexpr auto columns = std::to_array<std::string_view>(
        {"frame", "view", "grade", "fat_percent", "reference", "cap", "qualifying",
         "biliary_atresia", "box_x", "box_y", "box_width", "box_height", "view_after_model",
         "qualifying_after_model"});
    return columns;
}

bool isLabel(std::string_view column, const std::string &cell)
{
    const auto within = [&](double most) {
        bool isNumber = false;
        const double number = QByteArray::fromStdString(cell).toDouble(&isNumber);
        return isNumber && std::abs(number) <= most;
    };
    if (column == "view")
        return named<View>(cell).has_value();
    if (column == "grade")
        return named<Grade>(cell) || within(gradeCount - 1);
    if (column == "reference") {
        return std::ranges::any_of(std::array{"histology", "pdff", "reader", "reader-after-model"},
                                   [&](const char *name) { return Table::sameName(cell, name); });
    }
    if (column == "qualifying" || column == "biliary_atresia" || column.ends_with("_after_model"))
        return yesOrNo(cell).has_value();
    if (column == "fat_percent" || column == "cap")
        return within(column == "cap" ? 1000 : 100);
    constexpr double farthest = 100'000;
    return std::ranges::count(labelColumns(), column) > 0 && within(farthest);
}

} // namespace sonograde
