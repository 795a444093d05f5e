// Draws icon.svg of the current folder at the sizes that home screens ask for. Argument: node_modules.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules] = process.argv.slice(2);
const { initWasm, Resvg } = createRequire(join(modules, "/"))("@resvg/resvg-wasm");
await initWasm(readFileSync(join(modules, "@resvg/resvg-wasm/index_bg.wasm")));
for (const size of [180, 192, 512]) {
  const picture = new Resvg(readFileSync("icon.svg"), { fitTo: { mode: "width", value: size } });
  writeFileSync(`icon-${size}.png`, picture.render().asPng());
}
