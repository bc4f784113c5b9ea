#include "app/workspace/workspace.h"

#include "gpu/core/problems.h"
#include "tests/support/sample_runs.h"

namespace wg::test {
namespace {

RunRecord runOn(const std::string& device, std::string id, std::vector<Result> results) {
    return {.id = std::move(id), .device = {.id = device, .name = device}, .results = std::move(results)};
}

class Shown : public testing::Test {
protected:
    Shown() {
        workspace.addDevice({{.id = "gpu"}}, runOn("gpu", "stored", {sorted}));
        workspace.addDevice({{.id = "cpu"}}, runOn("cpu", "", {}));
    }

    const Result sorted = figure("sort", {}, Unit::ItemsPerSecond, 1e9);
    Workspace workspace;
};

TEST_F(Shown, FiguresOfOneSittingAddUpButNeverMixWithStoredOnes) {
    workspace.update(runOn("gpu", "1", {upload(1e9)}));
    EXPECT_EQ(workspace.current()->run.results, std::vector{upload(1e9)});
    workspace.update(runOn("gpu", "2", {sorted}));
    workspace.update(runOn("gpu", "3", {upload(2e9)}));
    EXPECT_EQ(workspace.current()->run.results, (std::vector{upload(2e9), sorted}));
}

TEST_F(Shown, AJobTakesTheWindowToItsDeviceOnlyOnce) {
    workspace.update(runOn("cpu", "1", {}));
    EXPECT_EQ(workspace.currentIndex(), 1U);
    workspace.select(0);
    workspace.update(runOn("cpu", "1", {sorted}));
    EXPECT_EQ(workspace.currentIndex(), 0U);
}

TEST_F(Shown, AfterRunningEverywhereTheBestDeviceIsTheSubject) {
    const std::vector runs{runOn("gpu", "1", {upload(2e9)}), runOn("cpu", "2", {upload(1e9)})};
    workspace.update(runs[0]);
    workspace.update(runs[1]);
    workspace.compareDevices(runs);
    EXPECT_THAT(workspace.shown(), testing::ElementsAre(runs[1], runs[0]));
}

TEST_F(Shown, RunMeasuresTheBestDeviceWhileAnOpenedRunIsOnShow) {
    workspace.open({card("Other", {})});
    EXPECT_EQ(workspace.current()->run.device.name, "Other");
    EXPECT_EQ(workspace.target()->info.id, "gpu");
}

TEST_F(Shown, NeverMoreThanSixRuns) {
    std::vector<RunRecord> many;
    for (const char letter : std::string("abcdefgh")) {
        many.push_back(card({letter}, {}));
    }
    workspace.open(many);
    EXPECT_EQ(workspace.shown().size(), 6U);
    EXPECT_EQ(workspace.subjects().size(), 10U);
    EXPECT_THROW(workspace.compareWith(many), BadRequest);
}

}  // namespace
}  // namespace wg::test
