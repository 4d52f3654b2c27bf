#include "core/library/Rereading.h"

#include "core/library/Annotations.h"
#include "core/library/Copies.h"
#include "core/library/Database.h"

namespace sonograde {
namespace {

/// Empty if the file is no longer the one that was imported.
std::optional<Image> readAgain(const Image &stored, Decoder &decoder)
{
    const Location &at = stored.location;
    if (at.stamp.empty() ? !isSound(at.name) : stampOf(at) != at.stamp)
        return std::nullopt;
    const Description file = decoder.describe(at);
    Image image = file.skipped ? stored : file.image;
    // These may have come from the command line or a manifest.
    image.view = stored.view;
    image.scanner = stored.scanner;
    if (stored.identity.studyUid.empty()) {
        image.identity.patientId = stored.identity.patientId;
        image.identity.description = stored.identity.description;
    }
    image.location = {};
    return image;
}

void stretchMarks(Marks &marks, int position, const Image &image)
{
    const auto stretch = [&](Point &point) { point = pointInFrame(point, image); };
    const auto forOwn = [&](auto &marksByPlace, const auto &change) {
        for (auto &[place, mark] : marksByPlace) {
            if (place.image == position)
                change(mark);
        }
    };
    forOwn(marks.boxes, [&](std::optional<Box> &box) { box = box ? inFrame(*box, image) : box; });
    forOwn(marks.calipers, [&](std::vector<Caliper> &calipers) {
        for (Caliper &caliper : calipers) {
            stretch(caliper.from);
            stretch(caliper.to);
        }
    });
    forOwn(marks.regions, [&](RegionPair &pair) {
        stretch(pair.liver);
        if (pair.kidney)
            stretch(*pair.kidney);
    });
    if (const auto found = marks.corrections.find(position); found != marks.corrections.end()) {
        if (auto &split = found->second.splitX)
            split = inFrame({*split, 0, 0, 0}, image).x;
        for (std::vector<Point> &outline : found->second.outlines)
            std::ranges::for_each(outline, stretch);
    }
}

void stretchLabels(const Library &library, Subject subject, const Image &image)
{
    const Database &database = library.database();
    for (const auto id : database.column<std::int64_t>(
             "SELECT id FROM labels WHERE study = ? AND image = ? AND kind = 'box'", subject.study,
             subject.image)) {
        if (auto drawn = FrameBox::of(
                database.value<std::string>("SELECT value FROM labels WHERE id = ?", id))) {
            drawn->box = inFrame(drawn->box, image);
            database.run("UPDATE labels SET value = ? WHERE id = ?", drawn->text(), id);
        }
    }
}

void store(Library &library, StudyId id, const std::map<int, Image> &images)
{
    const Record record = library.record(id);
    Marks marks = record.marks;
    Study study = record.study;
    bool changed = false;
    for (const auto &[position, image] : images) {
        const Image old = std::exchange(study.images.at(position), image);
        changed = changed || old.fingerprint != image.fingerprint || old.width != image.width
                  || old.height != image.height;
        if (image.storedWidth > 0 && old.storedWidth == 0) {
            stretchMarks(marks, position, image);
            stretchLabels(library, {id, position}, image);
        }
        library.database().run(
            "UPDATE images SET fingerprint = ?, header = ? WHERE study = ? AND position = ?",
            image.fingerprint, jsonText(toJson(image), -1), id, position);
    }

    Identity who = record.identity;
    if (!who.studyUid.empty()) {
        who = study.images.front().identity;
        for (const Image &image : study.images)
            fillGaps(who, image.identity);
    }
    library.setIdentity(id, who);
    library.changeMarks(id, record.marks, marks);
    if (changed || study.mixesPatients() || who.youngestAge() != record.identity.youngestAge())
        library.dropResults(id);
    if (images.size() == study.images.size())
        library.database().run("DELETE FROM to_reread WHERE study = ?", id);
}

} // namespace

bool needsRereading(const Library &library)
{
    return !library.isReadOnly()
           && library.database().value<int>("SELECT count(*) FROM to_reread") > 0;
}

void rereadOldStudies(Library &library, Decoder &decoder, const Progress &progress)
{
    if (!needsRereading(library))
        return;
    const auto ids =
        library.database().column<StudyId>("SELECT study FROM to_reread ORDER BY study DESC");
    for (const StudyId &id : ids) {
        progress.report(Stage::Reading, &id - ids.data(), ids.size());
        const Study study = library.record(id).study;
        std::map<int, Image> images;
        for (int position = 0; position < std::ssize(study.images); ++position) {
            if (auto image = readAgain(study.images[position], decoder))
                images.emplace(position, std::move(*image));
        }
        library.together([&] { store(library, id, images); });
    }
}

} // namespace sonograde
