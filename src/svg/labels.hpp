// Finding each label a place where it covers no other unit and no other label.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "svg/drawn_shapes.hpp"
#include "svg/lettering.hpp"

namespace embattle::svg {

// The names for which the map had no room.
struct NameKey {
  struct Entry {
    std::string id;
    std::optional<Side> side;
    std::string mark;  // a number for a side's; else a letter
    std::string text;
  };

  std::vector<Entry> entries;
  std::size_t left_out = 0;  // with no room even for a mark
};

class Labels {
 public:
  explicit Labels(Rect area) : area_(area), occupied_(area) {}

  // Returns its number, as the owner of what is kept clear for it.
  int add(Label label);
  void keep_clear(Convex shape, int owner = kNobody,
                  DrawnShapes::Kind kind = DrawnShapes::Kind::mark);
  void leave_out() { ++left_out_; }
  // Some unit or piece that has been kept clear lies there.
  [[nodiscard]] bool is_occupied(const Convex& shape) const;

  // A name goes beside what it names; or else near it with a line, or on it; or else in the key.
  NameKey draw(Canvas& canvas, const BySide<SideColours>& liveries) const;

 private:
  Rect area_;
  DrawnShapes occupied_;
  std::vector<Label> labels_;
  std::size_t left_out_ = 0;
};

}  // namespace embattle::svg
