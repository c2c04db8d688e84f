// Runs compiled programs under Node. It reads JSON: the library's script, and `runs`, each a script, a shape and
// some inputs. It prints how each input ended, up to the first that is too slow, and what was written.
import process from "node:process";
import { json } from "node:stream/consumers";
import { execute, load, loadLibrary } from "../runtime/machine.mjs";

const { library, runs, limit } = await json(process.stdin);
loadLibrary(library);
const results = runs.map(({ script, shape, inputs }) => {
  const program = load(script);
  const ends = [];
  for (const input of inputs) {
    const output = { printed: "", errors: "" };
    const write = (stream, text) => (output[stream] = (output[stream] ?? "") + text);
    const ending =
      shape in program.entries ? execute(program, shape, { file: "Main.java", input, limit, write }) : 3;
    ends.push({ ending, ...output });
    if (ending === "timeout" || ending === "memory") break;
  }
  return ends;
});
process.stdout.write(JSON.stringify(results));
