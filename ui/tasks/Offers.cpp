#include "ui/tasks/Offers.h"

#include "core/files/Places.h"

namespace sonograde {

std::vector<Offers::Recipe> Offers::recipes()
{
    const QString quick = tr("Fits a new head on a network that stays as it is. A few hundred "
                             "images and a CPU will do.");
    const QString paper = tr("The paper's own settings, which train the whole network. They want a "
                             "GPU, and thousands of images.");
    return {{"liver", tr("Liver fat: quick"), quick},
            {"own-filter", tr("Qualifying filter: quick"), quick},
            {"viewpoints", tr("Viewpoints: quick"), quick},
            {"gallbladder", tr("Biliary atresia: small ensemble"),
             tr("Five small networks, trained on thumbnails of the boxes.")},
            {"li-steatosis", tr("Liver fat: as Li et al."), paper},
            {"li-qualifying", tr("Qualifying filter: as Li et al."), paper},
            {"zhou-atresia", tr("Biliary atresia: as Zhou et al."), paper}};
}

std::vector<Offers::Scores> Offers::scoreTables()
{
    const std::filesystem::path models = bundledFolder("models");
    return {{tr("Bundled liver model, out of fold"), models / "liver/scores.csv"},
            {tr("Bundled gallbladder model"), models / "gallbladder/scores.csv"},
            {tr("Bundled filter, on unseen sources"), models / "qualifying/scores.csv"},
            {tr("Demo: two simulated scanners"), bundledFolder("demo") / "scanners.csv",
             Evaluation::Scanners}};
}

} // namespace sonograde
