#include "calls.hpp"

namespace bindings {

void bind_deck(py::module_& module) {
  using Deck = Handle<emb_deck>;
  py::class_<Deck>(module, "Deck")
      .def(py::init(
          [](uint64_t seed) { return Deck(get<emb_deck*>(emb_deck_new, seed), emb_deck_free); }))
      .def("draw", [](Deck& deck) { return get<int32_t>(deck.locked(emb_deck_draw)); })
      .def("discard", [](Deck& deck, int32_t card) { call(deck.locked(emb_deck_discard), card); })
      .def("shuffle", [](Deck& deck) { call(deck.locked(emb_deck_shuffle)); })
      .def("remaining", [](Deck& deck) { return get<int32_t>(deck.locked(emb_deck_remaining)); });

  const auto settings = [](const Scenario* scenario) {
    return scenario != nullptr ? scenario->get() : nullptr;
  };
  module.def("card_name", [](int32_t card) { return get<const char*>(emb_card_name, card); });
  module.def("card_find", [](const std::string& name) {
    return get<int32_t>(emb_card_find, name.data(), name.size());
  });
  module.def("card_suit", [](int32_t card) { return get<int32_t>(emb_card_suit, card); });
  module.def("card_value", [=](const Scenario* scenario, int32_t card) {
    return get<int32_t>(emb_card_value, settings(scenario), card);
  });
  module.def("card_first", [=](const Scenario* scenario, int32_t fortunate, int32_t unfortunate) {
    return get<int32_t>(emb_card_first, settings(scenario), fortunate, unfortunate);
  });
}

}  // namespace bindings
