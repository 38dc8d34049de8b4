// The webpack plug-in that writes the licence notices of every package in a bundle.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import LicensePlugin from 'webpack-license-plugin';

const root = resolve(import.meta.dirname, '..');

/** A few packages ship no licence file, and only name the MIT licence and their author. */
function textOf({ name, license, author, licenseText }) {
  if (licenseText) return licenseText;
  if (license !== 'MIT') throw new Error(`The package ${name} has no licence text.`);
  const ours = readFileSync(resolve(root, 'LICENSE'), 'utf8');
  return ours.replace(/^Copyright .*/m, `Copyright (c) ${author}`);
}

const noticeOf = (each) => `${each.name} ${each.version}\n\n${textOf(each).trim()}\n`;

/** `hidden` names the packages that the plug-in does not see: those built into another, or used by a style sheet. */
export const licences = (...hidden) =>
  new LicensePlugin({
    outputFilename: 'licences.json',
    includePackages: () => hidden.map((name) => resolve(root, 'node_modules', name)),
    additionalFiles: {
      'licences.txt': (packages) => packages.map(noticeOf).join(`\n${'-'.repeat(80)}\n\n`),
    },
  });
