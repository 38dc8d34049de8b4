// Finds the arcade's links in the messages that people send, whichever address the arcade is served from.

/** Discord cuts a message at this many characters, and some other messengers do so even sooner. */
export const LONGEST_MESSAGE = 2000;

const ROUTE = /#\/(\w+)\/?\?[\w=&;.%-]+/g;

/**
 * Returns the route of the first link in a text that leads to one of these games. A link to a share or a daily is
 * preferred.
 */
export function routeIn(text: string, gameIds: string[]): string | undefined {
  const routes = [...text.matchAll(ROUTE)]
    .filter(([, game]) => gameIds.includes(game.toLowerCase()))
    // Mail programs write `&amp;`, and the sentence around a link may end right after it.
    .map(([route]) => route.replaceAll('&amp;', '&').replace(/[.;]{1,3}$/, ''));
  return routes.find((route) => /[?&](share=|daily)/.test(route)) ?? routes.at(0);
}

/** Whether a host name means "this device" to whoever opens it. */
export const isLoopback = (hostname: string) =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(hostname);
