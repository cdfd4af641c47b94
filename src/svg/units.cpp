#include "svg/units.hpp"

#include <algorithm>
#include <utility>

#include "model/quantities.hpp"
#include "text/text.hpp"

namespace embattle::svg {
namespace {

// With more on the table, names would only hide them.
constexpr std::size_t kMostNamed = 600;
constexpr double kSquadMargin = 2.5;

std::string company_of(const SceneUnit& unit) {
  std::string text = unit.leader.empty() ? "" : "with " + unit.leader;
  if (unit.cargo.empty()) return text;
  return text + (text.empty() ? "" : ", ") + "carrying " + listed(unit.cargo, "and");
}

// The shortest lines that join them all, by Prim's method.
Path ties_between(std::vector<Dot> dots) {
  Path path;
  std::vector<Dot> nearest(dots.size(), dots.front());
  while (!dots.empty()) {
    std::size_t next = 0;
    for (std::size_t i = 0; i < dots.size(); ++i) {
      if (distance(dots[i], nearest[i]) < distance(dots[next], nearest[next])) next = i;
    }
    const Dot tied = dots[next];
    path.move(nearest[next].x, nearest[next].y).line(tied.x, tied.y);
    dots.erase(dots.begin() + static_cast<std::ptrdiff_t>(next));
    nearest.erase(nearest.begin() + static_cast<std::ptrdiff_t>(next));
    for (std::size_t i = 0; i < dots.size(); ++i) {
      if (distance(dots[i], tied) < distance(dots[i], nearest[i])) nearest[i] = tied;
    }
  }
  return path;
}

// Where each model's centre is, for finding squads that are wound about others.
DrawnShapes centres_of_models(const Sheet& sheet) {
  DrawnShapes centres(sheet.frame.table());
  const std::vector<SceneUnit>& units = sheet.scene.units;
  const auto is_loose = [](const SceneUnit& unit) {
    return unit.models.size() > 1 && !unit.ranked;
  };
  if (std::none_of(units.begin(), units.end(), is_loose)) return centres;
  for (std::size_t i = 0; i < units.size(); ++i) {
    for (const SceneModel& model : units[i].models)
      centres.add({sheet.convex_of({model.at}), static_cast<int>(i), DrawnShapes::Kind::body});
  }
  return centres;
}

// One unit. Within its group it faces up, with its own `at` at the origin.
class UnitDrawing {
 public:
  UnitDrawing(Sheet& sheet, const DrawnShapes& centres, std::size_t index)
      : sheet_(sheet),
        unit_(sheet.scene.units[index]),
        colours_(sheet.liveries[unit_.side]),
        block_(rect_of(unit_.models.front())),
        body_(sheet.convex_of(unit_.models.front().base,
                              {unit_.models.front().at, unit_.pose.facing})) {
    if (unit_.ranked) {
      for (const SceneModel& model : unit_.models) block_ = joined(block_, rect_of(model));
      body_ = on_page(block_);
    } else if (unit_.models.size() > 1) {
      Convex hull = sheet.convex_of(hull_around(unit_, sheet.frame.length(kSquadMargin), 24));
      form_ = centres.meets(hull,
                            [&](const DrawnShapes::Item& item) {
                              return item.owner != static_cast<int>(index);
                            })
                  ? Form::chain
                  : Form::huddle;
      if (form_ == Form::huddle) body_ = std::move(hull);
    }
  }

  // This goes under every unit's models.
  void draw_squads_outline() const {
    if (form_ == Form::block) return;
    Canvas& canvas = sheet_.canvas;
    canvas.open("g", {{"class", "squad"}, {"data-for", unit_.id}});
    if (form_ == Form::huddle) {
      draw_huddle(canvas, body_.path(), colours_, unit_.unseen);
    } else {
      std::vector<Dot> dots;
      double least = block_.width;
      for (const SceneModel& model : unit_.models) {
        dots.push_back(sheet_.frame.dot(model.at));
        least = std::min(least, sheet_.shape_of(model.base).least());
      }
      draw_chain(canvas, ties_between(std::move(dots)), least + 2 * kSquadMargin, colours_);
    }
    canvas.close("g");
  }

  void draw() const {
    Canvas& canvas = sheet_.canvas;
    const std::string company = company_of(unit_);
    canvas.open_at(sheet_.frame.dot(unit_.pose.at), in_degrees(unit_.pose.facing), "unit",
                   unit_.id);
    canvas.add("title", {},
               unit_.name + (company.empty() ? "" : (unit_.leader.empty() ? ", " : " ")) + company);
    const Shape first = sheet_.shape_of(unit_.models.front().base);
    if (unit_.models.size() == 1 && unit_.models.front().at == unit_.pose.at) {
      draw_base(canvas, first, colours_, unit_.unit_class, unit_.unseen);
    } else {
      draw_models();
    }
    if (!unit_.cargo.empty())
      draw_cargo(canvas, rect_of(unit_.models.front()), unit_.cargo.size(), colours_);
    canvas.close("g");
  }

