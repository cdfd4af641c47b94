// What is thrown when a document, or a name in one, cannot be used.
#pragma once

#include <stdexcept>
#include <string>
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

}  // namespace embattle
