// Web Audio may start only after a key or a touch. Sounds asked for before that are dropped.

const audio = { context: null, output: null, sleep: 0 };

function wakeAudio() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    if (!audio.context) {
      audio.context = new AudioContext();
      audio.output = audio.context.createDynamicsCompressor(); // so that a pile of sounds cannot clip
      audio.output.threshold.value = -6;
      audio.output.connect(audio.context.destination);
    }
    audio.context.resume().catch(() => {});
    clearTimeout(audio.sleep);
    audio.sleep = setTimeout(() => audio.context.suspend().catch(() => {}), 5000);
  } catch {
    audio.output = null; // no device: the game plays in silence
  }
}

function play(samples, rate, loudness) {
  if (!audio.output || document.hidden) return;
  wakeAudio();
  const source = audio.context.createBufferSource();
  source.buffer = audio.context.createBuffer(1, samples.length, rate);
  source.buffer.copyToChannel(samples, 0);
  const gain = audio.context.createGain();
  gain.gain.value = loudness;
  source.connect(gain).connect(audio.output);
  source.start();
}
