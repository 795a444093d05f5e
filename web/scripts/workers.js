// Starts and stops the lab's web workers, and passes messages between them and Python.
import { send } from "./bridge.js";
import { absoluteUrl, buildInfo } from "./build-info.js";

const running = new Map();

export function startWorker(ticket) {
  const fail = (reason) => send("worker_failure", ticket, reason || "the worker could not start");
  try {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) =>
      "answer" in data ? send("worker_answer", ticket, data.answer) : fail(data.failure);
    worker.onerror = (event) => fail(event.message);
    worker.postMessage({
      runtime: absoluteUrl(buildInfo.runtime),
      wheel: absoluteUrl(buildInfo.wheel),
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
