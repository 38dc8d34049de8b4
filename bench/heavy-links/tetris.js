export const links = [];
