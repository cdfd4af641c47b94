#include "game/dealing.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "game/sampling.hpp"
#include "game/seeded_chance.hpp"
#include "rules/arrival.hpp"
#include "rules/attaching.hpp"
#include "rules/concealment.hpp"
#include "rules/placement.hpp"
#include "rules/reserve.hpp"
#include "rules/sequence.hpp"
#include "rules/steps/lay.hpp"
#include "rules/steps/move.hpp"
#include "rules/steps/turns.hpp"
#include "rules/ways.hpp"
#include "state/ground.hpp"
#include "state/pieces.hpp"
#include "state/tags.hpp"

namespace embattle {
namespace {

constexpr int kDealingStream = 2;  // the bots have 0 and 1
constexpr int kTriesToHide = 100;
constexpr int kMostRoadMoves = 64;

class Dealer {
 public:
  Dealer(State& state, Side enemy, Seed seed)
      : state_(state),
        enemy_(enemy),
        army_(state.army(enemy)),
        own_(state.sides[enemy]),
        now_(state.cursor),
        seed_(seed),
        rng_(seed, kDealingStream) {}

  void deal() {
    for (Objective& objective : state_.objectives) deal_card(objective);
    deal_card(state_.in_hand);
    std::vector<ArrivalTask> arrival_tasks = std::exchange(state_.arrival_tasks, {});
    for_each_past<steps::RollEach>([&](const auto& step) { roll_tags(step); });
    note_what_orders_were_given();
    if (orders_ != nullptr && !revealed_) attach_units();
    fill_blinds(true);
    fill_blinds(false);
    hold_reserves();
    for_each_past<steps::Lay>([&](const auto& step) { lay_hidden_pieces(step); });
    for_each_past<steps::Place>([&](const auto& step) { finish(step); });
    for_each_past<steps::CardRounds>([&](const auto& step) { finish(step, false); });
    state_.arrival_tasks = std::move(arrival_tasks);
    if (now_.in_battle) {
      state_.cursor = now_;
      state_.due = {};
      catch_up_with_the_battle();
    } else {
      std::visit([&](const auto& step) { resume(step); }, state_.scenario->steps[now_.step].kind);
      run_steps(state_, {});
    }
  }

 private:
  bool one_in(int odds) { return rng_.below(odds) == 0; }
  template <typename List>
  auto any_of(const List& list) {
    return list[rng_.below(list.size())];
  }

  void deal_card(Objective& objective) {
    if (objective.face_up) return;
    CardSet cards = objective.could_be;
    for (const Objective& other : state_.objectives) {
      if (other.card) cards.remove(*other.card);
    }
    if (cards.size() == 0) cards = CardSet::all();
    objective.card = cards.nth(rng_.below(cards.size()));
    if (state_.deck.pile().has(*objective.card)) state_.deck.draw(*objective.card);
  }

  // The rules read the step under way, so the cursor is put back on each in turn.
  template <typename Kind>
  void go_back_to(StepId id) {
    state_.cursor = {id, false, typename Kind::Progress()};
    state_.due = {};
  }
  template <typename Kind, typename Visit>
  void for_each_past(Visit visit) {
    for (const StepId id : state_.scenario->steps.ids()) {
      if (id == now_.step) return;
      const Step& step = state_.scenario->steps[id];
      const Kind* kind = std::get_if<Kind>(&step.kind);
      if (kind == nullptr || !state_.bindings.hold(step.when)) continue;
      go_back_to<Kind>(id);
      visit(*kind);
    }
  }

  void roll_tags(const steps::RollEach& step) {
    for (ask(step, state_, {}); state_.due.roll; ask(step, state_, {})) {
      const auto roll = state_.due.roll->side == enemy_ ? outcome_due(state_, seed_) : std::nullopt;
      if (roll) {
        take_roll(step, state_, std::get<GiveRoll>(*roll).values, {});
      } else if (step.of_pieces) {
        ++progress_of(step, state_).copy;
      } else {
        ++progress_of(step, state_).next;
      }
      state_.due.clear();
    }
  }

  void note_what_orders_were_given() {
    for_each_past<steps::Orders>([&](const steps::Orders& step) {
      if (!steps::takes_part(state_, step.who, enemy_)) return;
      own_.reserves_settled = true;
      if (step.asks) orders_ = &step;
      revealed_ = step.reveal || (revealed_ && !step.asks);
    });
  }

