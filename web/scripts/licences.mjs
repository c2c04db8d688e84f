// Gathers the licence of everything that the page ships.
import fs from "node:fs";
import path from "node:path";

/**
 * A package's own texts, or else the one that is kept here for it.
 * @param {{name: string, version: string, license?: string | null}} details
 * @param {string} folder
 */
function section({ name, version, license }, folder) {
  const own = fs
    .readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => path.join(folder, file))
    .filter((file) => fs.statSync(file).isFile());
  // Apache's text names no holder, so one copy serves every package that offers it as a choice.
  const choices = license?.split(/ OR |\//) ?? [];
  const names = [path.basename(name), ...choices.filter((choice) => choice === "Apache-2.0")];
  const kept = names.map((file) => `licences/packages/${file}.txt`).filter(fs.existsSync);
  const files = own.length > 0 ? own : kept.slice(0, 1);
  if (files.length === 0) throw new Error(`${name} has no licence text. Add it to web/licences/packages.`);
  const texts = files.map((file) => fs.readFileSync(file, "utf8").trim());
  return { title: `${name} ${version} (${license})`, texts };
}

/** @param {import("./modules.mjs").Crate[]} crates */
export function writeLicences(crates) {
  /** @type {Record<string, {dev?: boolean, version: string, license?: string}>} */
  const packages = JSON.parse(fs.readFileSync("package-lock.json", "utf8")).packages;
  const shipped = Object.entries(packages).filter(
    ([folder, { dev }]) => folder && !dev && fs.existsSync(folder),
  );
  const sections = [
    { title: "tiltcart", texts: [fs.readFileSync("../LICENSE", "utf8").trim()] },
    ...fs
      .readdirSync("licences")
      .filter((name) => name.endsWith(".txt"))
      .map((name) => ({
        title: path.parse(name).name,
        texts: [fs.readFileSync(`licences/${name}`, "utf8")],
      })),
    ...shipped.map(([folder, details]) =>
      section({ ...details, name: folder.replace("node_modules/", "") }, folder),
    ),
    ...crates.map((crate) => section(crate, path.dirname(crate.manifest_path))),
  ];
  /** Many share a text, which is given once. @type {Map<string, string>} */
  const firstWith = new Map();
  const written = sections.map(({ title, texts }) => {
    const once = texts.map((text) =>
      firstWith.has(text) ? `(As for ${firstWith.get(text)}.)` : (firstWith.set(text, title), text),
    );
    return [`===== ${title}`, ...once].join("\n\n");
  });
  fs.writeFileSync("generated/public/licences.txt", `\uFEFF${written.join("\n\n")}\n`);
}
