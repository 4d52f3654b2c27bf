#include "core/assessment/Model.h"

#include "core/base/File.h"
#include "core/base/Json.h"
#include "core/files/Checksum.h"
#include "core/files/Places.h"
#include "core/nn/Safetensors.h"

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto cardName = "model.json";

fs::path verified(const fs::path &folder, const StoredFile &stored)
{
    requireSetting(!stored.file.empty() && fs::path(stored.file).filename() == stored.file, "file",
                   "the name of a file in the model's folder");
    requireChecksum(folder / stored.file, stored.sha256);
    return folder / stored.file;
}

LowRankGaussian readFeatures(const fs::path &file, std::size_t dimensions)
{
    Arrays arrays = readSafetensors(file);
    LowRankGaussian features{arrays["centre"].floats(), arrays["axes"].floats(),
                             arrays["variances"].floats()};
    if (features.centre.size() != dimensions || features.variances.empty()
        || features.axes.size() != dimensions * (features.variances.size() - 1))
        throw Error(Code::BadWeights, file);
    return features;
}

} // namespace

Model::Model(const fs::path &folder)
    : m_card(readCard(folder)), m_checksum(fileChecksum(folder / cardName)),
      m_network(m_card.network, verified(folder, m_card.members.front())),
      m_features(readFeatures(verified(folder, m_card.domain.features), m_card.network.features()))
{}

bool Model::matches(const fs::path &folder) const
{
    return fileChecksum(folder / cardName) == m_checksum;
}

std::vector<Prediction> Model::predict(const std::vector<const Panel *> &panels,
                                       const Progress &progress) const
{
    std::vector<Prediction> predictions;
    for (const Panel *panel : panels) {
        progress.report(Stage::Scoring, predictions.size(), panels.size());
        const Inference inference = m_network.infer(pixelsOf(*panel));
        const double distance = m_features.distance(inference.features);
        const cv::Mat grid = cv::Mat(inference.attention).reshape(1, inference.attentionWidth)
                             / m_card.attentionScale;
        predictions.push_back({inference.score, distance, distance <= m_card.domain.distanceLimit,
                               cv::min(grid, 1.0)});
    }
    return predictions;
}

fs::path findModel(const std::string &nameOrFolder)
{
    // A bundled name means the same model whatever the working folder holds; ./liver is a folder.
    const std::vector<std::string> bundled = bundledNames("models");
    if (std::ranges::count(bundled, nameOrFolder) > 0)
        return bundledFolder("models") / nameOrFolder;
    for (const fs::path &folder : {fs::path(nameOrFolder), fs::path(nameOrFolder) / "model"}) {
        if (std::error_code error; fs::exists(folder / cardName, error))
            return folder;
    }
    throw Error(Code::UnknownModel, nameOrFolder, joined(bundled));
}

std::string defaultModelFor(const Study &study)
{
    return study.simulated() ? "demo" : "liver";
}

Card readCard(const fs::path &folder)
{
    const Json json = readJson(folder / cardName);
    requireKnownFormat(json, Card::currentFormat, folder);
    auto card = fromJson<Card>(json);
    card.network.validate();
    card.preprocessing.validate();
    requireSetting(card.members.size() == 1, "members", "one network");
    requireSetting(
        card.cutoffs.empty()
            || (card.cutoffs.size() == gradeCount - 1 && std::ranges::is_sorted(card.cutoffs)),
        "cutoffs", "three rising scores");
    requireSetting(card.attentionScale > 0, "attention_scale", "above 0");
    requireSetting(card.repeatability.value_or(0) >= 0, "repeatability_sd", "0 or more");
    return card;
}

void writeModel(const fs::path &folder, Card &card, const fs::path &weights,
                const LowRankGaussian &features)
{
    const auto stored = [&](const char *name) {
        return StoredFile{name, fileChecksum(folder / name)};
    };
    writeFile(folder / "network.safetensors", readFile(weights));
    writeSafetensors(folder / "domain.safetensors", {{"centre", Array::of(features.centre)},
                                                     {"axes", Array::of(features.axes)},
                                                     {"variances", Array::of(features.variances)}});
    card.members = {stored("network.safetensors")};
    card.domain.features = stored("domain.safetensors");
    writeJson(folder / cardName, toJson(card));
}

} // namespace sonograde
