/** A patient's voice: the same few calls for everybody, each in a timbre of their own. */
import type { Note, Sound } from "../sound/synth";
import { classicSound } from "./classic-sounds";

/** Notes whose pitches are multiples of the speaker's own. */
// prettier-ignore
const CALLS = {
  hello: [[1.2, 0, 0.14, 1.5], [1.5, 0.18, 0.32, 1.1]],
  wince: [[1.5, 0, 0.2, 2.3]],
  ouch: [[1.3, 0, 0.12, 2.2], [2.2, 0.1, 0.38, 0.9]],
  giggle: [[2, 0, 0.08, 1.7], [1.9, 0.12, 0.08, 1.6], [1.8, 0.24, 0.08, 1.5], [1.7, 0.36, 0.08, 1.4], [1.5, 0.48, 0.18, 2.1]],
} satisfies Record<string, Required<Note>[]>;

export type Voice = Record<keyof typeof CALLS | "song", Sound> & { piece(id: string): Sound };

type Timbre = Omit<Sound, "notes" | "volume"> & { pitch: number };

/** Half a step of the dance. */
const BEAT_SECONDS = 0.225;

/** `melody` is what they sing when cured, in semitones. */
export function voice({ pitch, ...timbre }: Timbre, melody: number[]): Voice {
  const utter = (notes: Note[]): Sound => ({
    ...timbre,
    volume: timbre.wave === "sine" ? 0.2 : 0.11,
    notes: notes.map(([from, start, length, to = from]) => [from * pitch, start, length, to * pitch]),
  });
  return {
    piece: classicSound,
    hello: utter(CALLS.hello),
    wince: utter(CALLS.wince),
    ouch: utter(CALLS.ouch),
    giggle: utter(CALLS.giggle),
    song: utter(
      melody.map((step, i) => [2 ** (step / 12), i * BEAT_SECONDS, i === melody.length - 1 ? 0.6 : 0.17]),
    ),
  };
}
