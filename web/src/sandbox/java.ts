// Stands in for both `javac` and `java`. It compiles a program to JavaScript, which the browser's own engine runs.
import { execute, load, loadLibrary, type Program } from "../../../crates/java/runtime/machine.mjs";
import init, { Javac } from "../../generated/java";
import { serve } from "./serve";

const PROGRAM = "tiltcart_program.java";
/** The exit status of a driver that finds nothing to call. */
const NO_ENTRY = 3;
/** How many compiled programs are kept. A batch of edited copies has about a hundred. */
const KEPT = 300;

serve(async (runtime) => {
  await init({ module_or_path: await runtime["java_bg.wasm"]?.arrayBuffer() });
  const javac = new Javac();
  loadLibrary(javac.library());
  const programs = new Map<string, Program | string>();

  /** Or else what javac would print. */
  function compile(text: string, isJava11: boolean): Program | string {
    try {
      return load(javac.compile(PROGRAM, text, isJava11));
    } catch (error) {
      if (typeof error === "string") return error;
      throw error;
    }
  }

  function compiled(text: string): Program | string {
    if (programs.size > KEPT) programs.clear();
    const program = programs.get(text) ?? compile(text, false);
    programs.set(text, program);
    return program;
  }

  return ({ words, input, limit, variant }, files, output) => {
    // An edited copy is compiled when it is first run, and fails every board if it does not build.
    const text = String(files[variant == null ? PROGRAM : `variant${variant}.java`]);
    let program;
    try {
      program = words.includes("--release") ? compile(text, true) : compiled(text);
    } catch (error) {
      output.write("errors", `error: not on the page: ${String(error)}\n`);
      return { ending: "exit", status: 1, isSpent: true };
    }
    if (typeof program === "string") return (output.write("errors", program), { ending: "exit", status: 1 });
    if (words[0] === "javac") return { ending: "exit" };
    const [mode, shape = ""] = words.slice(words.indexOf("tiltcart.Driver") + 1);
    if (!(shape in program.entries)) return { ending: "exit", status: NO_ENTRY };
    if (mode === "check") return { ending: "exit" };
    const begun = performance.now();
    const end = execute(program, shape, { file: PROGRAM, input, limit, write: output.write.bind(output) });
    const milliseconds = performance.now() - begun;
    if (typeof end === "number") return { ending: "exit", status: end, milliseconds };
    // Its static fields may hold all that it took.
    return { ending: end, milliseconds, isSpent: end === "memory" };
  };
});
