#include "where/contours.hpp"

#include <utility>

#include "geometry/contour.hpp"
#include "state/pieces.hpp"
#include "state/sight.hpp"
#include "where/entry.hpp"
#include "where/marshaling.hpp"
#include "where/targets.hpp"
#include "where/zones.hpp"

namespace embattle {
namespace {

// What a test that outlives the search for shapes keeps of one. The state holds the regions.
template <typename Shape>
Shape kept(const Shape& shape) {
  return shape;
}
std::reference_wrapper<const Region> kept(const Region& region) { return region; }

std::vector<Curve> path_of_centre(const Region& region) {
  return Brush({{0, 0}}, 0).path_around(region.boundary());
}

// Gathers the contours of one base.
class ContourList {
 public:
  ContourList(const State& state, const Subject& subject, const Footprint& base, Box box,
              std::vector<Contour>& list, bool is_eye = false)
      : state_(state), subject_(subject), base_(base), box_(box), list_(list), is_eye_(is_eye) {}

  void add(const Where& where) {
    for (const Clause& clause : where.clauses) {
      const bool is_sight = std::holds_alternative<clauses::UnseenBy>(clause.kind);
      if (is_sight == is_eye_ || std::holds_alternative<clauses::AnyOf>(clause.kind)) {
        std::visit([&](const auto& kind) { this->add(kind); }, clause.kind);
      }
    }
  }

  // H3
  void add_own_works() {
    for (const Laid& laid : state_.laid) {
      const Layable& piece = layable_of(state_, laid.copy);
      if (laid.side == subject_.side && piece.kind == PieceKind::works)
        add_inside(Footprint(piece.base, laid.pose));
    }
  }

  // G2
  void add_table() { add_inside(state_.table().box()); }
  void add_barriers() {
    for (const std::size_t index : state_.ground().barriers)
      add_outside(state_.ground().features[index].region);
  }
  void add_other_bases() {
    state_.occupancy.near(ground_within(0), [&](const Occupant& other) {
      const bool is_self = other.side == subject_.side && other.piece == subject_.self;
      if (!is_self && is_visible_to(state_, subject_.side, other))
        add_outside(footprint_of(state_, other));
    });
  }

  // H2: the centre enters a feature, or the line ahead of it does.
  void add(const clauses::Screened& /*clause*/) {
    const Point back =
        turned(0, -state_.scenario->deployment.behind, facing_the_enemy(state_, subject_.side));
    for (const Feature& feature : state_.ground().features) {
      keep(path_of_centre(feature.region));
      if (feature.height > 0) keep(Brush({{0, 0}, back}, 0).path_around(feature.region.boundary()));
    }
  }

 private:
  void add(const clauses::Inside& clause) {
    for (const Target& target : clause.targets)
      for_shapes(target, 0, [&](const auto& shape) { add_inside(shape); });
  }
  void add(const clauses::Outside& clause) {
    for (const Target& target : clause.targets)
      for_shapes(target, 0, [&](const auto& shape) { add_outside(shape); });
  }
  void add(const clauses::Within& clause) {
    for_shapes(clause.target, clause.range,
               [&](const auto& shape) { keep(path_at(clause.range, shape)); });
  }
  void add(const clauses::WhollyWithin& clause) {
    for_shapes(clause.target, clause.range,
               [&](const auto& shape) { add_wholly_near(shape, clause.range); });
  }
  void add(const clauses::Beyond& clause) {
    for_shapes(clause.target, clause.range, [&](const auto& shape) {
      keep(path_at(clause.range, shape),
           [base = base_, other = kept(shape), range = clause.range](Point at) {
             return is_near(base.moved(at), other, range);
           });
    });
  }
  void add(const clauses::UnseenBy& clause) {
    for (const Feature& feature : state_.ground().features) {
      if (feature.height <= 0) continue;
      if (Contour* contour = keep(path_of_centre(feature.region))) contour->cuts_sight = true;
    }
    for_each_shape(state_, clause.target, subject_, state_.table().box(),
                   [&](const auto& /*shape*/, Met met) {
                     if (met.occupant != nullptr)
                       add_sight(state_.pose_of(met.occupant->side, met.occupant->piece).at);
                   });
  }
  void add(const clauses::AnyOf& clause) {
    const bool was_binding = std::exchange(binding_, false);
    for (const Where& branch : clause.branches) add(branch);
    binding_ = was_binding;
  }
  static void add(const clauses::Tagged& /*clause*/) {}
  static void add(const clauses::InMode& /*clause*/) {}
  static void add(const clauses::OnTurn& /*clause*/) {}

