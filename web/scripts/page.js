// The page's entry point. It starts Python, and collects the functions that pygames.browser calls.
import { connect } from "./bridge.js";
import { buildInfo } from "./build-info.js";
import * as device from "./device.js";
import { listenForDrags } from "./drag.js";
import { loadEmblems } from "./emblems.js";
import * as files from "./files.js";
import { listenForGridKeys } from "./grid-keys.js";
import { watchPresses } from "./idle.js";
import { listenForInput } from "./input.js";
import * as loading from "./loading.js";
import * as offline from "./offline.js";
import * as party from "./party.js";
import * as picture from "./picture.js";
import { startPython } from "./python.js";
import { announce, show } from "./render.js";
import * as routes from "./routes.js";
import { canShareFiles, canShareLinks, shareFile, shareLink } from "./share.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import { later } from "./timers.js";
import * as workers from "./workers.js";
import * as zips from "./zips.js";

globalThis.pygamesPage = {
  ...device,
  ...files,
  ...offline,
  ...party,
  ...picture,
  ...routes,
  ...sound,
  ...storage,
  ...workers,
  ...zips,
  announce,
  canShareFiles,
  canShareLinks,
  later,
  release: buildInfo.release,
  shareFile,
  shareLink,
  show,
  connect(receiver) {
    connect(receiver);
    listenForInput();
    listenForGridKeys();
    listenForDrags();
    files.listenForDrops();
    watchPresses();
    routes.watchRoute();
    device.watchDevice();
    sound.watchSound();
  },
  started() {
    loading.finish();
    offline.watchReleases();
    loadEmblems();
  },
  failed: loading.fail,
};

// python.js names this module as PyScript's interpreter, so PyScript calls this loadPyodide.
const python = startPython();
export const loadPyodide = () => python;
