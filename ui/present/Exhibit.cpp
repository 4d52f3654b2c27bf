#include "ui/present/Exhibit.h"

#include "core/base/File.h"
#include "core/exchange/Blanking.h"
#include "core/exchange/Lettering.h"
#include "core/files/Checksum.h"
#include "ui/common/Words.h"

namespace sonograde {
namespace {

struct Reference
{
    Q_DECLARE_TR_FUNCTIONS(Reference)

public:
    /// The strongest evidence first.
    static QStringList linesOf(const Marks &marks)
    {
        QStringList lines;
        const ClinicalTask &task = clinical(marks.task);
        for (const auto &[test, finding] : task.describeReference(marks.reference))
            lines += tr("%1: %2").arg(Words::of(test), Words::of(finding));
        if (const auto index = marks.hepatorenalIndex())
            lines += tr("Hepatorenal index: %1").arg(Words::score(*index));
        if (const auto &own = marks.opinion())
            lines += tr("The reader: %1")
                         .arg(Words::of(
                             Phrase(task.classes.at(task.classOf(own->grade).value()).headline)));
        return lines;
    }
};

} // namespace

std::vector<Slide> Exhibit::slides() const
{
    if (problem)
        return {};
    if (!chart.isEmpty())
        return {Slide::Chart};
    std::vector all{Slide::Image};
    if (steps.size() > 1)
        all.push_back(Slide::Steps);
    if (!attention.overlay.empty())
        all.push_back(Slide::Attention);
    all.push_back(Slide::Score);
    if (!reference.isEmpty())
        all.push_back(Slide::Reference);
    return all;
}

bool seemsToShowText(const Image &image, const std::vector<Outline> &beams, FrameSource &source)
{
    if (image.simulated)
        return false;
    cv::Mat brightest;
    for (const FrameRequest &sample : sampleFrames(image))
        brighten(brightest, source.frame(image, sample.index));
    return showsLettering(Layers{{brightest, {}}}.within(beams).picture.pixels);
}

Exhibit exhibitOf(const Case &scored, int image, FrameSource &source)
{
    const std::vector<Acquisition> all = scored.acquisitions();
    const auto own = std::ranges::find(all, Place{image}, &Acquisition::place);
    Exhibit exhibit;
    const ImageSubject &subject = exhibit.subject.emplace(scored, image);
    exhibit.position = image;
    exhibit.frame = keyFrame(scored, *own);
    exhibit.beams = subject.cleanBeams(exhibit.frame, source);
    std::string seen = subject.image().fingerprint;
    for (const Outline &beam : exhibit.beams)
        seen += bytesOf(beam);
    exhibit.digest = checksum(seen);
    exhibit.outcome = scored.result.value().outcome();
    exhibit.simulated = scored.simulated;
    exhibit.doubtful = seemsToShowText(subject.image(), exhibit.beams, source);

    Preview preview = subject.preview(exhibit.frame, Preview::Steps, source);
    for (const ScoredPanel &panel : scored.scored.panels) {
        if (clinical(preview.task).boxed && preview.steps.contains(Step::Input)
            && panel.place() == Place{image, exhibit.frame}
            && panel.geometry.square.size() != preview.original().size())
            preview.steps[Step::Original].marks = {markOf(panel.geometry.square)};
    }
    exhibit.image = Layers{{preview.original(), {}}}.within(exhibit.beams);
    exhibit.attention =
        Layers{preview.steps[Step::Original], preview.attention}.within(exhibit.beams);
    exhibit.attentionCaption = preview.attentionCaption();
    for (const auto &[step, picture] : preview.steps) {
        // Once the screen's text is gone, trimming has nothing left to show.
        if (step != Step::Trimmed)
            exhibit.steps.emplace_back(
                step, subject.cleaned({picture}, step, exhibit.frame, exhibit.beams, source));
    }

    Case room = scored;
    room.modelSeen = false; // An uncalibrated score would be read as a result.
    exhibit.result = ResultText(room);
    exhibit.reference = Reference::linesOf(scored.marks);
    return exhibit;
}

} // namespace sonograde
