export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The little that playing a match asks of a browser. */
export interface Engine {
  readonly version: string;
  goto(address: string): Promise<void>;
  /** Runs a function in the page. It must stand alone, and give plain data. */
  evaluate<Result>(script: (argument: string) => Result, argument?: string): Promise<Result>;
  /** A real press of the mouse. */
  click(point: Point): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export const WINDOW = { width: 500, height: 800 };

/** A click, as both kinds of WebDriver describe one. */
export function pressAt({ x, y }: Point): object[] {
  const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return [
    { type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', x, y, duration: 0 }, ...presses] },
  ];
}
