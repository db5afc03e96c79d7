// Prints the licence notices of everything that is compiled into the program for one target.
//
//     node .ci/packaging/notices.js x86_64-pc-windows-msvc

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{name: string, version: string, license: string | null, authors: string[], manifest_path: string}} Crate */

const target = process.argv[2] ?? "";
const cargo = (/** @type {string[]} */ ...words) =>
  execFileSync("cargo", [...words, "--locked"], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });

const tree = cargo(
  "tree",
  "--target",
  target,
  "--edges",
  "normal,no-proc-macro",
  "--prefix",
  "none",
);
const used = new Set(tree.split(/\r?\n/).map((line) => line.split(" ", 2).join(" ")));
/** @type {Crate[]} */
const known = JSON.parse(
  cargo("metadata", "--format-version", "1", "--filter-platform", target),
).packages;
const crates = known.filter(
  ({ name, version }) => name !== "spincade" && used.has(`${name} v${version}`),
);

/**
 * The licence files of a crate. If it offers a choice that includes MIT, only that is given.
 * @param {Crate} crate
 */
function licenceTexts(crate) {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder).filter(
    (name) =>
      /^(licen[cs]e|copying|copyright|notice)/i.test(name) && statSync(join(folder, name)).isFile(),
  );
  const choosesMit = !crate.license?.includes(" AND ") && files.some((name) => /MIT/i.test(name));
  const chosen = files.filter((name) => !choosesMit || /MIT|notice|copyright/i.test(name));
  if (chosen.length === 0) {
    const authors = crate.authors.join(", ") || `the authors of ${crate.name}`;
    return [`By ${authors}, under the licence ${crate.license}. The crate has no licence file.`];
  }
  return chosen.map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
}

/** Many crates share a text, which is printed once. @type {Map<string, string[]>} */
const users = new Map();
for (const crate of crates) {
  if (crate.name === "dejavu") {
    const assets = join(dirname(crate.manifest_path), "assets");
    const text = readFileSync(join(assets, readdirSync(assets)[0] ?? "", "LICENSE"), "utf8");
    users.set(text.trim(), ["The DejaVu fonts"]);
  }
  for (const text of licenceTexts(crate)) {
    users.set(text, [...(users.get(text) ?? []), `${crate.name} ${crate.version}`]);
  }
}

const rule = "=".repeat(78);
console.log("Spincade contains Rust's standard library (MIT OR Apache-2.0) and the works below.");
for (const [text, names] of users)
  console.log(`\n${rule}\n${names.join("\n")}\n${rule}\n\n${text}`);
