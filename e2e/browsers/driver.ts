/** What the tests need of a real browser. Keys and clicks are its own, not a script's. */
export interface Driver {
  /** Waits for the page to load. */
  open(url: string): Promise<void>;
  back(): Promise<void>;
  click(selector: string): Promise<void>;
  /** Presses each character's key. */
  type(keys: string): Promise<void>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  quit(): Promise<void>;
}

export interface Preferences {
  readonly blockCookies: boolean;
}

export const WINDOW = { width: 1280, height: 800 };
