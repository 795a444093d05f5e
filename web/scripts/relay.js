// One MQTT connection over a WebSocket. Python decides when to open, test and replace it.
// This is a bundle of its own, fetched when a shared table is opened.
import { generate, parser, writeToStream } from "mqtt-packet";
import * as cipher from "./cipher.js";
import { Buffer } from "./node-buffer.js";

export { cipher };

const LARGEST_MESSAGE = 300_000;
// A hidden tab's timers may run only once a minute, which must still keep it connected.
const KEEP_ALIVE_SECONDS = 90;
const PING_MS = 30_000;
// MQTT's return codes for a bad user name or password, and for a client that is not authorised.
const REFUSED_LOGIN = [4, 5];
const REFUSED_SUBSCRIPTION = 0x80;

writeToStream.cacheNumbers = false; // The cache would make 65,536 buffers for the first packet.

const newId = () => `pygames${crypto.getRandomValues(new Uint32Array(2)).join("")}`.slice(0, 23);

function packetReader(tell) {
  const reader = parser();
  reader.on("error", () => tell("ended", "unreachable"));
  reader.on("packet", ({ cmd, returnCode, granted, topic, payload }) => {
    if (cmd === "connack" && returnCode === 0) {
      tell("opened");
    } else if (cmd === "connack") {
      tell("ended", REFUSED_LOGIN.includes(returnCode) ? "login" : "unreachable");
    } else if (cmd === "suback" && granted.includes(REFUSED_SUBSCRIPTION)) {
      tell("ended", "subscription");
    } else if (cmd === "publish" && payload.length <= LARGEST_MESSAGE) {
      tell("received", topic, new Uint8Array(payload)); // Pyodide cannot convert a Buffer.
    }
  });
  return reader;
}

// Calls tell("opened"), tell("received", topic, data) and tell("ended", why).
export function openSocket(url, username, password, tell) {
  let socket;
  try {
    socket = new WebSocket(url.replace(/^http/, "ws"), "mqtt");
  } catch {
    // A browser throws at an address that it will not open, such as ws:// from an HTTPS page.
    queueMicrotask(() => tell("ended", "unreachable"));
    return { close() {} };
  }
  const send = (cmd, fields) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(generate({ cmd, ...fields }));
  };
  let count = 0;
  const nextId = () => 1 + (count++ % 0xffff);
  const ping = setInterval(() => send("pingreq"), PING_MS);
  const reader = packetReader(tell);
  const login = username ? { username, password } : {};
  socket.binaryType = "arraybuffer";
  socket.onopen = () =>
    send("connect", { clientId: newId(), clean: true, keepalive: KEEP_ALIVE_SECONDS, ...login });
  socket.onmessage = ({ data }) => reader.parse(Buffer.from(data));
  socket.onclose = () => tell("ended", "unreachable");
  return {
    subscribe: (topic) =>
      send("subscribe", { messageId: nextId(), subscriptions: [{ topic, qos: 0 }] }),
    unsubscribe: (topic) => send("unsubscribe", { messageId: nextId(), unsubscriptions: [topic] }),
    publish: (topic, data, retain) =>
      send("publish", { topic, payload: Buffer.from(data), qos: 0, retain }),
    close() {
      clearInterval(ping);
      send("disconnect");
      socket.close();
    },
  };
}
