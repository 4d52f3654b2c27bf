#include "core/library/StudyLabels.h"

#include "core/base/Json.h"
#include "core/files/Checksum.h"
#include "core/imaging/Decoder.h"

#include <format>

namespace sonograde {
namespace {

/// Without the cells that the import turned into marks, so that those alone speak for them.
Labels importedRow(const std::string &stored, const ReferenceValues &now)
{
    const Json json = Json::parse(stored);
    std::vector<std::string> columns;
    Table::Row cells;
    for (const auto &[column, cell] : json.items()) {
        columns.push_back(column);
        cells.cells.push_back(cell);
    }
    Table table(columns);
    table.addRow(cells);
    auto [labels, then] = readLabelsAndReference(table, 0);
    if (then.biopsyGrade() && then.biopsyGrade() != now.biopsyGrade())
        labels.fatPercent.reset();
    labels.box.reset();
    return labels;
}

class Merger
{
public:
    Merger(const Library &library, const Record &record)
        : m_record(record), m_imported(manifestRowsOf(library, record.id))
    {
        std::map<std::pair<LabelKind, int>, std::vector<Annotation>> histories;
        for (const Annotation &one : annotationsOf(library, record.id))
            histories[{one.kind, one.subject.image}].push_back(one);
        for (const auto &[subject, history] : histories)
            agreed[subject] = consensusOf(history);
    }

    std::vector<ImageLabels> rows(Task task)
    {
        m_marks = m_record.marks;
        m_marks.task = task;
        std::vector<ImageLabels> all;
        for (int image = 0; image < m_record.images; ++image) {
            const Image &own = m_record.study.images[image];
            const auto first = m_imported.find(image);
            const bool cropped =
                first != m_imported.end() && !Json::parse(first->second).contains("box_x");
            for (Labels &row : framesOf(image)) {
                row.file = own.location.archive.empty() ? own.location.name : "";
                row.patient = row.patient.empty() ? patientKey(m_record) : row.patient;
                row.study = row.study.empty() ? std::to_string(m_record.id) : row.study;
                row.scanner = row.scanner.empty() ? own.scanner : row.scanner;
                labelStudy(row, task);
                for (Labels &part : panelsOf(row, image)) {
                    labelImage(part, image);
                    all.push_back({std::move(part), image, cropped});
                }
            }
        }
        return all;
    }

    std::map<std::pair<LabelKind, int>, Consensus> agreed;

private:
    /// A row for each frame that a manifest named, or that has a box, or of a clip that is partly
    /// excluded. Otherwise one for the image.
    std::vector<Labels> framesOf(int image)
    {
        const Image &own = m_record.study.images[image];
        std::vector<Labels> frames;
        for (auto [row, end] = m_imported.equal_range(image); row != end; ++row)
            frames.push_back(importedRow(row->second, m_marks.reference));
        frames.resize(std::max<std::size_t>(1, frames.size()));

        const auto ofOneFrame = [&](const auto &choice) {
            return choice.first.image == image && choice.first.frame != Place::allFrames
                   && choice.second != Choice::Automatic;
        };
        std::map<int, std::optional<Box>> wanted;
        if (clinical(m_marks.task).boxed) {
            wanted = boxesOn(image);
        } else if (own.frames > 1 && !frames.front().frame
                   && std::ranges::any_of(m_marks.choices(), ofOneFrame)) {
            for (const FrameRequest &sample : sampleFrames(own))
                wanted[sample.index];
        }
        const Labels pattern = frames.front();
        for (const auto &[frame, box] : wanted) {
            const auto row = std::ranges::find(
                frames, frame, [&](const Labels &each) { return each.frame.value_or(frame); });
            Labels &labels = row == frames.end() ? frames.emplace_back(pattern) : *row;
            labels.frame = own.frames > 1 ? frame : labels.frame;
            labels.box = box ? std::optional(inFile(*box, own)) : std::nullopt;
        }
        return frames;
    }

    std::map<int, std::optional<Box>> boxesOn(int image)
    {
        const std::string &drawn = agreed[{LabelKind::Box, image}].value;
        std::map<int, std::optional<Box>> boxes;
        for (const ChosenFrame &each :
             drawn == "none" ? std::vector<ChosenFrame>() : chooseFrames(m_record.study, m_marks)) {
            if (each.image == image && each.box)
                boxes[each.frame] = each.box;
        }
        if (const auto label = FrameBox::of(drawn))
            boxes[label->frame] = label->box;
        return boxes;
    }

