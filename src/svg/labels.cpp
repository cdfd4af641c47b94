#include "svg/labels.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace embattle::svg {
namespace {

constexpr double kBeside = 2;
constexpr double kDoubt = 5;  // a label so near another unit could be taken for its
constexpr std::size_t kFewLabels = 70;

// Steps across and down, from -1 to 1, in order of preference. The first four are square on.
constexpr std::array<Dot, 16> kWays = {{{0, 1},
                                        {0, -1},
                                        {1, 0},
                                        {-1, 0},
                                        {0.5, 1},
                                        {-0.5, 1},
                                        {0.5, -1},
                                        {-0.5, -1},
                                        {1, 0.5},
                                        {-1, 0.5},
                                        {1, -0.5},
                                        {-1, -0.5},
                                        {1, 1},
                                        {-1, 1},
                                        {1, -1},
                                        {-1, -1}}};

struct Spot {
  Rect rect;
  std::optional<Convex> line;  // from the label to what it names
};

// How far off a label may stand.
struct Range {
  double nearest;
  double farthest;
  bool may_cross_units = false;
};

// Searches the page for room for one label.
class Search {
 public:
  Search(const DrawnShapes& occupied, Rect area, const Label& label, int owner)
      : occupied_(occupied), area_(area), label_(label), owner_(owner) {}