  // Stars stay upright, so they are outside the unit's group.
  void mark_and_name(bool named) const {
    Labels& labels = sheet_.labels;
    const FacingMark facing_mark = this->facing_mark();
    const Convex tip =
        on_page({facing_mark.at.x - facing_mark.size, facing_mark.at.y - facing_mark.size,
                 2 * facing_mark.size, facing_mark.size});
    int owner = kNobody;
    if (named) {
      Label label = label_of(Label::Kind::unit, unit_.id, unit_.name, colours_.line, body_);
      label.detail = company_of(unit_);
      label.side = unit_.side;
      label.reach = joined(label.reach, tip.bounds());
      const Point back = turned(0, -kUnit, unit_.pose.facing);
      label.behind = {in_units(back.x), -in_units(back.y)};
      owner = labels.add(std::move(label));
    } else {
      labels.leave_out();
    }
    labels.keep_clear(body_, owner, DrawnShapes::Kind::body);
    labels.keep_clear(tip, owner, DrawnShapes::Kind::facing_mark);
    bool leader_marked = false;
    for (const SceneModel& model : unit_.models) {
      if (form_ == Form::chain)
        labels.keep_clear(sheet_.convex_of(model.base, {model.at, unit_.pose.facing}), owner,
                          DrawnShapes::Kind::body);
      if (!model.commands && (!model.is_leaders || leader_marked)) continue;
      leader_marked = leader_marked || model.is_leaders;
      const double size = std::clamp(sheet_.shape_of(model.base).least() * 0.5, 5.0, 8.0);
      draw_star(sheet_.canvas, sheet_.frame.dot(model.at), size, model.commands);
      labels.keep_clear(centred_on(sheet_.frame.dot(model.at), 2 * size, 2 * size), owner);
    }
  }

 private:
  // A huddle has a line about it. A chain has other units' models among its own, so a band joins
  // them instead.
  enum class Form : std::uint8_t { block, huddle, chain };

  [[nodiscard]] Rect rect_of(const SceneModel& model) const {
    const Point offset = model.at - unit_.pose.at;
    const Point own = turned(offset.x, offset.y, (kFullTurn - unit_.pose.facing) % kFullTurn);
    const Shape shape = sheet_.shape_of(model.base);
    return centred_on({sheet_.frame.pixels(own.x), -sheet_.frame.pixels(own.y)}, shape.width,
                      shape.depth);
  }

  [[nodiscard]] Convex on_page(Rect rect) const {
    const Convex own(rect);
    Polygon corners;
    for (const Dot corner : own.corners()) {
      corners.push_back(unit_.pose.at + turned(sheet_.frame.length(corner.x),
                                               sheet_.frame.length(-corner.y), unit_.pose.facing));
    }
    return sheet_.convex_of(corners);
  }

  // In the middle of the front rank.
  [[nodiscard]] FacingMark facing_mark() const {
    if (form_ != Form::huddle) return facing_mark_of(block_);
    Rect front = block_;
    Rect all = block_;
    for (const SceneModel& model : unit_.models) {
      const Rect rect = rect_of(model);
      all = joined(all, rect);
      if (rect.y < front.y - 0.5) front = rect;
      if (rect.y < front.y + 0.5) front = joined(front, rect);
    }
    return {{front.centre().x, front.y - kSquadMargin}, facing_mark_of(all).size};
  }

  void draw_models() const {
    Canvas& canvas = sheet_.canvas;
    const Shape first = sheet_.shape_of(unit_.models.front().base);
    draw_facing_mark(canvas, facing_mark(), colours_);
    open_models(canvas, first, colours_, unit_.unseen, unit_.ranked);
    for (const SceneModel& model : unit_.models)
      draw_model(canvas, model.base.shape, rect_of(model));
    canvas.close("g");
    const Rect marked = unit_.ranked ? block_ : rect_of(unit_.models.front());
    canvas.open_at(marked.centre(), 0, "");
    draw_class(canvas,
               unit_.ranked ? Shape{BaseShape::rectangle, marked.width, marked.height} : first,
               unit_.unit_class, colours_);
    canvas.close("g");
    if (!unit_.ranked) return;
    canvas.open("g", {{"class", "squad"}, {"data-for", unit_.id}});
    draw_tray(canvas, block_, colours_, unit_.unseen);
    canvas.close("g");
  }

  Sheet& sheet_;
  const SceneUnit& unit_;
  const SideColours& colours_;
  Form form_ = Form::block;
  Rect block_;   // its ranks, or else its first model
  Convex body_;  // on the page: what its label names
};

}  // namespace

void draw_units(Sheet& sheet) {
  const std::vector<SceneUnit>& units = sheet.scene.units;
  const DrawnShapes centres = centres_of_models(sheet);
  std::vector<UnitDrawing> drawings;
  drawings.reserve(units.size());
  for (std::size_t i = 0; i < units.size(); ++i) drawings.emplace_back(sheet, centres, i);
  for (const UnitDrawing& drawing : drawings) drawing.draw_squads_outline();
  for (const UnitDrawing& drawing : drawings) drawing.draw();
  for (std::size_t i = 0; i < units.size(); ++i)
    drawings[i].mark_and_name(units.size() <= kMostNamed || units[i].commands());
}

}  // namespace embattle::svg
