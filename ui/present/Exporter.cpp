#include "ui/present/Exporter.h"

#include "ui/charts/ScoreChart.h"
#include "ui/common/Prompts.h"
#include "ui/common/Widgets.h"
#include "ui/viewer/CinePlayer.h"

#include <QTimer>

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

void Exporter::check(const ImageSubject &subject, int frame, const std::function<void()> &then)
{
    m_libraryWork.run(
        [=](Library &, Decoder &decoder, const Progress &) {
            const std::vector<Outline> beams = subject.cleanBeams(frame, decoder);
            if (!seemsToShowText(subject.image(), beams, decoder))
                return QImage();
            const Layers kept = Layers{{decoder.frame(subject.image(), frame), {}}}.within(beams);
            return imageOf(kept.picture.pixels, {640, 480});
        },
        [=, this](const QImage &doubtful) {
            if (!doubtful.isNull())
                Prompts::confirm(
                    tr("There seems to be text over this scan, and it will be in the "
                       "export. Read it: does it identify anyone?"),
                    tr("It does not: export"), m_parent,
                    [this, then] { QTimer::singleShot(0, this, then); }, doubtful);
            else
                then();
        });
}

void Exporter::exportPicture(const ImageSubject &subject, int frame, Step step,
                             const Layers &layers, double opacity)
{
    const Writer write = [=](const auto &file, Decoder &decoder, const Progress &) {
        const Layers clean =
            subject.cleaned(layers, step, frame, subject.cleanBeams(frame, decoder), decoder);
        saveDrawings(file, {[&](QPainter &painter, const QRectF &area) {
                         paintPicture(painter, area, clean, opacity, subject.image().simulated);
                     }},
                     pictureSize(clean));
    };
    check(subject, frame, [=, this] { save(tr("picture"), {"png", "pdf"}, write); });
}

void Exporter::exportScores(const ResultText &result, const ScoreChart &chart)
{
    exportSlides({scoresDrawing(result, chart.picture(slideChartWidth))});
}

void Exporter::exportClip(const ImageSubject &subject, int frame, double opacity)
{
    const Writer write = [=](const auto &file, Decoder &decoder, const Progress &progress) {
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
    };
    check(subject, frame, [=, this] { save(tr("clip"), {"mp4"}, write); });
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
