#include "core/cohort/FeatureSpace.h"

#include "core/base/Random.h"
#include "core/stats/Summary.h"
#include "core/training/Folds.h"

#include <map>

namespace sonograde {
namespace {

constexpr std::size_t mostImages = 1000; // Enough for a mean and a few axes.
constexpr std::size_t mostAlteredRows = 100;
constexpr std::size_t alteredRowsOfAPatient = 2;

constexpr int foldsWhereThereAreNone = 10;

constexpr int alterationCount = namesOf(Alteration{}).size();

bool tolerated(Alteration alteration, Purpose purpose)
{
    const bool resaved = alteration >= Alteration::Smaller && alteration <= Alteration::Compressed;
    return resaved
           || (!(purpose.grades() && purpose.grades()->brightnessIsTheFinding)
               && alteration != Alteration::None);
}

/// A picture altered before it was preprocessed, and the pack's image that it came from.
struct Variant
{
    std::size_t image = 0;
    Alteration alteration = Alteration::None;
    std::vector<std::uint8_t> pixels;
    Signs signs;
};

/// Dual screens are passed over, since mirroring swaps their panels.
std::vector<Variant> variantsOf(const Recipe &recipe, const Cohort &cohort, const Indices &shuffled,
                                const Progress &progress)
{
    std::map<std::size_t, std::size_t> imageOfRow;
    std::map<int, std::size_t> taken;
    for (const std::size_t image : shuffled) {
        const std::size_t row = cohort.packed.images[image].row;
        if (imageOfRow.size() < mostAlteredRows
            && ++taken[cohort.manifest.rows[row].patient] <= alteredRowsOfAPatient)
            imageOfRow.emplace(row, image);
    }
    std::vector<std::size_t> rows;
    std::ranges::transform(imageOfRow, std::back_inserter(rows),
                           [](auto each) { return each.first; });
    Manifest sample = cohort.manifest.subset(rows);
    for (ManifestRow &row : sample.rows)
        row.frame = row.frame.value_or(0);

    std::vector<Variant> variants;
    RowSettings settings = rowSettings(recipe, cohort.manifest);
    if (recipe.outlines.signsShare > 0)
        settings.outliner = outlinerFor(recipe);
    for (int number = 0; number < alterationCount; ++number) {
        settings.alteration = static_cast<Alteration>(number);
        forEachRow(sample, settings, Stage::Calibrating,
                   progress.part(Stage::Calibrating, number, alterationCount),
                   [&](const PreparedRow &row) {
                       if (row.panels().size() == 1) {
                           const cv::Mat input = inputFor(*row.panels().front(),
                                                          recipe.preprocessing, settings.inputSize);
                           variants.push_back({imageOfRow[rows[row.index]],
                                               settings.alteration,
                                               {input.datastart, input.dataend},
                                               row.measures.front().signs});
                       }
                   });
    }
    return variants;
}

class DomainFitter
{
public:
    DomainFitter(const Recipe &recipe, const Cohort &cohort, const ImagePack &pack,
                 const Progress &progress)
        : m_recipe(recipe), m_pack(pack), m_progress(progress),
          m_division(divide(pack.samples(), recipe.training)), m_sample(m_division.training)
    {
        std::erase_if(m_sample, [&](std::size_t image) { return !belongs(image); });
        Random({0}).shuffle(m_sample);
        m_variants = variantsOf(recipe, cohort, m_sample, progress.part(Stage::Calibrating, 0, 2));
        m_sample.resize(std::min(m_sample.size(), mostImages));
        m_result.unseen.resize(pack.samples().size());
    }

    FeatureSpace survey(const TrainedNetworks &trained)
    {
        // Images lie closer to a fit that they took part in, and to a network that learnt from
        // them, so the limit comes from those that did neither.
        const std::vector<Split> folds =
            m_division.folds.empty()
                ? patientFolds(m_pack.samples(), m_division.training, foldsWhereThereAreNone, 0)
                : m_division.folds;
        const bool membersAreFolds = m_recipe.training.ensemble == Ensemble::Folds;
        m_steps = folds.size() + (membersAreFolds ? 0 : trained.members.size());
        for (std::size_t fold = 0; fold < folds.size(); ++fold) {
            use(trained.folds.size() == folds.size() ? trained.folds[fold]
                                                     : trained.members.front());
            const LowRankGaussian domain = fit(folds[fold].kept);
            test(domain, folds[fold].heldOut);
            if (membersAreFolds)
                addMember(domain, trained.members.size());
        }
        for (std::size_t i = 0; !membersAreFolds && i < trained.members.size(); ++i) {
            use(trained.members[i]);
            addMember(fit(m_division.training), trained.members.size());
        }

        m_result.distanceLimit = m_recipe.domain.margin * quantile(m_distances, 0.95);
        m_result.attentionScale = std::max(quantile(m_peaks, 0.95), 1e-6);
        for (Prediction &image : m_result.unseen)
            image.inDomain = image.distance <= m_result.distanceLimit;
        for (const auto &[alteration, moves] : m_moves)
            m_result.steadiness.push_back(steadinessOf(alteration, moves));
        return std::move(m_result);
    }

private:
    /// An image before and after an alteration.
    using Move = std::array<Prediction, 2>;

