// Holds one game for two players, each in his own browser. Run it where embattle is installed.

import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Game, GamePort, load } from "embattle";

const game = new Game(await load(process.argv[2] ?? "crossroads"));
const page = await readFile(new URL("page.html", import.meta.url));
// Whoever has a side's address plays that side.
const sides = new Map(game.scenario.sides.map((side) => [randomUUID(), side]));
const ports = new Map([...sides].map(([key, viewer]) => [key, new GamePort(game, { viewer })]));

async function serve(request, response) {
  const [, key, what] = request.url.split("/");
  const port = ports.get(key);
  if (key === "table" && /^[\w-]+\.js$/.test(what)) {
    const module = await readFile(new URL(import.meta.resolve(`embattle/table/${what}`)));
    response.setHeader("Content-Type", "text/javascript").end(module);
  } else if (!port) {
    response.writeHead(404).end();
  } else if (what === "states") {
    response.setHeader("Content-Type", "text/event-stream");
    const stop = port.watch((state) => response.write(`data: ${JSON.stringify(state)}\n\n`));
    response.on("close", stop);
  } else if (what === "requests") {
    const { id, name, argument } = await json(request);
    const reply = await port.ask(name, argument).then(
      (answer) => ({ id, answer }),
      (error) => ({ id, error: error.message }),
    );
    response.end(JSON.stringify(reply));
  } else {
    response.setHeader("Content-Type", "text/html").end(page);
  }
}

const server = createServer((request, response) =>
  serve(request, response).catch(() => response.writeHead(400).end()),
);
server.listen(0, "127.0.0.1", () => {
  const home = `http://127.0.0.1:${server.address().port}`;
  for (const [key, side] of sides) console.log(`${side}: ${home}/${key}/`);
});
