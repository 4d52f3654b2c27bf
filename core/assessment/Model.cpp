#include "core/assessment/Model.h"

#include "core/assessment/Installed.h"
#include "core/base/File.h"
#include "core/base/Json.h"
#include "core/base/Parallel.h"
#include "core/files/Checksum.h"
#include "core/files/Places.h"
#include "core/nn/Safetensors.h"
#include "core/preprocess/Pixels.h"
#include "core/stats/Summary.h"

#include <opencv2/imgproc.hpp>

#include <format>
#include <numeric>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

fs::path verified(const fs::path &folder, const StoredFile &stored)
{
    requireSetting(!stored.file.empty() && fs::path(stored.file).filename() == stored.file, "file",
                   TEXT("Cause", "the name of a file in the model's folder"));
    requireChecksum(folder / stored.file, stored.sha256);
    return folder / stored.file;
}

bool isOfHead(const Arrays::value_type &array)
{
    return array.first.starts_with("fc.");
}

fs::path weightsOf(const std::string &model)
{
    const fs::path folder = findModel(model);
    return verified(folder, readCard(folder).members.front());
}

std::string backboneChecksum(const fs::path &weights)
{
    std::string bytes;
    for (const auto &array : readSafetensors(weights))
        bytes += isOfHead(array) ? "" : array.first + array.second.bytes;
    return checksum(bytes);
}

std::string arrayPrefix(std::size_t member)
{
    return member ? std::to_string(member) + '.' : "";
}

std::vector<LowRankGaussian> readDomains(const fs::path &file, const Card &card)
{
    Arrays arrays = readSafetensors(file);
    std::vector<LowRankGaussian> domains;
    for (const Member &member : card.members) {
        const auto floats = [&](const char *name) {
            return arrays[arrayPrefix(domains.size()) + name].floats();
        };
        LowRankGaussian domain{floats("centre"), floats("scale"), floats("axes"),
                               floats("variances")};
        const std::vector<int> channels = card.specOf(member).channels();
        const std::size_t dimensions = card.domain.space == Space::Head
                                           ? card.specOf(member).features()
                                           : std::accumulate(channels.begin(), channels.end(), 0)
                                                 * (card.domain.space == Space::Beam ? 2 : 1);
        if (domain.centre.size() != dimensions || domain.variances.empty()
            || (!domain.scale.empty() && domain.scale.size() != dimensions)
            || domain.axes.size() != dimensions * (domain.variances.size() - 1))
            throw Error(Code::BadWeights, file);
        domains.push_back(std::move(domain));
    }
    return domains;
}

double meanScore(const std::vector<NetworkOutput> &members)
{
    std::vector<double> scores;
    std::ranges::transform(members, std::back_inserter(scores), &NetworkOutput::score);
    return mean(scores);
}

} // namespace

Model::Model(const fs::path &folder)
    : m_card(readCard(folder)), m_checksum(fileChecksum(folder / Card::fileName))
{
    if (m_card.purpose != ModelRole::Anatomy)
        m_domains = readDomains(verified(folder, m_card.domain.features), m_card);
    m_card.seen = std::make_shared<const TrainingImages>(folder);
    fs::path backbone;
    if (const auto &shared = m_card.sharedBackbone) {
        backbone = weightsOf(shared->model);
        if (backboneChecksum(backbone) != shared->sha256)
            throw Error(Code::ChecksumMismatch, backbone);
    }
    for (const Member &member : m_card.members)
        m_networks.emplace_back(m_card.specOf(member), verified(folder, member), backbone);
}

bool Model::matches(const fs::path &folder) const
{
    return fileChecksum(folder / Card::fileName) == m_checksum;
}

std::vector<Prediction> Model::predict(const std::vector<const Panel *> &panels,
                                       const Progress &progress) const
{
    std::vector<Prediction> predictions(panels.size());
    inParallel(
        panels.size(), [&](std::size_t i) { progress.report(Stage::Scoring, i, panels.size()); },
        [&](std::size_t i) { predictions[i] = predict(*panels[i]); });
    return predictions;
}

