// Web Audio may start only after a key or a touch. Sounds asked for before that are dropped.

const audio = { context: null, output: null, sleep: 0, interrupted: false };

function wakeAudio() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    // After a call, an iPhone's context may never sound again, even once it says that it runs.
    if (audio.interrupted) {
      audio.context.close().catch(() => {});
      Object.assign(audio, { context: null, interrupted: false });
    }
    if (!audio.context) {
      const context = (audio.context = new AudioContext());
      context.addEventListener("statechange", () => {
        audio.interrupted ||= context === audio.context && context.state === "interrupted";
      });
      audio.output = audio.context.createDynamicsCompressor(); // so that a pile of sounds cannot clip
      audio.output.threshold.value = -6;
      audio.output.connect(audio.context.destination);
    }
    audio.context.resume().catch(() => {});
    clearTimeout(audio.sleep);
    audio.sleep = setTimeout(() => audio.context?.suspend().catch(() => {}), 5000);
  } catch {
    audio.output = null; // no device: the game plays in silence
  }
}

function play(samples, rate, loudness) {
  if (!audio.output || audio.interrupted || document.hidden) return;
  wakeAudio();
  const source = audio.context.createBufferSource();
  source.buffer = audio.context.createBuffer(1, samples.length, rate);
  source.buffer.copyToChannel(samples, 0);
  const gain = audio.context.createGain();
  gain.gain.value = loudness;
  source.connect(gain).connect(audio.output);
  source.start();
}
