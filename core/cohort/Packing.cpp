#include "core/cohort/Packing.h"

#include "core/cohort/Rows.h"
#include "core/files/Checksum.h"
#include "core/training/ImagePack.h"

#include <boost/pending/disjoint_sets.hpp>

#include <map>

namespace sonograde {

PackedCohort packCohort(const Manifest &manifest, const std::vector<Label> &labels,
                        const Recipe &recipe, const std::filesystem::path &folder,
                        const Progress &progress)
{
    PackedCohort packed;
    ImagePackWriter writer(folder, recipe.network.inputSize);
    boost::disjoint_sets_with_storage<> samePerson(manifest.rows.size());
    std::map<std::string, std::size_t> firstOwner;
    bool anyReal = false;

    const auto add = [&](const PreparedRow &row) {
        const ManifestRow &source = manifest.rows[row.index];
        const std::size_t patient = source.patient;
        const std::size_t before = packed.images.size();
        for (const PreparedFrame &frame : row.frames) {
            for (int side = 0; !frame.unfit && side < std::ssize(frame.panels); ++side) {
                const auto pixels = pixelsOf(frame.panels[side]);
                writer.add(pixels);
                packed.images.push_back({row.index, side});
                samePerson.union_set(
                    patient,
                    firstOwner.try_emplace(checksum(bytesOf(pixels)), patient).first->second);
            }
        }
        if (packed.images.size() == before)
            packed.skipped.push_back({source.file, row.frames.front().unfit.value()});
        anyReal = anyReal || !row.simulated;
    };
    const std::vector<Skipped> unread = forEachRow(
        manifest, recipe.preprocessing, recipe.network.inputSize, Stage::Packing, progress, add);
    packed.skipped.insert(packed.skipped.begin(), unread.begin(), unread.end());
    if (packed.images.empty())
        throw Error(packed.skipped.front().reason);
    packed.simulated = !anyReal;

    std::vector<Sample> samples;
    for (const PackedImage &image : packed.images) {
        const std::size_t patient = manifest.rows[image.row].patient;
        samples.push_back({static_cast<int>(samePerson.find_set(patient)),
                           static_cast<int>(labels[image.row].grade)});
    }
    writer.finish(samples);
    return packed;
}

} // namespace sonograde
