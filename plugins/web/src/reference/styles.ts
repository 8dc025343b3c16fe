/** In each page, so that it needs nothing else. It uses the reader's own fonts. */
export const STYLES = `
* { box-sizing: border-box; }
body { margin: 0; background: #fffcf5; color: #3b2314; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
header, main { padding: 0 max(1rem, 50% - 37rem); }
header { display: flex; flex-wrap: wrap; gap: 0 1.5rem; background: #f3e6cc; }
header a { padding: .65rem 0; }
main { padding-bottom: 4rem; }
h1, h2 { font-family: Georgia, serif; font-weight: 400; line-height: 1.2; }
h2 { margin: 2rem 0 .5rem; }
h3, summary { margin: 1.25rem 0 .25rem; font-size: 1rem; font-weight: 600; }
summary { margin-top: .5rem; padding: .6rem 0; cursor: pointer; }
a { color: #96300e; }
h2 a { color: inherit; text-decoration: none; }
p, ul { max-width: 46rem; margin: .5rem 0; }
ul { padding-left: 1.2rem; }
li { margin: .25rem 0; }
code, pre { font: .875rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
p code, li code { color: #1d5673; }
a code { color: inherit; }
pre { margin: .25rem 0; padding: .75rem; border-radius: 6px; background: #3b2314; color: #f6e9d2; font-size: .8125rem; white-space: pre-wrap; }
small { color: #6f5440; font-size: .875rem; }
b { color: #a11d1d; font-size: .8125rem; font-weight: 600; }
.route { display: inline-block; padding: .25rem .6rem; border-radius: 6px; background: #f3e6cc; color: inherit; font-weight: 600; }
.links { max-width: none; padding: 0; list-style: none; display: grid; gap: .5rem 2rem; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); }
.links a { display: block; }
.links code { color: #6f5440; font-size: .8125rem; }
.fields { margin: 0; padding: 0; list-style: none; }
.fields > li { margin: 0; padding: .35rem 0; border-top: 1px solid #efe3ca; }
.fields > li > code { color: inherit; font-weight: 700; }
.fields p { margin: 0; font-size: .9375rem; }
.fields .fields { margin-top: .35rem; padding-left: .75rem; border-left: 2px solid #e4d3b3; }
section { margin-top: 2.5rem; border-top: 2px solid #e4d3b3; }
@media (min-width: 60rem) { .call { display: grid; grid-template-columns: 6fr 5fr; gap: 2.5rem; } }
`;
