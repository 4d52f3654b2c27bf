#include "core/assessment/TrainingImages.h"

#include "core/base/File.h"

#include <format>
#include <fstream>
#include <sstream>

namespace sonograde {

/// 48 bits: a million images against a million others meet by chance once in 300 such trials.
constexpr std::size_t digits = 12;

TrainingImages::TrainingImages(const std::filesystem::path &model)
{
    std::ifstream list(model / fileName);
    for (std::string line; std::getline(list, line);) {
        std::istringstream words(line);
        std::string fingerprint;
        double score = 0;
        if (words >> fingerprint)
            add(fingerprint, words >> score ? std::optional(score) : std::nullopt);
    }
}

void TrainingImages::add(const std::string &fingerprint, std::optional<double> outOfFold)
{
    m_known[fingerprint.substr(0, digits)] = outOfFold;
}

bool TrainingImages::contains(const std::string &fingerprint) const
{
    return m_known.contains(fingerprint.substr(0, digits));
}

std::optional<double> TrainingImages::outOfFold(const std::string &fingerprint) const
{
    const auto found = m_known.find(fingerprint.substr(0, digits));
    return found == m_known.end() ? std::nullopt : found->second;
}

void TrainingImages::forgetScores()
{
    for (auto &[fingerprint, score] : m_known)
        score.reset();
}

void TrainingImages::keepInherited()
{
    std::erase_if(m_known, [](const auto &image) { return image.second.has_value(); });
}

void TrainingImages::save(const std::filesystem::path &model) const
{
    std::string lines;
    for (const auto &[fingerprint, score] : m_known)
        lines += score ? std::format("{} {:.4f}\n", fingerprint, *score) : fingerprint + '\n';
    writeFile(model / fileName, lines);
}

} // namespace sonograde
