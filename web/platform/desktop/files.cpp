#include "web/platform/desktop/files.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <limits>

#include "core/base/typed_text.h"

namespace tippstube {

namespace fs = std::filesystem;

namespace {

// A draft is called NAME.PROCESS.tmp.
std::optional<pid_t> writer_of(const fs::path& draft) {
  const std::string number = draft.stem().extension().string();
  if (draft.extension() != ".tmp" || number.empty()) return std::nullopt;
  const std::int64_t process = digits_value(std::string_view(number).substr(1)).value_or(0);
  if (process < 1 || process > std::numeric_limits<pid_t>::max()) return std::nullopt;
  return static_cast<pid_t>(process);
}

// The number of a dead process is given out again, so a living one proves nothing for long.
bool is_stale_draft(const fs::directory_entry& entry) {
  constexpr std::chrono::minutes longest_write(10);
  std::error_code error;
  const std::optional<pid_t> writer = writer_of(entry.path());
  if (!writer || !entry.is_regular_file(error)) return false;
  if (*writer == getpid() || (kill(*writer, 0) != 0 && errno == ESRCH)) return true;
  const fs::file_time_type written = entry.last_write_time(error);
  return !error && written < fs::file_time_type::clock::now() - longest_write;
}

}  // namespace

std::optional<std::string> read_file(const fs::path& path, std::size_t limit) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return std::nullopt;
  std::string bytes(std::min<std::uintmax_t>(size, limit), '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.is_open() || !file.read(bytes.data(), std::ssize(bytes))) return std::nullopt;
  return bytes;
}

bool replace_file(const fs::path& path, const std::string& bytes) {
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  const fs::path draft = path.string() + "." + std::to_string(getpid()) + ".tmp";
  std::FILE* file = std::fopen(draft.c_str(), "wb");
  if (file == nullptr) return false;
  const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                          std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  if (std::fclose(file) == 0 && is_written && std::rename(draft.c_str(), path.c_str()) == 0) return true;
  fs::remove(draft, error);
  return false;
}

void remove_stale_drafts(const fs::path& folder, std::initializer_list<std::string_view> prefixes) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    const auto begins_it = [&](std::string_view prefix) { return name.starts_with(prefix); };
    if (std::ranges::any_of(prefixes, begins_it) && is_stale_draft(*entry)) fs::remove(entry->path(), error);
  }
}

fs::path unused_path(const fs::path& wanted) {
  std::error_code error;
  fs::path path = wanted;
  for (int number = 2; fs::exists(path, error); ++number) {
    path.replace_filename(wanted.stem().string() + "-" + std::to_string(number) +
                          wanted.extension().string());
  }
  return path;
}

}  // namespace tippstube
