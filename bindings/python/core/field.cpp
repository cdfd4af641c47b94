#include <tuple>
#include <utility>

#include "calls.hpp"

namespace bindings {
namespace {

using Field = Handle<emb_field>;
using Features = std::vector<std::tuple<int32_t, std::string, std::string, double>>;

// These run under the field's lock, so that no other thread changes it between their calls.
template <typename Function>
emb_status list_ids(Function function, const emb_field* field, double x, double y,
                    std::vector<int32_t>& ids, emb_error** error) {
  size_t count = 0;
  const emb_status status = function(field, x, y, nullptr, 0, &count, error);
  if (status != EMB_OK) return status;
  ids.resize(count);
  return function(field, x, y, ids.data(), count, nullptr, error);
}

emb_status list_bases(const emb_field* field, double x, double y, std::vector<int32_t>* ids,
                      emb_error** error) {
  return list_ids(emb_field_bases_in_sight, field, x, y, *ids, error);
}

emb_status list_features(const emb_field* field, double x, double y, Features* features,
                         emb_error** error) {
  std::vector<int32_t> ids;
  emb_status status = list_ids(emb_field_terrain_at, field, x, y, ids, error);
  for (size_t i = 0; i < ids.size() && status == EMB_OK; ++i) {
    const char* name = "";
    const char* kind = "";
    double height = 0;
    status = emb_field_feature(field, ids[i], &name, &kind, &height, error);
    features->emplace_back(ids[i], name, kind, height);
  }
  return status;
}

// A refusal is not put into words.
emb_status ask_if_it_fits(emb_field* field, int32_t base, double x, double y, double facing,
                          std::string_view terms, bool* fits, emb_error** error) {
  const auto check = [&](emb_error** told) {
    return emb_field_check(field, base, x, y, facing, terms.data(), terms.size(), told);
  };
  const emb_status status = check(nullptr);
  *fits = status == EMB_OK;
  return *fits || status == EMB_ERROR_RULE ? EMB_OK : check(error);
}

void bind_changes(py::class_<Field>& field) {
  field
      .def("add_base",
           [](Field& self, std::string_view json) {
             return get<int32_t>(self.locked(emb_field_add_base), json.data(), json.size());
           })
      .def("add_feature",
           [](Field& self, std::string_view json) {
             return get<int32_t>(self.locked(emb_field_add_feature), json.data(), json.size());
           })
      .def("add_objective",
           [](Field& self, double x, double y) {
             return get<int32_t>(self.locked(emb_field_add_objective), x, y);
           })
      .def("move", [](Field& self, int32_t id, double x, double y,
                      double facing) { call(self.locked(emb_field_move), id, x, y, facing); })
      .def("remove", [](Field& self, int32_t id) { call(self.locked(emb_field_remove), id); });
}

void bind_fitting(py::class_<Field>& field) {
  field
      .def(
          "check",
          [](Field& self, int32_t base, double x, double y, double facing, std::string_view terms) {
            call(self.locked(emb_field_check), base, x, y, facing, terms.data(), terms.size());
          })
      .def(
          "fits",
          [](Field& self, int32_t base, double x, double y, double facing, std::string_view terms) {
            return get<bool>(self.locked(ask_if_it_fits), base, x, y, facing, terms);
          })
      .def("nearest", [](Field& self, int32_t base, double x, double y, double facing,
                         std::string_view terms) {
        return point(self.locked(emb_field_nearest), base, x, y, facing, terms.data(),
                     terms.size());
      });
}

}  // namespace

void bind_field(py::module_& module) {
  py::class_<Field> field(module, "Field");
  bind_changes(field);
  bind_fitting(field);
  field
      .def(py::init([](const Scenario& scenario, int32_t edge, std::string_view supposed) {
        return Field(
            get<emb_field*>(emb_field_new, scenario.get(), edge, supposed.data(), supposed.size()),
            emb_field_free);
      }))
      .def_static("load",
                  [](std::string_view json) {
                    return Field(get<emb_field*>(emb_field_load, json.data(), json.size()),
                                 emb_field_free);
                  })
      .def("side_find",
           [](Field& self, const std::string& name) {
             return get<int32_t>(self.locked(emb_field_side_find), name.data(), name.size());
           })
      .def("position",
           [](Field& self, int32_t id) {
             double x = 0;
             double y = 0;
             const auto facing = get<double>(self.locked(emb_field_position), id, &x, &y);
             return std::tuple(x, y, facing);
           })
      .def("distance",
           [](Field& self, int32_t one, int32_t other) {
             return get<double>(self.locked(emb_field_distance), one, other);
           })
      .def("distance_to",
           [](Field& self, int32_t id, double x, double y) {
             return get<double>(self.locked(emb_field_distance_to), id, x, y);
           })
      .def("terrain_at", [](Field& self, double x,
                            double y) { return get<Features>(self.locked(list_features), x, y); })
      .def("level_at", [](Field& self, double x,
                          double y) { return get<double>(self.locked(emb_field_level_at), x, y); })
      .def("sees",
           [](Field& self, double x, double y, double to_x, double to_y) {
             return get<int32_t>(self.locked(emb_field_sees), x, y, to_x, to_y) != 0;
           })
      .def("bases_in_sight",
           [](Field& self, double x, double y) {
             return get<std::vector<int32_t>>(self.locked(list_bases), x, y);
           })
      .def("ground_in_sight",
           [](Field& self, double x, double y) {
             return text(self.locked(emb_field_ground_in_sight), x, y);
           })
      .def("site", [](Field& self, int32_t side,
                      int32_t site) { return text(self.locked(emb_field_site), side, site); })
      .def("scene", [](Field& self) { return text(self.locked(emb_field_scene)); })
      .def("svg", [](Field& self) { return text(self.locked(emb_field_svg)); });
}

}  // namespace bindings
