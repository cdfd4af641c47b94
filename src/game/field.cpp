#include "game/field.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "compile/read_bindings.hpp"
#include "compile/read_geometry.hpp"
#include "compile/read_terrain.hpp"
#include "rules/appearance.hpp"
#include "state/ground.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr int kMostLooseBases = 2 * kMostModelsOfSide;

Point pivot_of(const Drawing& drawing) {
  const Box bounds = bounds_of(drawing.patch);
  return midpoint(bounds.low, bounds.high);
}

Field::Thing terrain_as_drawn(Drawing drawing) {
  const Pose pose{pivot_of(drawing), 0};
  return {Field::Kind::terrain, pose, {}, std::move(drawing)};
}

bool is_out_of_reach(const Patch& patch) {
  return overhang(around({0, 0}, 4000 * kUnit), bounds_of(patch)) > 0 ||
         std::any_of(patch.minus.begin(), patch.minus.end(), is_out_of_reach);
}

}  // namespace

Field::Field(std::string_view source, const std::optional<Bindings>& bindings,
             std::optional<Edge> first_sides_edge)
    : document_(source), c_(document_.root()), drawn_areas_(compile_field(c_)) {
  Scenario& scenario = c_.scenario;
  if (bindings) scenario.bindings = *bindings;
  need_settled_table(scenario, scenario.bindings);
  scenario.units.values.clear();
  scenario.groups.values.clear();
  scenario.has_squads = false;
  for (Army& army : scenario.armies.values) {
    army.units = {};
    army.groups = {};
    army.commander = {};
  }
  state_.scenario = &scenario;
  state_.bindings = scenario.bindings;
  state_.occupancy.clear(scenario.table);
  settle_edges(first_sides_edge);
  take_written_things();
  trial_ = spare_unit();
}

void Field::settle_edges(std::optional<Edge> first_sides_edge) {
  const std::optional<Edge> fixed = c_.scenario.first_sides_edge;
  const Edge edge = first_sides_edge.value_or(fixed.value_or(c_.table().home));
  read_played_edge(Node(Json(), "edge"), edge, c_.table());
  if (fixed.value_or(edge) != edge) {
    throw InputError("edge", "the scenario gives " + state_.army(Side::first).name + " the " +
                                 std::string(word(*fixed)) + " edge");
  }
  state_.sides[Side::first].edge = edge;
  state_.sides[Side::second].edge = opposite(edge);
  state_.edges_known = true;
}

// So a feature's id is its place in the document's `terrain`, from 1, and the markers come next.
void Field::take_written_things() {
  std::vector<Feature> present;
  for (const Node& node : c_.root.items_at("terrain", kMostFeatures)) {
    const Feature& feature = c_.scenario.terrain[static_cast<std::size_t>(ids_used_)];
    const int id = ++ids_used_;
    if (!state_.bindings.hold(feature.when)) continue;
    present.push_back(feature);
    terrain_ids_.push_back(id);
    things_.emplace(id, terrain_as_drawn(read_drawing(c_, node)));
  }
  set_terrain(std::move(present));
  lay_markers(state_);
  for (Objective& marker : state_.objectives) {
    marker.number = ++ids_used_;
    things_.emplace(marker.number, Thing{Kind::objective, {marker.at, 0}, {}, {}});
  }
}

const Field::Thing& Field::thing(int id) const {
  const auto found = things_.find(id);
  if (found != things_.end()) return found->second;
  throw InputError("nothing on this field has the id " + std::to_string(id) +
                   (id > 0 && id <= ids_used_ ? " now" : ""));
}

const Field::Thing& Field::thing(int id, Kind kind) const {
  const Thing& found = thing(id);
  if (found.kind == kind) return found;
  throw InputError("the id " + std::to_string(id) + " is that of " + std::string(word(found.kind)) +
                   ", and not of " + std::string(word(kind)));
}

std::size_t Field::place_of(int feature) const {
  static_cast<void>(thing(feature, Kind::terrain));
  return static_cast<std::size_t>(
      std::lower_bound(terrain_ids_.begin(), terrain_ids_.end(), feature) - terrain_ids_.begin());
}

