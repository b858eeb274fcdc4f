import { speaker } from './speaker.ts';

/** A brush of filtered noise, which is what a card sounds like, or a soft bell. Times are in seconds. */
type Voice = readonly [kind: 'brush' | 'bell', hertz: number, start: number, length: number];

function bells(gap: number, ...notes: number[]): Voice[] {
  return notes.map((hertz, place) => ['bell', hertz, place * gap, 0.45]);
}

const SOUNDS = {
  deal: Array.from({ length: 7 }, (_, card): Voice => ['brush', 2200 + 250 * (card % 3), card * 0.075, 0.06]),
  shuffle: Array.from({ length: 14 }, (_, card): Voice => ['brush', 1600 + 90 * card, card * 0.03, 0.04]),
  draw: [['brush', 1900, 0, 0.16]],
  flip: [
    ['brush', 3200, 0, 0.05],
    ['brush', 1400, 0.07, 0.06],
  ],
  place: [
    ['brush', 2200, 0, 0.1],
    ['brush', 600, 0.28, 0.07],
  ],
  good: bells(0.07, 784, 1175),
  bad: bells(0.1, 262, 220),
  call: bells(0.12, 587, 587, 880),
  turn: bells(0.11, 659, 880),
  score: bells(0.09, 523, 659, 784),
  win: bells(0.12, 523, 659, 784, 1047, 1319),
} satisfies Record<string, readonly Voice[]>;

export type Sound = keyof typeof SOUNDS;

function voice(context: AudioContext, [kind, hertz, start, length]: Voice): void {
  const from = context.currentTime + start;
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, from);
  volume.gain.linearRampToValueAtTime(kind === 'bell' ? 0.07 : 0.16, from + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, from + length);
  volume.connect(context.destination);
  let source: AudioScheduledSourceNode;
  if (kind === 'bell') {
    source = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
    source.connect(volume);
  } else {
    const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz })).connect(volume);
  }
  source.start(from);
  source.stop(from + length);
}

export function play(sound: Sound): void {
  void speaker.wake().then((context) => context && SOUNDS[sound].forEach((each) => voice(context, each)));
}
