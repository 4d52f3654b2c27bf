#pragma once

#include "core/assessment/Card.h"
#include "core/nn/Network.h"
#include "core/preprocess/Pipeline.h"
#include "core/stats/Gaussian.h"

namespace sonograde {

/// What a model makes of one panel.
struct Prediction
{
    double score = 0;
    /// From the training images, in feature space.
    double distance = 0;
    bool inDomain = false;
    /// A coarse grid over the panel's square: floats from 0 to 1 on the card's scale.
    cv::Mat attention;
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

    std::vector<Prediction> predict(const std::vector<const Panel *> &panels,
                                    const Progress &progress) const;

private:
    Card m_card;
    std::string m_checksum;
    Network m_network;
    LowRankGaussian m_features;
};

/// The folder of a bundled model, or the folder that is named.
std::filesystem::path findModel(const std::string &nameOrFolder);
/// The bundled model for a study: `demo` if it is simulated, otherwise `liver`.
std::string defaultModelFor(const Study &study);

Card readCard(const std::filesystem::path &folder);

/// Fills in the card's list of files as it writes them. The card goes last, so a folder that has
/// one is whole.
void writeModel(const std::filesystem::path &folder, Card &card,
                const std::filesystem::path &weights, const LowRankGaussian &features);

} // namespace sonograde
