#include "ui/present/Exporter.h"

#include "ui/charts/ScoreChart.h"
#include "ui/common/Prompts.h"
#include "ui/viewer/CinePlayer.h"

namespace sonograde {

Exporter::Exporter(Chores &chores, QWidget *parent)
    : QObject(parent), m_chores(chores), m_parent(parent)
{}

void Exporter::save(const QString &name, const QStringList &endings, const Writer &write)
{
    Prompts::chooseNewFile(
        tr("Export"), name, endings, m_parent, [=, this](const std::filesystem::path &file) {
            m_chores.run(
                [=](Library &, Decoder &decoder, const Progress &progress) {
                    write(file, decoder, progress);
                    return true;
                },
                [this](bool) {
                    emit exported(
                        tr("Exported. Look it over for text on the scan before you share it."));
                });
        });
}

void Exporter::exportPicture(const ImageSubject &subject, int frame, Step step,
                             const Layers &layers, double opacity)
{
    save(tr("picture"), {"png", "pdf"}, [=](const auto &file, Decoder &decoder, const Progress &) {
        const Layers clean =
            subject.cleaned(layers, step, frame, subject.cleanBeams(frame, decoder), decoder);
        saveDrawings(file, {[&](QPainter &painter, const QRectF &area) {
                         paintPicture(painter, area, clean, opacity, subject.image().simulated);
                     }},
                     pictureSize(clean));
    });
}

void Exporter::exportScores(const Verdict &verdict, const ScoreChart &chart)
{
    exportSlides({scoresDrawing(verdict, chart.picture(slideChartWidth))});
}

void Exporter::exportClip(const ImageSubject &subject, int frame, double opacity)
{
    save(tr("clip"), {"mp4"}, [=](const auto &file, Decoder &decoder, const Progress &progress) {
        const Image &clip = subject.image();
        const std::vector<Outline> beams = subject.cleanBeams(frame, decoder);
        const auto layersAt = [&](int index) {
            const Preview preview = subject.preview(index, Preview::Attention, decoder);
            return Layers{{preview.original(), {}}, preview.attention}.within(beams);
        };
        saveVideo(file, clip.frames, 1000 / CinePlayer::frameMilliseconds(clip),
                  pictureSize(layersAt(frame)),
                  [&](int index, QPainter &painter, const QRectF &area) {
                      progress.report(Stage::Writing, index, clip.frames);
                      paintPicture(painter, area, layersAt(index), opacity, clip.simulated);
                  });
    });
}

void Exporter::exportSlides(const std::vector<Drawing> &slides)
{
    const bool one = slides.size() == 1;
    save(one ? tr("slide") : tr("slides"), one ? QStringList{"png", "pdf"} : QStringList{"pdf"},
         [=](const auto &file, Decoder &, const Progress &) {
             saveDrawings(file, slides, slideSize);
         });
}

} // namespace sonograde
