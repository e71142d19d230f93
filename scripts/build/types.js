// Picks the declarations that docs/api.md names out of all that wasm-bindgen writes.

const FUNCTIONS = ["solve", "readMap", "fireSteps", "jailbreakSteps", "mazeSteps", "initSync", "__wbg_init"];
const TYPES = ["Problem", "Search", "Step", "StepIterator", "Push", "End", "Cell", "Tile", "TileMap"];
const SET_UP_TYPES = ["InitInput", "SyncInitInput"];
/** wasm-bindgen's own lists every function of the module. */
const INIT_OUTPUT = "export interface InitOutput {\n    readonly memory: WebAssembly.Memory;\n}";

/** A declaration starts at the margin, with its comment, after a blank line. */
const BETWEEN_DECLARATIONS = /\n\n+(?=\S)/;
const DECLARED_NAME = /^export (?:default )?(?:function|type|interface) (\w+)/m;

/** @param {string} generated */
export function publicTypes(generated) {
  const declarations = generated.split(BETWEEN_DECLARATIONS);
  const kept = [...FUNCTIONS, ...TYPES, ...SET_UP_TYPES].map((name) => {
    const found = declarations.find((text) => DECLARED_NAME.exec(text)?.[1] === name);
    if (!found) {
      throw new Error(`wasm-bindgen declared no ${name}.`);
    }
    return found.trim();
  });
  return `${[...kept, INIT_OUTPUT].join("\n\n")}\n`;
}
