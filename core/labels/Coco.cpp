#include "core/labels/Coco.h"

#include "core/base/Json.h"

#include <set>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

std::string textOf(const Json &value)
{
    return value.is_string() ? value.get<std::string>()
           : value.is_null() ? ""
                             : jsonText(value, -1);
}

std::optional<Organ> organCalled(const std::string &name)
{
    const std::string word = folded(name);
    return word == "tumour" || word == "tumor" || word == "lesion" || word == "cyst"
               ? Organ::Mass
               : named<Organ>(word);
}

class CocoReader
{
public:
    explicit CocoReader(fs::path file) : m_file(std::move(file)) { read(m_file); }

    Table table() const
    {
        const Table plain = writeLabels(m_rows, {"file", "patient", "organ_outlines"});
        Table result(plain.columns(), m_file);
        for (std::size_t row = 0; row < plain.size(); ++row)
            result.addRow({plain.rows()[row].cells, m_ids[row]});
        if (!m_ignored.empty())
            result.addNote(
                because(Code::CategoriesIgnored, joined(m_ignored), joined(namesOf(Organ()))));
        return result;
    }

private:
    void read(const fs::path &file)
    try {
        if (!m_read.insert(fs::weakly_canonical(file)).second)
            return;
        const Json coco = readJson(file);
        for (const char *key : {"images", "annotations", "categories"}) {
            if (!coco.is_object() || !coco.value(key, Json()).is_array())
                throw Error(Code::NotCoco, file,
                            TEXT("Cause", "it needs lists of images, annotations and categories"));
        }
        std::map<std::string, std::size_t> rows;
        for (const Json &image : coco.at("images")) {
            if (!rows.emplace(textOf(image.at("id")), addImage(image, file)).second)
                throw Error(Code::NotCoco, file, TEXT("Cause", "two images have one id"));
        }
        std::map<std::string, std::string> categories;
        for (const Json &category : coco.at("categories"))
            categories[textOf(category.at("id"))] = category.at("name");
        for (const Json &annotation : coco.at("annotations")) {
            const auto row = rows.find(textOf(annotation.at("image_id")));
            const auto category = categories.find(textOf(annotation.at("category_id")));
            if (row == rows.end() || category == categories.end())
                throw Error(
                    Code::NotCoco, file,
                    TEXT("Cause", "an annotation names an image or a category that is not listed"));
            if (const auto organ = organCalled(category->second))
                addOutlines(m_rows[row->second], *organ, annotation.value("segmentation", Json()),
                            file);
            else
                m_ignored.insert(category->second);
        }
        for (const Json &other : coco.value("includes", Json::array()))
            read(file.parent_path() / other.get<std::string>());
    } catch (const Json::exception &error) {
        const std::string_view message = error.what();
        throw Error(Code::NotCoco, file, message.substr(message.find(' ') + 1));
    }

    std::size_t addImage(const Json &image, const fs::path &file)
    {
        std::string name = image.at("file_name");
        std::ranges::replace(name, '\\', '/');
        const fs::path from = file.parent_path().lexically_relative(m_file.parent_path());
        const fs::path path =
            (file == m_file ? fs::path(name) : (from.empty() ? file.parent_path() : from) / name)
                .lexically_normal();
        const auto [entry, isNew] = m_rowOf.try_emplace(path, m_rows.size());
        if (isNew) {
            m_rows.push_back({.file = path});
            m_ids.push_back(image.at("id").is_number_integer() ? image.at("id").get<int>()
                                                               : static_cast<int>(m_rows.size()));
        }
        auto &cells = m_rows[entry->second].others;
        for (const auto &[key, value] : image.items()) {
            if (key != "id" && key != "file_name" && value.is_primitive()
                && std::ranges::count(cells, key, &std::pair<std::string, std::string>::first) == 0)
                cells.emplace_back(key, textOf(value));
        }
        return entry->second;
    }

    static void addOutlines(Labels &row, Organ organ, const Json &polygons, const fs::path &file)
    {
        if (!polygons.is_array() || polygons.empty())
            throw Error(Code::NotCoco, file,
                        TEXT("Cause", "it has masks or boxes, and not polygons"));
        for (const Json &polygon : polygons) {
            const auto numbers = polygon.get<std::vector<double>>();
            if (numbers.size() < 6 || numbers.size() % 2 != 0)
                throw Error(Code::NotCoco, file,
                            TEXT("Cause", "a polygon needs x and y of three corners or more"));
            row.outlines.push_back({organ, {}});
            // COCO counts from a pixel's corner, and Sonograde from its middle.
            for (std::size_t i = 0; i < numbers.size(); i += 2)
                row.outlines.back().corners.push_back({numbers[i] - 0.5, numbers[i + 1] - 0.5});
        }
    }

    fs::path m_file;
    std::set<fs::path> m_read;
    std::vector<Labels> m_rows;
    std::vector<int> m_ids;
    std::map<fs::path, std::size_t> m_rowOf;
    std::set<std::string> m_ignored;
};

} // namespace

Table readCoco(const fs::path &file)
{
    return CocoReader(file).table();
}

void writeCoco(const fs::path &file, const std::vector<Labels> &rows)
{
    Json categories = Json::array();
    for (const std::string_view name : namesOf(Organ()))
        categories.push_back({{"id", categories.size() + 1}, {"name", name}});
    Json images = Json::array();
    Json annotations = Json::array();
    for (const Labels &row : rows) {
        images.push_back({{"id", images.size() + 1},
                          {"file_name", row.file},
                          {"patient", row.patient},
                          {"view", nameOf(row.view)}});
        for (const auto &[organ, corners] : row.outlines) {
            Json polygon = Json::array();
            for (const Point &corner : corners)
                polygon.insert(polygon.end(), {corner.x + 0.5, corner.y + 0.5});
            annotations.push_back({{"id", annotations.size() + 1},
                                   {"image_id", images.size()},
                                   {"category_id", static_cast<int>(organ) + 1},
                                   {"iscrowd", 0},
                                   {"segmentation", Json::array({polygon})}});
        }
    }
    writeJson(file, {{"categories", categories}, {"images", images}, {"annotations", annotations}});
}

} // namespace sonograde
