// A lesson on the projector. It hears from no phone, and computes every seat's results itself.
#pragma once

#include "web/kit/handout/qr_code.h"
#include "web/places/lessons/dot_plot.h"
#include "web/places/lessons/open_lesson.h"

namespace tippstube::classroom {

class Projector final : public Screen {
 public:
  explicit Projector(OpenLesson& lesson);

  ui::Box lay_out(ui::Ui& ui, const Stage& stage) override;
  void draw_menu(ui::Flow& flow) override;
  bool presents() const override { return true; }
  std::string round() const override { return std::to_string(progress_.step); }
  bool key(const Key& key) override;
  std::string describe() const override;
  ui::Content on_paper() override;

 private:
  struct Slide {
    enum class Kind { join, predict, task, dots, exact, why, summary };
    Kind kind = Kind::join;
    int question = 0;
    int reading = 0;
  };

  const Slide& slide() const { return slides_[progress_.step]; }
  const Question& question() const { return lesson_.questions[slide().question]; }
  bool shows_dots() const { return slide().kind == Slide::Kind::dots || slide().kind == Slide::Kind::exact; }
  std::string heading() const;
  std::string most_guessed(int question) const;
  std::vector<ui::Figure> comparison(int question) const;
  DotPlot dot_plot() const;

  void move(int by);
  void count_hands(int guess, int count);
  void change_seats(int seats, const std::vector<int>& absent);
  Panel seats_panel();

  ui::Box ways(const Stage& stage);
  ui::Box invitation(ui::Ui& ui, const Stage& stage);
  ui::Box content(ui::Ui& ui);
  ui::Box hand_counter(int guess);
  void draw_words(ui::Flow& flow);
  void draw_summary(ui::Flow& flow) const;

  OpenLesson& lesson_;
  Progress& progress_;
  const Services& services_;
  const Locale& say_;
  std::vector<Slide> slides_;
  std::vector<std::vector<lessons::Readings>> readings_;  // by question and seat
  std::optional<handout::QrCode> code_;
};

}  // namespace tippstube::classroom