  void add(const clauses::InZone& /*clause*/) { add_inside(*zone_of(state_, subject_.side)); }
  void add(const clauses::OnOwnHalf& /*clause*/) { add_inside(state_.table().half(edge())); }
  void add(const clauses::GuardInRange& /*clause*/) {
    const UnitId commander = commander_in(state_, subject_.choice);
    if (!commander) return;
    const Length move = state_.unit(commander).move;
    keep(path_at(move, around(state_.table().centre(), 0)));
    keep(path_at(move, state_.table().mid_band(edge(), 0)));
  }
  void add(const clauses::NearItsBlind& /*clause*/) {
    const UnitOrBlind blind{{}, state_.units[subject_.choice.unit].blind};
    keep(path_at(state_.scenario->deployment.cohesion,
                 Footprint(state_.base_of(blind), state_.pose_of(subject_.side, blind))));
  }
  void add(const clauses::NearItsTransport& /*clause*/) {
    for_each_base(state_, state_.units[subject_.choice.unit].host,
                  [&](const Base& base, const Pose& pose) {
                    keep(path_at(state_.scenario->deployment.cohesion, Footprint(base, pose)));
                  });
  }
  void add(const clauses::AtEntry& /*clause*/) {
    const Table& table = state_.table();
    const GroupId id = group_of(state_, subject_.choice);
    const GroupState& group = state_.groups[id];
    if (!group.approach) {
      keep(path_at(move_of(state_, subject_.choice),
                   around(entry_point(state_, subject_.side, group.place), 0)));
      return;
    }
    if (group.approach == Approach::anywhere) {
      const Length away = state_.way_of(id).away;
      state_.occupancy.near(ground_within(away), [&](const Occupant& other) {
        if (other.side != subject_.side && is_visible_to(state_, subject_.side, other))
          keep(path_at(away, footprint_of(state_, other)));
      });
      return;
    }
    for (const Edge each : kEdges) keep(path_at(touching_gap(table), table.strip(each, 0)));
    for (const Flank flank : {Flank::left, Flank::right})
      keep(path_at(0, flank_zone(*state_.scenario, edge(), flank)));
    if (group.progress != Progress::entered) return;
    keep(path_at(state_.scenario->deployment.cohesion, around(group.entered_at, 0)));
    for (const UnitId other : state_.group(id).units) {
      if (state_.units[other].status != Status::placed) continue;
      for_each_base(state_, other, [&](const Base& base, const Pose& pose) {
        keep(path_at(table.mils(500), Footprint(base, pose)));
      });
    }
  }

  template <typename Shape>
  void add_inside(const Shape& shape) {
    keep(touching_.path_around(inside_out(borders_of(shape))));
  }

  template <typename Shape>
  void add_outside(const Shape& shape) {
    keep(touching_.path_around(borders_of(shape)), [base = base_, other = kept(shape)](Point at) {
      return intrudes_on(base.moved(at), other);
    });
  }

  // Around a convex shape only the farthest corner matters. Around a region, any of them may.
  template <typename Shape>
  void add_wholly_near(const Shape& shape, Length range) {
    if (range < base_.radius()) return;
    if (base_.is_round()) {
      keep(Brush({{0, 0}}, range - base_.radius()).path_around(borders_of(shape)));
    } else if constexpr (std::is_same_v<Shape, Region>) {
      for (const Point corner : base_)
        keep(Brush({base_.centre() - corner}, range).path_around(borders_of(shape)));
    } else {
      keep(Brush::of(base_, range).reversed().path_around(borders_of(shape)));
    }
  }

