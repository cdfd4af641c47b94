// A table with no game. It keeps a scenario of its own and a state of that, as the rules would
// have them, so that the rules' own tests can be asked about it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compile/read_field.hpp"
#include "state/state.hpp"

namespace embattle {

// A base, where it is asked about, and what it must meet besides G2.
struct Fitting {
  UnitId unit;
  const Where& where;
};

// Whatever throws leaves it as it was.
class Field {
 public:
  enum class Kind : std::uint8_t { base, terrain, objective };

  struct Thing {
    Kind kind;
    Pose pose;
    UnitId unit;      // of a base
    Drawing drawing;  // of terrain, whose pose is that of the centre of these bounds
  };

  // `source` is a table's document or a scenario's. The rest are what its steps would settle.
  explicit Field(std::string_view source, const std::optional<Bindings>& bindings = {},
                 std::optional<Edge> first_sides_edge = {});
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;
  ~Field() = default;

  // Each returns an id that nothing on this field has had.
  int add_base(const Node& node);
  int add_feature(const Node& node);
  int add_objective(Point at);
  void move(int id, Pose pose);
  void remove(int id);

  // `terms` is a document with a `where`, or empty. With no `base`, it also describes one. The last
  // is remembered, since a host asks the same of one point after another. The answer is good until
  // the next call that is not const.
  Fitting fitting(std::optional<int> base, std::string_view terms);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const std::map<int, Thing>& things() const { return things_; }
  // These throw InputError if there is no such thing.
  [[nodiscard]] const Thing& thing(int id) const;
  [[nodiscard]] const Thing& thing(int id, Kind kind) const;
  [[nodiscard]] const Feature& feature(int id) const { return ground().features[place_of(id)]; }
  // Of each feature of the ground.
  [[nodiscard]] const std::vector<int>& terrain_ids() const { return terrain_ids_; }
  // The scenario's areas after so many were never drawn by its author.
  [[nodiscard]] std::size_t drawn_areas() const { return drawn_areas_; }
  // Throws InputError if it is not.
  void need_on_table(Point at, const std::string& path = "") const;

 private:
  struct Terms {
    std::string text;
    bool has_base;
    Where where;
  };

  [[nodiscard]] const Ground& ground() const { return c_.scenario.ground; }
  [[nodiscard]] std::size_t place_of(int feature) const;
  [[nodiscard]] int next_id() const;
  // An entry for the next id, which can be added with no fear of running out of memory.
  [[nodiscard]] std::map<int, Thing> entry_for(Thing thing) const;
  int enter(std::map<int, Thing>& entry);
  void settle_edges(std::optional<Edge> first_sides_edge);
  void take_written_things();
  UnitId spare_unit();
  void set_terrain(std::vector<Feature> features);
  void move_terrain(int id, Pose pose);
  std::vector<Objective>::iterator objective(int id);
  void read_terms(std::string_view text, bool has_base);
  void forget_terms();

  Document document_;
  Compilation c_;
  State state_;
  std::size_t drawn_areas_;
  std::map<int, Thing> things_;
  std::vector<int> terrain_ids_;
  int ids_used_ = 0;
  UnitId trial_;  // the base that some terms describe. It is never on the table
  std::optional<Terms> terms_;
  std::optional<ProvisionalTags> tags_of_terms_;
  Where anywhere_;
};

constexpr auto words_of(Field::Kind /*tag*/) { return words("a base", "terrain", "an objective"); }

}  // namespace embattle
