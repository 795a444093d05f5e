// Runs first, inline in index.html: checks the browser, starts the downloads and shows any failure.
// It keeps to old syntax, so that a browser that is too old can run it and say so.
(function () {
  var UPDATE_CHECK_MS = 3000;
  var DOWNLOAD_MS = 60000;
  var PAGE_SCRIPT = document.currentScript.getAttribute("data-page");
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

  function showMessage(status) {
    var parts = panel.querySelectorAll("[data-when]");
    for (var i = 0; i < parts.length; i++) {
      parts[i].hidden = parts[i].getAttribute("data-when").split(" ").indexOf(status) < 0;
    }
  }

  function setStatus(status) {
    if (document.body.getAttribute("data-state") !== "loading") return;
    showMessage(status);
    if (status !== "loading" && status !== "slow")
      document.body.setAttribute("data-state", "error");
  }

  // Each feature tested here first appeared in the oldest supported version of one browser.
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

  // Returns the name of the message that says why this browser cannot start the app, or null.
  function reasonNotToStart() {
    if (location.protocol === "file:") return "disk";
    if (!Object.hasOwn || !isRecent()) return "old";
    if (typeof WebAssembly !== "object") return "wasm";
    return WebAssembly.Tag ? null : "old";
  }

  function reload() {
    location.reload();
  }

  function reloadIntoNewestRelease(registration) {
    var worker = registration.installing || registration.waiting;
    if (!worker) return reload();
    worker.onstatechange = function () {
      if (worker.state === "installed") worker.postMessage("take over");
      if (worker.state === "activated" || worker.state === "redundant") reload();
    };
    worker.onstatechange();
    setTimeout(reload, DOWNLOAD_MS);
  }

  // Looks for a newer release before it reloads, since the cached one may be what fails.
  function retry() {
    showMessage("loading");
    new Promise(function (resolve) {
      resolve(navigator.serviceWorker.getRegistration());
    })
      .then(function (registration) {
        if (!registration || registration.scope !== new URL(".", location.href).href)
          return reload();
        return new Promise(function (resolve) {
          registration.update().then(resolve, resolve);
          setTimeout(resolve, UPDATE_CHECK_MS);
        }).then(function () {
          reloadIntoNewestRelease(registration);
        });
      })
      .catch(reload);
  }

  function start() {
    // The large files need not wait for the modules that use them. loading.js takes them over.
    var sizes = JSON.parse(document.getElementById("build-info").textContent).sizes;
    window.pygamesDownloads = {};
    Object.keys(sizes).forEach(function (path) {
      window.pygamesDownloads[path] = fetch(path);
      window.pygamesDownloads[path].catch(function () {
        setStatus("download");
      });
    });
    var script = document.createElement("script");
    script.type = "module";
    script.src = PAGE_SCRIPT;
    script.onerror = function () {
      setStatus("download");
    };
    addEventListener("error", function (event) {
      if (event.filename === script.src && event.error instanceof SyntaxError) setStatus("old");
    });
    document.head.appendChild(script);
  }

  translate(language());
  panel.addEventListener("status", function (event) {
    setStatus(event.detail);
  });
  panel.querySelector("button").onclick = retry;
  if (reasonNotToStart()) return setStatus(reasonNotToStart());
  // Starting Python would hold up the picture of a table, so welcome.js goes first.
  addEventListener("welcomed", start);
})();
