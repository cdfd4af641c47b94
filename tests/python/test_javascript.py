"""The packed JavaScript package, as a user gets it, held against Python."""

import gzip
import json
import re
import shlex
import shutil
import subprocess

import pytest

import embattle as eb
from browsing import Table, serving
from linking import PINNED, SCENARIOS, run
from manual_pages import blocks, pages_with
from places import ROOT

pytestmark = pytest.mark.tools

WEB = ROOT / "build/web"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"type": "module"}')
    [packed] = WEB.glob("embattle-*.tgz")
    run("npm", "install", "--offline", "--no-audit", "--prefix", folder, packed)
    return folder


def node(project, source, given=None):
    (project / "main.js").write_text(source, encoding="utf-8")
    return subprocess.check_output(
        ["node", "main.js"], cwd=project, input=json.dumps(given), encoding="utf-8"
    )


def test_the_signatures_are_the_same_under_node():
    assert run("node", WEB / "wasm/signature.cjs", SCENARIOS) == PINNED


def test_the_library_and_its_loader_are_at_most_700_kb_gzipped():
    files = [WEB / "package/src" / name for name in ("library.wasm", "library.js")]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 700_000


@pages_with("js")
def test_the_manuals_examples_run_and_their_types_check(project, page):
    source = "\n".join(blocks(page, "js"))
    assert node(project, source)
    (project / "typed.ts").write_text(
        f"""{source}
        import type {{ EmbattleTable }} from "embattle/table";
        import type {{ GamePort as Made }} from "embattle";
        export const attach = (table: EmbattleTable, port: Made) => {{ table.port = port; }};
        export const element = (): EmbattleTable | null => document.querySelector("embattle-table");
        // @ts-expect-error: a move goes "to" a point
        game.apply("Crown", {{ do: "move", unit: "Foot", at: [1, 2] }});
        """
    )
    tsc = ROOT / "bindings/js/node_modules/.bin/tsc"
    run(tsc, "--strict", "--noEmit", "--module", "nodenext", project / "typed.ts")


def test_games_and_saves_are_the_same_as_in_python(project):
    games = {name: eb.Game(eb.load(name), seed=5) for name in [*eb.examples(), *eb.missions()]}
    for game in games.values():
        game.autoplay(turns=1)
    saves = {name: game.save() for name, game in games.items()}
    source = """
        import { readFileSync } from "node:fs";
        import { Game, load, simulate, UMPIRE } from "embattle";
        const answers = {};
        for (const [name, save] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
          const game = new Game(await load(name), { seed: 5 });
          game.autoplay({ turns: 1 });
          const restored = await Game.restore(save);
          restored.autoplay({ turns: 1 });
          const study = simulate(game.scenario, { runs: 3, seed: 2, figures: "all" });
          const side = game.scenario.sides[1];
          const rows = study.figures.map((figure) => [figure, [...study.column(figure, side)]]);
          answers[name] = [game.svg(UMPIRE), restored.save(), Object.fromEntries(rows)];
        }
        console.log(JSON.stringify(answers));
    """
    answers = json.loads(node(project, source, saves))
    for name, game in games.items():
        svg, save, figures = answers[name]
        assert svg == game.svg(eb.UMPIRE)
        game.autoplay(turns=1)
        assert eb.Game.restore(save).save() == game.save()
        rows = eb.simulate(game.scenario, runs=3, seed=2, figures="all").to_frame()
        rows = rows[rows["side"] == game.scenario.sides[1]]
        for figure, values in figures.items():
            values = [float("nan") if value is None else value for value in values]
            assert values == pytest.approx(list(rows[figure].astype(float)), nan_ok=True), figure


def test_the_manuals_page_embeds_the_table_with_no_bundler(project, browser):
    [example] = blocks(ROOT / "docs/web-embedding.md", "html")
    (project / "index.html").write_text(example, encoding="utf-8")
    with serving(project) as address, browser.new_page() as page:
        page.goto(address)
        table = Table(page, (72, 48))
        table.drag(table.tray.first, (30, 15))
        assert "legal at" in table.verdict


def test_the_page_and_the_notebook_umpire_a_game_against_a_bot_alike(project):
    turn = [["apply", {"do": "next_turn"}], ["autoplay", "Blue"]]
    requests = [["autoplay", "Blue"]] * 3 + [["undo", None]] + [["autoplay", "Blue"]] * 30
    requests += turn * 3 + [["undo", None]] * 2
    source = """
        import { readFileSync } from "node:fs";
        import { Game, GamePort, load, missions } from "embattle";
        const [requests, saves] = [JSON.parse(readFileSync(0, "utf8")), {}];
        for (const name of missions()) {
          const game = new Game(await load(name), { seed: 5 });
          const port = new GamePort(game, { viewer: "Blue", against: "random" });
          for (const request of requests) await port.ask(...request);
          saves[name] = JSON.parse(game.save()).log;
        }
        console.log(JSON.stringify(saves));
    """
    for name, log in json.loads(node(project, source, requests)).items():
        game = eb.Game(eb.load(name), seed=5)
        port = game.widget("Blue", against="random")._port
        for request in requests:
            port.ask(*request)
        assert json.loads(game.save())["log"] == log, name
        assert game.view("Blue")["turn"] >= 1


def test_the_manuals_commands_bundle_a_page(project, browser):
    page = ROOT / "docs/web-embedding.md"
    [script] = re.findall(r'<script type="module">(.*)</script>', blocks(page, "html")[0], re.S)
    script = script.replace("./node_modules/", "").replace("/index.js", "").replace("/table.js", "")
    (project / "page.js").write_text(script)
    for line in "".join(blocks(page, "console")).splitlines():
        if "dist" in line:
            esbuild = str(ROOT / "bindings/js/node_modules/.bin/esbuild")
            command = line.removeprefix("$ ").replace("npx esbuild", esbuild)
            subprocess.run(shlex.split(command), cwd=project, check=True)
    tags = '<embattle-table></embattle-table><script type="module" src="page.js"></script>'
    (project / "dist/index.html").write_text(tags)
    with serving(project / "dist") as address, browser.new_page() as tab:
        tab.goto(address)
        assert "Garrison" in Table(tab, (72, 48)).tray.first.inner_text()


def test_the_examples_server_lets_two_people_play_in_two_browsers(project, browser):
    shutil.copytree(ROOT / "docs/examples/two-screens", project / "two-screens")
    command = ["node", "two-screens/server.js", "bocage"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as server:
        try:
            tables = []
            for _ in range(2):
                page = browser.new_page()
                page.goto(server.stdout.readline().split()[-1])
                tables.append(Table(page, (72, 48)))
            for table in tables * 4:
                if table.button("Let the bot play").count():
                    table.press("Let the bot play")
                table.page.wait_for_timeout(200)
            first, second = tables
            first.press("Next turn")
            first.find("h2").filter(has_text="to end the turn").wait_for()
            second.press("Next turn")
            first.find(".titles p").filter(has_text="Turn 1").wait_for()
        finally:
            server.terminate()
