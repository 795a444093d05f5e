// Connects a shared table to its relay. Nothing is loaded or contacted until a table is opened.
import { send } from "./bridge.js";
import { absoluteUrl, buildInfo } from "./build-info.js";

const IS_LOCAL = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export const hasRelay = () => Boolean(buildInfo.relay);

// Returns the address to put in an invitation. Other phones cannot open localhost, so
// `pygames serve` is asked for its address on the network.
async function siteAddress(relay) {
  const own = location.href.split(/[?#]/)[0];
  if (!relay.startsWith("http") || !IS_LOCAL.test(location.hostname)) return own;
  try {
    return (await (await fetch(relay)).json()).site ?? own;
  } catch {
    return own; // The server is down, and the lobby will say so.
  }
}

export async function openRelay(ticket) {
  const { release } = buildInfo;
  const { url, script } = buildInfo.relay;
  const relay = absoluteUrl(url);
  let connection;
  try {
    const [{ connect }, site] = await Promise.all([
      import(absoluteUrl(script)),
      siteAddress(relay),
    ]);
    const onMessage = (topic, data) => send("relay_message", ticket, topic, data);
    // MQTT.js may call back while Python is calling it.
    const onPulse = () => queueMicrotask(() => send("relay_pulse", ticket));
    connection = { ...connect(relay.replace(/^http/, "ws"), onMessage, onPulse), site, release };
  } catch (error) {
    console.warn(error);
  }
  send("relay", ticket, connection);
}
