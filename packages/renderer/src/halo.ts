import type { Art, Piece, Size } from './scene.ts';

const BLEED = 14;

function outline(pen: CanvasRenderingContext2D, { width, height }: Size, gap: number): void {
  pen.beginPath();
  pen.roundRect(
    -gap,
    -gap,
    width + 2 * gap,
    height + 2 * gap,
    Math.min(12, width * 0.11, height * 0.11) + gap,
  );
}

function glow(pen: CanvasRenderingContext2D, size: Size, colour: string, thickness: number): void {
  pen.save();
  // It lies on the card's own edge, so that the rings of a row of cards stay apart.
  outline(pen, size, thickness / 2 - 1.2);
  pen.strokeStyle = pen.shadowColor = colour;
  pen.lineWidth = thickness;
  pen.shadowBlur = 8 * pen.getTransform().a;
  pen.stroke();
  pen.restore();
  // A dark band parts the ring from the card inside it, which may be of the ring's own colour.
  const band = Math.min(2, size.width / 22);
  outline(pen, size, -1.2 - band / 2);
  pen.strokeStyle = '#0a1f24';
  pen.lineWidth = band;
  pen.stroke();
}

function badge(pen: CanvasRenderingContext2D, x: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, 2, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = '#0a1f24';
  pen.lineWidth = 1.5;
  pen.stroke();
}

function tick(pen: CanvasRenderingContext2D, x: number): void {
  badge(pen, x, 9, '#9be4ff');
  pen.lineWidth = 2.2;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(`M${x - 4} 2l3 3 5-6`));
}

/** Each state has a shape as well as a colour: a ring, a ring with a tick, a pin. */
export function haloOf({ lit, selected, marked }: Piece): Art | undefined {
  if (!lit && !selected && !marked) return undefined;
  return {
    key: `halo ${lit} ${selected} ${marked}`,
    bleed: BLEED,
    paint(pen, size) {
      const weight = Math.min(1.6, Math.max(1, Math.min(size.width, size.height) / 56));
      if (selected) glow(pen, size, '#9be4ff', 4 * weight);
      else if (lit) glow(pen, size, '#ffc93d', 2.6 * weight);
      else glow(pen, size, '#ff9466', 2.2 * weight);
      if (selected) tick(pen, size.width - 2);
      else if (marked) badge(pen, size.width - 2, Math.min(7, Math.max(4, size.width / 10)), '#ff9466');
    },
  };
}