    /// The row twice, if the two panels of a dual screen differ in their view or their exclusion.
    std::vector<Labels> panelsOf(const Labels &row, int image)
    {
        const Image &own = m_record.study.images[image];
        const int frame = row.frame.value_or(own.frames > 1 ? Place::allFrames : 0);
        const Place right{image, frame, 1};
        std::vector<Labels> sides{row, row};
        for (const int side : {0, 1}) {
            const Place place{image, frame, row.panel ? static_cast<int>(*row.panel) : side};
            sides[side].excluded = m_marks.choiceAt(place) == Choice::Exclude;
            const Place marked = m_marks.views.contains(place.wholeClip()) ? place : Place{image};
            if (m_marks.views.contains(marked.wholeClip()) || row.view == View::Unassigned)
                sides[side].view = m_marks.viewAt(marked, m_record.study);
        }
        // Only the pixels can say whether an image whose left panel is excluded has a right one.
        const auto isDual = [&] {
            constexpr int anySize = 32;
            return m_marks.choiceAt(right) != Choice::Automatic
                   || prepareStudy({{&own, std::max(frame, 0)}}, m_decoder, {}, anySize, {})
                              .front()
                              .panels.size()
                          > 1;
        };
        if (clinical(m_marks.task).boxed
            || (sides[0].view == sides[1].view
                && (sides[0].excluded == sides[1].excluded || !isDual())))
            return {sides[0]};
        sides[0].panel = Side::Left;
        sides[1].panel = Side::Right;
        return sides;
    }

    void labelStudy(Labels &row, Task task)
    {
        const ClinicalTask &rules = clinical(task);
        const auto kind = named<LabelKind>(rules.annotationKind);
        const Consensus readers = kind ? agreed[{*kind, Subject::wholeStudy}] : Consensus();
        std::optional<Opinion> opinion = m_marks.opinion();
        if (const auto grade = named<Grade>(readers.value);
            grade && (!readers.afterModel || !opinion || opinion->afterModel))
            opinion = {*grade, readers.afterModel};

        std::optional<int> &label = row.classes[task];
        if (readers.disputed) {
            label.reset();
        } else if (opinion) {
            // An imported label keeps what its manifest said of its source, even if that was
            // nothing.
            if (opinion->afterModel || !label || row.isBy(byReaderAfterModel))
                row.reference = opinion->afterModel ? byReaderAfterModel : byReader;
            label = rules.classOf(opinion->grade);
        }
        rules.giveReference(row, m_marks.reference);
    }

    void labelImage(Labels &row, int image)
    {
        if (const Consensus &own = agreed[{LabelKind::Qualifying, image}];
            !own.value.empty() || own.disputed) {
            row.qualifying = own.disputed ? std::nullopt : std::optional(own.value == "yes");
            row.qualifyingAfterModel = own.afterModel;
        }
        if (const Consensus &own = agreed[{LabelKind::View, image}];
            !own.value.empty() || own.disputed) {
            row.view = named<View>(own.value).value_or(View::Unassigned);
            row.viewAfterModel = own.afterModel;
        } else if (m_marks.viewsAfterModel.contains({image})) {
            row.viewAfterModel = true;
        }
    }

    const Record &m_record;
    Marks m_marks;
    std::multimap<int, std::string> m_imported;
    Decoder m_decoder;
};

} // namespace

StudyLabels labelsOf(const Library &library, StudyId id, std::optional<Task> task)
{
    StudyLabels study{library.record(id)};
    Merger merger(library, study.record);
    for (const auto &[subject, consensus] : merger.agreed) {
        if (consensus.disputed)
            study.disputes.insert(subject.first);
    }

    // A label goes out even if the study was never given that label's task.
    const auto labelled = [](std::vector<ImageLabels> &rows, Task each) {
        return rows.front().classes[each]
               || std::ranges::any_of(rows, [](const Labels &row) { return row.box.has_value(); });
    };
    study.rows = merger.rows(task.value_or(study.record.marks.task));
    if (task || labelled(study.rows, study.record.marks.task))
        return study;
    for (const Task other : allTasks()) {
        if (auto rows = merger.rows(other); labelled(rows, other))
            study.rows = std::move(rows);
    }
    return study;
}

std::string patientKey(const Entry &entry)
{
    const Identity &who = entry.identity;
    if (who.studyUid.empty() ? !who.patientId.empty() : !isPlaceholder(who.patientId))
        return who.patientId;
    // Two people of one name are safer in one fold than one person in two.
    if (const std::string name = readableName(who.patientName); !isPlaceholder(name))
        return "name-" + checksum(folded(name)).substr(0, 12);
    return std::format("study-{}-{:x}", entry.id,
                       entry.imported); // Other libraries have that number too.
}

} // namespace sonograde
