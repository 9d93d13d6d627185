// Text size, keeping the save, private paths, and a class's clicker.
#include <gtest/gtest.h>

#include "tests/support/driver.h"
#include "tests/support/expect.h"
#include "tests/support/years.h"
#include "web/widgets/font_atlas.h"
#include "web/widgets/label.h"

namespace tippstube {
namespace {

// In CSS pixels.
float size_of_text(Driver& driver, std::string_view start) {
  driver.shell.painter().keep_drawn_texts();
  driver.shell.build_frame();
  for (const ui::DrawnText& drawn : driver.shell.painter().drawn_texts()) {
    if (drawn.text.starts_with(start)) return drawn.style.size * driver.shell.viewport().zoom;
  }
  return 0;
}

TEST(TextSize, FollowsTheBrowserUntilThePlayerChooses) {
  for (Environment window : {window_of(390, 664), window_of(1280, 800), window_of(820, 1180)}) {
    Driver usual("#class", std::make_shared<Storage>(), window);
    const float size = size_of_text(usual.tap("teachers"), "A class keeps");
    ASSERT_GT(size, 0);
    window.text_scale = 2;
    Driver large("#class", std::make_shared<Storage>(), window);
    EXPECT_NEAR(size_of_text(large.activate("teachers"), "A class keeps"), 2 * size, 0.01);
    large.press("Escape").activate("menu").activate("text-size-less");
    EXPECT_NEAR(size_of_text(large.press("Escape").activate("teachers"), "A class keeps"), 1.5 * size, 0.01);
    EXPECT_EQ(large.reloaded().shell.preferences().text_scale(), 1.5F);
  }
}

TEST(TextSize, APhonesPageZoomIsNotUndone) {
  const Viewport view = viewport_of(window_of(195, 380));
  EXPECT_NEAR(view.zoom * view.text_scale, 1, 0.001);
}

TEST(OnScreenKeyboard, ChangesNeitherFormNorZoomWhereTheWindowShrinksForIt) {
  Environment window = window_of(390, 300);
  window.lost_height = 364;
  EXPECT_EQ(viewport_of(window).form, Form::portrait);
  EXPECT_EQ(viewport_of(window).zoom, 1);
}

std::shared_ptr<Storage> in_a(StorageSafety safety, std::shared_ptr<Storage> storage) {
  storage->safety = safety;
  return storage;
}

TEST(Keeping, TheRiskIsNamedOnceWhenThereIsSomethingToLose) {
  EXPECT_FALSE(Driver("#joker", in_a(StorageSafety::ordinary, device_number(1)))
                   .type("1\n")
                   .go("home")
                   .shows("may clear"));
  EXPECT_FALSE(Driver("#home", after_days_of_play(1)).shows("may clear"));
  Driver driver("#mastermind", in_a(StorageSafety::ordinary, after_days_of_play(1)));
  EXPECT_HAS(driver.status(), "may clear your progress");
  EXPECT_TRUE(driver.tap("notice").shows("Add the game to your home screen"));
  EXPECT_FALSE(driver.reloaded().go("home").shows("may clear"));
}

TEST(Keeping, AnInstalledGameOffersToTakeTheSaveUntilThatIsAnswered) {
  Driver browser("#home", after_days_of_play(3));
  const std::string copied = browser.tap("menu").activate("saved-data").tap("copy-save").platform.shared_text;
  const auto app = in_a(StorageSafety::installed, device_number(2));
  EXPECT_TRUE(Driver("", app).shows("Played before?"));
  Driver installed("", app);
  installed.shell.paste("my shopping list");
  EXPECT_HAS(installed.alert(), "The clipboard holds no save");
  installed.shell.paste(copied);
  EXPECT_EQ(installed.tap("merge").pegs().daily.tally().played(), 3);
  EXPECT_EQ(installed.reloaded().dialogs(), 0U);

  Driver newcomer("", in_a(StorageSafety::installed, device_number(3)));
  EXPECT_EQ(newcomer.tap("decline").reloaded().dialogs(), 0U);
}

TEST(Sharing, WithoutAWebAddressAResultGoesAloneAndNoQrCodeIsMade) {
  Driver driver("?draws=1234#mastermind");
  driver.platform.site = "tippstube.html";
  const std::string shared = driver.type("1234\n").tap("share").platform.shared_text;
  EXPECT_HAS(shared, "1/10");
  EXPECT_EQ(shared.find("html"), std::string::npos);
  EXPECT_HAS(driver.tap("menu").activate("qr-code").alert(), "needs a copy on a web server");
  Driver projector("#class");
  projector.platform.site = "tippstube.html";
  EXPECT_EQ(projector.type_address("?class=1BCDR&as=projector#class").find("qr-picture"), nullptr);
  EXPECT_FALSE(projector.shows("html") || projector.shows("Scan"));
}

TEST(Copying, TakesTheOpenPanelsText) {
  Driver driver("#class");
  const std::string text = driver.tap("lesson-1").activate("plan").shell.text_to_copy();
  EXPECT_TRUE(text.starts_with("Lesson plan\n"));
  EXPECT_HAS(text, "\nMinutes\tWhat happens\n");
}

TEST(Clicker, EveryCommonKeyTurnsTheSlides) {
  for (const char* address : {"?class=1BCDR&as=projector&step=2#class", "?lab=bets&slide=2#lab"}) {
    Driver driver(address);
    const std::string start = driver.finish_jobs().platform.address;
    for (const auto& [on, back] : {std::pair{"ArrowDown", "ArrowUp"},
                                   {"ArrowRight", "ArrowLeft"},
                                   {"PageDown", "PageUp"},
                                   {" ", "Backspace"},
                                   {"Enter", "p"},
                                   {"n", "P"}}) {
      EXPECT_NE(driver.press(on).settle().platform.address, start) << on;
      EXPECT_EQ(driver.press(back).settle().platform.address, start) << back;
    }
    EXPECT_NE(driver.press(".").find("blank"), nullptr);
    EXPECT_EQ(driver.press("PageDown").find("blank"), nullptr);
    EXPECT_EQ(driver.reloaded().finish_jobs().platform.address, start);
  }
}

TEST(Clicker, SpaceGoesOnAfterAPanelHasClosed) {
  Driver driver("?class=1BCDR&as=projector#class");
  driver.tap("seats").tap("panel-close").press(" ");
  EXPECT_EQ(driver.dialogs(), 0U);
  EXPECT_HAS(driver.status(), "The rules");
}

TEST(Projector, KeepsTheScreenAwakeOnlyWhileItIsShown) {
  Driver driver("?class=1BCDR&as=projector#class");
  EXPECT_TRUE(driver.settle().platform.is_kept_awake);
  EXPECT_FALSE(driver.tap("step-back").settle().platform.is_kept_awake);
}

// Each borrowed byte is an em wide.
struct CountingTypesetter : ui::Typesetter {
  float width_in_ems(std::string_view text, const ui::TextStyle&) override {
    return static_cast<float>(text.size());
  }
  std::string picture(std::string_view text, const ui::TextStyle&, const Frame& frame) override {
    drawn.emplace_back(text);
    return std::string(std::size_t{4} * frame.width * frame.height, '\xFF');
  }
  std::vector<std::string> drawn;
};

TEST(Names, WholeWordsAreBorrowedAndDrawnOnce) {
  CountingTypesetter typesetter;
  ui::Painter painter(&typesetter);
  for (int frame = 0; frame < 2; ++frame) {
    painter.begin_frame(400, 100, 1);
    painter.text({0, 0, 400, 100}, "Nguyễn and ليلى حسن play  李", {});
    painter.end_frame();
  }
  EXPECT_EQ(typesetter.drawn, (std::vector<std::string>{"Nguyễn", "ليلى حسن", "李"}));
  EXPECT_NEAR(painter.text_width("a 李", {20}) - painter.text_width("a ", {20}), 60, 1);
}

TEST(Names, ABorrowedWordIsDrawnAgainWhenTheAtlasIsRenewed) {
  CountingTypesetter typesetter;
  ui::Painter painter(&typesetter);
  const auto draw = [&](float size) {
    painter.begin_frame(400, 200, 1);
    painter.text({0, 0, 400, 200}, "李", {});
    painter.text({0, 0, 400, 200}, "W", {.size = size});
    painter.end_frame();
  };
  for (int frame = 0; !ui::atlas_is_worn(); ++frame) draw(100.0F + frame % 20);
  EXPECT_EQ(typesetter.drawn.size(), 1);
  draw(100);
  draw(100);
  EXPECT_EQ(typesetter.drawn.size(), 2);
}

TEST(TextSize, ALineBreakDoesNotShrinkALabelThatFits) {
  ui::Painter painter;
  painter.keep_drawn_texts();
  painter.begin_frame(400, 200, 1);
  EXPECT_TRUE(ui::fit_text(painter, {0, 0, 400, 200}, "All tickets\nNet", {20}));
  painter.end_frame();
  ASSERT_EQ(painter.drawn_texts().size(), 2);
  for (const ui::DrawnText& line : painter.drawn_texts()) EXPECT_EQ(line.style.size, 20);
}

}  // namespace
}  // namespace tippstube
