#pragma once

#include "ui/present/Slides.h"
#include "ui/studies/LibraryWork.h"

namespace sonograde {

class ScoreChart;

/// Asks where, then writes a picture, a chart or a clip in the background. Nothing that it writes
/// shows anything of a frame but its beams, with any text over them black.
class Exporter : public QObject
{
    Q_OBJECT

public:
    Exporter(LibraryWork &libraryWork, QWidget *parent);

    void exportPicture(const ImageSubject &subject, int frame, Step step, const Layers &layers,
                       double opacity);
    void exportScores(const ResultText &result, const ScoreChart &chart);
    /// Every frame, with its own attention map, cut as `frame` is.
    void exportClip(const ImageSubject &subject, int frame, double opacity);
    /// One slide as PNG or PDF, or several as PDF. The drawings keep alive what they show.
    void exportSlides(const std::vector<Drawing> &slides);

signals:
    void exported(const QString &message);

private:
    using Writer = std::function<void(const std::filesystem::path &, Decoder &, const Progress &)>;
    /// Calls `then` if the image may be shown at all.
    void check(const ImageSubject &subject, int frame,
               const std::function<void(const Stencil &)> &then);
    void save(const QString &name, const QStringList &endings, const Writer &write);

    LibraryWork &m_libraryWork;
    QWidget *m_parent;
};

/// The width at which a chart's type is right for a slide.
constexpr int slideChartWidth = 380;

} // namespace sonograde
