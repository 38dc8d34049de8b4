import { signal } from '@preact/signals';
import type { Host } from '../../../session/host';
import { schoolOfferedFormat } from '../rules/formats';
import { lessonsFormat } from '../rules/records/formats';
import { handOver } from './handover';

/** Offers a newcomer the first lesson on the first empty board, and never again. */
export class SchoolOffer {
  readonly isShown = signal(false);
  private readonly wasMade = this.host.stored(schoolOfferedFormat, () => false);
  private readonly lessons = this.host.stored(lessonsFormat, () => ({}));

  constructor(private readonly host: Host) {}

  showOnce(): void {
    if (this.host.isEmbedded) return;
    this.isShown.value = !this.wasMade.value && Object.keys(this.lessons.value).length === 0;
    if (this.isShown.value) this.wasMade.value = true;
  }

  accept(): void {
    handOver(this.host, 'school', 'first');
  }
}
