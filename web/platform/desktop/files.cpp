#include "web/platform/desktop/files.h"

#include <unistd.h>

#include <cstdio>
#include <fstream>

namespace tippstube {

namespace fs = std::filesystem;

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
