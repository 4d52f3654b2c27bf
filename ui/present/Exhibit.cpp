#include "ui/present/Exhibit.h"

#include "core/base/File.h"
#include "core/files/Checksum.h"
#include "ui/common/Words.h"

#include <QLocale>

namespace sonograde {
namespace {

struct Reference
{
    Q_DECLARE_TR_FUNCTIONS(Reference)

public:
    /// The strongest evidence first.
    static QStringList linesOf(const Marks &marks)
    {
        const ReferenceValues &known = marks.reference;
        const auto number = [](double value) { return QLocale().toString(value); };
        const QStringList diagnoses{tr("Not biliary atresia"), tr("Biliary atresia")};
        QStringList lines;
        if (marks.task != Task::Liver) {
            if (known.biliaryAtresia)
                lines += tr("Final diagnosis: %1").arg(diagnoses.at(*known.biliaryAtresia ? 1 : 0));
            if (marks.call)
                lines += tr("Reader's call: %1")
                             .arg(diagnoses.at(marks.call->grade == Grade::Positive ? 1 : 0));
            return lines;
        }
        if (const auto grade = known.biopsyGrade()) {
            const QString name = Words::headline(Status::Graded, grade);
            lines += known.histologyPercent
                         ? tr("Biopsy: %1, %2% fat").arg(name, number(*known.histologyPercent))
                         : tr("Biopsy: %1").arg(name);
        }
        if (known.pdffPercent)
            lines += tr("MRI fat fraction: %1%").arg(number(*known.pdffPercent));
        if (known.cap)
            lines += tr("CAP: %1 dB/m").arg(number(*known.cap));
        if (const auto index = marks.hepatorenalIndex())
            lines += tr("Hepatorenal index: %1").arg(Words::score(*index));
        if (marks.grade)
            lines += tr("Reader's grade: %1").arg(Words::of(marks.grade->grade));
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
    exhibit.beams = subject.cleanBeams(exhibit.frame, source);
    std::string seen = subject.image().fingerprint;
    for (const Outline &beam : exhibit.beams)
        seen += bytesOf(beam);
    exhibit.digest = checksum(seen);
    exhibit.simulated = scored.simulated;

    Preview preview = subject.preview(exhibit.frame, Preview::Steps, source);
    for (const ScoredPanel &panel : scored.scored.panels) {
        if (preview.task != Task::Liver && preview.steps.contains(Step::Input)
            && placeOf(panel) == Place{image, exhibit.frame})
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
    exhibit.verdict = Verdict(room);
    exhibit.reference = Reference::linesOf(scored.marks);
    return exhibit;
}

} // namespace sonograde
