// Lets Python open sockets to relays. Nothing is loaded or contacted until it asks.
import { send } from "./bridge.js";
import { absoluteUrl, buildInfo } from "./build-info.js";

const IS_LOCAL = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
// The path at which `pygames serve` is its own relay.
const OWN_RELAY = "relay";
const PULSE_MS = 500;

export const ownersRelays = () => JSON.stringify(buildInfo.relays);

// Returns the addresses that an invitation can use, the best first. `pygames serve` is asked for
// its addresses on the network, since other phones cannot open localhost.
async function siteAddresses() {
  const own = location.href.split(/[?#]/)[0];
  if (!buildInfo.relays?.includes(OWN_RELAY)) return [own];
  try {
    const { sites } = await (await fetch(absoluteUrl(OWN_RELAY))).json();
    if (IS_LOCAL.test(location.hostname) && sites.length) return sites;
    return [...new Set([own, ...sites])];
  } catch {
    return [own]; // The server is down, and the lobby will say so.
  }
}

function connector(ticket, { cipher, openSocket }, sites) {
  const pulse = setInterval(() => send("connector_pulse", ticket), PULSE_MS);
  return {
    cipher: { ...cipher },
    release: buildInfo.release,
    sites,
    isOnline: () => navigator.onLine,
    connect(number, url, user, password) {
      const tell = (...event) => send("socket", ticket, number, ...event);
      return openSocket(url === OWN_RELAY ? absoluteUrl(url) : url, user, password, tell);
    },
    close: () => clearInterval(pulse),
  };
}

export async function loadConnector(ticket) {
  let loaded;
  try {
    const script = import(absoluteUrl(`${buildInfo.release}/relay.js`));
    loaded = connector(ticket, ...(await Promise.all([script, siteAddresses()])));
  } catch (error) {
    console.warn(error);
  }
  send("connector", ticket, loaded);
}
