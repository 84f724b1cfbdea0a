import type { Locator, Page } from '@playwright/test';
import { expect } from './portal.js';

const maxPresses = 120;

/** Drives a page by key presses alone, as somebody without a mouse would. */
export function keyboardOn(page: Page) {
  let strokes = 0;
  let isFreshPage = true;
  page.on('load', () => (isFreshPage = true));
  /** The controls that were sought while nothing had the focus. */
  const soughtFromNowhere: string[] = [];

  async function press(key: string) {
    strokes++;
    isFreshPage = false;
    await page.keyboard.press(key);
  }

  async function type(text: string) {
    strokes += text.length;
    await page.keyboard.type(text);
  }

  /** Presses `forward` or `backward`, whichever leads to the target, until it has the focus. */
  async function moveTo(target: Locator, forward: string, backward: string) {
    await expect(target).toBeEnabled();
    if (!isFreshPage && (await page.evaluate('document.activeElement === document.body'))) {
      soughtFromNowhere.push(String(target));
    }
    for (let presses = 0; presses < maxPresses; presses++) {
      const place = await target.evaluate((element) => {
        const focused = document.activeElement!;
        if (element === focused) return 'here';
        return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING ? 'behind' : 'ahead';
      });
      if (place === 'here') return;
      await press(place === 'ahead' ? forward : backward);
    }
    throw new Error(`${maxPresses} presses of ${forward} do not reach ${String(target)}`);
  }

  const tabTo = (target: Locator) => moveTo(target, 'Tab', 'Shift+Tab');

  /** Tabs to a link, button or box and presses it. */
  async function activate(target: Locator, key = 'Enter') {
    await tabTo(target);
    await press(key);
  }

  return {
    press,
    type,
    tabTo,
    activate,
    soughtFromNowhere,
    strokes: () => strokes,

    /** Tabs to a text field and replaces its text. */
    async write(field: Locator, text: string) {
      await tabTo(field);
      await press('ControlOrMeta+a');
      await type(text);
    },

    /** Tabs to a list of tabs, and moves along it with the arrows. */
    async openTab(name: string | RegExp) {
      const tab = page.getByRole('tab', { name });
      await tabTo(page.getByRole('tablist').filter({ has: tab }).getByRole('tab', { selected: true }));
      await moveTo(tab, 'ArrowRight', 'ArrowLeft');
      await expect(tab).toHaveAttribute('aria-selected', 'true');
    },

    /** Opens a button's menu and picks an item. */
    async pick(button: Locator, item: string | RegExp) {
      await activate(button);
      await expect(page.getByRole('menu').and(page.locator(':focus-within'))).toBeVisible();
      await moveTo(page.getByRole('menuitem', { name: item }), 'ArrowDown', 'ArrowUp');
      await press('Enter');
    },

    /** Chooses in a select: by typing in the browser's own, and with the arrows in any other. */
    async choose(select: Locator, option: string) {
      await tabTo(select);
      if (await select.evaluate((element) => element instanceof HTMLSelectElement)) {
        await type(option);
        return expect(select.locator('option:checked')).toContainText(option);
      }
      const wanted = page.getByRole('option', { name: option }).first();
      await press('ArrowDown');
      await expect(wanted).toBeVisible();
      for (let presses = 0; (await wanted.getAttribute('data-combobox-selected')) === null; presses++) {
        expect(presses, `arrows to ${option}`).toBeLessThan(maxPresses);
        await press('ArrowDown');
      }
      await press('Enter');
    },
  };
}
