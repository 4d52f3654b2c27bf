#pragma once

#include "core/base/Progress.h"
#include "core/imaging/FrameSource.h"
#include "core/library/Consensus.h"

namespace sonograde {

enum class Queue : std::uint8_t { ToDo, All, Disputed };

/// How alike two readers' labels are, over the subjects that both have labelled.
struct ReaderAgreement
{
    std::string a;
    std::string b;
    int subjects = 0;
    double share = 0;
    /// Weighted linearly for grades. Boxes have none.
    std::optional<Estimate> kappa;
};

/// Everything that can be given one kind of label, with the labels so far.
class Worklist
{
public:
    struct Item
    {
        Subject subject;
        /// One patient in four, at random but always the same, never gets a proposal.
        bool unaided = false;
        /// A model's answer for this has been shown outside the queue.
        bool modelSeen = false;
        std::vector<Annotation> history;

        /// Null for an unaided patient.
        const Annotation *proposal() const { return unaided ? nullptr : proposalIn(history); }
        std::string labelBy(const std::string &reader, Role role) const;
    };

    Worklist() = default;
    Worklist(const Library &library, LabelKind kind, const Search &search);

    LabelKind kind() const { return m_kind; }
    /// By patient, and patients in a fixed random order, so that the first few hundred are a fair
    /// sample.
    const std::vector<Item> &items() const { return m_items; }
    /// Positions among the items. Once there are proposals, the least certain come first, and every
    /// fourth is an unaided patient's.
    std::vector<std::size_t> queue(Queue which, const std::string &reader) const;
    /// Null if it is not among them.
    const Item *find(Subject subject) const;
    /// Only in memory. One that is about something else is ignored.
    void add(const Annotation &annotation);
    std::vector<ReaderAgreement> agreement() const;

private:
    LabelKind m_kind = LabelKind::Qualifying;
    std::vector<Item> m_items;
    std::map<Subject, std::size_t> m_positions;
};

/// Stores the model's proposal for each image of the worklist that has no label yet, unless its
/// patient is unaided. The model's task says which kind. Returns how many.
int propose(Library &library, const Worklist &worklist, const Model &model, FrameSource &source,
            const Progress &progress);

} // namespace sonograde
