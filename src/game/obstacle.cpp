#include "game/obstacle.hpp"

#include "game/nearest.hpp"
#include "game/scene.hpp"
#include "geometry/contour.hpp"
#include "where/clauses.hpp"
#include "where/entry.hpp"

namespace embattle {
namespace {

Obstacle missing_by(Length amount, Obstacle obstacle = {}) {
  obstacle.amount = std::max(nearest_step(amount), kStep);
  return obstacle;
}

// How far the base must move to be clear of the shape.
template <typename Shape>
Length depth_in(const Footprint& base, const Shape& shape) {
  const auto is_clear = [&](Point by) {
    if (base.reach().x > 0) return !intrudes_on(base.moved(by), shape);
    return !is_near(base.centre() + by, shape, 0);
  };
  if (is_clear({0, 0})) return 0;
  std::vector<Contour> contours(1);
  for (const Curve& curve : Brush::of(base, 0).path_around(borders_of(shape)))
    contours[0].curves.push_back(moved(curve, Point{0, 0} - base.centre()));
  const Box ground = grown(bounds_of(shape), 2 * kStep);
  const Box box{ground.low - base.bounds().high, ground.high - base.bounds().low};
  const auto by =
      nearest_legal({0, 0}, on_steps(box), [&](Box /*window*/) { return contours; }, is_clear);
  return by ? distance(*by, {0, 0}) : 0;
}

// A convex shape is left at the nearest point of the path around it, so there need be no search.
Length depth_in(const Footprint& base, const Footprint& other) {
  if (!overlaps(base, other)) return 0;
  Length depth = kFarthest;
  for (const Curve& curve : Brush::of(base, 0).path_around(borders_of(other)))
    depth = std::min(depth, distance(closest_on(curve, base.centre()), base.centre()));
  return depth;
}

template <typename Shape>
Length deepest_in(const Bases& bases, const Shape& shape) {
  Length depth = 0;
  for (const Footprint& base : bases) depth = std::max(depth, depth_in(base, shape));
  return depth;
}

Length least_gap(const Bases& bases, const std::vector<Footprint>& others) {
  return least_range([&](Length range) {
    return std::any_of(bases.begin(), bases.end(), [&](const Footprint& base) {
      return std::any_of(others.begin(), others.end(),
                         [&](const Footprint& other) { return within(base, other, range); });
    });
  });
}

class ObstacleFinder {
 public:
  ObstacleFinder(const State& state, const Posed& posed, const SceneIds* ids = nullptr)
      : state_(state), subject_(posed.subject), bases_(posed.bases()), ids_(ids) {}

  [[nodiscard]] Obstacle find(const Refusal& refusal) const {
    if (refusal.clause != nullptr) {
      return std::visit([&](const auto& kind) { return this->find(kind, refusal); },
                        refusal.clause->kind);
    }
    switch (refusal.reason) {
      case Reason::off_table: return missing_by(refusal.amount, edge_crossed(box_around(bases_)));
      case Reason::too_far: return missing_by(refusal.amount - refusal.limit);
      case Reason::overlap: return overlapped(refusal);
      case Reason::bad_ground: {
        const Footprint point({BaseShape::round, 0, 0}, {bases_.at, 0});
        return missing_by(
            deepest_in(subject_.copy.piece ? Bases(point) : bases_, refusal.feature->region),
            of(*refusal.feature));
      }
      default: return {};
    }
  }

  // O1 to O3. The bases are the card's point.
  [[nodiscard]] Obstacle find_for_card(const Refusal& refusal) const {
    if (refusal.reason == Reason::wrong_half) return missing_by(refusal.amount, mid_line());
    if (refusal.reason != Reason::near_objective) return find(refusal);
    return missing_by(state_.scenario->objectives.card_length - refusal.amount,
                      objective(static_cast<int>(refusal.limit), ""));
  }

 private:
  // The clauses that have a target.
  template <typename Kind>
  [[nodiscard]] Obstacle targeted(const Kind& clause) const {
    const clauses::ClauseQuery query{state_, subject_, "", &bases_};
    const Footprint* base = bases_.begin();
    while (base + 1 != bases_.end() && !check(clause, query, *base)) ++base;
    const std::optional<Shortfall> found = shortfall(clause, query, *base);
    if (!found) return {};
    const Obstacle obstacle = of(*found->target, found->met);
    if (std::is_same_v<Kind, clauses::Outside>) return missing_by(depth_of(*found), obstacle);
    return found->by > 0 ? missing_by(*found->by, obstacle) : obstacle;
  }

