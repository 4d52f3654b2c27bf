#include "ui/present/Exporter.h"

#include "ui/charts/ScoreChart.h"
#include "ui/common/Prompts.h"
#include "ui/viewer/CinePlayer.h"

namespace sonograde {

Exporter::Exporter(LibraryWork &libraryWork, QWidget *parent)
    : QObject(parent), m_libraryWork(libraryWork), m_parent(parent)
{}

void Exporter::save(const QString &name, const QStringList &endings, const Writer &write)
{
    Prompts::chooseNewFile(
        tr("Export"), name, endings, m_parent, [=, this](const std::filesystem::path &file) {
            m_libraryWork.run(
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

void Exporter::check(const ImageSubject &subject, int frame,
                     const std::function<void(const Stencil &)> &then)
{
    m_libraryWork.run([=](Library &, Decoder &decoder,
                          const Progress &) { return subject.stencil(frame, decoder); },
                      then);
}

void Exporter::exportPicture(const ImageSubject &subject, int frame, Step step,
                             const Layers &layers, double opacity)
{
    check(subject, frame, [=, this](const Stencil &stencil) {
        save(tr("picture"), {"png", "pdf"},
             [=](const auto &file, Decoder &decoder, const Progress &) {
                 const Layers clean = subject.cleaned(layers, step, frame, stencil, decoder);
                 saveDrawings(file, {[&](QPainter &painter, const QRectF &area) {
                                  paintPicture(painter, area, clean, opacity,
                                               subject.image().simulated);
                              }},
                              pictureSize(clean));
             });
    });
}

void Exporter::exportScores(const ResultText &result, const ScoreChart &chart)
{
    exportSlides({scoresDrawing(result, chart.picture(slideChartWidth))});
}

void Exporter::exportClip(const ImageSubject &subject, int frame, double opacity)
{
    const auto write = [=](const Stencil &stencil, const std::filesystem::path &file,
                           Decoder &decoder, const Progress &progress) {
        const Image &clip = subject.image();

        const auto layersAt = [&](int index) {
            const Preview preview = subject.preview(index, Preview::Attention, decoder);
            return Layers{{stencil.hideText(preview.original()), {}}, preview.attention}.within(
                stencil);
        };
        saveVideo(file, clip.frames, 1000 / CinePlayer::frameMilliseconds(clip),
                  pictureSize(layersAt(frame)),
                  [&](int index, QPainter &painter, const QRectF &area) {
                      progress.report(Stage::Writing, index, clip.frames);
                      paintPicture(painter, area, layersAt(index), opacity, clip.simulated);
                  });
    };
    check(subject, frame, [=, this](const Stencil &stencil) {
        save(tr("clip"), {"mp4"}, std::bind_front(write, stencil));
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
