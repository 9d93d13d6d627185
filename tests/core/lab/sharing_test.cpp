#include <gtest/gtest.h>

#include "core/base/csv.h"
#include "core/lab/link.h"

namespace tippstube::lab {
namespace {

using Span = TicketSetup::Span;

TEST(LabLink, SpellsOutTheSetUp) {
  EXPECT_EQ(query_text(link_query({Topic::systems, "4b"})),
            "lab=systems&start=100&goal=200&field=e&stake=10&systems=flat,martingale,bold,optimal"
            "&attempts=10000&seed=4b");
  EXPECT_EQ(query_text(link_query({Topic::tickets, "4b"})),
            "lab=tickets&mode=right&digits=4&tickets=lifetime&seed=4b");
}

TEST(LabLink, ComesBackAsItWasWritten) {
  const std::vector<Link> links{
      {.topic = Topic::systems,
       .seed = "a&goal=9 #<ü>%41",
       .systems = {1'999, 2'000, {magic_seven::Field::seven, 3}, {false, true, false, true}, max_attempts}},
      {Topic::tickets, "x", {{joker::Mode::exact, joker::long_length}, Span::counted, max_tickets}},
      {Topic::tickets, "x", {.span = Span::full_match}},
      {Topic::fields}};
  for (const Link& link : links) EXPECT_EQ(*read_link(read_query(query_text(link_query(link)))), link);
}

TEST(LabLink, IsOnlyAskedForByItsOwnName) {
  EXPECT_FALSE(asks_for_lab(read_query("seed=a&goal=300")));
  EXPECT_TRUE(asks_for_lab(read_query("lab=systems")));
  EXPECT_EQ(*read_link(read_query("lab=systems&utm_source=mail")), Link{Topic::systems});
}

TEST(LabLink, NamesTheFirstBadValue) {
  const std::vector<std::pair<std::string, Parameter>> cases{
      {"lab=roulette", {"lab", "roulette"}},
      {"lab=systems&goal=2001&stake=0", {"goal", "2001"}},
      {"lab=systems&start=0", {"start", "0"}},
      {"lab=systems&start=200", {"order", ""}},
      {"lab=systems&stake=2,5", {"stake", "2,5"}},
      {"lab=systems&field=q", {"field", "q"}},
      {"lab=systems&systems=flat,,bold", {"systems", "flat,,bold"}},
      {"lab=systems&systems=", {"systems", ""}},
      {"lab=systems&attempts=1000001", {"attempts", "1000001"}},
      {"lab=tickets&tickets=100000001", {"tickets", "100000001"}},
      {"lab=tickets&tickets=", {"tickets", ""}},
      {"lab=tickets&mode=up", {"mode", "up"}},
      {"lab=tickets&digits=5", {"digits", "5"}},
      {"lab=tickets&seed=", {"seed", ""}},
      {"lab=tickets&seed=" + std::string(max_seed_length + 1, 'x'), {"seed", std::string(24, 'x') + "…"}},
  };
  for (const auto& [query, fault] : cases) {
    const auto link = read_link(read_query(query));
    ASSERT_FALSE(link) << query;
    EXPECT_EQ((Parameter{link.refusal().name, link.refusal().value}), fault) << query;
  }
}

TEST(LabSetup, FreshSeedsAreValidAndDiffer) {
  EXPECT_TRUE(is_valid_seed(fresh_seed(1)));
  EXPECT_NE(fresh_seed(1), fresh_seed(2));
}

TEST(LabCsv, UsesTheMarksOfItsRegion) {
  const auto written = [](CsvStyle style) {
    Csv csv(style);
    csv.text("Größe").number(1'234'567).fixed_point(-5, 2).decimal(48.0 / 49, 6).end_row().text("").text("b");
    return csv.file();
  };
  EXPECT_EQ(written(CsvStyle::decimal_comma), "\uFEFFGröße;1234567;\"-0,05\";\"0,979592\"\r\n;b");
  EXPECT_EQ(written(CsvStyle::decimal_point), "\uFEFFGröße,1234567,-0.05,0.979592\r\n,b");
}

// LibreOffice's default is to split at commas, semicolons and tabs alike.
TEST(LabCsv, ADecimalCommaStaysInsideItsCell) {
  Csv csv(CsvStyle::decimal_comma);
  csv.decimal(0.9, 1).number(12).fixed_point(-150, 2);
  int cells = 1;
  bool is_quoted = false;
  for (const char byte : csv.file()) {
    if (byte == '"') is_quoted = !is_quoted;
    if (!is_quoted && (byte == ',' || byte == ';' || byte == '\t')) ++cells;
  }
  EXPECT_EQ(cells, 3) << csv.file();
}

TEST(LabCsv, TextStaysText) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"=1+1", "'=1+1"},  {"@A1", "'@A1"},         {" -2", "' -2"},
      {"＋1", "'＋1"},    {"\t=A1", "\"'\t=A1\""}, {"a;=1", "\"a;=1\""},
      {"a,b", "\"a,b\""}, {"a\n=1", "\"a\n=1\""},  {"\"hi\"", "\"\"\"hi\"\"\""}};
  for (const auto& [cell, written] : cases)
    EXPECT_EQ(Csv(CsvStyle::decimal_comma).text(cell).file(), "\uFEFF" + written);
}

}  // namespace
}  // namespace tippstube::lab