void Field::need_on_table(Point at, const std::string& path) const {
  if (contains(c_.table().box(), at)) return;
  throw InputError(path, "this point is off the table, which is " +
                             c_.table().in_words(c_.table().width) + " by " +
                             c_.table().in_words(c_.table().depth));
}

int Field::next_id() const {
  if (ids_used_ < std::numeric_limits<int>::max()) return ids_used_ + 1;
  throw InputError("this field has used up its ids");
}

std::map<int, Field::Thing> Field::entry_for(Thing thing) const {
  std::map<int, Thing> entry;
  entry.emplace(next_id(), std::move(thing));
  return entry;
}

int Field::enter(std::map<int, Thing>& entry) {
  things_.merge(entry);
  return ++ids_used_;
}

// Each unit is a group by itself.
UnitId Field::spare_unit() {
  for (const UnitId id : state_.units.ids()) {
    if (id != trial_ && state_.units[id].status != Status::placed) return id;
  }
  const UnitId id{state_.units.ids().count};
  if (id.index > kMostLooseBases)
    throw InputError("a field holds " + with_commas(kMostLooseBases) + " bases at most");
  const std::size_t count = state_.units.values.size() + 1;
  c_.scenario.units.values.resize(count);
  c_.scenario.groups.values.resize(count);
  c_.scenario.groups[GroupId{id.index}].units = {id};
  state_.groups.values.resize(count);
  state_.units.values.resize(count);  // last, since only then does it count as made
  return id;
}

int Field::add_base(const Node& node) {
  forget_terms();
  ProvisionalTags tags(c_);
  Unit unit = read_loose_base(c_, node, {"at", "facing"});
  const auto facing = node.find("facing");
  const Pose pose{read_point(node.at("at"), c_.measure()), facing ? read_facing(*facing) : 0};
  need_on_table(pose.at, node.at("at").path());
  if (unit.name.empty()) unit.name = "Base " + std::to_string(next_id());
  const UnitId id = spare_unit();
  std::map<int, Thing> entry = entry_for({Kind::base, pose, id, {}});
  unit.group = {id.index};
  c_.scenario.units[id] = std::move(unit);
  state_.units[id].pose = pose;
  occupy(state_, state_.unit(id).side, {id});
  state_.units[id].status = Status::placed;
  state_.units[id].seen = true;
  tags.keep();
  return enter(entry);
}

void Field::set_terrain(std::vector<Feature> features) {
  Ground changed;
  for (const Feature& feature : features) changed.add(feature);
  c_.scenario.terrain = std::move(features);
  c_.scenario.ground = std::move(changed);
}

int Field::add_feature(const Node& node) {
  forget_terms();
  if (const auto when = node.find("when")) when->fail("what is added to a field is there at once");
  if (terrain_ids_.size() == kMostFeatures)
    throw InputError("a field holds " + with_commas(kMostFeatures) + " features at most");
  c_.corners_left = kMostCorners;
  for (const int id : terrain_ids_) c_.corners_left -= thing(id).drawing.corners;
  ProvisionalTags tags(c_);
  std::vector<Feature> features = ground().features;
  features.push_back(read_feature(c_, node));
  std::map<int, Thing> entry = entry_for(terrain_as_drawn(read_drawing(c_, node)));
  terrain_ids_.reserve(features.size());
  refuse_a_tangle(features);
  set_terrain(std::move(features));
  terrain_ids_.push_back(next_id());
  tags.keep();
  return enter(entry);
}

int Field::add_objective(Point at) {
  need_on_table(at);
  if (state_.objectives.size() >= 2 * kMostMarkers)
    throw InputError("a field holds " + with_commas(2 * kMostMarkers) + " objectives at most");
  std::map<int, Thing> entry = entry_for({Kind::objective, {at, 0}, {}, {}});
  Objective& added = state_.objectives.emplace_back();
  added.number = next_id();
  added.at = at;
  return enter(entry);
}

