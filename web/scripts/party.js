// Connects a shared table to its relay. Nothing is loaded or contacted until a table is opened.
import { send } from "./bridge.js";
import { absoluteUrl, buildInfo } from "./build-info.js";

const IS_LOCAL = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export const hasRelay = () => Boolean(buildInfo.relays?.length);

// Returns the addresses that an invitation can use, the best first. `pygames serve` is asked for
// its addresses on the network, since other phones cannot open localhost.
async function siteAddresses(relay) {
  const own = location.href.split(/[?#]/)[0];
  if (!relay.startsWith("http")) return [own];
  try {
    const { sites } = await (await fetch(relay)).json();
    if (IS_LOCAL.test(location.hostname) && sites.length) return sites;
    return [...new Set([own, ...sites])];
  } catch {
    return [own]; // The server is down, and the lobby will say so.
  }
}

export async function openRelay(ticket) {
  const { release, relays } = buildInfo;
  const relay = absoluteUrl(relays[0]);
  let connection;
  try {
    const [{ connect }, sites] = await Promise.all([
      import(absoluteUrl(`${release}/relay.js`)),
      siteAddresses(relay),
    ]);
    const onMessage = (topic, data) => send("relay_message", ticket, topic, data);
    // MQTT.js may call back while Python is calling it.
    const onPulse = () => queueMicrotask(() => send("relay_pulse", ticket));
    connection = { ...connect(relay.replace(/^http/, "ws"), onMessage, onPulse), sites, release };
  } catch (error) {
    console.warn(error);
  }
  send("relay", ticket, connection);
}
