#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace sonograde {

/// The images that a model was fitted on, by the start of their pixels' checksum, from which no
/// patient can be told. A model's folder need not have the list.
class TrainingImages
{
public:
    static constexpr auto fileName = "training-images.txt";

    TrainingImages() = default;
    explicit TrainingImages(const std::filesystem::path &model);

    /// `outOfFold` is its score from a network that never saw its patient.
    void add(const std::string &fingerprint, std::optional<double> outOfFold);
    bool contains(const std::string &fingerprint) const;
    std::optional<double> outOfFold(const std::string &fingerprint) const;
    /// For a model that starts from this one's weights: it has seen these, but did not score them.
    void forgetScores();
    /// Drops those with a score, which leaves what its own starting weights had seen.
    void keepInherited();
    void save(const std::filesystem::path &model) const;

private:
    std::map<std::string, std::optional<double>> m_known;
};

} // namespace sonograde
