// One MQTT connection over a WebSocket. Python decides when to open, test and replace it.
// This is a bundle of its own, fetched when a shared table is opened.
import mqtt from "mqtt";
import * as cipher from "./cipher.js";

export { cipher };

const LARGEST_MESSAGE = 300_000;
// MQTT's return codes for a bad user name or password, and for a client that is not authorised.
const REFUSED_LOGIN = [4, 5];
const REFUSED_SUBSCRIPTION = 0x80;

const newId = () => `pygames${crypto.getRandomValues(new Uint32Array(2)).join("")}`.slice(0, 23);

// Calls tell("opened"), tell("received", topic, data) and tell("ended", why).
export function openSocket(url, username, password, tell) {
  // MQTT.js may call back while Python is calling it.
  const end = (why) => queueMicrotask(() => tell("ended", why));
  const client = mqtt.connect(url, {
    ...(username && { username, password }),
    clientId: newId(),
    keepalive: 60,
    reconnectPeriod: 0,
    queueQoSZero: false,
    // MQTT.js would otherwise make a worker from a blob, which the content security policy forbids.
    timerVariant: "native",
  });
  client.on("connect", () => tell("opened"));
  client.on("close", () => end("unreachable"));
  client.on("error", ({ code }) => end(REFUSED_LOGIN.includes(code) ? "login" : "unreachable"));
  client.on("packetreceive", ({ cmd, granted }) => {
    if (cmd === "suback" && granted.includes(REFUSED_SUBSCRIPTION)) end("subscription");
  });
  client.on("message", (topic, data) => {
    // The data is a Buffer, which Pyodide cannot convert.
    if (data.length <= LARGEST_MESSAGE) tell("received", topic, new Uint8Array(data));
  });
  return {
    subscribe: (topic) => void client.subscribe(topic),
    unsubscribe: (topic) => void client.unsubscribe(topic),
    publish(topic, data, retain) {
      client.publish(topic, data, { retain });
      client.stream.uncork(); // Sends at once, instead of after Python has drawn the page.
    },
    close: () => void client.end(!client.connected),
  };
}
