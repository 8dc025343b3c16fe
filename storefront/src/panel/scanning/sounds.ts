/** Each note is a pitch in hertz and a length in seconds. */
const SOUNDS = {
  accepted: { wave: 'sine', notes: [[1320, 0.07]] },
  finished: {
    wave: 'sine',
    notes: [
      [880, 0.1],
      [1320, 0.1],
      [1760, 0.2],
    ],
  },
  // A phone's speaker can hardly play a low sine wave.
  refused: {
    wave: 'square',
    notes: [
      [330, 0.3],
      [220, 0.5],
    ],
  },
} as const;
const GAP_SECONDS = 0.03;
const VIBRATION_MS = [300, 100, 300];

let audio: AudioContext | undefined;

/** Call at a key press or a tap: browsers start sound at no other time. */
export function allowSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function play(sound: keyof typeof SOUNDS): void {
  if (sound === 'refused') navigator.vibrate?.(VIBRATION_MS);
  if (!audio) return;
  const { wave, notes } = SOUNDS[sound];
  let at = audio.currentTime;
  for (const [frequency, seconds] of notes) {
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    tone.connect(new GainNode(audio, { gain: 0.5 })).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
    at += seconds + GAP_SECONDS;
  }
}