  [[nodiscard]] bool is_unplaced(UnitId id) const {
    return state_.units[id].status == Status::unplaced;
  }
  [[nodiscard]] bool has_unplaced(GroupId id) const {
    const std::vector<UnitId>& units = state_.group(id).units;
    return std::any_of(units.begin(), units.end(), [&](UnitId unit) { return is_unplaced(unit); });
  }
  // Nothing of it has been seen, or put on the table yet by this deal.
  [[nodiscard]] bool is_untouched(GroupId id) const {
    const std::vector<UnitId>& units = state_.group(id).units;
    return state_.is_present(id) && std::all_of(units.begin(), units.end(), [&](UnitId unit) {
             const Status status = state_.units[unit].status;
             return !state_.is_present(unit) || status == Status::unplaced ||
                    (status == Status::reserve && !state_.groups[id].way);
           });
  }
  std::vector<GroupId> shuffled_groups() {
    std::vector<GroupId> groups;
    groups.reserve(static_cast<std::size_t>(army_.groups.count));
    for (const GroupId id : army_.groups) groups.push_back(id);
    shuffle(groups, rng_);
    return groups;
  }

  // A seen unit would show its leader, but not its cargo.
  void attach_units() {
    const auto pick = [&](UnitId id, auto may_take) {
      std::vector<UnitId> hosts;
      if (state_.groups[state_.unit(id).group].way) return UnitId();
      for (const UnitId host : army_.units) {
        if (may_take(host)) hosts.push_back(host);
      }
      return hosts.empty() || one_in(3) ? UnitId() : any_of(hosts);
    };
    for (const UnitId id : army_.attaches ? army_.units : IdRange<UnitId>()) {
      const UnitId host = pick(id, [&](UnitId other) {
        return !state_.groups[state_.unit(other).group].way &&
               !check_join(state_, enemy_, id, other);
      });
      if (host) join(state_, id, host);
    }
    for (const UnitId id : army_.attaches ? army_.units : IdRange<UnitId>()) {
      const UnitId transport =
          pick(id, [&](UnitId other) { return !check_embark(state_, enemy_, id, other); });
      if (transport) embark(state_, id, transport);
    }
  }

  // Those that came on in the battle are no dummies, and hold reserves if any are known of. Those
  // of the set-up hold none.
  void fill_blinds(bool of_the_battle) {
    if (own_.blinds.empty()) return;
    const auto is_reserve = [&](GroupId id) {
      return state_.group(id).always_held || state_.groups[id].declared_way ||
             state_.groups[id].way;
    };
    std::vector<GroupId> contents(of_the_battle ? 0 : static_cast<std::size_t>(own_.dummies));
    for (const GroupId id : army_.groups) {
      if (is_untouched(id) && (of_the_battle || !is_reserve(id))) contents.push_back(id);
    }
    shuffle(contents, rng_);
    if (of_the_battle)
      std::stable_partition(contents.begin(), contents.end(), std::not_fn(is_reserve));
    int number = 0;
    for (Blind& blind : own_.blinds) {
      ++number;
      if (blind.status != BlindStatus::standing || contents.empty() ||
          static_cast<bool>(blind.shown_in) == of_the_battle)
        continue;
      blind.group = contents.back();
      contents.pop_back();
      if (!blind.group) --own_.dummies;
      if (blind.group) put_in(blind, number);
    }
  }

  void put_in(const Blind& blind, int number) {
    for (const UnitId id : state_.group(blind.group).units) {
      if (!state_.is_present(id)) continue;
      set_status(state_, id, Status::placed);
      state_.units[id].mode = Mode::blind;
      state_.units[id].blind = number;
      state_.units[id].pose = blind.pose;
    }
  }

  void hold(GroupId id, WayId way_id) {
    const GroupState before = state_.groups[id];
    hold_back(state_, id, way_id);
    const Tags& notes = state_.scenario->ways[way_id].notes;
    if (!notes.empty()) state_.groups[id].note = any_of(notes);
    if (before.note_shown) state_.groups[id].note = before.note;
  }

