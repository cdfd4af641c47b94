// Finding each label a place where it covers no piece and no other label.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "svg/canvas.hpp"

namespace embattle::svg {

struct Label {
  enum class Kind : std::uint8_t { piece, landmark, ground };

  std::string text;
  Rect about;  // what it names
  std::string colour;
  Kind kind;
};

class Labels {
 public:
  explicit Labels(Rect area);

  // No label will cover this.
  void keep_clear(Rect rect);
  void add(Label label) { labels_.push_back(std::move(label)); }
  // Pieces choose first and ground last. A label that is not beside its piece gets a line to it,
  // and one that finds no place at all is left out.
  void draw(Canvas& canvas);

 private:
  struct Cells {
    std::size_t left, top, right, bottom;
  };
  [[nodiscard]] Cells cells_of(Rect rect) const;
  [[nodiscard]] bool is_free(Rect rect) const;
  [[nodiscard]] std::optional<Rect> place(const Label& label, Dot size) const;
  [[nodiscard]] double crowding(const Label& label, Rect rect) const;

  Rect area_;
  std::size_t columns_;
  std::vector<char> taken_;
  std::vector<Label> labels_;
};

}  // namespace embattle::svg
