#include "svg/labels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace embattle::svg {
namespace {

constexpr double kCell = 1;
constexpr double kBeside = 2;
constexpr double kRingStep = 7;
constexpr int kRings = 24;

double size_of(Label::Kind kind) { return kind == Label::Kind::piece ? 10.5 : 11.5; }

Dot nearest_in(Rect rect, Dot to) {
  return {std::clamp(to.x, rect.x, rect.x + rect.width),
          std::clamp(to.y, rect.y, rect.y + rect.height)};
}

double gap_between(Rect a, Rect b) {
  const Dot near_a = nearest_in(a, nearest_in(b, a.centre()));
  const Dot near_b = nearest_in(b, near_a);
  return std::max(std::abs(near_a.x - near_b.x), std::abs(near_a.y - near_b.y));
}

}  // namespace

Labels::Labels(Rect area)
    : area_(area),
      columns_(static_cast<std::size_t>(area.width / kCell) + 1),
      taken_(columns_ * (static_cast<std::size_t>(area.height / kCell) + 1)) {}

Labels::Cells Labels::cells_of(Rect rect) const {
  const auto cell = [](double offset, double size) {
    return static_cast<std::size_t>(std::clamp(offset, 0.0, size) / kCell);
  };
  return {cell(rect.x - area_.x, area_.width), cell(rect.y - area_.y, area_.height),
          cell(rect.x + rect.width - area_.x, area_.width),
          cell(rect.y + rect.height - area_.y, area_.height)};
}

void Labels::keep_clear(Rect rect) {
  const Cells cells = cells_of(rect);
  for (std::size_t row = cells.top; row <= cells.bottom; ++row) {
    std::fill_n(&taken_[row * columns_ + cells.left], cells.right - cells.left + 1, 1);
  }
}

bool Labels::is_free(Rect rect) const {
  if (rect.x < area_.x || rect.y < area_.y || rect.x + rect.width > area_.x + area_.width ||
      rect.y + rect.height > area_.y + area_.height) {
    return false;
  }
  const Cells cells = cells_of(rect);
  for (std::size_t row = cells.top; row <= cells.bottom; ++row) {
    const std::string_view line(&taken_[row * columns_ + cells.left], cells.right - cells.left + 1);
    if (line.find('\1') != std::string_view::npos) return false;
  }
  return true;
}

// How many other pieces a reader could take the label to belong to.
double Labels::crowding(const Label& label, Rect rect) const {
  const auto from_middle = [&](Rect piece) {
    return gap_between(piece, centred_on(rect.centre(), 0, 0));
  };
  const double own = gap_between(label.about, rect);
  return static_cast<double>(std::count_if(labels_.begin(), labels_.end(), [&](const Label& other) {
    return &other != &label && other.kind != Label::Kind::ground &&
           (gap_between(other.about, rect) <= own + 3 ||
            from_middle(other.about) < from_middle(label.about));
  }));
}

std::optional<Rect> Labels::place(const Label& label, Dot size) const {
  const Dot middle = label.about.centre();
  const bool on_it = label.kind == Label::Kind::ground;
  // Steps across and down, from -1 to 1, in order of preference.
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
  for (int ring = 0; ring < kRings; ++ring) {
    Dot reach{ring * kRingStep, ring * kRingStep};
    if (!on_it) {
      reach.x += (label.about.width + size.x) / 2 + kBeside;
      reach.y += (label.about.height + size.y) / 2 + kBeside;
    }
    std::optional<Rect> best;
    double least = 0;
    for (const Dot way : kWays) {
      const Rect rect =
          centred_on({middle.x + way.x * reach.x, middle.y + way.y * reach.y}, size.x, size.y);
      if (!is_free(rect)) continue;
      const double crowd = on_it ? 0 : crowding(label, rect);
      if (crowd == 0) return rect;
      if (!best || crowd < least) {
        best = rect;
        least = crowd;
      }
    }
    if (best && ring > 0) return best;  // a doubtful label stands off, so that its line shows
  }
  return std::nullopt;
}

void Labels::draw(Canvas& canvas) {
  std::stable_sort(labels_.begin(), labels_.end(),
                   [](const Label& a, const Label& b) { return a.kind < b.kind; });
  Canvas words;
  for (const Label& label : labels_) {
    const double size = size_of(label.kind);
    const bool bold = label.kind == Label::Kind::landmark;
    const auto rect =
        place(label, {width_of(label.text, size) * (bold ? kBoldWider : 1) + 3, size + 2});
    if (!rect) continue;
    keep_clear(*rect);
    const bool ground = label.kind == Label::Kind::ground;
    if (gap_between(label.about, *rect) > 2 * kBeside) {
      const Dot to = nearest_in(label.about, rect->centre());
      const Dot from = nearest_in(*rect, to);
      canvas.path(Path().move(from.x, from.y).line(to.x, to.y),
                  {{"stroke", label.colour}, {"stroke-width", 0.8}});
    }
    words.open("g", {{"class", "label"}});
    words.rect(*rect, {{"rx", 2.5}, {"fill", kPaper}, {"fill-opacity", ground ? 0.65 : 0.85}});
    words.text({rect->centre().x, rect->y + size * 0.94}, size, label.text,
               {{"fill", label.colour},
                {"text-anchor", "middle"},
                {"font-style", ground ? "italic" : ""},
                {"font-weight", bold ? "bold" : ""}});
    words.close("g");
  }
  canvas.append(words);
}

}  // namespace embattle::svg
