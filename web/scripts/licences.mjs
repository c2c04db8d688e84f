// Gathers the licence of everything that the page ships.
import fs from "node:fs";
import path from "node:path";

/** @param {string} title @param {string} folder */
function section(title, folder) {
  const names = fs
    .readdirSync(folder)
    .filter(
      (name) => /^(licen[cs]e|copying|notice)/i.test(name) && fs.statSync(path.join(folder, name)).isFile(),
    );
  return { title, texts: names.map((name) => fs.readFileSync(path.join(folder, name), "utf8").trim()) };
}

/** @param {import("./modules.mjs").Crate[]} crates */
export function writeLicences(crates) {
  /** @type {Record<string, {dev?: boolean, version: string, license?: string}>} */
  const packages = JSON.parse(fs.readFileSync("package-lock.json", "utf8")).packages;
  const shipped = Object.entries(packages).filter(
    ([folder, { dev }]) => folder && !dev && fs.existsSync(folder),
  );
  const sections = [
    section("tiltcart", ".."),
    ...fs.readdirSync("licences").map((name) => ({
      title: path.parse(name).name,
      texts: [fs.readFileSync(`licences/${name}`, "utf8")],
    })),
    ...shipped.map(([folder, { version, license }]) =>
      section(`${folder.replace("node_modules/", "")} ${version} (${license})`, folder),
    ),
    ...crates.map((crate) =>
      section(`${crate.name} ${crate.version} (${crate.license})`, path.dirname(crate.manifest_path)),
    ),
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
