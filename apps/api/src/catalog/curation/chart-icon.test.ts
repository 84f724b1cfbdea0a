import { MockRegistry } from '@slipway/testbed/mock-registry';
import { afterAll, expect, test } from 'vitest';
import { fetchIcon } from './chart-icon.js';

const site = await MockRegistry.start();
afterAll(() => site.stop());

const url = new URL(`http://${site.host}/icon`);
const allowed = { plainHttp: true, allowPrivate: true };

function serve(type: string, body: string) {
  site.requests = [];
  site.intercept = () => ({ headers: { 'content-type': type }, body });
}

test('turns an image into a data: URL', async () => {
  serve('image/svg+xml; charset=utf-8', '<svg/>');
  expect(await fetchIcon(url, allowed)).toBe(`data:image/svg+xml;base64,${btoa('<svg/>')}`);
});

test('refuses a page, and an image that is too large', async () => {
  serve('text/html', '<html>');
  await expect(fetchIcon(url, allowed)).rejects.toThrow('sent text/html, which is no usable image');
  serve('image/png', 'x'.repeat(200_000));
  await expect(fetchIcon(url, allowed)).rejects.toThrow('more than the 131072 bytes');
});

test('does not let a chart point the server at a private address', async () => {
  serve('image/png', 'x');
  await expect(fetchIcon(url, { plainHttp: true })).rejects.toThrow('private address');
  expect(site.requests).toEqual([]);
});
