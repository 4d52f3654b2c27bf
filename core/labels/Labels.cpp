#include "core/labels/Labels.h"

#include "core/base/Json.h"
#include "core/imaging/Limits.h"

#include <format>
#include <functional>
#include <iterator>
#include <sstream>

namespace sonograde {
namespace {

using ClassCell = std::pair<const ClinicalTask &, std::optional<int> &>;

constexpr std::array boxColumns{"box_x", "box_y", "box_width", "box_height"};
constexpr int farthestPixel = 100'000;

/// Reads one row's cells into the types of their columns.
struct CellReader
{
    const Table &table;
    std::size_t row;

    void read(const char *column, std::string &value) const { value = table.text(row, column); }
    void read(const char *column, std::optional<bool> &value) const
    {
        value = table.flag(row, column);
    }
    void read(const char *column, bool &value) const
    {
        value = table.flag(row, column).value_or(false);
    }
    void read(const char * /*column*/, const ClassCell &cell) const
    {
        cell.second = cell.first.ClinicalTask::classIn(table, row, false);
    }

    void read(std::string_view column, std::optional<double> &value) const
    {
        value = table.number(row, column);
        if (column == "fat_percent" && value && (*value < 0 || *value > 100))
            throw table.badValue(row, column, TEXT("Cause", "from 0 to 100"));
    }

    void read(const char *column, std::optional<int> &frame) const
    {
        const auto number = table.number(row, column);
        if (number && (*number < 0 || *number > limits::frames || *number != std::floor(*number)))
            throw table.badValue(row, column, TEXT("Cause", "a frame number, counted from 0"));
        frame = number;
    }

    void read(const char *column, std::optional<Side> &value) const
    {
        value = named<Side>(table.text(row, column));
        if (!value && !isMissing(table.text(row, column)))
            throw table.badValue(row, column, TEXT("Cause", "left or right"));
    }

    void read(const char *column, View &value) const
    {
        const std::string text = table.text(row, column);
        const auto view = isMissing(text) ? View::Unassigned : named<View>(text);
        if (!view)
            throw table.badValue(row, column, TEXT("Cause", "a to f, LLL, RLL, LKC or SC"));
        value = *view;
    }

    void read(const char * /*column*/, std::optional<Box> &value) const
    {
        if (std::ranges::all_of(boxColumns,
                                [&](const char *name) { return isMissing(table.text(row, name)); }))
            return;
        std::vector<int> numbers;
        for (const char *column : boxColumns) {
            const auto number = table.number(row, column);
            // A side under one pixel is a share of the image, as some labelling tools write it.
            if (!number || std::abs(*number) > farthestPixel
                || (numbers.size() >= 2 && *number <= 1))
                throw table.badValue(row, column, TEXT("Cause", "a number of pixels"));
            numbers.push_back(static_cast<int>(std::lround(*number)));
        }
        value = Box{numbers[0], numbers[1], numbers[2], numbers[3]};
    }

