// The page's side of background work. Nothing is loaded until a worker is started.
import { send } from "./bridge.js";
import { address, layout } from "./layout.js";

const running = new Map();

export function startWorker(ticket) {
  const fail = (reason) => send("worker_failure", ticket, reason || "the worker could not start");
  try {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) =>
      "answer" in data ? send("worker_answer", ticket, data.answer) : fail(data.failure);
    worker.onerror = (event) => fail(event.message);
    worker.postMessage({
      runtime: address(layout.runtime),
      wheel: address(layout.wheel),
      device: { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints },
    });
    running.set(ticket, worker);
  } catch (error) {
    setTimeout(fail, 0, error.message);
  }
}

export function askWorker(ticket, request) {
  running.get(ticket)?.postMessage(request);
}

export function stopWorker(ticket) {
  running.get(ticket)?.terminate();
  running.delete(ticket);
}