Prediction Model::predict(const Panel &panel) const
{
    const cv::Mat input = inputFor(panel, m_card.preprocessing, m_card.network.inputSize);

    Prediction prediction;
    std::vector<NetworkOutput> members;
    std::vector<double> distances;
    for (std::size_t i = 0; i < m_networks.size(); ++i) {
        const NetworkOutput &inference = members.emplace_back(m_networks[i].infer(pixelsOf(input)));
        prediction.members.push_back(inference.score);
        distances.push_back(m_domains[i].distance(featuresIn(m_card.domain.space, inference)));
    }

    prediction.choice = members.front().choice;
    prediction.probabilities = members.front().probabilities;
    prediction.distance = mean(distances);
    prediction.score = scoreFor(m_card.purpose, mean(prediction.members),
                                prediction.distance / m_card.domain.distanceLimit);
    prediction.inDomain = prediction.distance <= m_card.domain.distanceLimit;
    const auto [member, map] =
        chooseAttention(m_card.purpose, m_card.cutoffs.empty() ? 0.5 : m_card.cutoffs[0], members);
    prediction.attentionMember = member;
    prediction.attention = cv::min(
        cv::Mat(map).reshape(1, members[member].evidenceWidth) / m_card.attentionScale, 1.0);
    return prediction;
}

Anatomy Model::outline(const Panel &panel) const
{
    return anatomyOf(panel, m_networks.front(), m_card);
}

Anatomy anatomyOf(const Panel &panel, const Network &network, const Card &card)
{
    usePlainOpenCv();
    const cv::Mat input = inputFor(panel, card.preprocessing, card.network.inputSize);
    return {panel, OrganMap::found(network.infer(pixelsOf(input)).probabilities, panel)};
}

double withSigns(double networks, const Signs &signs, const OutlineUse &use)
{
    // This curve gives the signs about the mean and the spread that the networks' scores have.
    constexpr double slope = 1.25;
    constexpr double offset = 0.4;
    const std::optional<double> combined = signs.combined();
    return combined
               ? std::lerp(networks, 1 / (1 + std::exp(offset - slope * *combined)), use.signsShare)
               : networks;
}

double scoreFor(Purpose purpose, double networks, double relativeDistance)
{
    if (purpose != ModelRole::Gate)
        return networks;
    // In logits for the whole limit. From 10 to 40 did about as well on sources left out in turn.
    constexpr double steepness = 20;
    const double odds = std::clamp(networks, 1e-6, 1 - 1e-6) / std::max(1 - networks, 1e-6);
    return 1 / (1 + std::exp(std::min(steepness * (relativeDistance - 1), 100.0)) / odds);
}

std::vector<float> featuresIn(Space space, const NetworkOutput &inference)
{
    std::vector<float> features = space == Space::Head ? inference.features : inference.stageMeans;
    if (space == Space::Beam)
        features.insert(features.end(), inference.beamMeans.begin(), inference.beamMeans.end());
    return features;
}

std::pair<int, std::vector<float>> chooseAttention(Purpose purpose, double threshold,
                                                   const std::vector<NetworkOutput> &members)
{
    const bool decides = purpose.grades() && purpose.grades()->isBinary();
    const bool positive = meanScore(members) >= threshold;
    const float sign = decides && !positive ? -1 : 1;
    std::pair<int, std::vector<float>> chosen;
    float strongest = -1;
    for (int i = 0; i < std::ssize(members); ++i) {
        std::vector<float> map = members[i].evidence;
        for (float &cell : map)
            cell = std::max(0.0F, sign * cell);
        // A mean lies on the same side of the threshold as at least one of its terms.
        const bool agrees = !decides || (members[i].score >= threshold) == positive;
        if (const float peak = agrees ? std::ranges::max(map) : -0.5F; peak > strongest) {
            strongest = peak;
            chosen = {i, std::move(map)};
        }
    }
    return chosen;
}

std::optional<fs::path> modelFolder(const std::string &nameOrFolder)
{
    // A bundled name means the same model whatever the working folder holds; ./liver is a folder.
    const std::vector<std::string> bundled = bundledNames("models");
    if (std::ranges::count(bundled, nameOrFolder) > 0)
        return bundledFolder("models") / nameOrFolder;
    for (const fs::path &folder : {fs::path(nameOrFolder), fs::path(nameOrFolder) / "model",
                                   installedFolder() / nameOrFolder}) {
        if (std::error_code error; fs::exists(folder / Card::fileName, error))
            return folder;
    }
    return std::nullopt;
}

