// What is already on the page, filed by place.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "svg/convex.hpp"

namespace embattle::svg {

constexpr int kNobody = -1;

class DrawnShapes {
 public:
  enum class Kind : std::uint8_t {
    body,         // its owner's label may lie on it
    mark,         // no label may
    facing_mark,  // nor should the line from a label cross it
    words,        // a label, or the line from one
  };
  struct Item {
    Convex shape;
    int owner;
    Kind kind;
  };

  explicit DrawnShapes(Rect area)
      : area_(area),
        columns_(cell_of(area.width, area.width) + 1),
        cells_(columns_ * (cell_of(area.height, area.height) + 1)) {}

  void add(Item item) {
    any_cell(item.shape.bounds(), [&](std::size_t cell) {
      cells_[cell].push_back(items_.size());
      return false;
    });
    items_.push_back(std::move(item));
  }

  // Some item that `counts` meets the shape, which is a `Convex` or a `Rect`.
  template <typename Shape, typename Counts>
  [[nodiscard]] bool meets(const Shape& shape, Counts counts) const {
    return any_cell(bounds_of(shape), [&](std::size_t cell) {
      return std::any_of(cells_[cell].begin(), cells_[cell].end(), [&](std::size_t i) {
        return counts(items_[i]) && items_[i].shape.meets(shape);
      });
    });
  }

 private:
  static Rect bounds_of(Rect rect) { return rect; }
  static Rect bounds_of(const Convex& shape) { return shape.bounds(); }
  static std::size_t cell_of(double offset, double size) {
    return static_cast<std::size_t>(std::clamp(offset, 0.0, size) / 32);
  }
  template <typename Test>
  bool any_cell(Rect rect, Test test) const {  // NOLINT(modernize-use-nodiscard)
    const std::size_t left = cell_of(rect.x - area_.x, area_.width);
    const std::size_t right = cell_of(rect.x + rect.width - area_.x, area_.width);
    const std::size_t bottom = cell_of(rect.y + rect.height - area_.y, area_.height);
    for (std::size_t row = cell_of(rect.y - area_.y, area_.height); row <= bottom; ++row) {
      for (std::size_t column = left; column <= right; ++column) {
        if (test(row * columns_ + column)) return true;
      }
    }
    return false;
  }

  Rect area_;
  std::size_t columns_;
  std::vector<std::vector<std::size_t>> cells_;
  std::vector<Item> items_;
};

}  // namespace embattle::svg
