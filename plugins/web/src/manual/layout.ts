import { MANUAL_PATH } from '@porunai/domain/pages/manual';

// The manual needs no script, font or sheet of the storefront's, so it can be read when that fails.
const STYLE = `
body { margin: 0; background: #fbf3e4; color: #3b2314; font: 1.05rem/1.6 system-ui, sans-serif; overflow-wrap: break-word; }
header { background: #3b2314; }
nav, main { max-width: 46rem; margin: auto; padding: 0 16px; }
nav { display: flex; justify-content: space-between; }
nav a { padding: 14px 0; color: #f6e9d2; font-weight: 600; }
main { padding-bottom: 48px; }
main a { color: #9a330a; }
h1, h2, h3 { font-family: Georgia, serif; line-height: 1.25; }
h1 { font-size: 1.8rem; }
h2 { margin: 2rem 0 0.5rem; padding-top: 1rem; border-top: 1px solid #e4d3b3; font-size: 1.35rem; }
:target { color: #9a330a; }
ol, ul { padding-left: 1.5rem; }
li { margin: 0.5rem 0; }
img { max-width: 100%; border: 1px solid #e4d3b3; border-radius: 9px; box-sizing: border-box; }
code, pre { padding: 1px 4px; border-radius: 4px; background: #f3e6cc; font-size: 0.9em; }
pre { padding: 12px; }
[tabindex] { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.95rem; }
th, td { padding: 6px 10px; border: 1px solid #e4d3b3; text-align: left; vertical-align: top; }
`;

export function manualPage(titleHtml: string, html: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${titleHtml}</title>
<link rel="icon" href="/icon">
<style>${STYLE}</style>
</head>
<body>
<header><nav aria-label="Manual"><a href="${MANUAL_PATH}">All tasks</a><a href="/admin">Go to the panel</a></nav></header>
<main>${html}</main>
</body>
</html>`;
}
