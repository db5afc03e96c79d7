// The last step of `web/build`: puts the program, the script and the style into one HTML file.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const OUTPUT = "../target/web/spincade.html";
const MAX_BYTES = 5_000_000;

const read = (/** @type {string} */ path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const bundle = buildSync({ entryPoints: ["src/main.js"], bundle: true, write: false });
const script = read("../target/web/bindings/spincade.js") + bundle.outputFiles[0]?.text;
const program = gzipSync(readFileSync("../target/web/bindings/spincade_bg.wasm"), { level: 9 });
const notices = execFileSync("node", ["../.ci/packaging/notices.js", "wasm32-unknown-unknown"], {
  encoding: "utf8",
});

/** @type {Record<string, string>} */
const parts = {
  STYLE: read("page.css"),
  SCRIPT: script,
  // The content security policy lets only the main script and the one that reports its failure run.
  SCRIPT_HASHES: [script, read("page.html").match(/<script>([^@]*?)<\/script>/)?.[1] ?? ""]
    .map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`)
    .join(" "),
  PROGRAM: program.toString("base64"),
  NOTICES: notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const page = read("page.html").replaceAll(/@([A-Z_]+)@/g, (marker, name) => parts[name] ?? marker);

const bytes = Buffer.byteLength(page);
writeFileSync(OUTPUT, page);
if (bytes > MAX_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MAX_BYTES}`);
console.log(`target/web/spincade.html: ${bytes} bytes`);
