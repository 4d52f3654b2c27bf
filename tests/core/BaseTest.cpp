#include "core/base/Events.h"
#include "core/base/File.h"
#include "core/base/Parallel.h"
#include "core/base/Part.h"
#include "core/base/Progress.h"
#include "core/base/Random.h"
#include "tests/support/Plain.h"

#include <set>

#include <thread>

using namespace sonograde;
using namespace sonograde::test;
namespace fs = std::filesystem;

namespace {

struct Settings
{
    int count = 3;
    std::optional<double> rate;
    std::vector<Stage> stages;

    static void fields(auto &self, auto &&field)
    {
        field("count", self.count);
        field("rate", self.rate);
        field("stages", self.stages);
    }
};

void aFileNameIsNeverTakenForAPlaceholder()
{
    EXPECT(because(Code::Duplicate, "50%2.png", "b.png").text()
           == "50%2.png is the same image as b.png, and counts once.");
}

void everyReasonHasItsOwnCode()
{
    std::set<std::string_view> codes;
    for (int code = 0; code <= static_cast<int>(Code::ResearchUse); ++code)
        EXPECT(codes.insert(Reason{static_cast<Code>(code), {}}.id()).second);
}

void anAbandonedWriteLeavesTheOldFileAndNothingElse()
{
    const fs::path file = scratch() / "new" / "file";
    writeFile(file, "old");
    AtomicFile(file).write("half of the new");
    EXPECT(readFile(file) == "old");
    EXPECT(std::distance(fs::directory_iterator(file.parent_path()), {}) == 1);
    EXPECT(errorOf([&] { writeFile(file / "below", ""); }) == "cannot-write");
    EXPECT(errorOf([&] { readFile(scratch() / "absent"); }) == "not-found");
}

void writingNothingEmptiesAFile()
{
    const fs::path file = scratch() / "emptied";
    writeFile(file, "old");
    writeFile(file, {});
    EXPECT(fs::file_size(file) == 0);
}

void settingsSurviveJson()
{
    const Json json = Json::parse(R"({"count": 3, "rate": 0.5, "stages": ["packing"]})");
    const auto settings =
        fromJson<Settings>(Json::parse(R"({"rate": 0.5, "stages": ["Packing"]})"));
    EXPECT(settings.stages == std::vector{Stage::Packing});
    EXPECT(toJson(settings) == json);
}

void aWrongSettingIsNeverASilentDefault()
{
    const auto read = [](const char *text) {
        return errorOf([&] { fromJson<Settings>(Json::parse(text)); });
    };
    EXPECT(read(R"({"cuont": 1})") == "unknown-setting");
    for (const char *text : {R"({"count": 1.5})", R"({"count": "1"})", R"({"count": 4294967297})",
                             R"({"stages": ["x"]})", "[]"})
        EXPECT(read(text) == "invalid-setting");
    EXPECT(errorOf([] { requireKnownFormat({{"format_version", 2}}, 1, "f"); }) == "newer-format");
}

void partsOfProgressAddUpAndStopTogether()
{
    double fraction = 0;
    std::stop_source source;
    const Progress whole{[&](Stage, double now) { fraction = now; }, source.get_token()};
    whole.part(Stage::Training, 2, 4).report(Stage::Features, 1, 2);
    EXPECT(fraction == 0.625);
    source.request_stop();
    EXPECT(errorOf([&] { whole.silent().report(Stage::Training, 0, 1); }) == "cancelled");
}

void aStreamOfRandomNumbersDependsOnAllOfItsName()
{
    EXPECT(Random({1, 2}).next() == Random({1, 2}).next());
    EXPECT(Random({1, 2}).next() != Random({2, 1}).next());
    std::set<std::vector<int>> orders;
    for (int seed = 0; seed < 100; ++seed) {
        std::vector items{1, 2, 3};
        Random({seed}).shuffle(items);
        orders.insert(items);
    }
    EXPECT(orders.size() == 6);
}

void eventsAreAppendedALineEach()
{
    logEvent(scratch(), "one");
    logEvent(scratch(), "two", {{"loss", 0.5}});
    const std::string log = readFile(scratch() / "events.jsonl");
    EXPECT(std::ranges::count(log, '\n') == 2);
    EXPECT(Json::parse(log.substr(log.find('\n'))).at("loss") == 0.5);
}

void parallelWorkIsDoneOnceAfterItsInputAndStopsAtAFailure()
{
    std::vector<int> steps(1000);
    const auto caller = std::this_thread::get_id();
    const auto read = [&](std::size_t i) {
        steps[i] = std::this_thread::get_id() == caller ? 1 : -1;
    };
    inParallel(steps.size(), read, [&](std::size_t i) { steps[i] *= 2; });
    EXPECT(std::ranges::count(steps, 2) == 1000);

    const auto failAtTen = [](std::size_t i) {
        if (i >= 10)
            throw Error(Code::Cancelled);
    };
    std::ranges::fill(steps, 0);
    EXPECT(errorOf([&] { inParallel(steps.size(), read, failAtTen); }) == "cancelled");
    EXPECT(steps.back() == 0);
    EXPECT(errorOf([&] { inParallel(steps.size(), failAtTen, read); }) == "cancelled");
}

void partsDealEveryUnitOnceAcrossSeveralPiecesOfWork()
{
    // Units 0 to 4 have gone to parts 0, 1, 2, 0 and 1, so the next piece starts with part 2.
    for (std::size_t index = 0; index < 3; ++index) {
        EXPECT((Part{index, 3}.has(4) == (index == 1)));
        EXPECT((Part{index, 3}.after(5).has(0) == (index == 2)));
        EXPECT((Part{index, 3}.after(5).has(1) == (index == 0)));
    }
}

} // namespace

int main()
{
    return runCases({TEST_CASE(aFileNameIsNeverTakenForAPlaceholder),
                     TEST_CASE(everyReasonHasItsOwnCode),
                     TEST_CASE(anAbandonedWriteLeavesTheOldFileAndNothingElse),
                     TEST_CASE(writingNothingEmptiesAFile), TEST_CASE(settingsSurviveJson),
                     TEST_CASE(aWrongSettingIsNeverASilentDefault),
                     TEST_CASE(partsOfProgressAddUpAndStopTogether),
                     TEST_CASE(aStreamOfRandomNumbersDependsOnAllOfItsName),
                     TEST_CASE(eventsAreAppendedALineEach),
                     TEST_CASE(parallelWorkIsDoneOnceAfterItsInputAndStopsAtAFailure),
                     TEST_CASE(partsDealEveryUnitOnceAcrossSeveralPiecesOfWork)});
}
