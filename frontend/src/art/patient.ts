/** The bear, with a cavity for each ailment. */
import { html, svg } from "lit";
import { drawBody, drawHead, drawPillow, type Mood } from "./bear";
import { INK, drawPiece, drawSilhouette, type Piece } from "./pieces";

export const RIM = "#eef3f8";
export const RIM_SHADE = "#8493a8";
export const HOLLOW = "#4b2142";

type Spot = [x: number, y: number, scale: number];

const SPOTS = new Map<string, Spot>([
  ["broken_heart", [304, 298, 0.62]],
  ["butterflies", [182, 388, 0.66]],
  ["bread_basket", [298, 390, 0.64]],
  ["spare_ribs", [176, 298, 0.62]],
  ["wish_bone", [240, 338, 0.56]],
  ["funny_bone", [104, 314, 0.56]],
  ["writers_cramp", [382, 280, 0.6]],
  ["charley_horse", [176, 496, 0.58]],
  ["water_on_the_knee", [304, 546, 0.54]],
  ["ankle_bone", [167, 596, 0.72]],
  ["wrenched_ankle", [318, 610, 0.52]],
  ["adams_apple", [240, 260, 0.54]],
  ["brain_freeze", [240, 76, 0.52]],
]);
/** Beside the bear, for an edition with more pieces than he has room for. */
const BEDSIDE: Spot = [414, 440, 0.6];

export interface PatientView {
  mood: Mood;
  label: string;
  ailments: Piece[];
  /** Ids of the pieces that are still in. */
  present: string[];
  target?: string | null;
  missing?: string[];
  /** After the game, whether a plaster covers this empty cavity. */
  mended?: (id: string) => boolean;
}

/** Built-in pieces have their own spots, and others take those that are left over. */
function place(ailments: Piece[]): [Piece, Spot | undefined][] {
  const free = [...SPOTS].filter(([id]) => !ailments.some((ailment) => ailment.id === id));
  return ailments.map((ailment) => [ailment, SPOTS.get(ailment.id) ?? free.shift()?.[1]]);
}

const MOST_ARROWS = 2;

const isMarked = (status: string) => status === "target" || status === "missing";

/** Arrows come from the nearer side of the bed, where they hide no other piece, but stay on it. */
const arrowAngle = ([x, y]: Spot) =>
  y < 120 ? -90 : (x <= 240 ? -1 : 1) * (Math.abs(x - 240) > 120 ? 25 : 70);

const PLASTERS = ["#ff9db0", "#8fd0ff", "#fff", "#b7e67e"];

const drawPlaster = ([x, y]: Spot) => svg`
  <g transform="translate(${x} ${y}) rotate(${((x * y) % 7) * 16 - 48})" fill=${PLASTERS[((x + y * 3) % 7) % 4]}>
    <rect x="-28" y="-11" width="56" height="22" rx="11" stroke=${INK} stroke-width="2.5" />
    <rect x="-9" y="-7" width="18" height="14" rx="3" fill=${INK} opacity=".2" />
    <path d="M-19-3v.1m0 6v.1M19-3v.1m0 6v.1" stroke=${INK} stroke-width="2.5" opacity=".5" />
  </g>`;

function drawCavity(piece: Piece, spot: Spot, status: string, crowded = false) {
  if (status === "mended") return drawPlaster(spot);
  const [x, y, scale] = spot;
  const pointedAt = isMarked(status) && !crowded;
  return svg`<g class="cavity ${status}" data-ailment=${piece.id}
    transform="translate(${x} ${y}) scale(${pointedAt ? scale * 1.25 : scale})">
    ${pointedAt ? svg`<circle class="halo" r="86" />` : ""}
    ${isMarked(status) ? svg`<circle class="spotlight" r=${crowded ? 60 : 70} />` : ""}
    ${drawSilhouette(piece, RIM_SHADE, 15)}${drawSilhouette(piece, RIM, 12.5)}${drawSilhouette(piece, HOLLOW, 8)}
    ${status === "cured" ? "" : svg`<g class="content">${drawPiece(piece)}</g>`}
    ${
      pointedAt
        ? svg`<g transform="rotate(${arrowAngle(spot)})">
            <path class="pointer" d="M0-78L-30-112H-13V-142H13V-112H30Z" /></g>`
        : ""
    }
  </g>`;
}

export function patient({ mood, label, ailments, present, target, missing = [], mended }: PatientView) {
  const statusOf = (id: string) =>
    missing.includes(id)
      ? "missing"
      : id === target
        ? "target"
        : present.includes(id)
          ? "in"
          : mended?.(id)
            ? "mended"
            : "cured";
  const cavities = place(ailments).map(([piece, spot]) => ({ piece, spot, status: statusOf(piece.id) }));
  const marked = cavities.filter(({ status }) => isMarked(status));
  return html`<svg class="patient" viewBox="14 6 456 708" role="img" aria-label=${label}>
    ${drawPillow()}${drawBody()}
    <g transform="translate(240 132)">${drawHead(mood)}</g>
    ${cavities.map((it) => (it.spot && !isMarked(it.status) ? drawCavity(it.piece, it.spot, it.status) : ""))}
    ${marked.map((it) => drawCavity(it.piece, it.spot ?? BEDSIDE, it.status, marked.length > MOST_ARROWS))}
  </svg>`;
}
