#include "web/widgets/box.h"

#include <gtest/gtest.h>

#include "web/widgets/parts.h"

namespace tippstube::ui {
namespace {

class Boxes : public testing::Test {
 public:
  Boxes() { painter.begin_frame(1000, 1000, 1); }
  ~Boxes() override { painter.end_frame(); }

 protected:
  Box probe() {
    return art([this](Ui&, Rect rect) {
      placed.push_back(
          {std::round(rect.x), std::round(rect.y), std::round(rect.width), std::round(rect.height)});
    });
  }

  std::vector<Rect> in(float width, float height, const Box& box) {
    place(ui, {0, 0, width, height}, box);
    return std::exchange(placed, {});
  }

  Painter painter;
  Scene scene;
  Interaction input;
  Locale say{Language::english};
  Ui ui{painter, scene, input, evening, say};
  std::vector<Rect> placed;
};

TEST_F(Boxes, GrowersShareWhatTheFixedLeave) {
  EXPECT_EQ(
      in(130, 20, row(10, {probe().wide(fixed(20)), Box(), probe(), probe().wide(grow(0, unbounded, 2))})),
      (std::vector<Rect>{{0, 0, 20, 20}, {30, 0, 30, 20}, {70, 0, 60, 20}}));
}

TEST_F(Boxes, BoundsHoldAndWhatIsLeftOverIsSharedAtBothEnds) {
  EXPECT_EQ(
      in(50, 100,
         column(0, {probe().high(grow(0, 20)).wide(grow(0, 10)), probe().high(grow(30, 40))}).padded(5)),
      (std::vector<Rect>{{20, 20, 10, 20}, {5, 40, 40, 40}}));
  EXPECT_EQ(in(30, 10, row(0, {probe().wide(fixed(40)), probe().wide(fixed(20))})),
            (std::vector<Rect>{{0, 0, 20, 10}, {20, 0, 10, 10}}));
}

TEST_F(Boxes, TheFirstAlternativeThatFitsIsTaken) {
  const Box cell = probe().wide(grow(60)).high(fixed(10));
  const Box either = first_that_fits({row(0, {cell, cell}), column(0, {cell, cell})});
  EXPECT_EQ(least_height(ui, either, 120), 10);
  EXPECT_EQ(least_height(ui, either, 100), 20);
  EXPECT_EQ(in(100, 20, either), (std::vector<Rect>{{0, 0, 100, 10}, {0, 10, 100, 10}}));
}

TEST_F(Boxes, TilesSpreadEvenlyOverTheRowsThatTheyNeed) {
  const Box cell = probe().wide(grow(30)).high(fixed(10));
  EXPECT_EQ(in(100, 20, tiles(0, {cell, cell, cell, cell})),
            (std::vector<Rect>{{0, 0, 50, 10}, {50, 0, 50, 10}, {0, 10, 50, 10}, {50, 10, 50, 10}}));
}

TEST_F(Boxes, ProseIsAsHighAsItsWidthNeeds) {
  const Box words = prose("one two three four five six", type::body);
  EXPECT_EQ(least_height(ui, words, 100), 2 * least_height(ui, words, 400));
}

}  // namespace
}  // namespace tippstube::ui