    Steadiness steadinessOf(Alteration alteration, const std::vector<Move> &moves) const
    {
        const auto score = [&](const Prediction &image) {
            return scoreFor(m_recipe.purpose, image.score, image.distance / m_result.distanceLimit);
        };
        std::vector<double> shifts;
        std::vector<double> inside;
        for (const auto &[before, after] : moves) {
            shifts.push_back(std::abs(score(after) - score(before)));
            inside.push_back(after.distance <= m_result.distanceLimit ? 1 : 0);
        }
        return {alteration, static_cast<int>(moves.size()), quantile(shifts, 0.5),
                quantile(shifts, 0.95), mean(inside)};
    }

    /// A qualifying filter's domain is that of the images that qualify.
    bool belongs(std::size_t image) const
    {
        return m_recipe.purpose != ModelRole::Gate || m_pack.samples()[image].label == 1;
    }

    void use(const StoredNetwork &network)
    {
        m_progress.report(Stage::Calibrating, m_steps + m_step++, 2 * m_steps);
        if (std::exchange(m_weights, network.weights) == network.weights)
            return;
        m_network.emplace(network.spec, network.weights);
        m_images.clear();
        m_altered.clear();
        for (const std::size_t image : m_sample)
            m_images[image] = infer(image);
        for (const Variant &variant : m_variants)
            m_altered.push_back(m_network->infer(variant.pixels));
    }

    NetworkOutput infer(const std::size_t &image) const
    {
        m_progress.silent().report(Stage::Calibrating, 0, 1);
        const auto known = m_images.find(image);
        return known != m_images.end() ? known->second : m_network->infer(m_pack.read({&image, 1}));
    }

    std::vector<float> featuresOf(const NetworkOutput &inference) const
    {
        return featuresIn(m_recipe.domain.space, inference);
    }

    /// `among` is in rising order.
    LowRankGaussian fit(const Indices &among) const
    {
        std::vector<std::vector<float>> points;
        for (const auto &[image, inference] : m_images) {
            if (std::ranges::binary_search(among, image))
                points.emplace_back(featuresOf(inference));
        }
        for (std::size_t i = 0; i < m_variants.size(); ++i) {
            if (tolerated(m_variants[i].alteration, m_recipe.purpose)
                && std::ranges::binary_search(among, m_variants[i].image))
                points.emplace_back(featuresOf(m_altered[i]));
        }
        return LowRankGaussian::fit({points.begin(), points.end()}, m_recipe.domain.axes,
                                    m_recipe.domain.space != Space::Head);
    }

    void test(const LowRankGaussian &domain, const Indices &heldOut)
    {
        for (const std::size_t image : heldOut) {
            m_result.unseen[image].distance = domain.distance(featuresOf(infer(image)));
            if (belongs(image))
                m_distances.push_back(m_result.unseen[image].distance);
        }
        std::map<std::size_t, Prediction> unaltered; // These come first.
        for (std::size_t i = 0; i < m_variants.size(); ++i) {
            const Variant &variant = m_variants[i];
            if (!std::ranges::binary_search(heldOut, variant.image))
                continue;
            const Prediction own{withSigns(m_altered[i].score, variant.signs, m_recipe.outlines),
                                 domain.distance(featuresOf(m_altered[i]))};
            if (variant.alteration == Alteration::None)
                unaltered[variant.image] = own;
            if (unaltered.contains(variant.image))
                m_moves[variant.alteration].push_back({unaltered[variant.image], own});
            if (tolerated(variant.alteration, m_recipe.purpose))
                m_distances.push_back(own.distance);
        }
    }

    void addMember(const LowRankGaussian &domain, std::size_t members)
    {
        m_result.domains.push_back(domain);
        for (const auto &[image, inference] : m_images)
            m_peaks.push_back(
                std::ranges::max(chooseAttention(m_recipe.purpose, 0.5, {inference}).second));
        for (const std::size_t image : m_division.reserved) {
            const NetworkOutput inference = infer(image);
            m_result.unseen[image].members.push_back(inference.score);
            m_result.unseen[image].distance +=
                domain.distance(featuresOf(inference)) / static_cast<double>(members);
        }
    }

    const Recipe &m_recipe;
    const ImagePack &m_pack;
    const Progress &m_progress;
    Division m_division;
    Indices m_sample;
    std::vector<Variant> m_variants;
    std::size_t m_step = 0;
    std::size_t m_steps = 0;

    // The network in use, and what it makes of the sample and of the variants.
    std::filesystem::path m_weights;
    std::optional<Network> m_network;
    std::map<std::size_t, NetworkOutput> m_images;
    std::vector<NetworkOutput> m_altered;

    std::vector<double> m_distances;
    std::vector<double> m_peaks;
    std::map<Alteration, std::vector<Move>> m_moves;
    FeatureSpace m_result;
};

} // namespace

FeatureSpace describeFeatures(const Recipe &recipe, const Cohort &cohort, const ImagePack &pack,
                              const TrainedNetworks &trained, const Progress &progress)
{
    return DomainFitter(recipe, cohort, pack, progress).survey(trained);
}

} // namespace sonograde