  template <typename Kind>
  [[nodiscard]] Obstacle find(const Kind& clause, const Refusal& refusal) const {
    using namespace clauses;
    if constexpr (std::is_same_v<Kind, AnyOf>) {
      return of_alternatives(clause);
    } else if constexpr (std::is_same_v<Kind, Inside> || std::is_same_v<Kind, Outside> ||
                         std::is_same_v<Kind, Within> || std::is_same_v<Kind, WhollyWithin> ||
                         std::is_same_v<Kind, Beyond> || std::is_same_v<Kind, UnseenBy>) {
      return targeted(clause);
    } else if constexpr (std::is_same_v<Kind, NearItsBlind>) {
      const UnitOrBlind blind{{}, state_.units[subject_.choice.unit].blind};
      Obstacle lifted = out_of_reach(subject_.side, blind, refusal.limit);
      lifted.id.clear();
      return lifted;
    } else if constexpr (std::is_same_v<Kind, NearItsTransport>) {
      return out_of_reach(subject_.side, {state_.units[subject_.choice.unit].host}, refusal.limit);
    } else {
      return by_reason(refusal);
    }
  }

  // The branch that gave the refusal its reason.
  [[nodiscard]] Obstacle of_alternatives(const clauses::AnyOf& clause) const {
    for (const Where& branch : clause.branches) {
      const Objection objection = check(state_, branch, subject_, bases_);
      if (objection && objection->reason != Reason::not_eligible) return find(*objection);
    }
    return {};
  }

  // The three sources' own rules.
  [[nodiscard]] Obstacle by_reason(const Refusal& refusal) const {
    const Length over = refusal.amount - refusal.limit;
    switch (refusal.reason) {
      case Reason::wrong_half: return missing_by(refusal.amount, mid_line());
      case Reason::far_from_mid_line:
        return missing_by(over,
                          state_.scenario->deployment.marshaling.guard_range == GuardRange::centre
                              ? place("the centre of the table")
                              : mid_line());
      case Reason::flank_zone: return missing_by(refusal.amount, flank_line());
      case Reason::outside_zone: return own_zone();
      case Reason::off_edge:
        return missing_by(refusal.amount, of(static_cast<Edge>(refusal.limit)));
      case Reason::out_of_cohesion: return missing_by(over, place("where its group entered"));
      case Reason::far_from_entry: {
        const std::string& town =
            state_.way_of(refusal.group).roads->name(state_.groups[refusal.group].place);
        return missing_by(over, owned("entry", subject_.side, town));
      }
      case Reason::near_enemy:
        return missing_by(refusal.limit - least_gap(bases_, bases_of(refusal.side, refusal.piece)),
                          of(refusal.side, refusal.piece));
      default: return {};
    }
  }

  [[nodiscard]] std::vector<Footprint> bases_of(Side side, UnitOrBlind piece) const {
    if (piece.is_blind()) return {Footprint(state_.base_of(piece), state_.pose_of(side, piece))};
    std::vector<Footprint> all;
    for_each_base(state_, piece.unit,
                  [&](const Base& base, const Pose& pose) { all.emplace_back(base, pose); });
    return all;
  }

  [[nodiscard]] Obstacle out_of_reach(Side side, UnitOrBlind piece, Length range) const {
    return missing_by(least_gap(bases_, bases_of(side, piece)) - range, of(side, piece));
  }

  // With nothing else named, it is two of the unit's own models.
  [[nodiscard]] Obstacle overlapped(const Refusal& refusal) const {
    if (!refusal.piece.unit && !refusal.piece.is_blind()) {
      return missing_by(depth_in(bases_.first[refusal.amount], bases_.first[refusal.limit]));
    }
    Length depth = 0;
    for (const Footprint& other : bases_of(refusal.side, refusal.piece))
      depth = std::max(depth, deepest_in(bases_, other));
    return missing_by(depth, of(refusal.side, refusal.piece));
  }

  // In the shapes of the target that are the thing met.
  [[nodiscard]] Length depth_of(const Shortfall& found) const {
    const std::string name = name_of(state_, *found.target, subject_.side, found.met);
    Length depth = 0;
    for_each_shape(state_, *found.target, subject_, box_around(bases_),
                   [&](const auto& shape, Met met) {
                     if (name_of(state_, *found.target, subject_.side, met) == name)
                       depth = std::max(depth, deepest_in(bases_, shape));
                   });
    return depth;
  }

  [[nodiscard]] Obstacle own_zone() const {
    const Region* zone = zone_of(state_, subject_.side);
    Length out = 0;
    for (const Footprint& base : bases_) out = std::max(out, clauses::reach_outside(base, *zone));
    for (const KnownArea& area : view().areas()) {
      if (area.region == zone) return out > 0 ? missing_by(out, of(area)) : of(area);
    }
    return {};
  }

  [[nodiscard]] Obstacle edge_crossed(Box box) const {
    const auto is_farther_out = [&](Edge a, Edge b) {
      return state_.table().from_edge(a, box) < state_.table().from_edge(b, box);
    };
    return of(*std::min_element(kEdges.begin(), kEdges.end(), is_farther_out));
  }

