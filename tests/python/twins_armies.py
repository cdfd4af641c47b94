"""Twin games of scenarios with armies. The twin's enemy also has other notes and hidden pieces."""

import embattle as eb
import generated
import generated_armies
from twins_steps import StepTwins


class ArmyTwins(StepTwins):
    def __init__(self, seed: generated_armies.Seed, viewer: eb.Viewer) -> None:
        super().__init__(seed, viewer)
        if "lists" in self.tree:
            self.known |= {*self.group_of, *self.group_of.values()}
        for event in self.last.events(self.viewer):
            for key in ("join", "embark") if event["event"] == "reserves" else ():
                self.known |= {*event.get(key, {}), *event.get(key, {}).values()}
        self.shown = [event["at"] for event in self.history if event["event"] == "reveal_piece"]

    def _add_units(self, side: dict) -> None:
        """More units would change what a share of the army is."""

    def _roll(self, prompt: dict) -> list[int]:
        return self.rolls.pop(0) if "piece" in prompt else super()._roll(prompt)

    def _follow(self, action: dict, events: list[dict]) -> None:
        if action.get("side") in self.enemies and self._dares():
            if action["do"] == "orders":
                action = action | {"notes": self._other_notes(action.get("notes", {}))}
            elif action["do"] == "lay" and events[0].get("hidden"):
                action = self._laid_elsewhere(action)
        super()._follow(action, events)

    def _other_notes(self, notes: dict[str, str]) -> dict[str, str]:
        idle = {group: note for group, note in notes.items() if group not in self.on_time}
        self.changes["notes"] += len(idle)
        first, second = generated_armies.NOTES
        return notes | {group: first if note == second else second for group, note in idle.items()}

    def _laid_elsewhere(self, action: dict) -> dict:
        """Only a token, since a unit that is seen in works shows them."""
        if action["piece"].startswith("mine") and action["at"] not in self.shown:
            moved = action | {"at": generated.anywhere(self.tree, self.rng)}
            if self._is_legal(moved):
                self.changes["places of hidden pieces"] += 1
                return moved
        return action

    def _elsewhere(self, action: dict, room: float) -> dict | None:
        """Models, and units that hidden works might hold or show, stay where they are."""
        stays = "models" in action or "sap" in self.tree.get("pieces", {})
        return None if stays else super()._elsewhere(action, 2 * room)
