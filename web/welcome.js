// Runs inline after boot.js, and welcomes a player back while Python is starting. It puts the right
// buttons on the covers, and at a solo table's address it shows that table's last picture.
// pygames/shell/storage/table_pictures.py stores the pictures, and scripts/waking.js ends this.
(() => {
  const LONGEST_WAIT_MS = 300;
  // Any page on this origin can write a picture. The Content-Security-Policy would still let one
  // load a frame, and PyScript runs its own tags and attributes, so only these are kept.
  const ELEMENTS = words(`a article b blockquote br button dd details div dl dt em figcaption figure
    footer h1 h2 h3 h4 header i li main nav ol output p section small span strong summary table
    tbody td th thead tr ul wbr svg circle ellipse g line path polygon polyline rect text tspan use`);
  const ATTRIBUTES = words(`class colspan disabled hidden lang open role rowspan style cx cy d dx dy
    height lengthAdjust opacity overflow pathLength points preserveAspectRatio r rx ry text-anchor
    textLength transform viewBox width x x1 x2 y y1 y2`);
  const ATTRIBUTE_FAMILIES = /^(aria|data|fill|font|stroke)(-|$)/;

  const app = document.getElementById("app");
  const splash = app.firstElementChild;
  const language = document.documentElement.lang;
  const { release } = JSON.parse(document.getElementById("build-info").textContent);

  function words(text) {
    return new Set(text.split(/\s+/));
  }

  function stored(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null; // Storage is blocked.
    }
  }

  function pictureOf(game) {
    const save = stored(`pygames:${game}`);
    const heading = `${release}\n${language}\n${save}\n`;
    const text = stored(`pygames-picture:${game}`);
    return save && text?.startsWith(heading) ? text.slice(heading.length) : null;
  }

  // A wrong "play" does no harm, since Python then chooses where it leads.
  function wayInto(game) {
    if (pictureOf(game)) return "go_on";
    const hasLearnt = stored(`pygames:draft:learnt:${game}`)?.includes('"tutorial"');
    return hasLearnt || stored(`pygames:${game}`) ? "play" : "learn";
  }

  function updateCovers() {
    const others = document.getElementById(`returning-${language}`).content;
    for (const box of splash.querySelectorAll(".box")) {
      const { game } = box.dataset;
      const other = others.querySelector(`[data-game=${game}][data-way=${wayInto(game)}]`);
      if (!other) continue;
      other.querySelector(".cover").prepend(...box.querySelectorAll(".cover > svg"));
      box.replaceWith(other);
    }
  }

  function isHarmless({ name, value }) {
    if (name === "href") return value.startsWith("#");
    return ATTRIBUTES.has(name) || ATTRIBUTE_FAMILIES.test(name);
  }

  // Nothing in a template runs or loads. Its nodes go into the page without being parsed again.
  function sanitised(html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    for (const element of template.content.querySelectorAll("*")) {
      // A form's fields can hide its properties, so these are taken from the prototype.
      if (!ELEMENTS.has(element.localName)) Element.prototype.remove.call(element);
      else removeAttributes(element);
    }
    return template.content;
  }

  function removeAttributes(element) {
    for (const attribute of [...element.attributes]) {
      if (!isHarmless(attribute)) element.removeAttributeNode(attribute);
    }
  }

  // A font may be slow to come, and a tab in the background never paints.
  function notTooLong(promise) {
    return Promise.race([promise, new Promise((late) => setTimeout(late, LONGEST_WAIT_MS))]);
  }

  async function iconsAndFonts() {
    const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
    // The icons are at the end of the page.
    if (document.readyState === "loading") {
      await new Promise((parsed) => document.addEventListener("readystatechange", parsed));
    }
    await notTooLong(fonts);
  }

  async function showWhatTheAddressLeadsTo() {
    if (document.body.dataset.state !== "loading") return;
    const game = /^#\/(\w+)\/?$/.exec(location.hash)?.[1];
    const picture = game && pictureOf(game);
    if (!(picture || app.inert)) return;
    app.replaceChildren(picture ? sanitised(picture) : splash);
    app.inert = Boolean(picture);
    if (!picture) return;
    app.hidden = true;
    await iconsAndFonts();
    app.hidden = false;
    await notTooLong(new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  }

  async function welcome() {
    updateCovers();
    addEventListener("hashchange", showWhatTheAddressLeadsTo);
    await showWhatTheAddressLeadsTo();
  }

  // It has been hidden so that no paint shows a first visit's covers to a player who comes back.
  app.hidden = false;
  welcome().finally(() => dispatchEvent(new Event("welcomed")));
})();