  [[nodiscard]] Obstacle flank_line() const {
    const Edge own = state_.sides[subject_.side].edge;
    const Box box = box_around(bases_);
    const Edge left = flank_of(own, Flank::left);
    const bool is_left =
        state_.table().from_edge(left, box) <= state_.table().from_edge(opposite(left), box);
    return {"line", "flank", {}, "flank/" + std::string(word(is_left ? left : opposite(left)))};
  }

  [[nodiscard]] Obstacle mid_line() const {
    return {"line", "mid_line", {}, view().mid_line() ? "mid_line" : ""};
  }

  static Obstacle place(std::string words) { return {"place", std::move(words), {}, {}}; }
  static Obstacle of(Edge edge) { return {"edge", std::string(word(edge)), {}, {}}; }

  static Obstacle objective(int number, const std::string& name) {
    const std::string figures = std::to_string(number);
    return {"objective", name.empty() ? "Objective " + figures : name, {}, "objective/" + figures};
  }

  [[nodiscard]] Obstacle owned(const char* kind, Side side, const std::string& name) const {
    return {kind, name, state_.army(side).name, scene_id(kind, side, name)};
  }

  [[nodiscard]] Obstacle of(Side side, UnitOrBlind piece) const {
    if (!piece.is_blind()) {
      Obstacle unit = owned("unit", side, state_.unit(piece.unit).name);
      if (ids_ != nullptr) unit.id = ids_->of_unit(piece.unit);
      return unit;
    }
    Obstacle blind = owned("blind", side, std::to_string(piece.blind));
    blind.name = blind_name(piece.blind);
    return blind;
  }

  [[nodiscard]] Obstacle of(const Feature& feature) const {
    const auto index = static_cast<std::size_t>(&feature - view().terrain().data());
    return {"terrain",
            feature.name,
            {},
            ids_ != nullptr ? ids_->of_feature(index)
                            : scene_id(feature, view().terrain_numbers()[index])};
  }

  [[nodiscard]] Obstacle of(const KnownArea& area) const {
    return {area.is_zone && area.owner ? "zone" : "area", *area.name,
            area.owner ? state_.army(*area.owner).name : "", scene_id(area)};
  }

  [[nodiscard]] Obstacle of(const Target& target, Met met) const {
    if (met.occupant != nullptr) return of(met.occupant->side, met.occupant->piece);
    if (met.feature != nullptr) return of(*met.feature);
    if (met.objective != nullptr) {
      const Marker* marker = met.objective->marker;
      return objective(met.objective->number, marker != nullptr ? marker->name : "");
    }
    if (met.laid != nullptr) return of(*met.laid);
    for (const KnownArea& area : view().areas()) {
      if (met.area != nullptr && area.name == &met.area->name) return of(area);
    }
    return target.kind == Target::Kind::mid_line ? mid_line() : place(target.words);
  }

  [[nodiscard]] Obstacle of(const Laid& laid) const {
    const std::string name = name_of(*state_.scenario, copy_known_to(subject_.side, laid));
    const Layable& piece = layable_of(state_, laid.copy);
    for (const KnownObjective& known : view().objectives()) {
      if (known.base == &piece.base && known.name == name) return objective(known.number, name);
    }
    return owned("piece", laid.side, name);
  }

  [[nodiscard]] View view() const { return {state_, viewer_of(subject_.side)}; }

  const State& state_;
  Subject subject_;
  Bases bases_;
  const SceneIds* ids_;
};

}  // namespace

Obstacle what_holds_up(const State& state, const Refusal& refusal) {
  const auto thing = [&](const char* kind, const std::string& name) {
    return Obstacle{kind, name, state.army(refusal.side).name, {}};
  };
  switch (refusal.reason) {
    case Reason::release_due: return thing("group", "");
    case Reason::entry_due: return thing("group", state.group(refusal.group).name);
    case Reason::blind_lifted:
    case Reason::no_room:
      if (refusal.piece.unit) return thing("unit", state.unit(refusal.piece.unit).name);
      return thing("piece",
                   state.scenario->layables[LayableId{static_cast<int>(refusal.amount)}].name);
    default: return {};
  }
}

Obstacle obstacle_to(const State& state, const Posed& posed, const Refusal& refusal,
                     const SceneIds& ids) {
  return ObstacleFinder(state, posed, &ids).find(refusal);
}

Obstacle obstacle_to(const State& state, const Action& action, const Refusal& refusal) {
  if (verb_of(action) == Verb::next_turn) return what_holds_up(state, refusal);
  const Reason reason = refusal.reason;
  const bool is_about_ground = refusal.clause != nullptr || reason == Reason::off_table ||
                               reason == Reason::too_far || reason == Reason::overlap ||
                               reason == Reason::bad_ground || reason == Reason::wrong_half ||
                               reason == Reason::near_objective;
  if (!is_about_ground) return {};
  if (!may_be_dragged(action)) return {};
  const Posed posed = posed_by(state, action);
  const ObstacleFinder finder(state, posed);
  return verb_of(action) == Verb::place_objective ? finder.find_for_card(refusal)
                                                  : finder.find(refusal);
}

}  // namespace embattle
