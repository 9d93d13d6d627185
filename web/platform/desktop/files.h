#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tippstube {

// At most `limit` bytes; nothing if it is no readable file.
std::optional<std::string> read_file(const std::filesystem::path& path,
                                     std::size_t limit = std::string::npos);

// Writes beside the file, syncs, then renames: a crash leaves the old content or the new, never a part.
bool replace_file(const std::filesystem::path& path, const std::string& bytes);

// Removes what `replace_file` has left of the files whose names begin so, unless its process may still be
// writing.
void remove_stale_drafts(const std::filesystem::path& folder,
                         std::initializer_list<std::string_view> prefixes);

// "name.json", else "name-2.json" and so on.
std::filesystem::path unused_path(const std::filesystem::path& wanted);

}  // namespace tippstube
