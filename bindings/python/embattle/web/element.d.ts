// The types of `embattle/table`, which let `querySelector("embattle-table")` know its element.

import type { EmbattleTable } from "./table.js";

export { EmbattleTable } from "./table.js";

declare global {
  interface HTMLElementTagNameMap {
    "embattle-table": EmbattleTable;
  }
}
