import { describe, expect, it } from 'vitest';
import { gitSettingsSchema } from './git.settings.js';

describe('settings', () => {
  it.each([
    [{ url: 'ext::sh -c id' }, 'use https://'],
    [{ url: 'https://user:word@git.example.com/fleet.git' }, 'keep credentials out'],
    [{ url: 'git@git.example.com:platform/fleet.git' }, 'needs ssh.key'],
    [{ branch: '--upload-pack=x' }, 'not a valid branch'],
    [{ path: 'clusters/../..' }, 'plain relative path'],
    [{ pattern: '{team}/{name}.yaml' }, 'its fields are'],
    [{ pattern: '{name}.json' }, 'must end in .yaml'],
  ])('refuses %j', (settings, message) => {
    expect(gitSettingsSchema.safeParse({ url: '/srv/fleet.git', ...settings }).error?.message).toContain(message);
  });

  it('takes a path however it is spelled', () => {
    expect(gitSettingsSchema.parse({ url: 'file:///srv/fleet.git', path: './clusters/dev/' })).toEqual({
      url: '/srv/fleet.git',
      branch: 'main',
      path: 'clusters/dev',
    });
  });
});
