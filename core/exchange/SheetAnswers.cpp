#include "core/exchange/SheetAnswers.h"

#include "core/base/File.h"
#include "core/base/Json.h"
#include "core/exchange/Pseudonyms.h"
#include "core/files/Staging.h"
#include "core/preprocess/Pixels.h"

#include <QRegularExpression>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

constexpr auto everyImage = "all";

/// One value of an option.
struct Answer
{
    std::string typed;
    std::string image;
    std::optional<Box> area;
    fs::path file;
    bool matched = false;
};

class Answers
{
public:
    Answers(const char *option, const std::vector<std::string> &values) : m_option(option)
    {
        static const QRegularExpression withArea(
            R"(^(.+):(\d{1,6}),(\d{1,6}),(\d{1,6}),(\d{1,6})$)");
        for (const std::string &value : values) {
            Answer &answer = m_answers.emplace_back(value, value);
            if (const auto parts = withArea.match(QString::fromStdString(value));
                parts.hasMatch()) {
                const auto number = [&](int place) { return parts.captured(place).toInt(); };
                answer.image = parts.captured(1).toStdString();
                answer.area = {number(2), number(3), number(4), number(5)};
            }
            answer.file = resolved(answer.image);
        }
    }

    /// Those that name this image, and with `orAll` those that say "all".
    std::vector<Answer> about(const Image &image, const std::string &name, bool orAll)
    {
        std::vector<Answer> own;
        const fs::path file = m_answers.empty() ? fs::path() : resolved(image.location.name);
        for (Answer &answer : m_answers) {
            if (asciiLower(fs::path(answer.image).stem().string()) == asciiLower(name)
                || answer.file == file || (orAll && answer.image == everyImage)) {
                answer.matched = true;
                own.push_back(answer);
            }
        }
        return own;
    }

    /// A slip of the finger must not let an image out.
    void requireAllMatched() const
    {
        for (const Answer &answer : m_answers)
            requireSetting(answer.matched, m_option,
                           "an image's name on a contact sheet, or its path, unlike "
                               + answer.typed);
    }

private:
    const char *m_option;
    std::vector<Answer> m_answers;
};

/// What is to be blanked in one image, as it is kept beside the key.
struct Blanks
{
    std::string source;
    bool lettering = false;
    /// In the file's own pixels.
    std::vector<Box> areas;

    static void fields(auto &self, auto &&field)
    {
        field("source", self.source);
        field("lettering", self.lettering);
        field("areas", self.areas);
    }
};

} // namespace

void applyAnswers(std::vector<ExportStudy> &studies, const SheetAnswers &answers,
                  const Pseudonyms &pseudonyms)
{
    constexpr int markLength = 16;
    const std::set<std::string> seen(answers.seen.begin(), answers.seen.end());
    Answers exclude("--exclude", answers.exclude);
    Answers blank("--blank", answers.blank);
    Answers keep("--keep", answers.keep);
    std::map<fs::path, Blanks> changed;
    for (ExportStudy &study : studies) {
        for (std::size_t i = 0; i < study.study.images.size(); ++i) {
            const Image &image = study.study.images[i];
            const std::string name = exportName(pseudonyms, study, image);
            const std::string mark = pseudonyms.name("mark", image.fingerprint, markLength);
            TextCheck &check = study.checks[i];
            const fs::path marked = pseudonyms.lookupFolder() / "marked" / mark;
            if (!exclude.about(image, name, false).empty())
                writeFile(marked, image.location.name + '\n');
            check.excluded = fs::exists(marked);
            check.checked = seen.contains(name);

            const fs::path stored = pseudonyms.lookupFolder() / "blanked" / (mark + ".json");
            Blanks blanks = fs::exists(stored) ? fromJson<Blanks>(readJson(stored))
                                               : Blanks{image.location.name};
            for (const Answer &answer : blank.about(image, name, true)) {
                const auto &area = answer.area;
                requireSetting(!area
                                   || !(rectOf(inFrame(*area, image))
                                        & cv::Rect(0, 0, image.width, image.height))
                                           .empty(),
                               "--blank", "an area inside its image, unlike " + answer.typed);
                if (area && std::ranges::count(blanks.areas, *area) == 0)
                    blanks.areas.push_back(*area);
                check.blankLettering = check.blankLettering || !area;
                if (area || answer.image != everyImage) {
                    blanks.lettering = blanks.lettering || !area;
                    changed[stored] = blanks;
                }
            }
            for (const Box &area : blanks.areas)
                check.blanks.push_back(inFrame(area, image));

            // What is said of one image overrules what is said of all. Blanking wins a tie.
            const std::vector<Answer> kept = keep.about(image, name, true);
            const bool keptByName = std::ranges::any_of(
                kept, [](const Answer &each) { return each.image != everyImage; });
            check.harmless = check.checked && !blanks.lettering
                             && (keptByName || (!kept.empty() && !check.blankLettering));
            check.blankLettering = check.blankLettering || blanks.lettering;
        }
    }
    for (const Answers *each : {&exclude, &blank, &keep})
        each->requireAllMatched();
    for (const auto &[file, blanks] : changed)
        writeJson(file, toJson(blanks));
}

} // namespace sonograde
