import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type CDPSession,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';

/** What a browser leaves for the page on a small phone, a usual one, and a usual one on its side. */
export const PHONES = {
  small: { width: 360, height: 560 },
  usual: { width: 390, height: 664 },
  turned: { width: 844, height: 390 },
} as const;

/** A name for loopback that a browser doesn't trust as it does 127.0.0.1, so it is like a home network. */
export const PLAIN_HOST = 'table.test';

/** Debian's, unless `CHROMIUM` names another. It can find no address but loopback. */
export const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: [
      '--disable-gpu',
      '--disable-quic',
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });

/** Each tap or key is dated a second after the last, so that no two taps make a double tap by chance. */
export const EVENT_CLOCK = `{
  let now = 0;
  globalThis.eventGap = 1000;
  Object.defineProperty(UIEvent.prototype, 'timeStamp', {
    get() {
      return (this.date ??= ['click', 'keydown'].includes(this.type) ? (now += eventGap) : now);
    },
  });
}`;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A guest's page in Chromium, which is read and tapped as a person would. */
export class Phone {
  readonly page: Page;
  private session?: CDPSession;

  private constructor(page: Page) {
    this.page = page;
  }

  static context(): BrowserContextOptions {
    return { viewport: PHONES.usual, hasTouch: true, isMobile: true, locale: 'en-GB' };
  }

  /** Opens a tab. The tabs of one context are those of one phone. */
  static async open(context: BrowserContext, address: string): Promise<Phone> {
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    await page.addInitScript(EVENT_CLOCK);
    await page.goto(address);
    return new Phone(page);
  }

  async join(name: string): Promise<void> {
    await this.page.getByRole('textbox').fill(name);
    await this.page.keyboard.press('Enter');
    await this.page.locator('.door').waitFor({ state: 'detached' });
  }

  /** All the text that is on show. */
  screen(): Promise<string> {
    return this.page.locator('body').innerText();
  }

  private async orElse(what: string, waiting: Promise<void>): Promise<void> {
    await waiting.catch(async () => {
      throw new Error(`${what} in:\n${await this.screen()}`);
    });
  }

  async until(text: string | RegExp): Promise<void> {
    const found = this.page.locator('body', { hasText: text });
    await this.orElse(`Never saw ${text}`, found.waitFor());
  }

  /** A button or a radio, in the sheet if one is open. A name that is text need only start so. */
  control(name: string | RegExp): Locator {
    const named = {
      name:
        typeof name === 'string' ? new RegExp(`^${name.replace(/[.*+?^$()[\]]/g, '\\$&')}`) : name,
    };
    const top = this.page.locator('dialog, body:not(:has(dialog))');
    return top.getByRole('button', named).or(top.getByRole('radio', named));
  }

  /** Waits until a control can be used. */
  async offers(name: string | RegExp): Promise<Locator> {
    const usable = this.control(name).and(this.page.locator(':enabled:not([aria-disabled=true])'));
    await this.orElse(`No ${name}`, usable.first().waitFor());
    return usable.first();
  }

  async tap(name: string | RegExp): Promise<void> {
    await (await this.offers(name)).tap();
  }

  /** The middle of a control, which for a fanned card is in the part that shows. */
  async placeOf(name: string | RegExp): Promise<Point> {
    const {
      x = 0,
      y = 0,
      width = 0,
      height = 0,
    } = (await this.control(name).first().boundingBox()) ?? {};
    return { x: x + 0.4 * width, y: y + height / 2 };
  }

  /** Puts a finger down. It returns what moves it to a point or, with none, lifts it. */
  async touch(at: Point): Promise<(to?: Point) => Promise<void>> {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const { session } = this;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] });
    return async (to) => {
      const type = to ? 'touchMove' : 'touchEnd';
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: to ? [to] : [] });
    };
  }

  async drag(name: string | RegExp, onto: string | RegExp): Promise<void> {
    await this.offers(name);
    const [from, to] = [await this.placeOf(name), await this.placeOf(onto)];
    const moveTo = await this.touch(from);
    for (const part of [0.4, 1])
      await moveTo({ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
    await moveTo();
  }
}
