const ID = /^[\w-]{11}$/;
const HOSTS = /^((www|m|music)\.)?(youtube\.com|youtube-nocookie\.com|youtu\.be)$/;

/** The id in whatever YouTube offers to copy: a watch, share, Shorts or live link, or the embed code. */
export function videoIdOf(pasted: string): string | null {
  const text = pasted.trim();
  if (ID.test(text)) return text;
  const link = /src="([^"]+)"/.exec(text)?.[1] ?? /https?:\/\/\S+/i.exec(text)?.[0] ?? `https://${text}`;
  if (!URL.canParse(link)) return null;
  const { hostname, pathname, searchParams } = new URL(link);
  if (!HOSTS.test(hostname)) return null;
  const inPath = hostname === 'youtu.be' ? /^\/([^/]+)/ : /^\/(?:embed|shorts|live|v)\/([^/]+)/;
  const id = searchParams.get('v') ?? inPath.exec(pathname)?.[1] ?? '';
  return ID.test(id) && id !== 'videoseries' ? id : null;
}
