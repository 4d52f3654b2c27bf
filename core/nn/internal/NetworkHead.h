#pragma once

#include "core/nn/internal/Backbone.h"

namespace sonograde {

/// Reads a backbone's stages. Inference and training know a head only through these functions.
/// Every tensor has the images first. `labels` has a class for each image (N), or for each pixel
/// (N×S×S) if the training job has masks.
class NetworkHead : public torch::nn::Module
{
public:
    /// Joins the stages that the head reads into N×C×H×W.
    virtual at::Tensor maps(const std::vector<at::Tensor> &stages) const = 0;
    /// The input of the last layer: N×F, or N×F×H×W. Dropout and mirror averaging act on it.
    virtual at::Tensor features(const at::Tensor &maps) const = 0;
    virtual at::Tensor logits(const at::Tensor &features) const = 0;

    virtual at::Tensor loss(const at::Tensor &logits, const at::Tensor &labels,
                            double positiveWeight) const = 0;
    /// Each image's error from 0 to 1, for the training log.
    virtual at::Tensor errors(const at::Tensor &logits, const at::Tensor &labels) const = 0;

    virtual at::Tensor scores(const at::Tensor &logits) const = 0;
    /// Of each class, with the classes last. Empty if the head does not choose among classes.
    virtual at::Tensor probabilities(const at::Tensor &) const { return at::empty({0}); }
    /// Each image's class, or nothing if the head does not choose one.
    virtual std::vector<int> choices(const at::Tensor &) const { return {}; }
    /// The grids of NetworkOutput::evidence, for `maps` of one image and perhaps of its mirror
    /// image.
    virtual at::Tensor evidence(const at::Tensor &maps, const at::Tensor &logits) const = 0;
};

/// A linear layer on the standardised means of the maps. Only these heads can be fitted by a probe.
class PooledHead : public NetworkHead
{
public:
    PooledHead(const NetworkSpec &spec, Layer neck);

    at::Tensor maps(const std::vector<at::Tensor> &stages) const override;
    at::Tensor features(const at::Tensor &maps) const override;
    at::Tensor logits(const at::Tensor &features) const override;
    /// Grad-CAM before its ReLU (Selvaraju et al. 2017).
    at::Tensor evidence(const at::Tensor &maps, const at::Tensor &logits) const override;

    at::Tensor featureMean;
    at::Tensor featureDeviation;
    at::Tensor weight;
    at::Tensor bias;

private:
    at::Tensor standardised(const at::Tensor &maps) const;

    int m_stages;
    Layer m_neck;
};

/// A decoder whose grid is the first stage's. Class 0 is the background.
std::shared_ptr<NetworkHead> makePixelHead(const NetworkSpec &spec);
std::shared_ptr<NetworkHead> makeHead(const NetworkSpec &spec, const Backbone &backbone);

} // namespace sonograde
