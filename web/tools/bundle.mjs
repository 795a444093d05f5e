// Bundles the scripts and styles of the current folder into out/. Argument: node_modules.
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules] = process.argv.slice(2);
const { buildSync } = createRequire(join(modules, "/"))("esbuild");
const common = {
  bundle: true,
  // The oldest browsers that the README promises. Styles get their prefixes from this.
  target: ["safari16.4", "ios16.4", "chrome112", "edge112", "firefox121"],
  // Short names are chosen by counting letters, paths included, so they would differ by machine.
  minifySyntax: true,
  minifyWhitespace: true,
  charset: "utf8",
  nodePaths: [modules],
  outdir: "out",
  entryNames: "[name]",
  logLevel: "error",
};

try {
  const scripts = { ...common, format: "esm" };
  buildSync({
    ...scripts,
    entryPoints: ["scripts/page.js", "scripts/worker.js", "scripts/zip-writer.js"],
  });
  buildSync({
    ...scripts,
    entryPoints: ["scripts/relay.js"],
    inject: ["scripts/node-buffer.js"],
    // mqtt-packet needs only the list of buffers. The whole package would bring Node's streams.
    alias: { bl: join(modules, "bl/BufferList.js") },
  });
  buildSync({ ...common, entryPoints: ["style.css"], external: ["*.woff2"] });
} catch {
  process.exitCode = 1; // esbuild has printed the reason.
}
