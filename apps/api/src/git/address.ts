const SCP_LIKE = /^(?:[\w.][\w.-]*@)?(\w[\w.-]*):(?!:|\/\/)(.+)$/;

/** Undefined for a scheme that Slipway does not let Git use, such as `ext::`, which runs a command. */
export function transportOf(url: string): 'http' | 'ssh' | 'local' | undefined {
  if (/^https?:\/\//.test(url)) return URL.canParse(url) ? 'http' : undefined;
  if (/^ssh:\/\/\w/.test(url)) return URL.canParse(url) ? 'ssh' : undefined;
  if (SCP_LIKE.test(url)) return 'ssh';
  return url.startsWith('file:///') || !/^[^/]*:/.test(url) ? 'local' : undefined;
}

/** The site of a hosted repository, and its path there, such as `platform/fleet`. */
export function webAddressOf(url: string): { origin: string; repository: string } | undefined {
  const transport = transportOf(url);
  if (transport !== 'http' && transport !== 'ssh') return undefined;
  const { origin, hostname, pathname } = new URL(url.replace(SCP_LIKE, 'ssh://$1/$2'));
  const repository = pathname.replace(/^\/+|(?:\.git)?\/*$/g, '');
  return { origin: transport === 'http' ? origin : `https://${hostname}`, repository };
}
