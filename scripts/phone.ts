import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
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

/** Debian's, unless `CHROMIUM` names another. It can find no address but loopback. */
export const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });

/** Each event is dated a second after the last, so that no two taps make a double tap by chance. */
const EVENT_CLOCK = `{
  let now = 0;
  globalThis.eventGap = 1000;
  Object.defineProperty(UIEvent.prototype, 'timeStamp', {
    get() {
      return (this.date ??= now += eventGap);
    },
  });
}`;

/** A guest's page in Chromium, which is read and tapped as a person would. */
export class Phone {
  readonly page: Page;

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
    await this.until(name);
  }

  private get rows(): Locator {
    return this.page.locator('.xterm-rows > div');
  }

  /** The host's drawing, as text. */
  async screen(): Promise<string> {
    const lines = await this.rows.allTextContents();
    return lines.map((line) => line.replaceAll('\xa0', ' ').trimEnd()).join('\n');
  }

  /** Waits until a line of the drawing has the text. */
  async until(text: string | RegExp): Promise<void> {
    await this.rows
      .filter({ hasText: text })
      .first()
      .waitFor()
      .catch(async () => {
        throw new Error(`Never saw ${text} in:\n${await this.screen()}`);
      });
  }

  /** The names of the buttons that are in view. */
  buttons(): Promise<string[]> {
    return this.page.locator('nav button:visible').allTextContents();
  }

  /** Taps a button, once it can be used. One in the menu takes two taps. */
  async press(name: string | RegExp): Promise<void> {
    const button = this.page
      .locator('nav')
      .getByRole('button', { name, exact: true, includeHidden: true, disabled: false });
    await button.waitFor({ state: 'attached' }).catch(async () => {
      throw new Error(`No ${name} among ${await this.buttons()} at:\n${await this.screen()}`);
    });
    if (await button.isHidden()) await this.page.locator('#more').tap();
    await button.tap();
  }

  /** The middle of the last place where the drawing has the text, in pixels. */
  async placeOf(text: string | RegExp): Promise<[number, number]> {
    await this.until(text);
    const lines = (await this.screen()).split('\n');
    const found = lines.map((line) =>
      typeof text === 'string' ? line.includes(text) && text : text.exec(line)?.[0],
    );
    const row = found.findLastIndex(Boolean);
    const words = String(found[row]);
    const { x = 0, y = 0, height = 0 } = (await this.rows.nth(row).boundingBox()) ?? {};
    const cell = await this.page.evaluate<number>(`(() => {
      const span = [...document.querySelectorAll('.xterm-rows span')].findLast((each) => each.textContent);
      return span.getBoundingClientRect().width / span.textContent.length;
    })()`);
    return [x + (lines[row].indexOf(words) + words.length / 2) * cell, y + height / 2];
  }

  async tap(text: string | RegExp): Promise<void> {
    await this.page.touchscreen.tap(...(await this.placeOf(text)));
  }
}
