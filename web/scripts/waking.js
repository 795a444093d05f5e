// Turns the picture that welcome.js has shown into the live table, so that nothing seems to change.

// Call this just before the first page is drawn into app.
export function wake(app) {
  app.inert = false;
  app.hidden = false;
  ignoreTapsOnThePicture(app);
  // The picture has shown how the table's entrance ends. This runs before the next paint.
  queueMicrotask(() => {
    for (const animation of app.getAnimations({ subtree: true })) {
      const { endTime } = animation.effect.getComputedTiming();
      if (Number.isFinite(endTime)) animation.finish();
    }
  });
}

// A tap waits while Python is starting, and a finger may still be down when it has started.
// Either would land on the live table, so nothing gets through until a new press begins.
function ignoreTapsOnThePicture(app) {
  let awakeSince = performance.now();
  requestAnimationFrame(() => (awakeSince = performance.now()));
  const listening = new AbortController();
  const guard = (event) => {
    const isNewPress = event.type !== "click" || !event.detail;
    if (isNewPress && event.timeStamp > awakeSince) return listening.abort();
    if (!app.contains(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, guard, { capture: true, signal: listening.signal });
  }
}
