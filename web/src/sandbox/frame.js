// The sandbox's own script. It starts a Worker for each script that it is sent, and ends one on request.
const workers = new Map();

addEventListener("message", ({ source, ports: [engine] }) => {
  if (source !== parent) return;
  engine.onmessage = ({ data: { id, script }, ports }) => {
    if (!script) return (workers.get(id)?.terminate(), workers.delete(id));
    workers.set(id, new Worker(URL.createObjectURL(script)));
    workers.get(id).postMessage(null, ports);
  };
});