std::vector<Objective>::iterator Field::objective(int id) {
  return std::find_if(state_.objectives.begin(), state_.objectives.end(),
                      [&](const Objective& one) { return one.number == id; });
}

// Always from its drawing, so that no rounding builds up.
void Field::move_terrain(int id, Pose pose) {
  const Drawing& drawing = thing(id).drawing;
  Patch patch = posed(drawing.patch, pose, pivot_of(drawing));
  const char* const off_table = "there the feature would lie wholly off the table";
  if (!overlaps(bounds_of(patch), c_.table().box())) throw InputError(off_table);
  if (is_out_of_reach(patch))
    throw InputError("there part of the feature would be more than 4,000 units from the origin");
  Region region({std::move(patch)});
  if (region.is_empty() || !overlaps(region.bounds(), c_.table().box()))
    throw InputError(off_table);
  std::vector<Feature> features = ground().features;
  features[place_of(id)].region = std::move(region);
  refuse_a_tangle(features);
  set_terrain(std::move(features));
}

void Field::move(int id, Pose pose) {
  const Thing& moved = thing(id);
  if (moved.kind != Kind::terrain) need_on_table(pose.at);
  switch (moved.kind) {
    case Kind::base: {
      const Side side = state_.unit(moved.unit).side;
      state_.occupancy.remove(side, {moved.unit});  // which leaves it room, so nothing can fail
      state_.units[moved.unit].pose = pose;
      occupy(state_, side, {moved.unit});
      break;
    }
    case Kind::terrain: move_terrain(id, pose); break;
    case Kind::objective: objective(id)->at = pose.at; break;
  }
  things_.at(id).pose = pose;
}

void Field::remove(int id) {
  const Thing& removed = thing(id);
  forget_terms();
  switch (removed.kind) {
    case Kind::base:
      state_.occupancy.remove(state_.unit(removed.unit).side, {removed.unit});
      state_.units[removed.unit].status = Status::removed;
      c_.scenario.units[removed.unit].tags.clear();
      break;
    case Kind::terrain: {
      const auto place = static_cast<std::ptrdiff_t>(place_of(id));
      std::vector<Feature> features = ground().features;
      features.erase(features.begin() + place);
      set_terrain(std::move(features));
      terrain_ids_.erase(terrain_ids_.begin() + place);
      break;
    }
    case Kind::objective: state_.objectives.erase(objective(id)); break;
  }
  things_.erase(id);
}

// A question leaves no trace: the tags of a base that was only asked about go with its terms.
void Field::forget_terms() {
  terms_.reset();
  tags_of_terms_.reset();
  c_.scenario.units[trial_].tags.clear();
}

void Field::read_terms(std::string_view text, bool has_base) {
  forget_terms();
  const Document document(text);
  const Node root = document.root();
  if (has_base) {
    tags_of_terms_.emplace(c_);
    Unit unit = read_loose_base(c_, root, {"where"});
    if (unit.name.empty()) unit.name = "The base";
    unit.group = {trial_.index};
    c_.scenario.units[trial_] = std::move(unit);
  } else {
    for (const char* key : {"base", "name", "side", "class", "commander", "tags"}) {
      if (const auto own = root.find(key)) own->fail("a base that is on the field has its own");
    }
    root.only({"where", "base", "name", "side", "class", "commander", "tags"});
  }
  const auto where = root.find("where");
  terms_ = Terms{std::string(text), has_base, where ? read_loose_where(c_, *where) : Where()};
}

Fitting Field::fitting(std::optional<int> base, std::string_view terms) {
  const UnitId unit = base ? thing(*base, Kind::base).unit : trial_;
  if (terms.empty()) {
    if (base) return {unit, anywhere_};
    throw InputError(R"(give the id of a base, or terms that describe one, as {"base": "32mm"})");
  }
  if (!terms_ || terms_->text != terms || terms_->has_base == base.has_value())
    read_terms(terms, !base);
  return {unit, terms_->where};
}

}  // namespace embattle