  // Says whether orders could have given the group to that way.
  bool give(GroupId id, WayId way_id) {
    const Way& way = state_.scenario->ways[way_id];
    if (way.is_usual || check_way(state_, enemy_, id, way_id)) return false;
    state_.groups[id].way = way_id;  // which is all that the limits look at
    const bool is_over = !way.must && (check_limit(state_, enemy_, way_id, way.at_most, "") ||
                                       check_limit(state_, enemy_, {}, orders_->at_most, ""));
    state_.groups[id].way = {};
    if (!is_over) hold(id, way_id);
    return !is_over;
  }

  void give_to_a_way(GroupId id) {
    for (const WayId way : state_.scenario->way_order) {
      if (state_.scenario->ways[way].must && give(id, way)) return;
    }
    for (const WayId way : state_.scenario->way_order) {
      const bool is_special = !state_.scenario->ways[way].units.takes_everything();
      if (orders_ != nullptr && !revealed_ && one_in(is_special ? 2 : 4) && give(id, way)) return;
    }
  }

  // Z5: the groups that are known to be on the table take up their room first.
  void hold_reserves() {
    std::vector<GroupId> groups = shuffled_groups();
    for (const GroupId id : groups) {
      const GroupState& group = state_.groups[id];
      if (!group.way && group.declared_way && (has_unplaced(id) || is_untouched(id)))
        hold(id, group.declared_way);
    }
    if (!own_.reserves_settled) return;
    for (const GroupId id : groups) {
      if (state_.group(id).always_held && is_untouched(id)) hold(id, army_.usual_way);
      if (state_.scenario->has_named_ways() && is_untouched(id)) give_to_a_way(id);
    }
    if (revealed_ || !army_.may_hold_back) return;
    if (army_.holding.flank && !own_.flank_note)
      own_.flank_note = static_cast<Flank>(rng_.below(2));
    std::vector<GroupId> optional = optional_groups(state_, enemy_);
    shuffle(optional, rng_);
    std::stable_partition(optional.begin(), optional.end(),
                          [&](GroupId id) { return !is_untouched(id); });
    const std::vector<GroupId> over = left_over(state_, enemy_, optional);
    for (const GroupId id : optional) {
      const bool is_over = std::find(over.begin(), over.end(), id) != over.end();
      const bool by_choice = army_.holding.hold_more && orders_ != nullptr && one_in(4);
      if ((is_over || by_choice) && is_untouched(id) && !state_.groups[id].way)
        hold(id, army_.usual_way);
    }
  }

  // The enemy's count and the length of its turns, in a step that it began with so much to do.
  TurnsProgress terms_of(const Turns& turns, int had) {
    TurnsProgress terms;
    steps::begin_turns(turns, terms, state_, {{had, had}});
    if (turns.count.kind != Amount::Kind::dice) return terms;
    Stream stream(seed_, Purpose::count, state_.step().subject, 0);
    const TurnsProgress* now = state_.cursor.step == now_.step ? turns_now() : nullptr;
    terms.left[enemy_] = now != nullptr ? now->rolled : turns.count.dice.roll(stream);
    return terms;
  }

  [[nodiscard]] const TurnsProgress* turns_now() const {
    if (const auto* placing = std::get_if<steps::Place::Progress>(&now_.progress)) return placing;
    if (const auto* laying = std::get_if<steps::Lay::Progress>(&now_.progress)) return laying;
    return std::get_if<steps::Move::Progress>(&now_.progress);
  }

  // How many units it has been watched placing or moving in the cursor's step.
  [[nodiscard]] int units_shown() const {
    int count = 0;
    for (const UnitId id : army_.units) {
      const UnitState& unit = state_.units[id];
      const StepId step =
          unit.mode == Mode::blind ? state_.blind(enemy_, unit.blind)->shown_in : unit.shown_in;
      count += step == state_.cursor.step ? 1 : 0;
    }
    return count;
  }

  [[nodiscard]] int pieces_shown(bool by_both) const {
    return static_cast<int>(
        std::count_if(state_.laid.begin(), state_.laid.end(), [&](const Laid& laid) {
          return laid.laid_in == state_.cursor.step && (by_both || laid.side == enemy_);
        }));
  }

  // Under any base at all, since only the side's own unseen ones are hidden from the rules' check.
  [[nodiscard]] bool is_taken(const Bases& bases) const {
    bool taken = false;
    for (const Footprint& base : bases) {
      state_.occupancy.near(base.bounds(), [&](const Occupant& other) {
        taken = taken || overlaps(base, footprint_of(state_, other));
      });
    }
    return taken;
  }

