import { useEffect } from 'react';

/**
 * When the control that has the focus is removed or disabled, browsers drop the focus, and a screen reader its place.
 * This hands it to the nearest thing that was around the control, from where Tab carries on.
 */
export function useKeptFocus(content: HTMLElement | null): void {
  useEffect(() => {
    if (!content) return undefined;
    let lineage: HTMLElement[] = [];
    const remember = (event: FocusEvent): void => {
      lineage = event.composedPath().filter((each) => each instanceof HTMLElement);
    };
    const isUsable = (element: HTMLElement): boolean => element.isConnected && !element.matches(':disabled');
    const observer = new MutationObserver(() => {
      const [last] = lineage;
      const isDropped = document.activeElement === document.body || document.activeElement === last;
      const heir = last && isDropped && !isUsable(last) && lineage.find(isUsable);
      if (!heir) return;
      if (!heir.hasAttribute('tabindex')) heir.tabIndex = -1;
      heir.focus({ preventScroll: true });
    });
    content.addEventListener('focusin', remember);
    observer.observe(content, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    return () => {
      observer.disconnect();
      content.removeEventListener('focusin', remember);
    };
  }, [content]);
}
