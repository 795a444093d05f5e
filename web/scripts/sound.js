// Plays each cue as a few synthesised notes, and as a vibration.
import { onUserActivation } from "./user-activation.js";

const VOLUME = 0.12;
// A sound that has waited longer than this for the audio no longer fits what is on the screen.
const STALE_MS = 500;

// A tone has a pitch in Hz; a rustle is noise around that pitch. Times are in seconds.
const tone = (pitch, at, length, wave = "triangle") => ({ pitch, at, length, wave });
const rustle = (pitch, at, length) => ({ pitch, at, length });

const SOUNDS = {
  tap: [rustle(2400, 0, 0.03)],
  card: [rustle(1500, 0, 0.09), tone(140, 0.04, 0.06, "sine")],
  flip: [rustle(3200, 0, 0.05), rustle(1200, 0.06, 0.08)],
  dice: [0, 0.07, 0.16, 0.22, 0.33, 0.47].map((at, bounce) =>
    rustle(2600 - bounce * 220, at, 0.04),
  ),
  good: [tone(523, 0, 0.16), tone(784, 0.09, 0.3)],
  bad: [tone(196, 0, 0.2), tone(139, 0.13, 0.4)],
  stamp: [tone(85, 0, 0.18, "sine"), rustle(500, 0, 0.1)],
  toll: [110, 220, 262, 443].map((pitch, partial) => tone(pitch, 0, 1.8 - partial * 0.35, "sine")),
  win: [392, 523, 659, 784].map((pitch, step) => tone(pitch, step * 0.12, 0.3 + step * 0.2)),
  lose: [294, 262, 233, 147].map((pitch, step) => tone(pitch, step * 0.24, 0.4 + step * 0.2)),
  title: [
    ...[147, 147, 175, 196].map((pitch, step) => tone(pitch, step * 0.16, 0.2, "sawtooth")),
    ...[220, 262, 330].map((pitch) => tone(pitch, 0.7, 1.1, "sawtooth")),
  ],
  drums: [0, 1, 2, 3].flatMap((card) => [
    rustle(2800, 0.11 + card * 0.22, 0.05),
    tone(98 + card * 16, 0.11 + card * 0.22, 0.16, "sine"),
  ]),
  fanfare: [
    ...[0, 0.12, 0.24].map((at) => tone(392, at, 0.12, "square")),
    ...[523, 659, 784].map((pitch) => tone(pitch, 0.38, 1, "square")),
  ],
  clash: [
    rustle(900, 0.25, 0.24),
    ...[311, 330, 466].map((pitch) => tone(pitch, 0.25, 0.7, "sawtooth")),
  ],
  gong: [0, 0.4].flatMap((at) => [tone(880, at, 0.7, "sine"), tone(1245, at, 0.4, "sine")]),
  siren: [960, 770, 960, 770].map((pitch, step) => tone(pitch, step * 0.35, 0.6)),
  flee: [880, 740, 622, 523, 440, 370].map((pitch, step) =>
    tone(pitch, step * 0.09, 0.1, "square"),
  ),
  lock: [
    rustle(4200, 0, 0.03),
    rustle(4200, 0.07, 0.03),
    rustle(600, 0.28, 0.2),
    tone(73, 0.28, 0.5),
  ],
  count: [523, 587, 659].map((pitch, step) => tone(pitch, 0.42 * (step + 1), 0.14)),
  knock: [0, 0.18, 0.36].flatMap((at) => [tone(330, at, 0.12), rustle(900, at, 0.05)]),
};

const VIBRATIONS = {
  tap: [5],
  card: [10],
  flip: [8],
  dice: [10, 50, 10, 70, 15],
  good: [15, 60, 15],
  bad: [70],
  stamp: [35],
  toll: [120],
  win: [25, 70, 25, 70, 90],
  lose: [200],
  title: [20, 120, 20, 120, 60],
  drums: [8, 210, 8, 210, 8],
  fanfare: [20, 90, 20, 90, 140],
  clash: [160],
  gong: [30, 370, 30],
  siren: [120, 230, 120],
  flee: [10, 80, 10, 80, 10],
  lock: [10, 260, 80],
  count: [10],
  knock: [80, 100, 80, 100, 80],
};

let audio = null;
let noise = null;

// Browsers refuse sound and vibration, and log a warning, until the page has been touched.
const touched = () => navigator.userActivation?.hasBeenActive ?? true;

function voice({ pitch, wave }) {
  if (wave) {
    const source = new OscillatorNode(audio, { type: wave, frequency: pitch });
    return [source, source];
  }
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.copyToChannel(
      new Float32Array(noise.length).map(() => Math.random() * 4 - 2),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  return [
    source,
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch })),
  ];
}

function play(note) {
  const [source, output] = voice(note);
  const start = audio.currentTime + note.at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + note.length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + note.length);
}

// Starts the audio, and then plays the notes unless they are stale by then.
function playSoon(notes) {
  // A knock is meant for somebody who is looking elsewhere.
  const isMuted = document.hidden && notes !== SOUNDS.knock;
  if (!touched() || isMuted || !globalThis.AudioContext) return;
  // Opening the audio device takes long enough to hold up a tap's paint.
  setTimeout(
    async () => {
      audio ??= new AudioContext();
      if (audio.state !== "running") {
        const asked = performance.now();
        // If the browser refuses, the promise stays pending until a later resume() succeeds.
        await audio.resume().catch(() => {});
        if (performance.now() - asked > STALE_MS) return;
      }
      if (audio.state === "running") notes.forEach(play);
    },
    audio ? 0 : 50,
  );
}

export function playSound(cue) {
  playSoon(SOUNDS[cue]);
}

function isSoundOn() {
  try {
    return JSON.parse(localStorage.getItem("pygames:settings")).sound !== false;
  } catch {
    return true; // There are no settings yet, or there is no storage.
  }
}

// A guest's first sound may come long after any tap, so each gesture starts the audio for it.
export function watchSound() {
  onUserActivation(() => {
    if (audio?.state !== "running" && isSoundOn()) playSoon([]);
  });
}

export function vibrate(cue) {
  if (touched()) navigator.vibrate?.(VIBRATIONS[cue]);
}
