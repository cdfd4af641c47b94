import assert from "node:assert/strict";
import test from "node:test";
import { Relay } from "../../build/web/package/table/relay.js";
import { DUEL, placing } from "./duel.mjs";
import { Game, GamePort, load, UMPIRE } from "./embattle.mjs";

async function seated(options, tree = DUEL) {
  const game = new Game(await load(tree), { seed: 1 });
  const port = new GamePort(game, options);
  const states = [];
  port.watch((state) => states.push(state));
  return { game, port, now: () => states.at(-1) };
}

test("a bot answers, and undo takes its answer back too", async () => {
  const { game, port, now } = await seated({ viewer: "Blue", against: "random" });
  await port.ask("apply", placing("Foot 1", [5, 5]));
  const before = game.save();
  await port.ask("apply", placing("Foot 2", [9, 5]));
  assert.equal(now().scene.units.length, 3);
  await port.ask("undo", null);
  assert.equal(game.save(), before);
});

test("a bot sets aside what has no room", async () => {
  const tree = structuredClone(DUEL);
  tree.sides[1].units = [{ name: "Wall", base: [30, 9], count: 2 }];
  const { game, port } = await seated({ viewer: "Blue", against: "planner" }, tree);
  await port.ask("autoplay", "Blue");
  assert.deepEqual(
    game
      .view(UMPIRE)
      .units.slice(2)
      .map(({ status }) => status)
      .sort(),
    ["placed", "set_aside"],
  );
});

test("between two players, undo takes back only what was just done", async () => {
  const { game, port, now } = await seated({ shared: true });
  await port.ask("sit", "Blue");
  await port.ask("apply", placing("Foot 1", [5, 5]));
  const before = game.save();
  await port.ask("apply", placing("Foot 2", [9, 5]));
  assert.equal(now().awaited, "Red");
  await port.ask("undo", null);
  await assert.rejects(port.ask("undo", null), /Hand over to Blue first/);
  assert.deepEqual([now().awaited, game.save()], ["Blue", before]);
});

test("a port says which turn is the last, and wants a game", async () => {
  const { port, now } = await seated(
    { viewer: "Blue", against: "random" },
    { ...DUEL, ends_after: 1 },
  );
  await port.ask("autoplay", "Blue");
  assert.equal(now().last, false);
  await port.ask("apply", { do: "next_turn" });
  assert.equal(now().last, true);
  assert.throws(() => new GamePort(DUEL), { path: "game" });
});

test("a table acts and asks only for its viewer", async () => {
  const { game, port } = await seated({ viewer: "Red" });
  const before = game.save();
  await assert.rejects(port.ask("apply", { ...placing("Foot 1", [5, 5]), side: "Blue" }), {
    reason: "wrong_actor",
  });
  await assert.rejects(port.ask("suggest", "Blue"), /does not play for Blue/);
  await assert.rejects(port.ask("autoplay", "Blue"), /does not play for Blue/);
  await assert.rejects(port.ask("constructor", null), /request/);
  assert.equal(game.save(), before);
});

test("a shared screen is public until the side that is wanted takes it", async () => {
  const { port, now } = await seated({ shared: true });
  const seat = () => [now().side, now().awaited, now().prompts.length];
  assert.deepEqual(seat(), [null, "Blue", 0]);
  await assert.rejects(port.ask("sit", "Red"), /not for Red/);
  await port.ask("sit", "Blue");
  assert.deepEqual(seat(), ["Blue", null, 1]);
  await port.ask("autoplay", "Blue");
  assert.deepEqual(seat(), [null, "Red", 0]);
  await port.ask("sit", "Red");
  await port.ask("autoplay", "Red");
  await port.ask("apply", { do: "next_turn" });
  assert.deepEqual([now().view.turn, now().next], [1, "Blue"]);
});

/** Red's pool releases one of two groups on turn 1 if its die shows 4 or more. */
const POOL = structuredClone(DUEL);
POOL.sides[1].units.push({ name: "Late", base: [2, 2], count: 2 });
POOL.sides[1].groups = [1, 2].map((n) => ({ name: `Late ${n}`, reserve: true }));
POOL.sides[1].reserves = { arrival: "pool" };
const NEXT_TURN = { do: "next_turn" };