  // Works under a seen unit would have been seen with it.
  bool lay_hidden(PieceCopy copy) {
    const Layable& piece = layable_of(state_, copy);
    Lay action{enemy_, copy, {}, std::nullopt};
    const Facing facing = facing_of(state_, action);
    const bool found =
        sample(laying_bounds(state_, enemy_, copy, facing), kTriesToHide, rng_, [&](Point at) {
          action.at = at;
          return !check(state_, action) && (piece.kind != PieceKind::works ||
                                            !is_taken(Bases(Footprint(piece.base, {at, facing}))));
        });
    if (found)
      state_.laid.push_back({copy, enemy_, 0, {action.at, facing}, false, state_.cursor.step});
    return found;
  }

  void lay_hidden_pieces(const steps::Lay& step) {
    if (!steps::takes_part(state_, step.turns.who, enemy_)) return;
    state_.due.decision[enemy_] = Verb::lay;
    state_.due.where = &step.where;
    for (Laid& laid : state_.laid) {  // those that have been revealed were laid in some such step
      const auto answers = [&](Tag tag) { return copy_answers_to(state_, enemy_, laid.copy, tag); };
      if (!laid.laid_in && step.pieces.matches(answers)) laid.laid_in = state_.cursor.step;
    }
    std::vector<PieceCopy> copies = list_copies(state_, enemy_);
    const int had = static_cast<int>(copies.size()) + pieces_shown(false);
    int left = terms_of(step.turns, had).left[enemy_] - pieces_shown(step.turns.shared_count);
    for (; left > 0; --left, copies = list_copies(state_, enemy_)) {
      const auto is_open = [&](PieceCopy copy) { return !layable_of(state_, copy).hidden; };
      copies.erase(std::remove_if(copies.begin(), copies.end(), is_open), copies.end());
      if (copies.empty() || !lay_hidden(any_of(copies))) return;
    }
  }

  bool hide(Choice choice) {
    const bool digs = choice.mode == Mode::dug_in;
    if (!(digs && has_works(state_, enemy_)) &&
        (check_mode(state_, choice) || (digs && check_defences_left(state_, choice.unit))))
      return false;
    const Facing facing = facing_the_enemy(state_, enemy_);
    const auto would_show = [&](const Bases& bases) {
      const Laid* works = digs ? works_holding(state_, enemy_, bases) : nullptr;
      return is_taken(bases) || (works != nullptr && works->known_as > 0);
    };
    return sample(placing_bounds(state_, enemy_, choice, facing), kTriesToHide, rng_,
                  [&](Point at) {
                    const Stance stance = stance_at(state_, choice.unit, {at, facing});
                    if (check_position(state_, enemy_, choice, stance) ||
                        with_bases(state_, {choice.unit}, stance, would_show))
                      return false;
                    put_unit(state_, choice.unit, choice.mode, stance, {});
                    return true;
                  });
  }

  bool hide(UnitId id) {
    if (!army_.conceals) return false;
    const bool digs_first = one_in(2);
    return hide(Choice::of(id, digs_first ? Mode::dug_in : Mode::hidden)) ||
           hide(Choice::of(id, digs_first ? Mode::hidden : Mode::dug_in));
  }

  // A unit that would have been seen by now, had it been on the table, is in reserve if that can
  // be. If not, the guess that it exists was wrong.
  void explain_absence(UnitId id) {
    const GroupId group = state_.unit(id).group;
    if (!state_.groups[group].way && !revealed_ && own_.reserves_settled) {
      for (const WayId way : state_.scenario->way_order) {
        if (orders_ != nullptr && give(group, way)) return;
      }
      if (!state_.group(group).always_on_table && is_untouched(group) &&
          (army_.may_hold_back || state_.scenario->open_lists)) {
        hold(group, army_.usual_way);
        return;
      }
    }
    if (!hold_as_if_it_rolled_to(group)) take_out(state_, id, Status::set_aside);
  }

