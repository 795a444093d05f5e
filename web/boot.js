// Runs before anything is fetched. It is written for old browsers too, so that it can tell them so.
(function () {
  var ANSWER_MS = 3000;
  var DOWNLOAD_MS = 60000;
  var panel = document.getElementById("loading");

  function language() {
    try {
      var chosen = JSON.parse(localStorage.getItem("pygames:settings")).language;
      if (chosen === "en" || chosen === "ja") return chosen;
    } catch (_unreadable) {
      // No settings yet, or no storage: the browser's languages decide.
    }
    var known = /(?:^|,)(en|ja)\b/.exec(String(navigator.languages || navigator.language));
    return known ? known[1] : "en";
  }

  function translate(code) {
    var template = document.getElementById("splash-" + code);
    if (!template || !template.content) return;
    document.documentElement.lang = code;
    document.getElementById("app").innerHTML = template.content.firstChild.innerHTML;
    panel.innerHTML = template.content.lastChild.innerHTML;
  }

  function show(news) {
    var parts = panel.querySelectorAll("[data-when]");
    for (var i = 0; i < parts.length; i++) {
      parts[i].hidden = parts[i].getAttribute("data-when").split(" ").indexOf(news) < 0;
    }
  }

  function tell(news) {
    if (document.body.getAttribute("data-state") !== "loading") return;
    show(news);
    if (news !== "loading" && news !== "slow") document.body.setAttribute("data-state", "error");
  }

  // Each feature came with the oldest version of one browser that will do.
  function isRecent() {
    try {
      new RegExp("(?<=a)b"); // Safari 16.4
      var chrome112 = CSS.supports("animation-composition", "add");
      var firefox121 = CSS.supports("selector(:has(a))");
      return chrome112 && firefox121;
    } catch (_unknown) {
      return false;
    }
  }

  function obstacle() {
    if (location.protocol === "file:") return "disk";
    if (!Object.hasOwn || !isRecent()) return "old";
    if (typeof WebAssembly !== "object") return "wasm";
    return WebAssembly.Tag ? null : "old";
  }

  function reload() {
    location.reload();
  }

  function enterNewest(registration) {
    var worker = registration.installing || registration.waiting;
    if (!worker) return reload();
    worker.onstatechange = function () {
      if (worker.state === "installed") worker.postMessage("take over");
      if (worker.state === "activated" || worker.state === "redundant") reload();
    };
    worker.onstatechange();
    setTimeout(reload, DOWNLOAD_MS);
  }

  // The stored release may be what fails, and a reload alone would start it again.
  function retry() {
    show("loading");
    new Promise(function (asked) {
      asked(navigator.serviceWorker.getRegistration());
    })
      .then(function (registration) {
        if (!registration || registration.scope !== new URL(".", location.href).href)
          return reload();
        return new Promise(function (answered) {
          registration.update().then(answered, answered);
          setTimeout(answered, ANSWER_MS);
        }).then(function () {
          enterNewest(registration);
        });
      })
      .catch(reload);
  }

  translate(language());
  panel.addEventListener("news", function (event) {
    tell(event.detail);
  });
  panel.querySelector("button").onclick = retry;
  if (obstacle()) return tell(obstacle());
  // The large files need not wait for the modules that use them. loading.js takes them over.
  var sizes = JSON.parse(document.getElementById("layout").textContent).sizes;
  window.pygamesDownloads = {};
  Object.keys(sizes).forEach(function (path) {
    window.pygamesDownloads[path] = fetch(path);
    window.pygamesDownloads[path].catch(function () {
      tell("download");
    });
  });
  var script = document.createElement("script");
  script.type = "module";
  script.src = document.currentScript.getAttribute("data-page");
  script.onerror = function () {
    tell("download");
  };
  addEventListener("error", function (event) {
    if (event.filename === script.src && event.error instanceof SyntaxError) tell("old");
  });
  document.head.appendChild(script);
})();