fs::path findModel(const std::string &nameOrFolder)
{
    if (const auto folder = modelFolder(nameOrFolder))
        return *folder;
    throw Error(Code::UnknownModel, nameOrFolder, joined(bundledNames("models")));
}

void requirePurpose(const Card &card, Purpose purpose)
{
    if (card.purpose != purpose)
        throw Error(Code::WrongTask, card.name, nameOf(card.purpose), nameOf(purpose));
}

Card readCard(const fs::path &folder)
{
    const Json json = readJson(folder / Card::fileName);
    requireKnownFormat(json, Card::currentFormat, folder);
    auto card = fromJson<Card>(json);
    card.network.validate();
    card.preprocessing.validate();
    card.outlines.validate();
    requireSetting(card.candidateReach.value_or(0) >= 0, "candidate_reach",
                   TEXT("Cause", "0 or more"));
    requireSetting(!card.members.empty(), "members", TEXT("Cause", "one network or more"));
    for (const Member &member : card.members) {
        card.specOf(member).validate();
        requireSetting(card.specOf(member).inputSize == card.network.inputSize,
                       "members.network.input_size", TEXT("Cause", "the same for every member"));
    }
    if (card.purpose.grades() && !card.task().isBinary()) {
        requireSetting(card.cutoffs.empty()
                           || (card.cutoffs.size() == card.task().classes.size() - 1
                               && std::ranges::is_sorted(card.cutoffs)),
                       "cutoffs", TEXT("Cause", "three rising scores"));
    } else if (card.purpose == ModelRole::Anatomy) {
        requireSetting(card.network.head == Head::Pixels && card.network.outputs == pixelClassCount,
                       "network.head", TEXT("Cause", "of pixels, for an anatomy model"));
    } else if (card.purpose != ModelRole::Viewpoint) {
        requireSetting(card.cutoffs.size() == 1, "cutoffs", TEXT("Cause", "one threshold"));
    }
    requireSetting(card.attentionScale > 0, "attention_scale", TEXT("Cause", "above 0"));
    requireSetting(card.repeatability.value_or(0) >= 0, "repeatability_sd",
                   TEXT("Cause", "0 or more"));
    return card;
}

void writeModel(const fs::path &folder, Card &card, const std::vector<StoredNetwork> &members,
                const std::vector<LowRankGaussian> &domains)
{
    const auto stored = [&](const std::string &name) {
        return StoredFile{name, fileChecksum(folder / name)};
    };
    card.network = members.front().spec;
    card.members.clear();
    if (auto &shared = card.sharedBackbone)
        shared->sha256 = backboneChecksum(weightsOf(shared->model));
    Arrays arrays;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const std::string name = members.size() == 1 ? "network.safetensors"
                                                     : std::format("member-{}.safetensors", i + 1);
        Arrays weights = readSafetensors(members[i].weights);
        if (card.sharedBackbone)
            std::erase_if(weights, std::not_fn(isOfHead));
        writeSafetensors(folder / name, weights);
        card.members.push_back({stored(name), std::nullopt});
        if (members[i].spec != card.network)
            card.members.back().network = members[i].spec;
    }
    for (std::size_t i = 0; i < domains.size(); ++i) {
        arrays[arrayPrefix(i) + "centre"] = Array::of(domains[i].centre);
        arrays[arrayPrefix(i) + "axes"] = Array::of(domains[i].axes);
        arrays[arrayPrefix(i) + "variances"] = Array::of(domains[i].variances);
        if (!domains[i].scale.empty())
            arrays[arrayPrefix(i) + "scale"] = Array::of(domains[i].scale);
    }
    if (!domains.empty()) {
        writeSafetensors(folder / "domain.safetensors", arrays);
        card.domain.features = stored("domain.safetensors");
    }
    writeJson(folder / Card::fileName, toJson(card));
}

} // namespace sonograde