  // Says whether some tag that it could have rolled would have bound it to a way.
  bool hold_as_if_it_rolled_to(GroupId id) {
    const Scenario& scenario = *state_.scenario;
    if (state_.groups[id].way || !is_untouched(id)) return false;
    const std::vector<UnitId>& units = state_.group(id).units;
    for (const WayId way_id : scenario.way_order) {
      const Way& way = scenario.ways[way_id];
      const auto could_suit = [&](UnitId unit) {
        return may_match(way.units, state_.unit(unit).tags, scenario.rolled_tags);
      };
      if (way.must && is_open_to(state_, way, enemy_) &&
          std::all_of(units.begin(), units.end(), could_suit)) {
        hold(id, way_id);
        return true;
      }
    }
    return false;
  }

  // Of groups that are not on their way.
  template <typename Test>
  std::vector<UnitId> unplaced_units(Test test) {
    std::vector<UnitId> units;
    for (const UnitId id : army_.units) {
      if (is_unplaced(id) && !state_.groups[state_.unit(id).group].way && test(id))
        units.push_back(id);
    }
    shuffle(units, rng_);
    return units;
  }

  void finish(const steps::Place& step) {
    if (!steps::takes_part(state_, step.turns.who, enemy_)) return;
    state_.due.where = &step.where;
    state_.due.modes = step.modes ? &*step.modes : nullptr;
    const std::vector<UnitId> units = unplaced_units([&](UnitId id) {
      const auto takes = [&](const std::optional<Selector>& selector) {
        return selector && selects(state_, *selector, id);
      };
      return selects(state_, step.units, id) &&
             (!step.modes ||
              std::any_of(step.modes->selectors.begin(), step.modes->selectors.end(), takes));
    });
    const int shown = units_shown();
    int left = terms_of(step.turns, shown + static_cast<int>(units.size())).left[enemy_] - shown;
    const bool takes_all = !step.turns.optional && step.turns.count.kind == Amount::Kind::all;
    for (const UnitId id : units) {
      if (left <= 0 || !is_unplaced(id) || (step.turns.optional && one_in(2))) continue;
      if (hide(id)) {
        --left;
      } else if (takes_all) {
        explain_absence(id);
      }
    }
  }

  // A unit that was wrongly guessed to be static may still come in the rounds.
  void finish(const steps::CardRounds& step, bool only_statics) {
    state_.due.modes = step.modes ? &*step.modes : nullptr;
    for (const UnitId id :
         unplaced_units([&](UnitId one) { return !only_statics || state_.unit(one).is_static; })) {
      state_.due.where = state_.unit(id).is_static ? &step.for_statics : &step.for_actives;
      if (is_unplaced(id) && !hide(id) && !only_statics) explain_absence(id);
    }
  }

  // H5: a turn ends without anything seen only when there is nothing more to come.
  [[nodiscard]] bool has_finished(const Turns& turns, const TurnsProgress& progress) const {
    if (turns.who) return false;
    const int earlier = progress.seen - progress.taken;
    if (earlier == 0) return state_.side_in(turns.first) == enemy_;
    return turns.per_turn.kind == Amount::Kind::all || progress.last_seen[enemy_] != earlier;
  }

  // `begin` has just worked out what the enemy has to do in the step under way, which is `to_do`.
  template <typename Kind>
  void resume_turns(const Kind& step, int to_do, int shown) {
    const TurnsProgress terms = terms_of(step.turns, to_do + shown);
    state_.cursor = now_;
    TurnsProgress& progress = progress_of(step, state_);
    progress.per_turn[enemy_] = terms.per_turn[enemy_];
    progress.left[enemy_] = step.turns.shared_count ? progress.left[enemy_of(enemy_)]
                                                    : std::max(terms.left[enemy_] - shown, 0);
    progress.done[enemy_] = has_finished(step.turns, progress);
  }

  template <typename Kind>
  void begin_again(const Kind& step) {
    const SideState other = state_.sides[enemy_of(enemy_)];
    go_back_to<Kind>(now_.step);
    begin(step, state_, {});
    state_.sides[enemy_of(enemy_)] = other;
  }

  void resume(const steps::Any& /*step*/) {
    state_.cursor = now_;
    state_.due = {};
  }

  // Whether the enemy has given these orders yet is a secret, so it is still to.
  void resume(const steps::Orders& step) { begin_again(step); }

  void resume(const steps::Place& step) {
    go_back_to<steps::Place>(now_.step);
    if (has_finished(step.turns, *turns_now())) finish(step);
    begin_again(step);
    resume_turns(step, count_shared(own_.selected, own_.awaiting), units_shown());
  }