  // G3: sight changes at the edges of a feature's shadow.
  void add_sight(Point eye) {
    const Length length = state_.table().width + state_.table().depth;
    std::vector<Curve> edges;
    for (const Feature& feature : state_.ground().features) {
      if (feature.height <= 0) continue;
      for (const Curve& edge : shadow_edges(feature.region.boundary(), eye, length))
        edges.push_back(edge);
    }
    const auto is_seen_at = [&ground = state_.ground(), eye, offset = base_.centre()](Point at) {
      return in_sight(ground, eye, at + offset);
    };
    if (Contour* contour = keep(edges, is_seen_at)) contour->is_sight = true;
  }

  template <typename Shape>
  [[nodiscard]] std::vector<Curve> path_at(Length range, const Shape& shape) const {
    return Brush::of(base_, range).path_around(borders_of(shape));
  }

  template <typename Visit>
  void for_shapes(const Target& target, Length range, Visit visit) const {
    for_each_shape(state_, target, subject_, ground_within(range),
                   [&](const auto& shape, Met /*met*/) { visit(shape); });
  }

  // `path` is that of the base's own centre. Null if none of it is in the box.
  Contour* keep(const std::vector<Curve>& path, std::function<bool(Point)> rules_out = {}) {
    Contour contour{{}, binding_ ? std::move(rules_out) : nullptr};
    for (const Curve& curve : path) {
      const Curve shifted = moved(curve, Point{0, 0} - base_.centre());
      if (meets(shifted.bounds(), grown(box_, kStep))) contour.curves.push_back(shifted);
    }
    return contour.curves.empty() ? nullptr : &list_.emplace_back(std::move(contour));
  }

  [[nodiscard]] Box ground_within(Length range) const {
    return grown(Box{box_.low + base_.bounds().low, box_.high + base_.bounds().high},
                 range + kStep);
  }
  [[nodiscard]] Edge edge() const { return state_.sides[subject_.side].edge; }

  const State& state_;
  const Subject& subject_;
  const Footprint& base_;
  Box box_;
  std::vector<Contour>& list_;
  bool is_eye_;  // the base stands for the subject's `at`, by which alone it is seen
  Brush touching_ = Brush::of(base_, 0);
  bool binding_ = true;  // the clause is not just one of some alternatives
};

bool comes_before(const Contour& a, const Contour& b) {
  const auto key = [](const Curve& curve) {
    return std::array<Length, 5>{curve.ends.from.x, curve.ends.from.y, curve.ends.to.x,
                                 curve.ends.to.y, curve.circle.radius};
  };
  return std::lexicographical_compare(
      a.curves.begin(), a.curves.end(), b.curves.begin(), b.curves.end(),
      [&](const Curve& one, const Curve& other) { return key(one) < key(other); });
}

}  // namespace

std::vector<Contour> contours(const State& state, const std::vector<const Where*>& wheres,
                              const Subject& subject, const std::vector<Footprint>& bases,
                              Box box) {
  std::vector<Contour> list;
  const Layable* piece = subject.copy.piece ? &layable_of(state, subject.copy) : nullptr;
  for (const Footprint& base : bases) {
    ContourList gathered(state, subject, base, box, list);
    for (const Where* where : wheres) gathered.add(*where);
    gathered.add_table();
    if (piece != nullptr) {
      if (bars_bases(*piece)) gathered.add_other_bases();
      continue;
    }
    if (subject.choice.mode == Mode::dug_in) gathered.add_own_works();
    gathered.add_barriers();
    gathered.add_other_bases();
    if (subject.choice.mode == Mode::hidden) gathered.add(clauses::Screened{});
  }
  const Footprint eye({BaseShape::round, 0, 0}, {});
  for (const Where* where : wheres) ContourList(state, subject, eye, box, list, true).add(*where);
  if (piece != nullptr && piece->kind == PieceKind::objective)
    ContourList(state, subject, eye, box, list).add_barriers();
  // The order in which bases are found depends on the unseen ones.
  std::sort(list.begin(), list.end(), comes_before);
  return list;
}

}  // namespace embattle
