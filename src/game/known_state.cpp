#include "game/known_state.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "rules/appearance.hpp"
#include "rules/arrival.hpp"
#include "rules/attaching.hpp"
#include "rules/kernel.hpp"
#include "state/ground.hpp"
#include "state/pieces.hpp"
#include "state/roster.hpp"
#include "state/squads.hpp"

namespace embattle {
namespace {

// It starts from an empty table and copies in what is known, so a secret that is added to the state
// later is left out unless somebody puts it in here.
class KnowledgeCopier {
 public:
  KnowledgeCopier(const State& real, Side side, const GuessedScenario& guess)
      : real_(real), side_(side), enemy_(enemy_of(side)), guess_(guess), of_(guess.imagined) {}

  State copy() && {
    lay_out(known_, *guess_.scenario, real_.bindings);
    known_.revision = real_.revision;
    known_.edges_known = real_.edges_known;
    known_.mid_line_measured = real_.mid_line_measured;
    known_.placed_first = real_.placed_first;
    known_.turn = real_.turn;
    known_.changed_ground = real_.changed_ground;
    copy_cursor();
    copy_own_side();
    copy_enemys_side();
    for (const UnitId id : real_.army(enemy_).units) copy_if_seen(id);
    copy_declared_attachments();
    for (const GroupId id : real_.army(enemy_).groups) copy_enemys_group(id);
    for (Works works : real_.works) {
      if (!works.seen && real_.unit(works.unit).side != side_) continue;
      works.unit = of_(works.unit);
      known_.works.push_back(works);
    }
    copy_objectives(copy_pieces());
    copy_deck();
    file_bases();
    return std::move(known_);
  }

 private:
  void forget(TurnsProgress& progress) const {
    progress.left[enemy_] = progress.per_turn[enemy_] = 0;
    progress.done[enemy_] = false;
  }

  // H6: under cards, what the enemy has spent and whether it has anything left are no secret.
  void copy_cursor() {
    known_.cursor = real_.cursor;
    steps::All::Progress& progress = known_.cursor.progress;
    if (auto* placing = std::get_if<steps::Place::Progress>(&progress)) forget(*placing);
    if (auto* laying = std::get_if<steps::Lay::Progress>(&progress)) forget(*laying);
    if (auto* moving = std::get_if<steps::Move::Progress>(&progress)) forget(*moving);
    if (auto* orders = std::get_if<steps::Orders::Progress>(&progress)) orders->due[enemy_] = false;
    if (auto* rounds = std::get_if<steps::CardRounds::Progress>(&progress)) {
      rounds->withdrawn[enemy_] = !rounds->draws[enemy_];
      rounds->has_placed[enemy_] = false;
    }
  }

  void copy_unit(UnitId id) {
    UnitState now = real_.units[id];
    set_status(known_, of_(id), now.status);
    if (const Squad* squad = real_.squad(id)) {
      Squad& same = known_.squads[of_(id)] = *squad;
      for (Model& model : same.models) {
        const UnitId owner = model.is_leaders ? now.leader : id;
        model.base = same_base(model.base, real_.unit(owner), known_.unit(of_(owner)));
      }
      if (same.block != nullptr) same.block = &known_.unit(of_(id)).block;
    }
    now.host = of_(now.host);
    now.leader = of_(now.leader);
    now.declared_with = of_(now.declared_with);
    known_.units[of_(id)] = now;
  }

  void copy_own_side() {
    const Army& army = real_.army(side_);
    for (const UnitId id : army.units) copy_unit(id);
    for (const GroupId id : army.groups) known_.groups[of_(id)] = real_.groups[id];
    known_.sides[side_] = real_.sides[side_];
    for (Blind& blind : known_.sides[side_].blinds) blind.group = of_(blind.group);
    for (const GivenTag given : real_.given_tags) {
      if (army.groups.has(given.group)) known_.given_tags.push_back({of_(given.group), given.tag});
    }
    for (ArrivalTask task : real_.arrival_tasks) {
      if (task.side != side_) continue;
      task.group = of_(task.group);
      known_.arrival_tasks.push_back(task);
    }
  }

  void copy_enemys_side() {
    const SideState& real = real_.sides[enemy_];
    SideState& known = known_.sides[enemy_];
    known.edge = real.edge;
    known.flank_shown = real.flank_shown;
    if (real.flank_shown) known.flank_note = real.flank_note;
    known.card = real.card;
    known.budget = real.budget;
    if (real.budget) known.carried = real.carried;
    known.selected.clear(known_.army(enemy_).units.count);
    known.allowed = known.selected;
    for (const Blind& blind : real.blinds)
      known.blinds.push_back({{}, blind.pose, blind.status, -1, false, blind.shown_in});
  }

  void copy_if_seen(UnitId id) {
    if (real_.units[id].was_seen) known_.units[of_(id)].was_seen = true;
    if (!real_.units[id].seen) return;
    copy_unit(id);
    UnitState& unit = known_.units[of_(id)];
    unit.blind = 0;
    unit.held = false;
    unit.entered_on = -1;
  }

  void copy_declared_attachments() {
    for (const bool as_cargo : {false, true}) {
      for (const UnitId id : real_.army(enemy_).units) {
        const UnitState& real = real_.units[id];
        if (!real.declared_with || real.seen || real.declared != as_cargo) continue;
        const UnitId host = of_(real.declared_with);
        as_cargo ? embark(known_, of_(id), host) : join(known_, of_(id), host);
        known_.units[of_(id)].declared = as_cargo;
        known_.units[of_(id)].declared_with = host;
        if (known_.units[host].status == Status::removed)
          take_out(known_, of_(id), Status::removed);
      }
    }
  }

