#include "core/annotation/Worklist.h"

#include "core/files/Checksum.h"
#include "core/library/Case.h"
#include "core/library/Export.h"
#include "core/library/StudyLabels.h"
#include "core/stats/Concordance.h"
#include "core/stats/Summary.h"
#include "core/tables/Table.h"

#include <ranges>

namespace sonograde {
namespace {

constexpr std::size_t unaidedOneIn = 4;

/// What the model makes of one image's frames, and how sure it is.
std::pair<std::string, double> proposalFor(const std::vector<PreparedFrame> &frames,
                                           const Model &model, const Progress &progress)
{
    std::vector<const Panel *> panels;
    for (const PreparedFrame &frame : frames) {
        for (const Panel &panel : frame.panels) {
            if (!frame.whyNot(panel))
                panels.push_back(&panel);
        }
    }
    const bool filter = model.card().purpose == ModelRole::Gate;
    if (panels.empty()) // The rules have refused it, and they are seldom wrong.
        return {filter ? "no:quality" : "none", 1};
    const std::vector<Prediction> predictions = model.predict(panels, progress);
    if (!filter) {
        const Prediction &middle = predictions[predictions.size() / 2];
        return {std::string(Purpose(ModelRole::Viewpoint).classes().at(middle.choice)),
                middle.score};
    }
    std::vector<double> scores;
    std::ranges::transform(predictions, std::back_inserter(scores), &Prediction::score);
    const double margin = mean(scores) - model.card().cutoffs.front();
    return {margin >= 0 ? "yes" : "no:other", std::abs(margin)};
}

} // namespace

std::string Worklist::Item::labelBy(const std::string &reader, Role role) const
{
    for (const Annotation &one : history | std::views::reverse) {
        if (one.role == role && folded(one.reader) == folded(reader))
            return one.value;
    }
    return {};
}

Worklist::Worklist(const Library &library, LabelKind kind, const Search &search) : m_kind(kind)
{
    std::multimap<std::string, Entry> shuffled;
    // An infant's gallbladder has no grade or viewpoint, though it can be an image that does not
    // qualify.
    const std::set<StudyId> infants = kind == LabelKind::Grade || kind == LabelKind::View
                                          ? library.studiesUnderOtherTasks()
                                          : std::set<StudyId>();
    for (Entry &entry : library.list(search)) {
        if (!infants.contains(entry.id))
            shuffled.emplace(checksum(folded(patientKey(entry))), std::move(entry));
    }
    for (const auto &[lot, entry] : shuffled) {
        // The hash's first digits set the order, so its last digits choose who gets no proposals.
        const bool unaided =
            std::stoul(lot.substr(lot.size() - 4), nullptr, 16) % unaidedOneIn == 0;
        for (int image = 0; image < (isOfStudy(kind) ? 1 : entry.images); ++image) {
            const Subject subject{entry.id, isOfStudy(kind) ? Subject::wholeStudy : image};
            m_positions[subject] = m_items.size();
            m_items.push_back({subject, unaided, isOfStudy(kind) && entry.modelSeen});
        }
    }
    for (const Annotation &one : annotationsOf(library, kind))
        add(one);
}

const Worklist::Item *Worklist::find(Subject subject) const
{
    const auto found = m_positions.find(subject);
    return found == m_positions.end() ? nullptr : &m_items[found->second];
}

void Worklist::add(const Annotation &annotation)
{
    if (const auto found = m_positions.find(annotation.subject);
        found != m_positions.end() && annotation.kind == m_kind)
        m_items[found->second].history.push_back(annotation);
}

std::vector<std::size_t> Worklist::queue(Queue which, const std::string &reader) const
{
    std::vector<std::size_t> plain;
    std::vector<std::pair<double, std::size_t>> proposed;
    for (std::size_t i = 0; i < m_items.size(); ++i) {
        const Item &item = m_items[i];
        if ((which == Queue::ToDo && !item.labelBy(reader, Role::Reader).empty())
            || (which == Queue::Disputed && !consensusOf(item.history).disputed))
            continue;
        if (const Annotation *proposal = item.proposal(); proposal && which == Queue::ToDo)
            proposed.emplace_back(proposal->certainty.value_or(1), i);
        else
            plain.push_back(i);
    }
    std::ranges::sort(proposed);
    std::vector<std::size_t> order;
    auto next = plain.begin();
    for (const auto &[certainty, position] : proposed) {
        order.push_back(position);
        if (order.size() % unaidedOneIn == unaidedOneIn - 1 && next != plain.end())
            order.push_back(*next++);
    }
    order.insert(order.end(), next, plain.end());
    return order;
}

std::vector<ReaderAgreement> Worklist::agreement() const
{
    struct Tally
    {
        ReaderAgreement result;
        std::array<std::vector<int>, 2> categories;
    };
    std::map<std::string, int> numbers;
    const auto categoryOf = [&](const std::string &value) {
        if (const auto grade = named<Grade>(value); grade && m_kind == LabelKind::Grade)
            return static_cast<int>(*grade);
        return numbers.try_emplace(value.substr(0, value.find(':')), numbers.size()).first->second;
    };
    std::map<std::pair<std::string, std::string>, Tally> pairs;
    for (const Item &item : m_items) {
        const auto present = presentLabels(item.history, Role::Reader);
        for (auto a = present.begin(); a != present.end(); ++a) {
            for (auto b = std::next(a); b != present.end(); ++b) {
                auto &[result, categories] = pairs[{a->first, b->first}];
                result = {a->second.reader, b->second.reader, result.subjects + 1,
                          result.share + (agree(m_kind, a->second.value, b->second.value) ? 1 : 0)};
                categories[0].push_back(categoryOf(a->second.value));
                categories[1].push_back(categoryOf(b->second.value));
            }
        }
    }
    std::vector<ReaderAgreement> all;
    for (auto &[result, categories] : pairs | std::views::values) {
        result.share /= result.subjects;
        try {
            if (m_kind != LabelKind::Box)
                result.kappa =
                    kappa(categories[0], categories[1],
                          m_kind == LabelKind::Grade ? KappaWeights::Linear : KappaWeights::None);
        } catch (const Error &) {
            result.kappa.reset(); // With one answer throughout there is none.
        }
        all.push_back(result);
    }
    return all;
}

int propose(Library &library, const Worklist &worklist, const Model &model, FrameSource &source,
            const Progress &progress)
{
    const Card &card = model.card();
    requirePurpose(card,
                   worklist.kind() == LabelKind::View ? ModelRole::Viewpoint : ModelRole::Gate);
    const std::string name = card.name + ' ' + model.checksum().substr(0, 8);
    std::map<StudyId, std::vector<int>> open;
    for (const Worklist::Item &item : worklist.items()) {
        const Annotation *earlier = item.proposal();
        const Consensus known = consensusOf(item.history);
        if (!item.unaided && known.value.empty() && !known.disputed
            && (!earlier || earlier->reader != name))
            open[item.subject.study].push_back(item.subject.image);
    }
    int proposed = 0;
    std::size_t done = 0;
    for (const auto &[id, images] : open) {
        progress.report(Stage::Scoring, done++, open.size());
        const Record record = library.record(id);
        const Study study = corrected(record.study, record.marks);
        if (card.simulated && !study.simulated())
            continue;
        std::vector<Annotation> made;
        for (const int image : images) {
            const auto frames =
                prepareStudy(sampleFrames(study.images.at(image)), source, card.preprocessing,
                             card.network.inputSize, progress.silent());
            const auto [value, certainty] = proposalFor(frames, model, progress.silent());
            if (!frames.front().error)
                made.push_back(
                    {{id, image}, worklist.kind(), name, Role::Model, value, true, {}, certainty});
        }
        addAnnotations(library, made);
        proposed += static_cast<int>(made.size());
    }
    return proposed;
}

} // namespace sonograde
