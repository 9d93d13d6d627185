// Every registered place with its shapes painted, for the sanitizers and ImGui's assertions to look at.
#include "tests/support/monkey.h"
#include "tests/support/tour.h"

namespace tippstube {
namespace {

class EveryPlace : public testing::TestWithParam<int> {};

TEST_P(EveryPlace, TakesAMonkey) {
  Driver driver("#home");
  play_in(driver.paint(), app().places[GetParam()], 501);
}

INSTANTIATE_TEST_SUITE_P(Registered, EveryPlace, testing::Range(0, static_cast<int>(app().places.size())));

class EveryForm : public testing::TestWithParam<std::pair<int, int>> {};

TEST_P(EveryForm, PaintsTheWholeTour) {
  tour(window_of(GetParam().first, GetParam().second), Shapes::painted,
       [](Driver& driver, const Route& route, const std::string& step) {
         EXPECT_FALSE(driver.shell.scene().nodes().empty() || driver.shell.painter().drawn_texts().empty())
             << route.name << " after " << step;
       });
}

INSTANTIATE_TEST_SUITE_P(Windows, EveryForm,
                         testing::Values(std::pair{390, 664}, std::pair{568, 320}, std::pair{820, 1180},
                                         std::pair{1280, 800}));

}  // namespace
}  // namespace tippstube