  // R2: the leading stand shows where the group is, and when it comes on.
  void copy_journeys_end(GroupId id) {
    const GroupState& real = real_.groups[id];
    const WayId way = known_.army(enemy_).roads_way;
    GroupState& known = known_.groups[of_(id)];
    if (real.progress != Progress::entered) hold_back(known_, of_(id), way);
    known.way = way;
    known.progress = real.progress;
    known.place = known_.scenario->ways[way]
                      .roads->find(real_.way_of(id).roads->name(real.place))
                      .value_or(-1);
    known.ready_turn = real.ready_turn;
    for (const UnitId unit : known_.group(of_(id)).units) {
      if (known_.units[unit].status != Status::reserve) continue;
      if (real.progress == Progress::ready) set_status(known_, unit, Status::ready);
      if (real.progress == Progress::lost) take_out(known_, unit, Status::lost);
    }
  }

  void copy_enemys_group(GroupId id) {
    if (!of_(id)) return;
    const GroupState& real = real_.groups[id];
    GroupState& known = known_.groups[of_(id)];
    if (has_reached_an_entry(real_, id)) copy_journeys_end(id);
    known.declared_way = real.declared_way;
    known.note_shown = real.note_shown;
    if (real.note_shown) known.note = real.note;
  }

  // Returns the new place of each piece. When a hidden one was laid stays a secret after it is
  // seen.
  std::vector<int> copy_pieces() {
    std::vector<int> places;
    std::vector<Laid> revealed;
    for (Laid laid : real_.laid) {
      places.push_back(static_cast<int>(known_.laid.size()));
      if (laid.side == side_ || !layable_of(real_, laid.copy).hidden) {
        known_.laid.push_back(laid);
      } else if (laid.known_as > 0) {
        laid.copy.number = laid.known_as;
        laid.laid_in = {};
        revealed.push_back(laid);
      }
    }
    std::sort(revealed.begin(), revealed.end(), [](const Laid& a, const Laid& b) {
      return std::tuple(a.copy.piece.index, a.known_as) <
             std::tuple(b.copy.piece.index, b.known_as);
    });
    known_.laid.insert(known_.laid.end(), revealed.begin(), revealed.end());
    for (const PieceTag& given : real_.piece_tags) {
      if (given.side != enemy_) known_.piece_tags.push_back(given);
    }
    return places;
  }

  void copy_objectives(const std::vector<int>& places) {
    const std::vector<Marker>& markers = known_.scenario->objectives.markers;
    known_.objectives = real_.objectives;
    for (Objective& objective : known_.objectives) {
      if (objective.marker != nullptr)
        objective.marker = &markers[static_cast<std::size_t>(objective.number) - 1];
      if (objective.laid >= 0) objective.laid = places[static_cast<std::size_t>(objective.laid)];
      objective.carrier = of_(objective.carrier);
    }
    if (real_.due.decision[side_] == Verb::place_objective) known_.in_hand = real_.in_hand;
  }

  // A card that lay face down when the discards were shuffled in cannot be any of those.
  void copy_deck() {
    const CardSet pile = real_.deck.pile();
    CardSet unplaced = pile;
    CardSet set_apart = CardSet::all();
    const auto for_each_card = [&](auto visit) {
      for (Objective& objective : known_.objectives) visit(objective);
      visit(known_.in_hand);
    };
    const auto is_since_the_shuffle = [&](const Objective& objective) {
      CardSet both = objective.could_be;
      both.add(pile);
      return both.size() == objective.could_be.size();
    };
    for_each_card([&](const Objective& objective) {
      if (!objective.card) return;
      if (objective.face_up) {
        unplaced.remove(*objective.card);
        set_apart.remove(*objective.card);
      } else if (is_since_the_shuffle(objective)) {
        unplaced.add(*objective.card);
      }
    });
    known_.deck = {};
    for (int index = 0; index < kCards; ++index) {
      const auto card = static_cast<Card>(index);
      const bool is_discarded = real_.deck.discards().has(card);
      if (is_discarded) known_.deck.discard(card);
      if (!is_discarded && !unplaced.has(card)) known_.deck.draw(card);
      if (is_discarded || unplaced.has(card) || real_.sides[side_].card == card ||
          real_.sides[enemy_].card == card)
        set_apart.remove(card);
    }
    for_each_card([&](Objective& objective) {
      const bool is_recent = is_since_the_shuffle(objective);
      objective.could_be = objective.face_up ? CardSet() : is_recent ? unplaced : set_apart;
      if (!objective.face_up) objective.card.reset();
    });
  }

  void file_bases() {
    for (const UnitId id : known_.units.ids()) {
      const UnitState& unit = known_.units[id];
      if (unit.status == Status::placed && unit.mode != Mode::blind)
        occupy(known_, known_.unit(id).side, {id});
    }
    for (const Side side : kSides) {
      int number = 0;
      for (const Blind& blind : known_.sides[side].blinds) {
        ++number;
        if (blind.status == BlindStatus::standing) occupy(known_, side, {{}, number});
      }
    }
  }

  const State& real_;
  Side side_;
  Side enemy_;
  const GuessedScenario& guess_;
  const Counterparts& of_;
  State known_;
};

}  // namespace

State known_state(const State& real, Side side, const GuessedScenario& guess) {
  return KnowledgeCopier(real, side, guess).copy();
}

}  // namespace embattle
