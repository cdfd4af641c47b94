#include "compile/read_geometry.hpp"

#include "geometry/arrangement.hpp"
#include "geometry/ribbon.hpp"
#include "model/quantities.hpp"
#include "text/measures.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr Length kLongest = 1000 * kUnit;
constexpr int kMostInOneRegion = 1000;
constexpr Length kSmallestBase = kUnit / 10;
constexpr Length kNarrowestLine = kUnit / 100;

double tenths_of_mm_in(Measure measure) { return measure == Measure::inches ? 254 : 100; }

Length in_bounds(const Node& node, Length length, Measure measure, Length least) {
  if (length < least || length > kLongest) {
    node.fail("expected a length from " + decimal(least, 4) + " to 1000 " +
              std::string(word(measure)) + ", but found " + node.written());
  }
  return length;
}

Base read_written_base(const Node& node, Measure measure) {
  const auto base = measured_base(node.text(), tenths_of_mm_in(measure));
  if (!base) {
    node.fail(in_quotes(node.name()) +
              R"( is not a base; write it as in "32mm", "40 x 20 mm" or "120 x 92 mm oval")");
  }
  BaseShape shape = BaseShape::rectangle;
  if (base->shape == WrittenBase::Shape::round) shape = BaseShape::round;
  if (base->shape == WrittenBase::Shape::oval) shape = BaseShape::oval;
  return {shape, in_bounds(node, to_length(base->frontage), measure, kSmallestBase),
          in_bounds(node, to_length(base->depth), measure, kSmallestBase)};
}

Length read_near(const Node& node, Measure measure) {
  const Length value = read_coordinate(node, measure);
  if (std::abs(value) > 2 * kLongest) node.fail("this is more than 2,000 units from the origin");
  return value;
}

Polygon read_rect(const Node& node, Measure measure) {
  const std::vector<Node> numbers = node.items(4, 4);
  const Box box = box_of({read_near(numbers[0], measure), read_near(numbers[1], measure)},
                         {read_near(numbers[2], measure), read_near(numbers[3], measure)});
  if (box.low.x == box.high.x || box.low.y == box.high.y) {
    node.fail("this rectangle has no area; give two opposite corners, as [x0, y0, x1, y1]");
  }
  return polygon_of(box);
}

// A point that repeats the one before is dropped.
std::vector<Point> read_points(const Node& node, Measure measure, std::size_t least) {
  std::vector<Point> points;
  for (const Node& item : node.items(least, kMostInOneRegion)) {
    const std::vector<Node> xy = item.items(2, 2);
    const Point p{read_near(xy[0], measure), read_near(xy[1], measure)};
    if (points.empty() || p != points.back()) points.push_back(p);
  }
  return points;
}

Polygon read_polygon(const Node& node, Measure measure) {
  Polygon polygon = read_points(node, measure, 3);
  if (polygon.front() == polygon.back()) polygon.pop_back();
  if (polygon.size() < 3) node.fail("a polygon needs three different corners");
  if (const auto sides = self_crossing(polygon)) {
    const auto corner = [&](std::size_t i) {
      return "(" + decimal(polygon[i].x, 4) + ", " + decimal(polygon[i].y, 4) + ")";
    };
    node.fail("this polygon crosses or touches itself: the sides that start at " +
              corner(sides->first) + " and " + corner(sides->second) + " meet");
  }
  return polygon;
}

Patch read_line(const Node& node, Measure measure) {
  const Node points = node.at("line");
  const std::vector<Point> line = read_points(points, measure, 2);
  if (line.size() < 2) points.fail("a line needs two different points");
  const auto width = node.find("width");
  if (!width) node.fail(R"(a "line" needs a "width")");
  Patch patch{ribbon_along(line, read_length(*width, measure, kNarrowestLine)), {}};
  if (patch.polygon.size() > static_cast<std::size_t>(kMostInOneRegion)) {
    points.fail(
        "a region may have 1,000 corners at most, and with its round joints this line has " +
        std::to_string(patch.polygon.size()) + "; split it in parts");
  }
  patch.crosses_itself = self_crossing(patch.polygon).has_value();
  return patch;
}