async function apart(seed) {
  const game = new Game(await load(POOL), { seed });
  for (const n of [1, 2]) game.apply("Blue", placing(`Foot ${n}`, [5 * n, 5]));
  game.apply("Red", placing("Horse", [5, 25]));
  const [blue, red] = ["Blue", "Red"].map((viewer) => {
    const port = new GamePort(game, { viewer });
    const states = [];
    port.watch((state) => states.push(state));
    return { ask: (name, argument) => port.ask(name, argument ?? null), states };
  });
  return { game, blue, red };
}

test("at separate screens, a turn starts once both sides have asked, and neither takes it back", async () => {
  const { game, blue, red } = await apart(1);
  await blue.ask("apply", NEXT_TURN);
  await blue.ask("apply", NEXT_TURN);
  assert.deepEqual([game.view(UMPIRE).turn, blue.states.at(-1).ready], [0, true]);
  assert.equal(red.states.length, 1);
  await red.ask("apply", NEXT_TURN);
  assert.deepEqual([blue.states.at(-1).view.turn, blue.states.at(-1).ready], [1, false]);
  for (const side of [blue, red]) await assert.rejects(side.ask("undo"), { reason: "cannot_undo" });
});

test("a side at its own screen hears the same, whatever the enemy's dice have done", async () => {
  const heard = new Set();
  const released = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const { game, blue, red } = await apart(seed);
    for (const side of [blue, red]) await side.ask("apply", NEXT_TURN);
    const isDue = game.prompts("Red")[0]?.do[0] === "release";
    released.add(isDue);
    await blue.ask("apply", NEXT_TURN);
    if (isDue) {
      await assert.rejects(red.ask("apply", NEXT_TURN), /must first answer/);
      await red.ask("apply", { do: "release", group: "Late 2" });
    }
    const undone = await blue.ask("undo").catch((error) => error.message);
    heard.add(JSON.stringify([blue.states, undone]));
  }
  assert.deepEqual([released.size, heard.size], [2, 1]);
});

test("a side at its own screen gives only its own cards", async () => {
  const game = new Game(await load("crossroads"), { chance: "manual" });
  const card = { do: "card", card: "QC" };
  const port = (viewer) => new GamePort(game, { viewer });
  await assert.rejects(port("Crown").ask("apply", card), { reason: "wrong_actor" });
  await port("Rebels").ask("apply", card);
  assert.equal(game.events(UMPIRE)[0].card, "QC");
});

test("a missing viewer is no shared screen", async () => {
  const game = new Game(await load(DUEL));
  for (const options of [undefined, { viewer: undefined }, { viewer: "Blue", shared: true }])
    assert.throws(() => new GamePort(game, options), { path: "viewer" });
});

test("a listener that fails spoils neither the action nor the other listeners", async (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const port = new GamePort(new Game(await load(DUEL)), { viewer: "Blue" });
  const counts = [];
  port.watch(({ scene }) => assert.equal(scene.units.length, 0));
  port.watch(({ scene }) => counts.push(scene.units.length));
  await port.ask("apply", placing("Foot 1", [5, 5]));
  assert.deepEqual([counts, logged.mock.callCount()], [[0, 1], 1]);
});

test("a side that owes a release is told so, whether or not its enemy owes one too", async () => {
  const tree = structuredClone(POOL);
  tree.sides[0] = { ...tree.sides[1], name: "Blue", edge: "south" };
  for (const blues of [1, 6]) {
    const game = new Game(await load(tree), { chance: "manual" });
    game.autoplay();
    game.nextTurn();
    for (const die of [blues, 6]) game.apply(UMPIRE, { do: "roll", values: [die] });
    const red = new GamePort(game, { viewer: "Red" });
    await assert.rejects(red.ask("apply", NEXT_TURN), /Red must first answer/);
  }
});

test("a side sets aside only a unit of its own, and only while it is asked to place", async () => {
  const { game, port } = await seated({ viewer: "Blue" });
  const aside = { do: "set_aside", unit: "Foot 1" };
  await assert.rejects(port.ask("apply", { ...aside, side: "Red" }), { reason: "wrong_actor" });
  const red = new GamePort(game, { viewer: "Red" });
  await assert.rejects(red.ask("apply", { do: "set_aside", side: "Red", unit: "Horse" }), {
    reason: "wrong_actor",
  });
  await port.ask("apply", aside);
  assert.equal(game.view("Blue").units[0].status, "set_aside");
});

test("a request that a relay cannot send fails, and does not hang", async () => {
  const relay = new Relay(() => Promise.reject(new Error("offline")));
  await assert.rejects(relay.ask("undo", null), /not sent.*offline/);
});
