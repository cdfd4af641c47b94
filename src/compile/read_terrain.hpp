// The features on the table.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

// Reads `terrain_kinds` too, so it comes before any other call of `read_kind`.
void read_terrain(Compilation& c);
// The kinds alone, built in and written.
void read_kinds(Compilation& c);

// Throws an InputError for `path` if their outlines cross more often than the limit allows.
void refuse_a_tangle(const std::vector<Feature>& features, const std::string& path = "");
// One item of `terrain`.
Feature read_feature(Compilation& c, const Node& node);

// Gives a feature the kind that `node` names, with that kind's look, usual height and tags,
// `terrain` among them. `others` are the words that could have stood there too, for the error.
void read_kind(Compilation& c, const Node& node, Feature& feature,
               const std::vector<std::string>& others = {});

}  // namespace embattle
