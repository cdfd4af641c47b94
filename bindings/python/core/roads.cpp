#include "calls.hpp"

namespace bindings {
namespace {

struct Size {
  int32_t towns = 0;
  int32_t entries = 0;
  int32_t moves_per_turn = 0;

  explicit Size(const Roads& roads) {
    call(emb_roads_size, roads.get(), &towns, &entries, &moves_per_turn);
  }
};

// The chances by move, and then by turn at each entry.
py::tuple odds(const Roads& roads, int32_t town, int32_t moves) {
  const Size size(roads);
  const size_t width = static_cast<size_t>(size.entries) + 1;
  std::vector<double> rows(width * static_cast<size_t>(std::max(moves, 1)));
  const auto count =
      get<size_t>(emb_roads_odds, roads.get(), town, moves, rows.data(), rows.size());
  const auto column = [&](size_t index, size_t every) {
    py::list list(count / width / every);
    for (size_t i = 0; i < list.size(); ++i) list[i] = rows[((i + 1) * every - 1) * width + index];
    return list;
  };
  py::list at_entries;
  for (size_t entry = 1; entry < width; ++entry) {
    at_entries.append(column(entry, static_cast<size_t>(size.moves_per_turn)));
  }
  return py::make_tuple(column(0, 1), at_entries);
}

py::tuple means(const Roads& roads, int32_t town) {
  std::vector<double> entries(static_cast<size_t>(Size(roads).entries));
  double moves = 0;
  get<size_t>(emb_roads_means, roads.get(), town, &moves, entries.data(), entries.size());
  return py::make_tuple(moves, entries);
}

py::tuple tune(const Roads& roads, std::string_view target) {
  emb_roads* tuned = nullptr;
  const py::str report = text(emb_roads_tune, roads.get(), target.data(), target.size(), &tuned);
  return py::make_tuple(Roads(tuned, emb_roads_free), report);
}

}  // namespace

void bind_roads(py::module_& module) {
  py::class_<Roads>(module, "Roads")
      .def(py::init([](std::string_view json) {
        return Roads(get<emb_roads*>(emb_roads_load, json.data(), json.size()), emb_roads_free);
      }))
      .def("json", [](const Roads& self) { return text(emb_roads_json, self.get()); })
      .def("size",
           [](const Roads& self) {
             const Size size(self);
             return py::make_tuple(size.towns, size.entries, size.moves_per_turn);
           })
      .def("name",
           [](const Roads& self, int32_t place) {
             return get<const char*>(emb_roads_name, self.get(), place);
           })
      .def("find",
           [](const Roads& self, const std::string& name) {
             return get<int32_t>(emb_roads_find, self.get(), name.data(), name.size());
           })
      .def("step",
           [](const Roads& self, int32_t town, int32_t roll) {
             return get<int32_t>(emb_roads_step, self.get(), town, roll);
           })
      .def("odds", odds)
      .def("means", means)
      .def("tune", tune)
      .def("spread", [](const Roads& self,
                        int32_t town) { return get<double>(emb_roads_sd_moves, self.get(), town); })
      .def("quantile", [](const Roads& self, int32_t town, double chance) {
        return get<int64_t>(emb_roads_quantile, self.get(), town, chance);
      });
}

}  // namespace bindings
