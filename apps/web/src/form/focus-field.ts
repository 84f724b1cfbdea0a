import type { Path } from '@slipway/kubocd/editing';

/** Moves the focus to the input of `field`, or of the nearest thing above it. False if the page shows neither. */
export function focusField(field: Path, shortest = 1): boolean {
  for (let length = field.length; length >= shortest; length--) {
    const holder = document.querySelector(`[data-field="${CSS.escape(JSON.stringify(field.slice(0, length)))}"]`);
    const input =
      holder?.querySelector<HTMLElement>('input:not([type=hidden], :disabled), textarea, [role=textbox]') ??
      holder?.querySelector<HTMLElement>('button');
    if (!input) continue;
    input.focus({ preventScroll: true });
    input.scrollIntoView({ block: 'center' });
    return true;
  }
  return false;
}
