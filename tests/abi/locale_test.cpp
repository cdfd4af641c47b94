// The C locale is tried in tests/python/test_locales.py, which builds real ones.
#include <locale>

#include "handles.hpp"

namespace {

struct Continental : std::numpunct<char> {
 protected:
  [[nodiscard]] char do_decimal_point() const override { return ','; }
  [[nodiscard]] char do_thousands_sep() const override { return '.'; }
  [[nodiscard]] std::string do_grouping() const override { return "\1"; }
};

std::string everything(const std::string& json) {
  const Game game = start(load(json));
  OK(emb_game_autoplay(game.get(), "planner", "random", 3, nullptr));
  return text(emb_game_save, game.get()) + text(emb_game_view, game.get(), EMB_UMPIRE) +
         text(emb_game_svg, game.get(), EMB_UMPIRE) +
         text(emb_game_odds, game.get(), 0, 0, nullptr, size_t{0}, 5);
}

}  // namespace

TEST_CASE("The host's global C++ locale changes no output") {
  for (const char* name : kBundled) {
    const std::string json = bundled_json(name);
    const std::string usual = everything(json);
    const std::locale before = std::locale::global({std::locale::classic(), new Continental});
    const std::string found = everything(json);
    std::locale::global(before);
    CHECK(found == usual);
  }
}
