// A save that opens must save and open again, before and after an undo.
#include "checks.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Game game = restore(text_of(data, size));
  if (!game) return 0;
  require_it_reopens(game);
  require(!told(game, 0).empty() && !told(game, EMB_PUBLIC).empty(), "it has views");
  if (works(emb_game_undo, game.get(), EMB_UMPIRE)) require_it_reopens(game);
  return 0;
}
