#include "core/nn/internal/NetworkHead.h"

#include <format>

namespace sonograde {
namespace {

/// A feature pyramid (Lin et al. 2017). Its top is also told what the whole picture holds, and how
/// far down each place is, since an organ is known by its neighbours more than by its texture.
class PixelHead : public NetworkHead
{
public:
    explicit PixelHead(const NetworkSpec &spec)
    {
        const std::vector<int> channels = spec.channels();
        const auto widthAt = [](int stage) {
            return FastConvolution::panel * std::min(stage + 1, 3);
        };
        const int top = spec.stages() - 1;
        m_top = normed("top", {channels.back(), widthAt(top), 3});
        m_context = plain("context", channels.back(), widthAt(top));
        m_depth = plain("depth", 1, widthAt(top));
        m_mix = normed("mix", {widthAt(top), widthAt(top), 3});
        for (int stage = 0; stage < top; ++stage) {
            m_sides.push_back(
                normed(std::format("side{}", stage), {channels[stage], widthAt(stage + 1)}));
            m_merges.push_back(
                normed(std::format("merge{}", stage), {widthAt(stage + 1), widthAt(stage), 3}));
        }
        m_last = plain("last", widthAt(0), spec.outputs);
    }

    at::Tensor maps(const std::vector<at::Tensor> &stages) const override
    {
        const at::Tensor &deepest = stages.back();
        const at::Tensor depth =
            at::linspace(-1, 1, deepest.size(2), deepest.options().dtype(at::kFloat))
                .view({1, 1, -1, 1});
        at::Tensor maps = (*m_top)(deepest, false) + m_context->forward(deepest.mean({2, 3}, true))
                          + m_depth->forward(depth);
        maps = maps.relu();
        maps = (*m_mix)(maps, true, maps);
        for (std::size_t stage = m_sides.size(); stage-- > 0;) {
            const at::Tensor above =
                at::upsample_bilinear2d(maps, stages[stage].sizes().slice(2), false);
            maps = (*m_merges[stage])((*m_sides[stage])(stages[stage], true, above), true);
        }
        return maps;
    }

    at::Tensor features(const at::Tensor &maps) const override { return maps; }
    at::Tensor logits(const at::Tensor &features) const override
    {
        return m_last->forward(features);
    }

    /// Cross-entropy, and one minus the batch's Dice, in which a small organ weighs as much as a
    /// large one.
    at::Tensor loss(const at::Tensor &logits, const at::Tensor &labels, double) const override
    {
        const at::Tensor truth = sharesOf(labels, logits);
        const at::Tensor logs = logits.log_softmax(1);
        const at::Tensor found = logs.exp();
        const at::Tensor dice =
            (2 * (found * truth).sum({0, 2, 3}) + 1) / ((found + truth).sum({0, 2, 3}) + 1);
        return 1 - dice.mean() - (truth * logs).sum(1).mean();
    }

    /// The share of the picture that is given the wrong class.
    at::Tensor errors(const at::Tensor &logits, const at::Tensor &labels) const override
    {
        return 1 - sharesOf(labels, logits).gather(1, logits.argmax(1, true)).mean({1, 2, 3});
    }

    /// The share of the picture that is outlined.
    at::Tensor scores(const at::Tensor &logits) const override
    {
        return outlined(logits).mean({1, 2, 3});
    }
    at::Tensor probabilities(const at::Tensor &logits) const override
    {
        return logits.softmax(1).permute({0, 2, 3, 1});
    }
    at::Tensor evidence(const at::Tensor &maps, const at::Tensor &) const override
    {
        return outlined(logits(maps));
    }

private:
    static at::Tensor outlined(const at::Tensor &logits)
    {
        return 1 - logits.softmax(1).narrow(1, 0, 1);
    }
    /// How much of each of the logits' cells each class covers. Learning these, and not one class
    /// for the cell, lets a border be placed more finely than the grid.
    static at::Tensor sharesOf(const at::Tensor &labels, const at::Tensor &logits)
    {
        const at::Tensor each = labels.unsqueeze(3) == at::arange(logits.size(1), labels.options());
        return at::adaptive_avg_pool2d(each.type_as(logits).permute({0, 3, 1, 2}),
                                       logits.sizes().slice(2));
    }

    std::shared_ptr<NormedConvolution> normed(const std::string &name, const Convolution &shape)
    {
        const auto layer = register_module(name, std::make_shared<NormedConvolution>(shape));
        register_module(name + "_conv", layer->convolution);
        register_module(name + "_bn", layer->norm);
        return layer;
    }

    std::shared_ptr<ConvolutionLayer> plain(const std::string &name, int in, int out)
    {
        return register_module(name, std::make_shared<ConvolutionLayer>(
                                         Convolution{.in = in, .out = out, .bias = true}));
    }

    std::shared_ptr<NormedConvolution> m_top;
    std::shared_ptr<ConvolutionLayer> m_context;
    std::shared_ptr<ConvolutionLayer> m_depth;
    std::shared_ptr<NormedConvolution> m_mix;
    std::vector<std::shared_ptr<NormedConvolution>> m_sides;
    std::vector<std::shared_ptr<NormedConvolution>> m_merges;
    std::shared_ptr<ConvolutionLayer> m_last;
};

} // namespace

std::shared_ptr<NetworkHead> makePixelHead(const NetworkSpec &spec)
{
    return std::make_shared<PixelHead>(spec);
}

} // namespace sonograde
