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
    // Nothing is queued while offline: Python resends lost messages itself.
    queueQoSZero: false,
    // MQTT.js would otherwise make a worker from a blob, which the content security policy forbids.
    timerVariant: "native",
  });
  client.on("connect", () => {
    if (topics.size) client.subscribe([...topics]);
    onPulse();
  });
  // With the same id, the broker would first have to close the old connection.
  client.on("reconnect", () => (client.options.clientId = newId()));
  client.on("close", onPulse);
  client.on("error", () => {}); // It tries again, and the page says that it is not connected.
  client.on("message", (topic, data) => {
    // The data is a Buffer, which Pyodide cannot convert.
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
      client.stream.uncork(); // Sends at once, instead of after Python has drawn the page.
    },
    close() {
      clearInterval(pulse);
      client.end(!client.connected);
    },
  };
}
