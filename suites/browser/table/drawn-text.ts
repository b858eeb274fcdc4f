export interface DrawnText {
  readonly text: string;
  readonly contrast: number;
  /** In CSS pixels, as it lies on the screen. */
  readonly size: number;
  /** How far its ink reaches, within its own art. */
  readonly top: number;
  readonly bottom: number;
}

/**
 * Runs in the page, which must use the canvas renderer. Text is noted in place of being painted, so when its texture
 * is laid on the table, the pixel under it is its true background. `window.lettered` gathers the results.
 */
export function recordDrawnText(): void {
  const prototype = CanvasRenderingContext2D.prototype;
  const { drawImage } = prototype;
  const notes = new WeakMap();
  window.drawnText = [];

  function luminance(channels) {
    const [red, green, blue] = channels.map((byte) =>
      byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }

  /** A television's canvas is clear, over a cloth in the page. That is taken at its lightest. */
  function onCloth([red, green, blue, alpha]) {
    const lit = document.querySelector('.television')?.style.getPropertyValue('--lit');
    const cloth = lit?.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    const share = alpha / 255;
    return [red, green, blue].map((byte, place) =>
      cloth ? byte * share + cloth[place] * (1 - share) : byte,
    );
  }

  prototype.fillText = function (text, x, y, maxWidth = Infinity) {
    if (!text) return;
    const {
      width,
      actualBoundingBoxAscent: ascent,
      actualBoundingBoxDescent: descent,
    } = this.measureText(text);
    const shift = { left: 0.5, right: -0.5 }[this.textAlign] ?? 0;
    const middle = { x: x + shift * Math.min(width, maxWidth), y: y - ascent / 2 };
    const ink = this.fillStyle.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    const size = parseFloat(/[\d.]+px/.exec(this.font)[0]) * this.getTransform().d;
    const note = {
      text,
      ink,
      size,
      top: y - ascent,
      bottom: y + descent,
      point: this.getTransform().transformPoint(middle),
    };
    notes.set(this.canvas, [...(notes.get(this.canvas) ?? []), note]);
  };

  prototype.drawImage = function (image, ...box) {
    drawImage.call(this, image, ...box);
    const [left, top, width, height] = box.slice(-4);
    for (const { text, ink, size, top: inkTop, bottom, point } of notes.get(image) ?? []) {
      const { x, y } = this.getTransform().transformPoint({
        x: left + (point.x / image.width) * width,
        y: top + (point.y / image.height) * height,
      });
      const [under, over] = [luminance(onCloth(this.getImageData(x, y, 1, 1).data)), luminance(ink)];
      const { c, d } = this.getTransform();
      const scale = (Math.hypot(c, d) * height) / image.height / devicePixelRatio;
      window.drawnText.push({
        text,
        contrast: Math.max(under / over, over / under),
        size: size * scale,
        top: inkTop,
        bottom,
      });
    }
  };
}

/** Whatever is painted on the table as it now stands. */
export function drawnTextOn(page): Promise<DrawnText[]> {
  return page.evaluate(async () => {
    window.drawnText = [];
    dispatchEvent(new Event('resize'));
    await new Promise(requestAnimationFrame);
    return window.drawnText;
  });
}
