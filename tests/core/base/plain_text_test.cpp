#include <gtest/gtest.h>

#include <limits>

#include "core/base/number_text.h"
#include "core/base/unicode.h"

namespace tippstube {
namespace {

using namespace std::string_view_literals;

TEST(Unicode, CharactersOfEveryLengthSurvive) {
  EXPECT_EQ(decode_utf8("aß€🎉"), U"aß€🎉");
  EXPECT_EQ(encode_utf8(U"aß€🎉"), "aß€🎉");
  EXPECT_EQ(encode_utf8(U'\0'), "\0"sv);
}

TEST(Unicode, MalformedBytesAreMarkedAndTakeNothingWithThem) {
  for (const std::string bad : {"\x80", "\xFF", "\xC0\xAF", "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(decode_utf8("1" + bad + "2"), U"1\uFFFD2");
    EXPECT_EQ(decode_utf8("1" + bad), U"1\uFFFD");
  }
}

TEST(NumberText, TakesItsMarks) {
  EXPECT_EQ(fixed_point_text(-123'456'789, 2, {',', ".", "−"}), "−1.234.567,89");
  EXPECT_EQ(fixed_point_text(123'456, 0, {'.', ","}), "123,456");
  EXPECT_EQ(fixed_point_text(5, 3, {}), "0.005");
  EXPECT_EQ(fixed_point_text(std::numeric_limits<std::int64_t>::min(), 0, {}), "-9223372036854775808");
  EXPECT_EQ(fixed_point_text(in_last_places(-0.004, 2), 2, {}), "0.00");
}

}  // namespace
}  // namespace tippstube
