export const asksForEmbed = () => /[?&]embed(&|=|$)/.test(location.hash);

/**
 * Whether the page shows one mode alone, for a frame in another site. It is fixed while the page lives, because it
 * also decides where games are stored.
 */
export const isEmbedded = asksForEmbed();

/** An embedded page may move the focus only after the visitor has turned to it. */
export const mayTakeFocus = () => !isEmbedded || document.hasFocus();
