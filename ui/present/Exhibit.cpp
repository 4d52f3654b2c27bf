#include "ui/present/Exhibit.h"

#include "core/base/File.h"
#include "core/files/Checksum.h"
#include "ui/common/Words.h"

namespace sonograde {
namespace {

struct Reference
{
    Q_DECLARE_TR_FUNCTIONS(Reference)

public:
    /// The strongest evidence first.
    static QStringList linesOf(const Case &open)
    {
        const Marks &marks = open.marks;
        QStringList lines;
        const ClinicalTask &task = clinical(marks.task);
        for (const auto &[test, finding] : task.describeReference(marks.reference))
            lines += tr("%1: %2").arg(Words::of(test), Words::of(finding));
        if (const auto index = open.assessment.index; index && index->byReader)
            lines += tr("Hepatorenal index: %1").arg(Words::score(index->median));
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

Exhibit exhibitOf(const Case &scored, int image, FrameSource &source)
{
    const std::vector<Acquisition> all = scored.acquisitions();
    const auto own = std::ranges::find(all, Place{image}, &Acquisition::place);
    Exhibit exhibit;
    const ImageSubject &subject = exhibit.subject.emplace(scored, image);
    exhibit.position = image;
    exhibit.frame = keyFrame(scored, *own);
    exhibit.stencil = subject.stencil(exhibit.frame, source);
    std::string seen = subject.image().fingerprint;
    for (const Outline &beam : exhibit.stencil.beams)
        seen += bytesOf(beam);
    exhibit.digest = checksum(seen);
    exhibit.outcome = scored.result.value().outcome();
    exhibit.simulated = scored.simulated;

    Preview preview = subject.preview(exhibit.frame, Preview::Steps, source);
    for (const ScoredPanel &panel : scored.scored.panels) {
        if (clinical(preview.task).boxed && preview.steps.contains(Step::Input)
            && panel.place() == Place{image, exhibit.frame}
            && panel.geometry.square.size() != preview.original().size())
            preview.steps[Step::Original].marks = {markOf(panel.geometry.square)};
    }
    exhibit.image = Layers{{preview.original(), {}}}.within(exhibit.stencil);
    exhibit.attention =
        Layers{preview.steps[Step::Original], preview.attention}.within(exhibit.stencil);
    exhibit.attentionCaption = preview.attentionCaption();
    for (const auto &[step, picture] : preview.steps) {
        // Once the screen's text is gone, trimming has nothing left to show. Nor has
        // filling in, where there was nothing to fill.
        if (step != Step::Trimmed && step != Step::Outlines
            && (step != Step::Filled || !picture.marks.empty()))
            exhibit.steps.emplace_back(
                step, subject.cleaned({picture}, step, exhibit.frame, exhibit.stencil, source));
    }

    Case room = scored;
    room.modelSeen = false; // An uncalibrated score would be read as a result.
    exhibit.result = ResultText(room);
    exhibit.reference = Reference::linesOf(scored);
    return exhibit;
}

} // namespace sonograde
