const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const escaped = (text: string) => text.replace(/[&"<>]/g, (symbol) => ENTITIES[symbol]);

/** Returns the HTML that embeds a link to a mode. `&embed` comes before a share, so that a reader of the code sees it. */
export function iframeCode(link: string, title: string): string {
  const source = link.replace(/(?=&share=|$)/, '&embed');
  return `<iframe width="800" height="600" title="${escaped(title)}" allow="fullscreen" src="${escaped(source)}"></iframe>`;
}