Patch read_shape(const Node& node, Measure measure) {
  int shapes = 0;
  for (const char* key : {"rect", "circle", "polygon", "line"}) shapes += node.find(key) ? 1 : 0;
  if (shapes != 1) {
    node.fail(R"(a region needs exactly one of "rect", "circle", "polygon" and "line")");
  }
  if (node.find("line")) return read_line(node, measure);
  if (const auto width = node.find("width")) width->fail(R"(only a "line" has a width)");
  if (const auto rect = node.find("rect")) return {read_rect(*rect, measure), {}};
  if (const auto polygon = node.find("polygon")) return {read_polygon(*polygon, measure), {}};
  const std::vector<Node> numbers = node.at("circle").items(3, 3);
  const Point centre{read_near(numbers[0], measure), read_near(numbers[1], measure)};
  return {{}, {}, {centre, read_length(numbers[2], measure, kStep)}};
}

// Holes turn with their region, so turns within turns could carry one any distance.
bool strays(const Patch& patch) {
  return overhang(around({0, 0}, 4 * kLongest), bounds_of(patch)) > 0 ||
         std::any_of(patch.minus.begin(), patch.minus.end(), strays);
}

Patch read_part(const Node& node, Measure measure, std::vector<std::string> keys, int& corners) {
  keys.insert(keys.end(), {"rect", "circle", "polygon", "line", "width", "angle", "minus"});
  node.only(keys);
  Patch patch = read_shape(node, measure);
  corners += patch.is_round() ? 4 : static_cast<int>(patch.polygon.size());
  if (corners > kMostInOneRegion) node.fail("a region may have 1,000 corners at most");
  for (const Node& hole : node.items_at("minus", 50)) {
    patch.minus.push_back(read_part(hole, measure, {}, corners));
  }
  if (const auto angle = node.find("angle")) {
    const Box bounds = bounds_of(patch);
    const Point centre = midpoint(bounds.low, bounds.high);
    patch = posed(std::move(patch), {centre, read_facing(*angle)}, centre);
    if (strays(patch)) angle->fail("this turns a hole to more than 4,000 units from the origin");
  }
  return patch;
}

}  // namespace

Length read_coordinate(const Node& node, Measure measure) {
  if (!node.is_text()) return to_length(node.number());
  const auto units = measured(node.text(), tenths_of_mm_in(measure));
  if (!units) {
    node.fail(in_quotes(node.name()) +
              R"( is not a length; write a number, or text such as "32mm", "1.5in" or "6ft")");
  }
  return to_length(*units);
}

Length read_length(const Node& node, Measure measure, Length least) {
  return in_bounds(node, read_coordinate(node, measure), measure, least);
}

Length length_at(const Node& node, std::string_view key, Measure measure, Length usual) {
  const auto found = node.find(key);
  return found ? read_length(*found, measure) : usual;
}

Point read_point(const Node& node, Measure measure) {
  const std::vector<Node> xy = node.items(2, 2);
  return {read_coordinate(xy[0], measure), read_coordinate(xy[1], measure)};
}

Facing read_facing(const Node& node) { return to_facing(node.number()); }

Base read_base(const Node& node, Measure measure) {
  if (node.is_text()) return read_written_base(node, measure);
  const auto sized = [&](BaseShape shape, const Node& pair) {
    const std::vector<Node> sizes = pair.items(2, 2);
    return Base{shape, read_length(sizes[0], measure, kSmallestBase),
                read_length(sizes[1], measure, kSmallestBase)};
  };
  if (node.is_list()) return sized(BaseShape::rectangle, node);
  if (node.is_object()) {
    node.only({"diameter", "oval"});
    const auto diameter = node.find("diameter");
    const auto oval = node.find("oval");
    if (oval && !diameter) return sized(BaseShape::oval, *oval);
    if (diameter && !oval) {
      const Length size = read_length(*diameter, measure, kSmallestBase);
      return {BaseShape::round, size, size};
    }
  }
  node.fail(
      R"(a base is [frontage, depth], { diameter = d }, { oval = [frontage, depth] } or text such as "32mm")");
}

Patch read_patch(const Node& node, Measure measure, std::vector<std::string> keys,
                 int& corners_left) {
  int corners = 0;
  Patch patch = read_part(node, measure, std::move(keys), corners);
  corners_left -= corners;
  if (corners_left < 0) node.fail("a scenario's regions may have 20,000 corners in all");
  std::vector<Curve> curves;
  add_curves(curves, patch);
  if (cross_more_than(std::move(curves), kMostInOneRegion)) {
    node.fail("the outlines in a region may cross 1,000 times at most");
  }
  return patch;
}

}  // namespace embattle
