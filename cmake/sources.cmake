# Every source of the library, by its path under src. Configuring fails if one is left out.
# The kernel is compiled as one unit, and so is the rest of each folder: private names must differ.

# What a study spends its time in.
set(kernel_sources
    bots/bot.cpp
    bots/choices.cpp
    bots/placing.cpp
    bots/random_bot.cpp
    chance/deck.cpp
    chance/generator.cpp
    game/luck.cpp
    game/seat.cpp
    geometry/angle.cpp
    geometry/arrangement.cpp
    geometry/curve.cpp
    geometry/footprint.cpp
    geometry/region.cpp
    geometry/segment.cpp
    rules/arrival.cpp
    rules/battle.cpp
    rules/capture.cpp
    rules/concealment.cpp
    rules/edges.cpp
    rules/entry.cpp
    rules/kernel.cpp
    rules/marshaling.cpp
    rules/objectives.cpp
    rules/orders.cpp
    rules/placement.cpp
    rules/sites.cpp
    rules/zones.cpp
    study/study.cpp
    study/trial.cpp)

set(other_sources
    bots/autoplay.cpp
    bots/battle_plan.cpp
    bots/field.cpp
    bots/planner.cpp
    bots/reinforcing.cpp
    bots/siting.cpp
    capi/base.cpp
    capi/battle.cpp
    capi/boundary.cpp
    capi/deck.cpp
    capi/game.cpp
    capi/objectives.cpp
    capi/placement.cpp
    capi/reserves.cpp
    capi/roads.cpp
    capi/scenario.cpp
    capi/study.cpp
    chance/band.cpp
    chance/card.cpp
    chance/dice.cpp
    chance/dice_table.cpp
    compile/doubts.cpp
    compile/read_army.cpp
    compile/read_geometry.cpp
    compile/read_reserves.cpp
    compile/read_scenario.cpp
    compile/read_unit.cpp
    documents/read_action.cpp
    documents/save.cpp
    documents/tuning.cpp
    documents/write_action.cpp
    documents/write_events.cpp
    documents/write_ground.cpp
    documents/write_odds.cpp
    documents/write_prompts.cpp
    documents/write_roads.cpp
    documents/write_view.cpp
    game/game.cpp
    game/outline.cpp
    game/projection.cpp
    game/room.cpp
    game/undo.cpp
    game/view.cpp
    game/wording.cpp
    json/json.cpp
    json/node.cpp
    json/syntax.cpp
    model/colour.cpp
    model/names.cpp
    model/roads.cpp
    model/table.cpp
    odds/band_search.cpp
    odds/draft.cpp
    odds/elimination.cpp
    odds/forecast.cpp
    odds/gauge.cpp
    odds/independent_forecast.cpp
    odds/journey.cpp
    odds/pooled_forecast.cpp
    odds/refinement.cpp
    odds/reserve_odds.cpp
    odds/road_odds.cpp
    odds/sparse_solvers.cpp
    odds/sweeps.cpp
    odds/tuner.cpp
    odds/wandering.cpp
    state/action.cpp
    state/ground.cpp
    state/occupancy.cpp
    state/sight.cpp
    svg/canvas.cpp
    svg/ground.cpp
    svg/labels.cpp
    svg/legend.cpp
    svg/map.cpp
    svg/symbols.cpp
    text/measures.cpp
    text/spelling.cpp
    text/text.cpp)

file(GLOB_RECURSE unlisted CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/*.cpp)
list(REMOVE_ITEM unlisted ${kernel_sources} ${other_sources})
list(FILTER unlisted EXCLUDE REGEX "(^|/)\\.") # what editors and archivers leave
if(unlisted)
  list(JOIN unlisted ", " unlisted)
  message(FATAL_ERROR "cmake/sources.cmake does not list ${unlisted}")
endif()
list(TRANSFORM kernel_sources PREPEND src/)
list(TRANSFORM other_sources PREPEND src/)
