"""A host's C locale changes no output. tests/abi/locale_test.cpp tries the C++ one."""

import os
import subprocess
import sys

import pytest

SCRIPT = """
import locale, sys
import embattle as eb

locale.setlocale(locale.LC_ALL, sys.argv[1])
print(ascii(locale.localeconv()["decimal_point"]))
for name in eb.examples():
    changes = {"table.width": 72.125, "table.unit": "IN", "deployment.cohesion": "152.5MM"}
    game = eb.Game(eb.load(name).replace(changes if name != "crossroads" else {}), seed=7)
    game.autoplay(turns=2)
    game = eb.Game.restore(game.save())
    side = game.scenario.sides[0]
    move = {"do": "MOVE", "unit": game.view(side)["units"][0]["name"], "to": [-1e-3, 10.25]}
    told = [game.save(), game.svg(eb.UMPIRE), game.view(side), game.check(side, move)]
    print(ascii([*told, game.odds(side).points_by_turn]))
"""


# A decimal comma; a decimal point of two bytes; and an I whose lower case is not i.
@pytest.mark.parametrize(
    ("name", "charset", "point"),
    [("de_DE", "UTF-8", ","), ("ps_AF", "UTF-8", "\u066b"), ("tr_TR", "ISO-8859-9", ",")],
)
@pytest.mark.tools
def test_the_output_is_as_in_the_c_locale(name, charset, point, tmp_path):
    subprocess.run(["localedef", "-i", name, "-f", charset, tmp_path / name], check=True)

    def output(locale):
        command = [sys.executable, "-c", SCRIPT, locale]
        return subprocess.check_output(command, env=os.environ | {"LOCPATH": tmp_path}, text=True)

    found = output(name).splitlines()
    assert found[0] == ascii(point)
    assert found[1:] == output("C").splitlines()[1:]
