export const TRAILER = 'Slipway-Change';

// A squash merge may indent the messages that it joins, so the trailer counts on any line.
const TRAILER_LINE = /^[ \t]*Slipway-Change:[ \t]*(\S+)[ \t]*$/gm;

/** A trailer typed into the message is quoted, so that it cannot pass for another Change's. */
export function messageWithTrailer(message: string, changeId: string): string {
  const text = message
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trim()
    .replace(/^(?=[ \t]*Slipway-Change:)/gim, '> ');
  return `${text || 'Update from Slipway'}\n\n${TRAILER}: ${changeId}\n`;
}

export function changeIdsIn(message: string): string[] {
  return Array.from(message.matchAll(TRAILER_LINE), ([, id = '']) => id);
}

export function withoutTrailer(message: string): string {
  return message.replace(TRAILER_LINE, '').trim();
}
