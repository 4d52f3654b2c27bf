#pragma once

#include "core/anatomy/Anatomy.h"
#include "core/assessment/Card.h"
#include "core/nn/Network.h"
#include "core/preprocess/Pipeline.h"
#include "core/stats/Gaussian.h"

namespace sonograde {

/// What a model makes of one panel.
struct Prediction
{
    /// See scoreFor(). The networks' is the mean of the members'.
    double score = 0;
    /// From the training images, in feature space.
    double distance = 0;
    bool inDomain = false;
    /// A coarse grid over the panel's square: floats from 0 to 1 on the card's scale.
    cv::Mat attention;
    std::vector<double> members;
    /// Whose map `attention` is.
    int attentionMember = 0;
    /// For a head of classes, the likeliest.
    int choice = 0;
    /// And the probability of each.
    std::vector<float> probabilities;
};

/// A model folder, loaded and checked against its card. It can be used from several threads.
class Model
{
public:
    explicit Model(const std::filesystem::path &folder);

    const Card &card() const { return m_card; }
    /// Of the card, which holds the checksums of every other file.
    const std::string &checksum() const { return m_checksum; }
    /// Whether `folder` still holds this model, and not one trained there since.
    bool matches(const std::filesystem::path &folder) const;

    /// For any but an anatomy model.
    Prediction predict(const Panel &panel) const;
    std::vector<Prediction> predict(const std::vector<const Panel *> &panels,
                                    const Progress &progress) const;
    /// For an anatomy model.
    Anatomy outline(const Panel &panel) const;

    /// For a qualifying filter.
    bool admits(const Prediction &prediction) const
    {
        return prediction.score >= m_card.cutoffs.front();
    }

private:
    Card m_card;
    std::string m_checksum;
    std::vector<Network> m_networks;
    std::vector<LowRankGaussian> m_domains;
};

/// The folder of a bundled model, or the folder that is named.
std::optional<std::filesystem::path> modelFolder(const std::string &nameOrFolder);
/// The same, or else it throws.
std::filesystem::path findModel(const std::string &nameOrFolder);
/// Throws WrongTask unless the card is for that purpose.
void requirePurpose(const Card &card, Purpose purpose);

/// A model's score, from its networks' and from the distance as a share of the domain's limit. Only
/// a qualifying filter's depends on the distance: a head turns away the organs that it has seen,
/// and unlikeness to livers those that it has not.
double scoreFor(Purpose purpose, double networks, double relativeDistance);

/// A grader's score for an image. Where no sign could be measured, it is the networks' alone.
double withSigns(double networks, const Signs &signs, const OutlineUse &use);

/// What one network of an anatomy model finds, where `card` is that model's.
Anatomy anatomyOf(const Panel &panel, const Network &network, const Card &card);

/// The features that a domain is described by.
std::vector<float> featuresIn(Space space, const NetworkOutput &inference);

/// The member whose attention is shown, and its map, in logits. For a yes or a no that is the
/// member which agrees with the ensemble and activates most strongly (Zhou et al., Table 3), and
/// the map is its evidence for their decision, whichever that is.
std::pair<int, std::vector<float>> chooseAttention(Purpose purpose, double threshold,
                                                   const std::vector<NetworkOutput> &members);

Card readCard(const std::filesystem::path &folder);

/// Fills in the card's list of files as it writes them. The card goes last, so a folder that has
/// one is whole. If the card names a model to share a backbone with, only the heads are stored.
void writeModel(const std::filesystem::path &folder, Card &card,
                const std::vector<StoredNetwork> &members,
                const std::vector<LowRankGaussian> &domains);

} // namespace sonograde
