const MOST_NAMED = 5;

/** `a, b and c`; of a long list, the first few and how many more. */
export function listed(names: readonly string[], total = names.length): string {
  const shown = names.slice(0, MOST_NAMED);
  const parts = total > shown.length ? [...shown, `${total - shown.length} more`] : shown;
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;
}

/** A text from elsewhere, ended so that another sentence can follow it. */
export function sentence(text: string): string {
  return /[.!?]$/.test(text.trim()) ? text.trim() : `${text.trim()}.`;
}
