export { EmbattleError, InputError, RuleError } from "./errors.js";
export { examples, exampleText, listing, missions, version } from "./examples.js";
export { Field } from "./field.js";
export { Game } from "./game.js";
export { GamePort } from "./port.js";
export { load, Scenario } from "./scenario.js";
export { Study, simulate } from "./study.js";
export { PUBLIC, UMPIRE } from "./viewers.js";
