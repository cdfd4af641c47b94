// Why an action may not be taken: a few plain numbers, put into words elsewhere.
#pragma once

#include <new>
#include <optional>

#include "state/action.hpp"

namespace embattle {

enum class Reason : std::uint8_t {
  wrong_actor,
  not_your_turn,
  wrong_phase,
  chance_due,
  release_due,
  blind_lifted,
  last_turn,
  unknown_unit,
  unknown_group,
  unknown_blind,
  unknown_objective,
  wrong_edge,
  must_deploy,
  over_ceiling,
  group_fits,
  no_flank,
  already_placed,
  not_ready,
  out_of_play,
  mode_not_allowed,
  split_group,
  no_dummies,
  statics_first,
  commander_first,
  too_costly,
  no_defences,
  must_place,
  off_table,
  wrong_half,
  far_from_mid_line,
  outside_zone,
  flank_zone,
  off_edge,
  far_from_entry,
  out_of_cohesion,
  near_enemy,
  bad_ground,
  overlap,
  not_in_cover,
  wrong_site,
  sites_remain,
  near_objective,
  not_on_table,
  in_blind,
  immobile,
  already_held,
  not_waiting,
  card_not_in_deck,
  impossible_roll,
  no_room,
  cannot_undo,
  wrong_choice,
  not_in_step,
  out_of_sequence,
  over_count,
  finish_group,
  already_moved,
  not_eligible,
  not_inside,
  not_outside,
  too_far,
  too_near,
  in_sight,
  unknown_way,
  wrong_way,
  over_limit,
  wrong_note,
  cannot_join,
  cannot_embark,
  in_transport,
  with_host,
  entry_due,
  wrong_models,
  incoherent,
  unknown_piece,
  none_left,
  wrong_player,
  still_in_play,
  cannot_arrive,
};
constexpr auto words_of(Reason /*tag*/) {
  return words(
      "wrong_actor", "not_your_turn", "wrong_phase", "chance_due", "release_due", "blind_lifted",
      "last_turn", "unknown_unit", "unknown_group", "unknown_blind", "unknown_objective",
      "wrong_edge", "must_deploy", "over_ceiling", "group_fits", "no_flank", "already_placed",
      "not_ready", "out_of_play", "mode_not_allowed", "split_group", "no_dummies", "statics_first",
      "commander_first", "too_costly", "no_defences", "must_place", "off_table", "wrong_half",
      "far_from_mid_line", "outside_zone", "flank_zone", "off_edge", "far_from_entry",
      "out_of_cohesion", "near_enemy", "bad_ground", "overlap", "not_in_cover", "wrong_site",
      "sites_remain", "near_objective", "not_on_table", "in_blind", "immobile", "already_held",
      "not_waiting", "card_not_in_deck", "impossible_roll", "no_room", "cannot_undo",
      "wrong_choice", "not_in_step", "out_of_sequence", "over_count", "finish_group",
      "already_moved", "not_eligible", "not_inside", "not_outside", "too_far", "too_near",
      "in_sight", "unknown_way", "wrong_way", "over_limit", "wrong_note", "cannot_join",
      "cannot_embark", "in_transport", "with_host", "entry_due", "wrong_models", "incoherent",
      "unknown_piece", "none_left", "wrong_player", "still_in_play", "cannot_arrive");
}

struct Refusal {
  Refusal(Reason why, const char* number, std::int64_t size = 0, std::int64_t bound = 0)
      : reason(why), rule(number), amount(size), limit(bound) {}

  Reason reason;
  const char* rule;     // "C10", or a step's name; empty where neither applies
  std::int64_t amount;  // the length, cost or count at fault
  std::int64_t limit;   // what it is held against
  // Whatever else the message names. All of it is known to the side that acts.
  Side side = Side::first;
  UnitOrBlind piece;
  GroupId group;
  const Feature* feature = nullptr;
  const Clause* clause = nullptr;  // that failed, and that has the words for it

  Refusal& naming(Side owner, UnitOrBlind other) {
    side = owner;
    piece = other;
    return *this;
  }
  Refusal& naming(GroupId other) {
    group = other;
    return *this;
  }
  Refusal& naming(const Feature& ground) {
    feature = &ground;
    return *this;
  }
};

constexpr std::nullopt_t kLegal = std::nullopt;

// A refusal, or nothing when the action is legal. It serves as a std::optional would, but copying
// an empty one, as every legal check does several times, copies one byte.
class Objection {
 public:
  Objection() : none_() {}
  Objection(std::nullopt_t /*legal*/) : Objection() {}
  Objection(const Refusal& refusal) : refused_(true), refusal_(refusal) {}
  Objection(const Objection& other) : Objection() { *this = other; }
  ~Objection() = default;
  Objection& operator=(const Objection& other) {
    if (other.refused_ && this != &other) new (&refusal_) Refusal(other.refusal_);
    refused_ = other.refused_;
    return *this;
  }

  explicit operator bool() const { return refused_; }
  const Refusal& operator*() const { return refusal_; }
  const Refusal* operator->() const { return &refusal_; }
  Refusal* operator->() { return &refusal_; }

 private:
  bool refused_ = false;
  union {
    char none_;
    Refusal refusal_;
  };
};

}  // namespace embattle
