// The page's side of a shared table. Nothing is loaded or contacted until one is opened.
import { send } from "./bridge.js";
import { address, layout } from "./layout.js";

const IS_LOCAL = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export const hasRelay = () => Boolean(layout.relay);

// `pygames serve` is its own relay, and knows the address at which the network sees it.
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
  const { url, script, release } = layout.relay;
  const relay = address(url);
  let line;
  try {
    const [{ connect }, site] = await Promise.all([import(address(script)), siteAddress(relay)]);
    const onMessage = (topic, data) => send("relay_message", ticket, topic, data);
    // MQTT.js may call back while Python is calling it.
    const onPulse = () => queueMicrotask(() => send("relay_pulse", ticket));
    line = { ...connect(relay.replace(/^http/, "ws"), onMessage, onPulse), site, release };
  } catch (error) {
    console.warn(error);
  }
  send("relay", ticket, line);
}
