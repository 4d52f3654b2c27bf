#pragma once

#include <filesystem>
#include <set>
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

    void add(const std::string &fingerprint);
    bool contains(const std::string &fingerprint) const;
    bool empty() const { return m_known.empty(); }
    void save(const std::filesystem::path &model) const;

private:
    std::set<std::string> m_known;
};

} // namespace sonograde