    void read(const char *column, std::vector<OrganOutline> &value) const
    {
        std::istringstream cell(isMissing(table.text(row, column)) ? "" : table.text(row, column));
        for (std::string part; std::getline(cell, part, ';');) {
            std::istringstream words(part);
            std::string organ;
            words >> organ;
            const std::vector<double> numbers(std::istream_iterator<double>(words), {});
            if (!named<Organ>(organ) || !words.eof() || numbers.size() < 6
                || numbers.size() % 2 != 0 || std::ranges::any_of(numbers, [](double each) {
                       return std::abs(each) > farthestPixel;
                   }))
                throw table.badValue(
                    row, column, TEXT("Cause", "an organ, then x and y of three corners or more"));
            value.push_back({named<Organ>(organ).value(), {}});
            for (std::size_t i = 0; i < numbers.size(); i += 2)
                value.back().corners.push_back({numbers[i], numbers[i + 1]});
        }
    }
};

template <typename T>
std::string cellOf(const T &value)
{
    if constexpr (std::is_same_v<T, std::string>) {
        return value;
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? "1" : "";
    } else if constexpr (std::is_same_v<T, View>) {
        return std::string(value == View::Unassigned ? "" : nameOf(value));
    } else if constexpr (std::is_same_v<T, std::optional<Side>>) {
        return std::string(value ? nameOf(*value) : "");
    } else if constexpr (std::is_same_v<T, ClassCell>) {
        return value.second && !value.first.isBinary()
                   ? std::string(nameOf(value.first.classes.at(*value.second).grade))
                   : cellOf(value.second);
    } else if constexpr (std::is_same_v<T, std::vector<OrganOutline>>) {
        std::vector<std::string> parts;
        for (const auto &[organ, corners] : value) {
            parts.emplace_back(nameOf(organ));
            for (const Point &corner : corners)
                parts.back() += std::format(" {:g} {:g}", corner.x, corner.y);
        }
        return joined(parts, "; ");
    } else {
        return value ? std::format("{}", +*value) : "";
    }
}

/// Every one of our columns, in order, and then the others.
Json cellsOf(Labels labels)
{
    Json cells = Json::object();
    Labels::columns(labels, [&]<typename T>(const char *column, const T &value) {
        if constexpr (std::is_same_v<T, std::optional<Box>>) {
            const Box box = value.value_or(Box());
            for (std::size_t i = 0; const int number : {box.x, box.y, box.width, box.height})
                cells[boxColumns.at(i++)] = value ? std::to_string(number) : "";
        } else {
            const auto &[ours, theirs] = labels.spellings[column];
            cells[column] = cellOf(value) == ours ? theirs : cellOf(value);
        }
    });
    for (const auto &[column, cell] : labels.others)
        cells[column] = cell;
    return cells;
}

} // namespace

std::vector<std::string> labelColumns()
{
    const Json cells = cellsOf({});
    std::vector<std::string> names;
    for (const auto &cell : cells.items())
        names.push_back(cell.key());
    return names;
}

Labels readLabels(const Table &table, std::size_t row, std::initializer_list<std::string_view> only)
{
    Labels labels;
    const bool all = std::empty(only);
    Labels::columns(labels, [&]<typename T>(const char *column, T &&value) {
        if (!all && std::ranges::count(only, column) == 0)
            return;
        CellReader{table, row}.read(column, value);
        using Value = std::decay_t<T>;
        if constexpr (std::is_same_v<Value, ClassCell> || std::is_same_v<Value, View>
                      || std::is_same_v<Value, std::optional<bool>>) {
            if (all && !cellOf(value).empty())
                labels.spellings[column] = {cellOf(value), table.text(row, column)};
        }
    });
    const std::vector<std::string> ours = all ? labelColumns() : std::vector<std::string>();
    for (const std::string &column : all ? table.columns() : ours) {
        if (!column.empty() && std::ranges::none_of(ours, std::bind_front(Table::sameName, column)))
            labels.others.emplace_back(column, table.text(row, column));
    }
    return labels;
}

std::pair<Labels, ReferenceValues> readLabelsAndReference(const Table &table, std::size_t row)
{
    Labels labels = readLabels(table, row);
    ReferenceValues reference;
    for (const Task task : allTasks())
        labels.classes[task] = clinical(task).classIn(table, row, false);
    for (const Task task : allTasks())
        clinical(task).takeReference(labels, reference);
    return {labels, reference};
}

Table writeLabels(const std::vector<Labels> &rows, const std::vector<std::string> &leading)
{
    std::vector<Json> cells;
    std::ranges::transform(rows, std::back_inserter(cells), cellsOf);
    std::vector<std::string> columns = leading;
    const auto add = [&](const std::string &column) {
        if (std::ranges::count(columns, column) == 0)
            columns.push_back(column);
    };
    const Json blank = "";
    for (const std::string &column : labelColumns()) {
        if (std::ranges::any_of(cells, [&](const Json &row) { return row.at(column) != blank; }))
            add(column);
    }
    for (const Labels &row : rows)
        std::ranges::for_each(row.others, add, &std::pair<std::string, std::string>::first);

    Table table(columns);
    for (const Json &row : cells) {
        Table::Row own{{}, static_cast<int>(table.size()) + 2};
        std::ranges::transform(columns, std::back_inserter(own.cells),
                               [&](const std::string &column) { return row.value(column, ""); });
        table.addRow(std::move(own));
    }
    return table;
}

Labels forExport(Labels labels, const Image &image)
{
    const std::string reference = labels.hasKnownReference() ? labels.reference : "";
    Labels::columns(labels, []<typename T>(const char *, T &&value) {
        if constexpr (std::is_same_v<std::decay_t<T>, std::string>)
            value.clear();
    });
    labels.reference = reference;
    labels.others.clear();
    // A number that no test gives could be a record's.
    for (const auto &[number, most] : {std::pair(&labels.pdffPercent, 100), {&labels.cap, 1000}}) {
        if (std::abs(number->value_or(0)) > most)
            number->reset();
    }
    if (labels.box)
        labels.box = inFrame(*labels.box, image);
    for (OrganOutline &outline : labels.outlines) {
        for (Point &corner : outline.corners)
            corner = pointInFrame(corner, image);
    }
    return labels;
}

} // namespace sonograde
