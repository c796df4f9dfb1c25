// Runs cardgen's own engine in Pyodide, away from the page. Each message is a request to answer.
const hosts = new Map();
let python = null;

class Failure extends Error {
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

const plainFetch = fetch;

async function get(address) {
  const response = await plainFetch(address);
  if (!response.ok) throw new Error(`${response.status} ${address}`);
  return response;
}

// Pyodide tells nothing of its progress, and waits for ever for a file that does not come.
function watchDownloads(size, fail) {
  let received = 0;
  async function count(reader) {
    for (let part; !(part = await reader.read()).done; )
      postMessage({ progress: Math.min(1, (received += part.value.length) / size) });
  }
  self.fetch = async (address) => {
    const response = await get(address).catch((error) => Promise.reject((fail(error), error)));
    const [counted, body] = response.body.tee();
    count(counted.getReader()).catch(fail);
    // Some hosts do not know the type that WebAssembly insists on.
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
}

async function startPython(root) {
  const { address, bytes } = await (await get(new URL("play/runtime.json", root))).json();
  const folder = new URL(address, root);
  const load = async () => {
    const { loadPyodide } = await import(new URL("pyodide.mjs", folder));
    return loadPyodide({ indexURL: folder.href });
  };
  const [pyodide, engine] = await Promise.all([
    new Promise((resolve, reject) => {
      watchDownloads(bytes, reject);
      load().then(resolve, reject);
    }).catch(() => Promise.reject(new Failure("download", folder.host))),
    get(new URL("play/engine.zip", root)).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(engine, "zip");
  return pyodide;
}

async function openHost(root, deck) {
  const response = await plainFetch(new URL(`play/boxes/${deck}.json`, root));
  if (response.status === 404) throw new Failure("unpublished");
  const box = await response.text();
  const pyodide = await (python ??= startPython(root));
  const { GameBundle, PlayHost } = pyodide.pyimport("cardgen_engine.play_session");
  return PlayHost(GameBundle.from_json(box));
}

onmessage = async ({ data: { root, deck, players, seed, seat, choices } }) => {
  try {
    if (!hosts.has(deck)) hosts.set(deck, await openHost(root, deck));
    postMessage({ answer: JSON.parse(hosts.get(deck).handle_request(players, seed, seat, choices)) });
  } catch (error) {
    const kind = error.kind ?? (error.name === "PythonError" ? "game" : "download");
    const detail = error.kind || kind === "game" ? error.message.trim().split("\n").at(-1) : location.host;
    postMessage({ failure: kind, detail });
  }
};
