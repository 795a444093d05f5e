// MQTT over WebSocket. It is a bundle of its own, fetched when a shared table is opened.
import mqtt from "mqtt";
import * as cipher from "./cipher.js";

const PULSE_MS = 500;
const LARGEST_MESSAGE = 300_000;

const newId = () => `pygames${crypto.getRandomValues(new Uint32Array(2)).join("")}`.slice(0, 23);

export function connect(url, onMessage, onPulse) {
  const topics = new Set();
  const client = mqtt.connect(url, {
    clientId: newId(),
    keepalive: 8,
    connectTimeout: 8000,
    reconnectPeriod: 1000,
    reconnectOnConnackError: true,
    resubscribe: false,
    // Python sends again what is lost, and what is stale is better never sent.
    queueQoSZero: false,
    // Its other timer is a worker made from a blob, which the page's policy forbids.
    timerVariant: "native",
  });
  client.on("connect", () => {
    if (topics.size) client.subscribe([...topics]);
    onPulse();
  });
  // A broker may still hold the last connection, and would have to end it first.
  client.on("reconnect", () => (client.options.clientId = newId()));
  client.on("close", onPulse);
  client.on("error", () => {}); // It tries again, and the page says that it is not connected.
  client.on("message", (topic, data) => {
    // Pyodide does not know the subclass that it comes in.
    if (data.length <= LARGEST_MESSAGE) onMessage(topic, new Uint8Array(data));
  });
  const pulse = setInterval(onPulse, PULSE_MS);
  return {
    cipher: { ...cipher },
    isConnected: () => client.connected,
    listen(topic) {
      topics.add(topic);
      if (client.connected) client.subscribe(topic);
    },
    forget(topic) {
      if (topics.delete(topic) && client.connected) client.unsubscribe(topic);
    },
    publish(topic, data) {
      if (!client.connected) return;
      client.publish(topic, data);
      client.stream.uncork(); // Or it would wait until this page has been drawn.
    },
    close() {
      clearInterval(pulse);
      client.end(!client.connected);
    },
  };
}
