#include "compile/read_geometry.hpp"

#include "geometry/arrangement.hpp"
#include "model/quantities.hpp"
#include "text/measures.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr Length kLongest = 1000 * kUnit;
constexpr int kMostInOneRegion = 1000;
constexpr Length kSmallestBase = kUnit / 10;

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

Polygon read_polygon(const Node& node, Measure measure) {
  Polygon polygon;
  for (const Node& corner : node.items(3, kMostInOneRegion)) {
    const std::vector<Node> xy = corner.items(2, 2);
    const Point p{read_near(xy[0], measure), read_near(xy[1], measure)};
    if (polygon.empty() || p != polygon.back()) polygon.push_back(p);
  }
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

Patch read_part(const Node& node, Measure measure, std::vector<std::string> keys, int& corners) {
  keys.insert(keys.end(), {"rect", "circle", "polygon", "minus"});
  node.only(keys);
  const auto rect = node.find("rect");
  const auto circle = node.find("circle");
  const auto polygon = node.find("polygon");
  if ((rect ? 1 : 0) + (circle ? 1 : 0) + (polygon ? 1 : 0) != 1) {
    node.fail(R"(a region needs exactly one of "rect", "circle" and "polygon")");
  }
  Patch patch;
  if (circle) {
    const std::vector<Node> numbers = circle->items(3, 3);
    patch.circle = Circle{{read_near(numbers[0], measure), read_near(numbers[1], measure)},
                          read_length(numbers[2], measure, kStep)};
    corners += 4;
  } else {
    Polygon shape = rect ? read_rect(*rect, measure) : read_polygon(node.at("polygon"), measure);
    corners += static_cast<int>(shape.size());
    patch.polygon = std::move(shape);
  }
  if (corners > kMostInOneRegion) node.fail("a region may have 1,000 corners at most");
  for (const Node& hole : node.items_at("minus", 50)) {
    patch.minus.push_back(read_part(hole, measure, {}, corners));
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
