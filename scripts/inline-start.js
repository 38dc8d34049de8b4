// The webpack plug-in that puts the first script and style sheet inside the page. As files of their own, they would
// leave a slow connection idle for a whole round trip after the page has arrived.
import { createHash } from 'node:crypto';
import { transformSync } from 'esbuild';
import webpack from 'webpack';

const PAGE = 'index.html';

/** The content security policy runs inline code only if it names that code's hash. */
const hashOf = (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

/** The page's parser would take either of these for markup, even inside a string. */
const escapeMarkup = (script) => script.replace(/<(?=\/script|!--)/gi, '\\x3C');

function inline(compilation) {
  const read = (name) => String(compilation.getAsset(name).source.source());
  const files = ['browser-check.js', ...compilation.entrypoints.get('main').getFiles()];
  const textsOf = (ending) => files.filter((name) => name.endsWith(ending)).map(read);
  const scripts = textsOf('.js').map(escapeMarkup);
  const style = transformSync(textsOf('.css').join(''), { loader: 'css', minify: true }).code;
  const tags = scripts.map((script) => `<script>${script}</script>`).join('');
  const page = read(PAGE)
    .replace("script-src 'self'", (rule) => [rule, ...scripts.map(hashOf)].join(' '))
    .replace("style-src 'self'", (rule) => `${rule} ${hashOf(style)}`)
    .replace('</body>', (end) => tags + end)
    .replace('</head>', (end) => `<style>${style}</style>${end}`);
  compilation.updateAsset(PAGE, new webpack.sources.RawSource(page));
  for (const name of files) compilation.deleteAsset(name);
}

export function inlineStart(compiler) {
  compiler.hooks.thisCompilation.tap('inline-start', (compilation) => {
    // The script names the other files by their hashes, which are final only after this stage.
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_HASH + 1;
    compilation.hooks.processAssets.tap({ name: 'inline-start', stage }, () => inline(compilation));
  });
}
