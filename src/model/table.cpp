#include "model/table.hpp"

#include "text/text.hpp"

namespace embattle {

Point Table::seen_from(Edge edge, Length right, Length ahead) const {
  switch (edge) {
    case Edge::south: return {right, ahead};
    case Edge::north: return {width - right, depth - ahead};
    case Edge::west: return {ahead, depth - right};
    case Edge::east: break;
  }
  return {width - ahead, right};
}

std::string Table::in_words(Length length) const {
  return decimal(step_above(length) / kStep, 3) + " " + std::string(word(measure));
}

}  // namespace embattle
