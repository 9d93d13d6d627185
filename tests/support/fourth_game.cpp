#include "tests/support/fourth_game.h"

#include "web/shell/address.h"
#include "web/shell/dice.h"
#include "web/shell/saving/saved.h"
#include "web/widgets/surfaces.h"

namespace tippstube {
namespace {

constexpr Phrase coin_title{"Coin", "Münze"};
constexpr Phrase toss_it{"Toss", "Werfen"};
constexpr Phrase score{"{0} tosses, {1} won.", "{0} Würfe, {1} gewonnen."};
constexpr Phrase halves{"Half of all tosses win.", "Die Hälfte aller Würfe gewinnt."};
constexpr std::array<std::string_view, 1> address_names{"side"};
constexpr std::array<std::string_view, 2> sides{"heads", "tails"};

struct Tosses {
  static constexpr std::string_view section = "coin";
  static constexpr int version = 2;

  int count = 0;
  int won = 0;

  void describe(Archive& archive) {
    archive.number(archive.version == 1 ? "tosses" : "count", count, 0, 1'000'000);
    archive.number("won", won, 0, count);
  }
  void merge(const Tosses& other) { *this = other.count > count ? other : *this; }
};

constexpr SectionWords<Tosses> coin_section{
    coin_title, [](const Tosses& tosses, const Locale& say) {
      return std::vector<ui::Figure>{{say(coin_title), say.number(tosses.count)}};
    }};

class CoinScreen : public Screen {
 public:
  explicit CoinScreen(Services& services) : services_(services), saved_(services.store, coin_section) {}

  ui::Box lay_out(ui::Ui& ui, const Stage& stage) override {
    return ui::column(ui::space::usual, {ui::line(describe(), ui::type::title), stage.banner,
                                         ui::primary_button(ui.say(toss_it), [this] { toss(); })});
  }

  std::string round() const override { return std::to_string(saved_->count); }

  bool key(const Key& key) override {
    if (key.is_letter('t')) toss();
    return key.is_letter('t');
  }

  std::string describe() const override { return services_.voice.say(score, {saved_->count, saved_->won}); }

  void follow(const Query& link) override {
    LinkReader reader(link);
    calls_tails_ = reader.choice<bool>("side", sides).value_or(false);
    for (const LinkFault& fault : reader.faults()) services_.voice.warn(word_fault(services_.locale, fault));
  }

  Query address_parts(bool is_shown) const override {
    return is_shown && calls_tails_ ? Query{{"side", "tails"}} : Query{};
  }
  std::optional<Showcase> showcase() override {
    return Showcase{&ui::Materials::paper, ui::draw_paper, describe()};
  }
  std::span<LabPage> lab_pages() override { return {&page_, 1}; }

 private:
  void toss() {
    const bool wins = (services_.dice[coin_place.id].below(2) == 1) == calls_tails_;
    saved_.change([&](Tosses& tosses) { tosses = {tosses.count + 1, tosses.won + (wins ? 1 : 0)}; });
    services_.voice.announce(describe());
  }

  Services& services_;
  Saved<Tosses> saved_;
  bool calls_tails_ = false;
  LabPage page_{"halves", coin_title, [](ui::Flow& flow) { flow.paragraph(flow.ui.say(halves)); },
                [](Csv&, const Locale&) { return false; }};
};

}  // namespace

constinit const Place coin_place{"coin", coin_title, open_screen<CoinScreen>, address_names};

}  // namespace tippstube
