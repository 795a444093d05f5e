// Every call from JavaScript into Python goes through here. Python keeps its callbacks and gives
// us a number for each, called a ticket, so that no Pyodide proxy can leak.
let receiver = null;

export function connect(callable) {
  receiver = callable;
}

// Calls BrowserDevice.on_<name>(...values).
export function send(name, ...values) {
  receiver?.(name, ...values);
}
