#pragma once

#include "core/assessment/Model.h"
#include "core/labels/Manifest.h"

namespace sonograde {

/// Outlines a cohort's images for a training, with networks that never saw their patient where
/// there are such. It can be used from several threads.
class Outliner
{
public:
    /// An anatomy model's name or folder, or the folder of the job that trained it.
    explicit Outliner(const std::string &anatomy);

    Measures measure(const Panel &panel, const std::string &patient) const;
    /// Whether the network for this patient was trained on that image.
    bool saw(const std::string &fingerprint, const std::string &patient) const;

private:
    Model m_model;
    std::map<std::string, int> m_foldOf;
    std::map<int, Network> m_folds;
};

} // namespace sonograde
