#include "calls.hpp"

namespace bindings {
namespace {

using Seat = Handle<emb_seat>;

const uint64_t* given(const std::optional<uint64_t>& value) { return value ? &*value : nullptr; }

}  // namespace

// A seat never changes, so it needs no lock.
void bind_seat(py::module_& module) {
  py::class_<Seat>(module, "Seat")
      .def(py::init([](Handle<emb_game>& game, int32_t side, uint64_t seed, uint64_t run) {
        return Seat(get<emb_seat*>(game.locked(emb_seat_new), side, seed, run), emb_seat_free);
      }))
      .def("seed",
           [](const Seat& self) { return get<uint64_t>(emb_seat_side, self.get(), nullptr); })
      .def("view", [](const Seat& self) { return text(emb_seat_view, self.get()); })
      .def("scene", [](const Seat& self) { return text(emb_seat_scene, self.get()); })
      .def("svg", [](const Seat& self) { return text(emb_seat_svg, self.get()); })
      .def("prompts", [](const Seat& self) { return text(emb_seat_prompts, self.get()); })
      .def("check",
           [](const Seat& self, std::string_view action) {
             call(emb_seat_check, self.get(), action.data(), action.size());
           })
      .def("outline",
           [](const Seat& self, std::string_view action) {
             return text(emb_seat_outline, self.get(), action.data(), action.size());
           })
      .def("nearest",
           [](const Seat& self, std::string_view action) {
             return point(emb_seat_nearest, self.get(), action.data(), action.size());
           })
      .def("suggest",
           [](const Seat& self, const std::string& bot, std::optional<uint64_t> seed) {
             return text(emb_seat_suggest, self.get(), bot.c_str(), given(seed));
           })
      .def("sample",
           [](const Seat& self, int32_t count, std::optional<uint64_t> seed) {
             return text(emb_seat_sample, self.get(), count, given(seed));
           })
      .def("imagine", [](const Seat& self, uint64_t seed) {
        return Handle<emb_game>(get<emb_game*>(emb_seat_imagine, self.get(), seed), emb_game_free);
      });
}

}  // namespace bindings