  void resume(const steps::Lay& step) {
    go_back_to<steps::Lay>(now_.step);
    if (has_finished(step.turns, *turns_now())) lay_hidden_pieces(step);
    resume_turns(step, static_cast<int>(list_copies(state_, enemy_).size()), pieces_shown(false));
  }

  void resume(const steps::Move& step) {
    begin_again(step);
    int moved = 0;
    for (const UnitId id : army_.units) {
      if (state_.units[id].shown_in != now_.step) continue;
      own_.allowed.set(state_.place_of(id), false);
      ++moved;
    }
    for (Blind& blind : own_.blinds) {
      if (blind.shown_in != now_.step) continue;
      blind.may_move = false;
      ++moved;
    }
    resume_turns(step, static_cast<int>(list_movers(state_, enemy_).size()), moved);
  }

  // C7, C11
  void resume(const steps::CardRounds& step) {
    state_.cursor = now_;
    const steps::CardRounds::Progress& progress = progress_of(step, state_);
    const bool statics_to_come =
        progress.stage == steps::CardRounds::Progress::Stage::statics && progress.leader != enemy_;
    if (!progress.draws[enemy_] || !statics_to_come) finish(step, progress.draws[enemy_]);
  }

  // Had it reached an entry, the side would know.
  void travel(GroupState& group, const Roads& roads, std::uint64_t subject) {
    const int moves = std::min(state_.turn * roads.moves_per_turn, kMostRoadMoves);
    for (; group.moves < moves; ++group.moves) {
      Stream stream(seed_, Purpose::road, subject, static_cast<std::uint64_t>(group.moves));
      const int to = roads.row(group.place).result(roads.dice.roll(stream));
      if (!roads.is_entry(to)) group.place = to;
    }
  }

  // A reserve that has not been seen has yet to come, unless it is too late.
  void keep_waiting(GroupId id) {
    GroupState& group = state_.groups[id];
    const Way& way = state_.way_of(id);
    if (group.place >= 0 && way.roads->is_entry(group.place)) return;
    if (group.place >= 0) travel(group, *way.roads, state_.group(id).subject);
    if (group.ready_turn) group.ready_turn = std::max(*group.ready_turn, state_.turn + 1);
    const bool has_lapsed =
        way.arrival == Arrival::roll && way.last_turn && *way.last_turn <= state_.turn;
    if (!has_lapsed && way.lost_after.value_or(kLastTurn) >= state_.turn) return;
    group.progress = Progress::lost;
    for (const UnitId unit : state_.group(id).units) {
      if (state_.units[unit].status == Status::reserve) take_out(state_, unit, Status::lost);
    }
  }

  void leave_none_unplaced(GroupId id) {
    for (const WayId way_id : state_.scenario->way_order) {
      const Way& way = state_.scenario->ways[way_id];
      const std::vector<UnitId>& units = state_.group(id).units;
      const auto suits = [&](UnitId unit) {
        return !is_unplaced(unit) || selects(state_, way.units, unit);
      };
      if ((way.rest || way.must) && !state_.groups[id].way && has_unplaced(id) &&
          is_open_to(state_, way, enemy_) && std::all_of(units.begin(), units.end(), suits))
        hold(id, way_id);
    }
    for (const UnitId unit : state_.group(id).units) {
      if (!is_unplaced(unit)) continue;
      if (state_.groups[id].progress != Progress::entered) {
        explain_absence(unit);
        continue;
      }
      set_status(state_, unit, Status::ready);
      state_.units[unit].held = true;
    }
  }

  void catch_up_with_the_battle() {
    own_.dummies = 0;
    for (const GroupId id : army_.groups) leave_none_unplaced(id);
    for (const GroupId id : army_.groups) {
      if (state_.groups[id].way) keep_waiting(id);
    }
  }

  State& state_;
  Side enemy_;
  const Army& army_;
  SideState& own_;  // the enemy's
  Cursor now_;
  Seed seed_;
  BotRng rng_;
  const steps::Orders* orders_ = nullptr;  // the last step that asked the enemy for any
  bool revealed_ = false;                  // the side has been shown all that it ordered
};

}  // namespace

void deal_secrets(State& state, Side enemy, Seed seed) { Dealer(state, enemy, seed).deal(); }

}  // namespace embattle
