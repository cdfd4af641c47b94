#include "compile/read_pieces.hpp"

#include "compile/read_bindings.hpp"
#include "compile/read_geometry.hpp"
#include "compile/read_tags.hpp"
#include "compile/read_terrain.hpp"
#include "geometry/parts.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostKindsOfPiece = 100;
constexpr std::size_t kMostParts = 500;

void read_terrain_piece(Compilation& c, const Node& node, Layable& piece) {
  read_kind(c, node.at("kind"), piece.feature, {"objective", "token", "works"});
  if (const auto base = node.find("base"))
    base->fail(R"(terrain has a region about the origin, such as circle = [0, 0, 3])");
  int corners_left = kMostCorners;
  piece.patch = read_patch(
      node, c.measure(), {"kind", "height", "tags", "who", "when", "most", "hidden"}, corners_left);
  const Region region({piece.patch});
  if (region.is_empty()) node.at("minus").fail("this leaves nothing of the region");
  const Length farthest = std::max(c.table().width, c.table().depth);
  if (overhang(around({0, 0}, farthest), region.bounds()) > 0)
    node.fail("draw the piece about the origin, [0, 0]; this could never be laid");
  if (const auto height = node.find("height")) piece.feature.height = height->thousandths(0, 1000);
  piece.feature.region = region;
  piece.tags = piece.feature.tags;
  if (piece.patch.is_round() && piece.patch.minus.empty()) return;
  if (region.boundary().size() <= kMostParts) piece.parts = convex_parts(region);
  if (piece.parts.empty() || piece.parts.size() > kMostParts)
    node.fail("this shape is too intricate or too thin for a piece");
}

void read_plain_piece(Compilation& c, const Node& node, Layable& piece) {
  node.only({"kind", "value", "base", "tags", "who", "when", "most", "hidden"});
  if (const auto base = node.find("base")) piece.base = read_base(*base, c.measure());
  if (piece.kind == PieceKind::works) static_cast<void>(node.at("base"));
  piece.value = 1;
  node.read("value", piece.value, 0, 1000000);
  c.warnings.unless(piece.kind == PieceKind::objective, node, {"value"}, R"(kind is "objective")");
  answer_to(c, piece.tags, word(piece.kind));
}

Layable read_piece(Compilation& c, const std::string& name, const Node& node) {
  Layable piece;
  piece.name = node.checked_name(name);
  for (const Layable& other : c.scenario.layables.values) {
    if (lower_case(other.name) == lower_case(piece.name)) node.fail("another piece has this name");
  }
  piece.kind = PieceKind::terrain;
  for (const PieceKind kind : {PieceKind::objective, PieceKind::token, PieceKind::works}) {
    if (lower_case(trimmed(node.at("kind").text())) == word(kind)) piece.kind = kind;
  }
  piece.kind == PieceKind::terrain ? read_terrain_piece(c, node, piece)
                                   : read_plain_piece(c, node, piece);
  node.read("hidden", piece.hidden);
  if (piece.hidden && piece.kind != PieceKind::token && piece.kind != PieceKind::works)
    node.at("hidden").fail("only tokens and works may be hidden");
  std::vector<Reading> readings;
  if (const auto who = node.find("who")) piece.who = read_who(c, *who, readings);
  piece.when = read_when(c, node, readings);
  piece.is_limited = node.find("most").has_value();
  node.read("most", piece.most, 1, kMostLaid);
  read_tags(c, node, piece.written_tags);
  piece.tags.insert(piece.tags.end(), piece.written_tags.begin(), piece.written_tags.end());
  answer_to(c, piece.tags, piece.name);
  piece.feature.tags = piece.tags;
  c.has_works = c.has_works || piece.kind == PieceKind::works;
  c.has_hidden_works = c.has_hidden_works || (piece.kind == PieceKind::works && piece.hidden);
  return piece;
}

int copies_of(const Layable& piece) { return piece.most * (piece.hidden && !piece.who ? 2 : 1); }

}  // namespace

void read_pieces(Compilation& c) {
  for (const auto& [name, node] : c.root.section("pieces").members(kMostKindsOfPiece))
    c.scenario.layables.add(read_piece(c, name, node));
}

std::vector<LayableId> pieces_selected(const Compilation& c, const Node& node,
                                       const Selector& selector) {
  std::vector<LayableId> selected;
  for (const LayableId id : c.scenario.layables.ids()) {
    if (may_match(selector, c.scenario.layables[id].tags, c.given_tags)) selected.push_back(id);
  }
  if (selected.empty()) node.fail(R"(this takes none of the scenario's "pieces")");
  return selected;
}

void allow_for_laying(Compilation& c, const Node& step, const Turns& turns,
                      const std::vector<LayableId>& pieces) {
  const Amount& count = turns.count;
  const bool is_counted = count.kind == Amount::Kind::number || count.kind == Amount::Kind::dice;
  const int each = count.kind == Amount::Kind::dice ? count.dice.highest() : count.number;
  const int most = is_counted
                       ? std::min(each, kMostLaid + 1) * (turns.shared_count || turns.who ? 1 : 2)
                       : 2 * kMostLaid + 1;
  int there_are = 0;
  for (const LayableId id : pieces) {
    Layable& piece = c.scenario.layables[id];
    if (!piece.is_limited && (!is_counted || turns.per_turn.kind == Amount::Kind::share)) {
      step.fail(
          "nothing says how many of " + in_quotes(piece.name) +
          R"( to lay; give the step a number as its "count" or "total", or the piece a "most")");
    }
    if (!piece.is_limited) piece.most = std::min(piece.most + most, kMostLaid);
    there_are += piece.is_limited ? copies_of(piece) : most;
  }
  if (count.kind == Amount::Kind::number && !turns.optional && there_are < most) {
    c.warnings.add(step, "this step lays " + std::to_string(most) +
                             " pieces in all, but their \"most\" allows only " +
                             std::to_string(there_are) +
                             ", which the two sides share unless they are hidden");
  }
  c.most_laid += std::min(most, there_are);
}

void check_laying_limits(Compilation& c) {
  int copies = 0;
  std::size_t features = c.scenario.terrain.size();
  for (const Layable& piece : c.scenario.layables.values) {
    copies += copies_of(piece) + (piece.is_limited || piece.most < kMostLaid ? 0 : 1);
    if (piece.kind != PieceKind::terrain) continue;
    features += static_cast<std::size_t>(piece.most);
    c.corners_left -= piece.most * static_cast<int>(piece.feature.region.boundary().size());
  }
  if (std::min(copies, c.most_laid) > kMostLaid)
    c.root.at("steps").fail("the steps could lay more than 200 pieces, which is the limit");
  if (features > kMostFeatures)
    c.root.at("pieces").fail("with every copy laid there would be more than 1,000 features");
  if (c.corners_left < 0)
    c.root.at("pieces").fail(
        "with every copy laid, the regions would have more than 20,000 corners");
}

}  // namespace embattle
