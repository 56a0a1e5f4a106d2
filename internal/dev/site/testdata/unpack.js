// Follows Go's loader and the page's unpacker. It unpacks game.bin, whole and spoiled, and runs the game.

const files = require("node:fs");

function unpack(packed, step) {
  let at = 0;
  const pull = (stream) => (at < packed.length ? stream.enqueue(packed.subarray(at, (at += step))) : stream.close());
  return new Response(unpackGame(new ReadableStream({ pull }))).arrayBuffer();
}

(async () => {
  const packed = require("node:zlib").gunzipSync(files.readFileSync("game.bin"));
  const changed = (at) => packed.map((byte, i) => (i === at ? byte ^ 1 : byte));
  const spoiled = [packed.subarray(0, 0), packed.subarray(0, packed.length >> 1), packed.subarray(0, -1),
    changed(packed.length >> 1), changed(packed.length - 30), Buffer.from("<html>This site is blocked.</html>")];
  for (const bytes of spoiled) console.log(await unpack(bytes, 5000).then(() => "accepted", () => "refused"));
  const wasm = files.readFileSync("game.wasm");
  for (const step of [61, packed.length]) console.log(wasm.equals(Buffer.from(await unpack(packed, step))));
  const go = new Go();
  await go.run((await WebAssembly.instantiate(wasm, go.importObject)).instance);
  process.exit();
})();
