// The one way into Python. Callbacks stay on its side, known here by number, so no proxy can leak.
let receiver = null;

export function connect(callable) {
  receiver = callable;
}

// Calls BrowserDevice.on_<name>(...values).
export function send(name, ...values) {
  receiver?.(name, ...values);
}
