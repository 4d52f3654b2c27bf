#include "core/cohort/Packing.h"

#include "core/files/Checksum.h"
#include "core/training/ImagePack.h"

#include <boost/pending/disjoint_sets.hpp>

#include <map>

namespace sonograde {
namespace {

/// Patients who must stay together. Each set goes by its lowest number.
class PatientGroups
{
public:
    PatientGroups(const Manifest &manifest, const std::string &column)
        : m_manifest(manifest), m_sets(manifest.rows.size())
    {
        std::map<std::string, std::size_t> firstRow;
        for (std::size_t row = 0; !column.empty() && row < manifest.rows.size(); ++row) {
            manifest.table.require(column);
            const std::string value = manifest.table.text(row, column);
            if (isMissing(value))
                throw manifest.table.badValue(row, column,
                                              TEXT("Cause", "given, since folds are split by it"));
            join(row, firstRow.try_emplace(folded(value), row).first->second);
        }
    }

    /// Returns whether these rows' patients were apart until now.
    bool join(std::size_t a, std::size_t b)
    {
        const bool apart = root(a) != root(b);
        m_sets.link(root(a), root(b));
        return apart;
    }

    std::vector<int> ofRows()
    {
        std::map<std::size_t, int> lowest; // Patients are numbered as they first appear.
        std::vector<int> numbers;
        numbers.reserve(m_manifest.rows.size());
        for (std::size_t row = 0; row < m_manifest.rows.size(); ++row)
            numbers.push_back(
                lowest.try_emplace(root(row), m_manifest.rows[row].patient).first->second);
        return numbers;
    }

private:
    std::size_t root(std::size_t row)
    {
        return m_sets.find_set(static_cast<std::size_t>(m_manifest.rows[row].patient));
    }

    const Manifest &m_manifest;
    boost::disjoint_sets_with_storage<> m_sets;
};

} // namespace

RowSettings rowSettings(const Recipe &recipe, const Manifest &manifest)
{
    Cut cut = Cut::ScanArea;
    if (recipe.purpose.isBoxed())
        cut = manifest.hasBoxes() ? Cut::Box : Cut::WholeImage;
    return {cut, recipe.preprocessing, recipe.network.inputSize};
}

std::shared_ptr<const Outliner> outlinerFor(const Recipe &recipe)
{
    const ClinicalTask *task = recipe.purpose.grades();
    return task && task->usesAnatomy ? std::make_shared<Outliner>(recipe.anatomy) : nullptr;
}

OrganMap outlinedOrgans(const Table &table, const PreparedRow &row, const Panel &panel, int side)
{
    const Box size = inFile({0, 0, row.image.width, row.image.height}, row.image);
    if (table.number(row.index, "width").value_or(size.width) != size.width
        || table.number(row.index, "height").value_or(size.height) != size.height)
        throw Error(Code::OutlinedAtOtherSize, table.text(row.index, "file"), size.width,
                    size.height);
    return OrganMap::drawn(
        forExport(readLabels(table, row.index, {"organ_outlines"}), row.image).outlines, panel,
        side);
}

PackedCohort packCohort(const Manifest &manifest, const std::vector<Label> &labels,
                        const Recipe &recipe, const std::filesystem::path &folder,
                        const Progress &progress)
{
    PackedCohort packed;
    const int size = recipe.network.inputSize;
    ImagePackWriter writer(folder, size);
    std::optional<ImagePackWriter> masks;
    if (recipe.purpose == ModelRole::Anatomy)
        masks.emplace(folder / masksFolder, size);
    RowSettings settings = rowSettings(recipe, manifest);
    settings.outliner = outlinerFor(recipe);
    PatientGroups groups(manifest, recipe.splitBy);
    std::map<std::string, std::size_t> firstRow;
    bool anyReal = false;

    const auto noteRepeat = [&](std::size_t first, std::size_t row) {
        const Table &table = manifest.table;
        const auto naming = [&](Code code) {
            return because(code, table.file(), table.rows()[first].line, table.rows()[row].line);
        };
        if (labels[first].value != labels[row].value && !masks)
            throw Error(naming(Code::SharedImageConflict));
        if (groups.join(first, row))
            packed.shared.push_back(naming(Code::SharedImage));
    };
    const auto add = [&](const PreparedRow &row) {
        noteRepeat(firstRow.try_emplace(row.fingerprint, row.index).first->second, row.index);
        packed.fingerprints[row.index] = row.fingerprint;
        const std::size_t before = packed.images.size();
        auto measures = row.measures.begin();
        for (const PreparedFrame &frame : row.frames) {
            for (int side = 0; side < std::ssize(frame.panels); ++side, ++measures) {
                const Panel &panel = frame.panels[side];
                if (frame.whyNot(panel))
                    continue;
                writer.add(pixelsOf(inputFor(panel, recipe.preprocessing, size)));
                if (masks)
                    masks->add(pixelsOf(outlinedOrgans(manifest.table, row, panel, size).classes));
                packed.images.push_back({row.index, side, *measures});
                noteRepeat(firstRow.try_emplace(checksum(bytesOf(pixelsOf(panel.input))), row.index)
                               .first->second,
                           row.index);
            }
        }
        if (settings.outliner
            && settings.outliner->saw(row.fingerprint, manifest.table.text(row.index, "patient")))
            ++packed.outlinedInSample;
        if (packed.images.size() == before)
            packed.skipped.push_back({manifest.rows[row.index].file, row.unfit().value()});
        anyReal = anyReal || !row.image.simulated;
    };
    const std::vector<Skipped> unread =
        forEachRow(manifest, settings, Stage::Packing, progress, add);
    packed.skipped.insert(packed.skipped.begin(), unread.begin(), unread.end());
    if (packed.images.empty())
        throw Error(packed.skipped.front().reason);
    packed.simulated = !anyReal;

    const std::vector<int> groupOfRow = groups.ofRows();
    std::vector<Sample> samples;
    samples.reserve(packed.images.size());
    for (const PackedImage &image : packed.images)
        samples.push_back({groupOfRow[image.row], labels[image.row].value});
    writer.finish(samples);
    if (masks)
        masks->finish(samples);
    return packed;
}

} // namespace sonograde
