-- Sets a scenario up with a bot, shows a refusal, and prints the events.
--
--   LD_LIBRARY_PATH=/opt/embattle/lib luajit host.lua crossroads.json 7

local ffi = require("ffi")

ffi.cdef([[
  typedef struct emb_scenario emb_scenario;
  typedef struct emb_game emb_game;
  typedef struct emb_text emb_text;
  typedef struct emb_error emb_error;
  enum { EMB_OK = 0, EMB_NONE = -1, EMB_UMPIRE = -2, EMB_CHANCE_SEEDED = 0 };

  int32_t emb_scenario_load(const char*, size_t, emb_scenario**, emb_error**);
  void emb_scenario_free(emb_scenario*);
  int32_t emb_game_new(const emb_scenario*, uint64_t, uint64_t, int32_t, emb_game**, emb_error**);
  int32_t emb_game_autoplay(emb_game*, const char*, const char*, int32_t, emb_error**);
  int32_t emb_battle_move(emb_game*, int32_t, int32_t, int32_t, double, double, double,
                          int32_t* blocked, emb_error**);
  int32_t emb_game_events(const emb_game*, int32_t, size_t, emb_text**, emb_error**);
  void emb_game_free(emb_game*);
  const char* emb_text_data(const emb_text*);
  void emb_text_free(emb_text*);
  const char* emb_error_reason(const emb_error*);
  const char* emb_error_message(const emb_error*);
  void emb_error_free(emb_error*);
]])
local lib = ffi.load("embattle")

-- Returns true, or nil and a message, as Lua's own functions do.
local function call(name, ...)
  local arguments, failure = { ... }, ffi.new("emb_error*[1]")
  table.insert(arguments, failure)
  if lib[name](unpack(arguments)) == lib.EMB_OK then return true end
  local message = ffi.string(lib.emb_error_reason(failure[0])) .. ": "
    .. ffi.string(lib.emb_error_message(failure[0]))
  lib.emb_error_free(failure[0])
  return nil, message
end

-- For a call that makes a handle, which the collector then frees.
local function make(kind, name, ...)
  local arguments, output = { ... }, ffi.new(kind .. "*[1]")
  table.insert(arguments, output)
  local ok, message = call(name, unpack(arguments))
  if not ok then error(message, 0) end
  return ffi.gc(output[0], lib[kind .. "_free"])
end

local function play(path, seed)
  local json = assert(io.open(path, "rb")):read("*a")
  local scenario = make("emb_scenario", "emb_scenario_load", json, #json)
  local game = make("emb_game", "emb_game_new", scenario, seed, 0, lib.EMB_CHANCE_SEEDED)
  assert(call("emb_game_autoplay", game, "planner", "planner", 2))

  local moved, refusal = call("emb_battle_move", game, 0, 0, lib.EMB_NONE, -5.5, 10, 0, ffi.new("int32_t[1]"))
  if not moved then io.stderr:write(refusal, "\n") end

  local events = make("emb_text", "emb_game_events", game, lib.EMB_UMPIRE, 0)
  print(ffi.string(lib.emb_text_data(events)))
  lib.emb_text_free(ffi.gc(events, nil))
end

-- A Lua number holds only 53 bits, and a seed has 64.
local seed = 0ULL
for digit in arg[2]:gmatch("%d") do seed = seed * 10 + tonumber(digit) end

local ok, message = pcall(play, arg[1], seed)
if not ok then
  io.stderr:write(message, "\n")
  os.exit(1)
end
