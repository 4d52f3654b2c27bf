#pragma once

#include "core/cohort/Training.h"

#include <opencv2/core/mat.hpp>

namespace sonograde {

/// What can be known of a training before it starts.
struct Preflight
{
    Hardware hardware;
    std::size_t images = 0;
    std::vector<int> patientsByClass;
    std::vector<Reason> findings;
    std::vector<Skipped> skipped;
    /// A sample of each class, as the network will see it.
    std::vector<std::vector<cv::Mat>> samples;
    /// From timing this device on these images. It leaves out the fit of a head, which is short.
    double seconds = 0;
};

/// Runs every check that training would, and throws as it would. It writes nothing that lasts.
Preflight preflight(const TrainingRequest &request, const Progress &progress);

} // namespace sonograde
