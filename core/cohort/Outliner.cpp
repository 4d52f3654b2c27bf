#include "core/cohort/Outliner.h"

#include "core/tables/TableFile.h"

namespace sonograde {

Outliner::Outliner(const std::string &anatomy) : m_model(findModel(anatomy))
{
    requirePurpose(m_model.card(), ModelRole::Anatomy);
    const std::filesystem::path job = anatomy;
    if (findModel(anatomy) != job / "model" || !std::filesystem::exists(job / "folds"))
        return;
    const Table scores = readTable(job / "scores.csv", "fold");
    for (std::size_t row = 0; row < scores.size(); ++row) {
        const std::string fold = scores.text(row, "fold");
        const std::filesystem::path weights = job / "folds" / (fold + ".safetensors");
        if (isMissing(scores.text(row, "patient")) || !std::filesystem::exists(weights))
            continue;
        m_foldOf[folded(scores.text(row, "patient"))] = std::stoi(fold);
        m_folds.try_emplace(std::stoi(fold), m_model.card().network, weights);
    }
}

Measures Outliner::measure(const Panel &panel, const std::string &patient) const
{
    const auto fold = m_foldOf.find(folded(patient));
    return (fold == m_foldOf.end() ? m_model.outline(panel)
                                   : anatomyOf(panel, m_folds.at(fold->second), m_model.card()))
        .measures;
}

bool Outliner::saw(const std::string &fingerprint, const std::string &patient) const
{
    return !m_foldOf.contains(folded(patient)) && m_model.card().seen->contains(fingerprint);
}

} // namespace sonograde