  // Next to it, and to nothing else.
  [[nodiscard]] std::optional<Spot> beside(Dot size) const {
    for (std::size_t i = 0; i < 4; ++i) {
      const Rect rect = off(way(i), size, kBeside);
      if (!is_free(rect)) continue;
      const Dot near = label_.about.nearest_to(rect.centre());
      const Dot facing = nearest_in(rect, near);
      const Rect own = label_.reach;
      const Rect middle =
          centred_on(rect.centre(), i < 2 ? std::min(size.x, own.width) * 0.6 : size.x, size.y);
      if (distance(near, facing) <= 9 && !meets_another(grown(middle, kDoubt)))
        return Spot{rect, {}};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Spot> with_line(Dot size, double gap, bool may_cross_units) const {
    for (std::size_t i = 0; i < kWays.size(); ++i) {
      const Rect rect = off(way(i), size, gap);
      if (!is_free(rect)) continue;
      const Dot to = inside_of(label_.about.nearest_to(rect.centre()));
      Convex line(std::vector<Dot>{nearest_in(rect, to), to});
      const bool crosses = occupied_.meets(line, [&](const DrawnShapes::Item& item) {
        if (item.kind == DrawnShapes::Kind::words) return true;
        return !may_cross_units && (item.kind == DrawnShapes::Kind::facing_mark ||
                                    (item.kind == DrawnShapes::Kind::body && item.owner != owner_));
      });
      if (!crosses) return Spot{rect, std::move(line)};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Spot> on_it(Dot size, bool wholly) const {
    const Rect own = label_.about.bounds();
    for (const Dot step : {Dot{0, 0}, Dot{0, 1}, Dot{0, -1}, Dot{1, 0}, Dot{-1, 0}}) {
      const Rect rect = centred_on(
          {own.centre().x + step.x * own.width / 4, own.centre().y + step.y * own.height / 4},
          size.x, size.y);
      const bool covers = occupied_.meets(rect, [&](const DrawnShapes::Item& item) {
        return item.owner != owner_ || item.kind != DrawnShapes::Kind::body;
      });
      if (!covers && is_on_page(rect) && (!wholly || label_.about.holds(rect)))
        return Spot{rect, {}};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Spot> on_its_ground(Dot size) const {
    for (const Dot spot : label_.spots) {
      const Rect rect = centred_on(spot, size.x, size.y);
      if (is_free(grown(rect, 1))) return Spot{rect, {}};
    }
    return std::nullopt;
  }

 private:
  // Behind a unit comes before in front of it.
  [[nodiscard]] Dot way(std::size_t i) const {
    return {label_.behind.x < 0 ? -kWays[i].x : kWays[i].x,
            label_.behind.y < 0 ? -kWays[i].y : kWays[i].y};
  }
  [[nodiscard]] Rect off(Dot way, Dot size, double gap) const {
    const Rect own = label_.reach;
    return centred_on({own.centre().x + way.x * ((own.width + size.x) / 2 + gap),
                       own.centre().y + way.y * ((own.height + size.y) / 2 + gap)},
                      size.x, size.y);
  }
  // A line that ended on the rim could be taken for a neighbour's.
  [[nodiscard]] Dot inside_of(Dot rim) const {
    const Dot middle = label_.about.bounds().centre();
    const double share = std::min(0.4, 2.5 / std::max(distance(rim, middle), 1.0));
    return {rim.x + (middle.x - rim.x) * share, rim.y + (middle.y - rim.y) * share};
  }
  [[nodiscard]] bool is_on_page(Rect rect) const {
    return rect.x >= area_.x && rect.y >= area_.y && rect.x + rect.width <= area_.x + area_.width &&
           rect.y + rect.height <= area_.y + area_.height;
  }
  [[nodiscard]] bool is_free(Rect rect) const {
    return is_on_page(rect) &&
           !occupied_.meets(grown(rect, 1), [](const DrawnShapes::Item& /*item*/) { return true; });
  }
  [[nodiscard]] bool meets_another(Rect rect) const {
    return occupied_.meets(rect, [&](const DrawnShapes::Item& item) {
      return item.kind == DrawnShapes::Kind::body && item.owner != owner_;
    });
  }

  const DrawnShapes& occupied_;
  Rect area_;
  const Label& label_;
  int owner_;
};

// "a" to "z", and then "aa".
std::string letters_for(int count) {
  const std::string last(1, static_cast<char>('a' + (count - 1) % 26));
  return count > 26 ? letters_for((count - 1) / 26) + last : last;
}

// One try at placing them all.
class Layout {
 public:
  Layout(const std::vector<Label>& labels, DrawnShapes occupied, Rect area)
      : labels_(labels), occupied_(std::move(occupied)), area_(area), placed_(labels.size()) {
    const double units_font = labels.size() > kFewLabels ? 9.5 : 10.5;
    for (const Label& label : labels)
      letterings_.push_back(letterings_of(label, label.kind == Kind::unit ? units_font : 11));
  }

  void name_landmarks() {
    name_beside(Kind::landmark);
    name_with_lines(Kind::landmark, {8, 60});
    name_with_lines(Kind::landmark, {8, 150, true});
  }

  // False if so many found no room that numbers for all would be tidier.
  bool name_units() {
    name_beside(Kind::unit);
    name_on_ground(Kind::ground);
    name_with_lines(Kind::unit, {7, 22});
    name_each(Kind::unit, [](const Search& search, Dot size) { return search.on_it(size, true); });
    if (lacks_a_name_in(2)) return false;  // longer lines would not save it
    name_with_lines(Kind::unit, {29, 50});
    return !lacks_a_name_in(3);
  }

  NameKey finish(const BySide<SideColours>& liveries) {
    NameKey key;
    mark(Kind::unit, liveries, key);
    mark(Kind::landmark, liveries, key);
    name_on_ground(Kind::ground);
    name_each(Kind::ground,
              [](const Search& search, Dot size) { return search.with_line(size, 4, false); });
    name_with_lines(Kind::ground, {10, 60});
    name_with_lines(Kind::ground, {10, 150, true});
    mark(Kind::ground, liveries, key);
    name_on_ground(Kind::zone);
    return key;
  }

  void draw(Canvas& canvas) const {
    canvas.open("g", {{"text-anchor", "middle"}});
    canvas.append(drawn_);
    canvas.close("g");
  }

 private:
  using Kind = Label::Kind;

  // More than one unit in so many has no label yet.
  [[nodiscard]] bool lacks_a_name_in(std::size_t count) const {
    std::size_t units = 0;
    std::size_t unnamed = 0;
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      if (labels_[i].kind != Kind::unit) continue;
      ++units;
      if (!placed_[i]) ++unnamed;
    }
    return unnamed * count > units;
  }

  [[nodiscard]] Search search_for(std::size_t i) const {
    return {occupied_, area_, labels_[i], static_cast<int>(i)};
  }

  // Leaves the label's group open.
  void take(std::size_t i, const Spot& spot) {
    const Label& label = labels_[i];
    placed_[i] = true;
    occupied_.add({spot.rect, kNobody, DrawnShapes::Kind::words});
    drawn_.open("g", {{"class", "label"}, {"data-for", label.id}});
    if (!spot.line) return;
    occupied_.add({*spot.line, kNobody, DrawnShapes::Kind::words});
    const Dot from = spot.line->corners()[0];
    const Dot to = spot.line->corners()[1];
    const Path line = Path().move(from.x, from.y).line(to.x, to.y);
    drawn_.path(line, {{"stroke", kPaper}, {"stroke-width", 2.2}, {"stroke-opacity", 0.8}});
    drawn_.path(line, {{"class", "pointer"}, {"stroke", label.colour}, {"stroke-width", 0.8}});
    drawn_.add("circle", {{"cx", to.x},
                          {"cy", to.y},
                          {"r", 1.6},
                          {"fill", label.colour},
                          {"stroke", kPaper},
                          {"stroke-width", 0.6}});
  }

  template <typename Find>
  void name(std::size_t i, const Lettering& lettering, Find find) {
    if (placed_[i]) return;
    const std::optional<Spot> spot = find(search_for(i), lettering.size);
    if (!spot) return;
    take(i, *spot);
    draw_lettering(drawn_, labels_[i], lettering, spot->rect);
    drawn_.close("g");
  }

  template <typename Find>
  void name_each(Kind kind, Find find) {
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      if (labels_[i].kind != kind) continue;
      // A name that is wider than what it names would take a neighbour's room.
      const std::vector<Lettering>& ways = letterings_[i];
      const double room = kind == Kind::unit ? labels_[i].reach.width + 30 : labels_[i].room;
      if (room > 0 && ways.front().size.x > room) name(i, ways.back(), find);
      for (const Lettering& lettering : ways) name(i, lettering, find);
    }
  }

  void name_beside(Kind kind) {
    name_each(kind, [](const Search& search, Dot size) { return search.beside(size); });
  }
  void name_on_ground(Kind kind) {
    name_each(kind, [](const Search& search, Dot size) { return search.on_its_ground(size); });
  }
  void name_with_lines(Kind kind, Range range) {
    for (int step = 0; range.nearest + 7 * step <= range.farthest; ++step) {
      name_each(kind, [&](const Search& search, Dot size) {
        return search.with_line(size, range.nearest + 7 * step, range.may_cross_units);
      });
    }
  }

  // With the size of its letters.
  [[nodiscard]] std::optional<std::pair<Spot, double>> room_for_mark(
      std::size_t i, const std::string& text) const {
    const Search search = search_for(i);
    if (labels_[i].kind == Kind::unit) {
      for (const double font : {10.0, 8.5, 7.0, 6.0}) {
        if (auto spot = search.on_it(size_of_badge(text, font), font > 7)) return {{*spot, font}};
      }
    }
    constexpr double kFont = 8;
    const Dot size = size_of_badge(text, kFont);
    if (auto spot = search.beside(size)) return {{*spot, kFont}};
    for (const bool may_cross_units : {false, true}) {
      for (int gap = 4; gap < (may_cross_units ? 130 : 40); gap += 6) {
        if (auto spot = search.with_line(size, gap, may_cross_units)) return {{*spot, kFont}};
      }
    }
    return std::nullopt;
  }

  void mark(Kind kind, const BySide<SideColours>& liveries, NameKey& key) {
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      const Label& label = labels_[i];
      if (label.kind != kind || placed_[i]) continue;
      int& count = label.side ? numbers_[*label.side] : letters_;
      const std::string text = label.side ? std::to_string(count + 1) : letters_for(count + 1);
      const auto room = room_for_mark(i, text);
      if (!room) {
        ++key.left_out;
        continue;
      }
      ++count;
      take(i, room->first);
      draw_badge(drawn_, text, room->second, room->first.rect.centre(),
                 label.side ? &liveries[*label.side] : nullptr);
      drawn_.close("g");
      key.entries.push_back({label.id, label.side, text, label.in_full()});
    }
  }

  const std::vector<Label>& labels_;
  DrawnShapes occupied_;
  Rect area_;
  std::vector<std::vector<Lettering>> letterings_;
  std::vector<bool> placed_;
  BySide<int> numbers_;
  int letters_ = 0;
  Canvas drawn_;
};

}  // namespace

int Labels::add(Label label) {
  labels_.push_back(std::move(label));
  return static_cast<int>(labels_.size()) - 1;
}

void Labels::keep_clear(Convex shape, int owner, DrawnShapes::Kind kind) {
  occupied_.add({std::move(shape), owner, kind});
}

bool Labels::is_occupied(const Convex& shape) const {
  return occupied_.meets(
      shape, [](const DrawnShapes::Item& item) { return item.kind == DrawnShapes::Kind::body; });
}

NameKey Labels::draw(Canvas& canvas, const BySide<SideColours>& liveries) const {
  std::optional<Layout> layout(std::in_place, labels_, occupied_, area_);
  layout->name_landmarks();
  if (!layout->name_units()) layout.emplace(labels_, occupied_, area_).name_landmarks();
  NameKey key = layout->finish(liveries);
  key.left_out += left_out_;
  layout->draw(canvas);
  return key;
}

}  // namespace embattle::svg
