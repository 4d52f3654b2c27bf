#include "core/training/internal/Batches.h"

#include <numbers>

namespace sonograde {
namespace {

/// Draws one number for each image of a batch.
struct Draws
{
    const at::Tensor &images;
    double probability;

    at::Tensor uniform() const { return at::rand({images.size(0)}, images.options()); }
    at::Tensor within(double bound) const { return (uniform() * 2 - 1) * bound; }
    at::Tensor sometimes(const at::Tensor &change) const
    {
        return change * (uniform() < probability);
    }
};

at::Tensor perImage(const at::Tensor &values)
{
    return values.view({-1, 1, 1, 1});
}

at::Tensor blurred(const at::Tensor &images)
{
    const auto box = [](const at::Tensor &input) {
        return at::avg_pool2d(input, 3, 1, 1, false, false);
    };
    return box(box(images));
}

/// Crop, scaling, rotation and flip are one resampling, so the speckle is blurred only once.
Batch moved(const Batch &batch, const Augmentation &settings, const Draws &draw)
{
    const at::Tensor side = 1 - draw.uniform() * (1 - settings.crop);
    const at::Tensor room = at::minimum(1 - side, side - settings.keep);
    const at::Tensor left = draw.within(1) * room;
    const at::Tensor top = draw.within(1) * room;
    const at::Tensor reach = side / (1 + draw.sometimes(draw.within(settings.scaling)));
    const at::Tensor angle =
        draw.sometimes(draw.within(settings.rotationDegrees * std::numbers::pi / 180));
    const at::Tensor mirror = 1 - 2 * (draw.uniform() < (settings.flip ? 0.5 : 0.0));
    const at::Tensor wide = settings.stretch > 0 ? 1 + draw.sometimes(draw.within(settings.stretch))
                                                 : at::ones_like(side);
    const at::Tensor cosine = reach * angle.cos();
    const at::Tensor sine = reach * angle.sin();
    const at::Tensor transforms =
        at::stack({mirror * cosine * wide, -sine, left, mirror * sine, cosine / wide, top}, 1)
            .view({-1, 2, 3});
    constexpr int bilinear = 0;
    constexpr int nearest = 1;
    const int padding = settings.surround == Surround::Black ? 0 : 2; // Zeros, or reflection.
    const at::Tensor grid = at::affine_grid_generator(transforms, batch.grey.sizes(), false);
    Batch result{at::grid_sampler(batch.grey, grid, bilinear, padding, false), batch.labels};
    if (batch.labels.dim() == 3) {
        const at::Tensor masks = batch.labels.unsqueeze(1).type_as(batch.grey);
        result.labels =
            at::grid_sampler(masks, grid, nearest, padding, false).squeeze(1).type_as(batch.labels);
    }
    return result;
}

/// Another probe's fan, another setting of the depth gain, and a rib. Gives each pixel's gain,
/// which is 0 outside the fan.
at::Tensor beamGain(const Augmentation &settings, const Draws &draw)
{
    const at::Tensor steps = at::linspace(-1, 1, draw.images.size(3), draw.images.options());
    const at::Tensor across = steps.view({1, 1, 1, -1});
    const at::Tensor down = steps.view({1, 1, -1, 1});
    const at::Tensor apex = perImage(1.05 + draw.uniform());
    const at::Tensor slant = across / (down + apex) * apex; // From -1 to 1 across the middle row.
    const at::Tensor depth = at::hypot(across, down + apex) - apex;

    const at::Tensor slope = perImage(draw.sometimes(draw.within(settings.depthGain)));
    const at::Tensor bow = perImage(draw.sometimes(draw.within(settings.depthGain / 2)));
    const at::Tensor rib =
        (slant - perImage(draw.within(1))) / perImage(0.05 + 0.15 * draw.uniform());
    const at::Tensor shade =
        perImage(draw.sometimes(draw.sometimes(draw.uniform() * settings.shadow)));
    const auto kept = [&](const at::Tensor &place, double most) {
        const at::Tensor cut = perImage(draw.sometimes(draw.sometimes(draw.uniform() * most)));
        return (place < 1 - cut) | (cut == 0);
    };
    return (1 + slope * depth + bow * (1 - 2 * depth.square())).clamp_min(0.1)
           * (1 - shade / (1 + rib.square().square())) * kept(slant.abs(), settings.narrowing)
           * kept(depth, settings.narrowing);
}

/// Each scanned pixel's rank in its image, from 0 to 1.
at::Tensor ranked(const at::Tensor &images, const at::Tensor &scanned)
{
    constexpr int levels = 1024;
    const at::Tensor bins = (images / images.amax({1, 2, 3}, true).clamp_min(1e-6) * (levels - 1))
                                .clamp_min(0)
                                .to(at::kLong)
                                .flatten(1);
    const at::Tensor counts = images.new_zeros({images.size(0), levels})
                                  .scatter_add_(1, bins, scanned.flatten(1).type_as(images));
    const at::Tensor ranks = (counts.cumsum(1) - counts / 2) / counts.sum(1, true).clamp_min(1);
    return ranks.gather(1, bins).view(images.sizes());
}

} // namespace

Batch augment(const Batch &batch, const Augmentation &settings)
{
    const Draws draw{batch.grey, settings.probability};
    auto [result, labels] = moved(batch, settings, draw);
    at::Tensor scanned = result > (settings.surround == Surround::Black ? 0.5 / 255 : -1.0);
    if (settings.blur > 0)
        result =
            result
            + (blurred(result) - result) * perImage(draw.sometimes(draw.within(settings.blur)));
    if (settings.gamma > 0)
        result =
            result.clamp(0, 1).pow(perImage(draw.sometimes(draw.within(settings.gamma)).exp()));
    if (settings.depthGain > 0 || settings.shadow > 0 || settings.narrowing > 0) {
        // Tissue's grey levels span less than its ranks do, so a gain moves ranks further.
        const double floor = settings.rankAgain ? 0.4 : 0;
        const at::Tensor gain = beamGain(settings, draw);
        result = (result + floor) * gain;
        scanned = scanned & (gain > 0);
        labels = labels.dim() == 3 ? labels * scanned.squeeze(1) : labels;
    }
    result = result * perImage(1 + draw.sometimes(draw.within(settings.jitter)));
    const at::Tensor mean = perImage(result.sum({1, 2, 3}) / scanned.sum({1, 2, 3}).clamp_min(1));
    result = mean + (result - mean) * perImage(1 + draw.sometimes(draw.within(settings.jitter)));
    const at::Tensor noise = perImage(draw.sometimes(draw.uniform() * settings.noise));
    result = result + at::randn_like(result) * noise;
    return {(settings.rankAgain ? ranked(result, scanned) : result.clamp(0, 1)) * scanned, labels};
}

} // namespace sonograde
