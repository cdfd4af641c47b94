// What <embattle-table> asks of whoever holds the game.

import type { Action, Chapter, Footprint, Prompt, Refusal, Scene, View } from "embattle";

export type Point = [number, number];

/** All that the table shows. It holds only what one viewer knows. */
export interface TableState {
  name: string;
  /** The side whose knowledge this is. It is null for the umpire and the public. */
  side: string | null;
  umpire: boolean;
  prompts: Prompt[];
  view: View;
  scene: Scene;
  svg: string;
  story: Chapter[];
  /** The sides for which `autoplay` may be asked. */
  bots: string[];
  /** No turn may follow this one. */
  last: boolean;
  /** At a shared screen, the side that must take it before the game can go on. */
  awaited: string | null;
  /** At a shared screen in battle, the side that has yet to see this turn. */
  next: string | null;
  /** At a screen of its own, the side has asked for the next turn, and waits for the other to. */
  ready: boolean;
}

export interface SideOdds {
  side: string;
  groups: Record<string, { by_turn: number[] }>;
}

export interface Rules {
  briefing: string;
  steps: string[];
  battle: string[];
  sides: Record<string, { briefing: string; rules: string[] }>;
}

/** Each request, as its argument and its answer. */
export interface Requests {
  check: [Action, Refusal | null];
  footprint: [Action, Footprint];
  nearest: [Action, Point | null];
  outline: [Action, Point[][]];
  /** Takes a side. */
  suggest: [string, Action | null];
  /** Takes the last turn that is wanted. */
  odds: [number, SideOdds[]];
  rules: [null, Rules];
  apply: [Action, null];
  /** Takes a side, which a bot plays for as long as the game waits on it. */
  autoplay: [string, null];
  undo: [null, null];
  /** Takes a side. If it is `awaited` it gets the screen, and if it is `next` it becomes awaited. */
  sit: [string, null];
}

export interface Port {
  /** Rejects with an Error whose message is fit for the player to read. */
  ask<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name][0],
  ): Promise<Requests[Name][1]>;
  /** Tells the listener any state that it has at once, and each new one. Gives a way to stop. */
  watch(listener: (state: TableState) => void): () => void;
}
