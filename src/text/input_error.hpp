// What is thrown when a document, or a name in one, cannot be used.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace embattle {

class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : std::runtime_error(cause), cause_(cause) {}
  InputError(std::string path, const std::string& cause)
      : std::runtime_error(path.empty() ? cause : path + ": " + cause),
        path_(std::move(path)),
        cause_(cause) {}

  // The key at fault, such as "sides[0].units[2].type"; empty for the document as a whole.
  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  std::string path_;
  std::string cause_;
};

constexpr std::size_t kLongestName = 200;

inline std::string path_to_key(const std::string& path, std::string_view key) {
  return (path.empty() ? "" : path + ".") + (key.size() > kLongestName ? "..." : std::string(key));
}

inline std::string path_to_item(const std::string& path, std::size_t index) {
  return path + "[" + std::to_string(index) + "]";
}

}  // namespace embattle
