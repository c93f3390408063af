// Draw SVG pictures as square PNGs: { name: [svg, pixels] } in, { name: base 64 } out.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { Resvg, initWasm } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

function draw([name, [svg, value]]) {
  const png = new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
  return [name, Buffer.from(png).toString("base64")];
}

const pictures = Object.entries(await json(process.stdin));
process.stdout.write(JSON.stringify(Object.fromEntries(pictures.map(draw))));
