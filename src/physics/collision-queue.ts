import { withCapacity } from './discs';

/** The fields of an entry. `SECOND` is the index of a disc, or -1 minus the index of a wall. */
export const WHEN = 0;
export const FIRST = 1;
export const SECOND = 2;
export const REVISIONS = 3;
const FIELDS = 4;

/** The predicted hits of one step, soonest first. It is a binary heap in one flat array. */
export class CollisionQueue {
  size = 0;
  /** `push` reads the new entry from here, and `pop` writes its result here, so that neither allocates. */
  readonly entry = new Float64Array(FIELDS);
  private heap = new Float64Array(64 * FIELDS);

  push(): void {
    if (this.heap.length === this.size * FIELDS)
      this.heap = withCapacity(this.heap, (this.size + 1) * FIELDS);
    const { heap } = this;
    let place = this.size++;
    for (
      ;
      place > 0 && heap[((place - 1) >> 1) * FIELDS] > this.entry[WHEN];
      place = (place - 1) >> 1
    ) {
      this.move((place - 1) >> 1, place);
    }
    for (let field = 0; field < FIELDS; field++) heap[place * FIELDS + field] = this.entry[field];
  }

  pop(): void {
    const { heap } = this;
    for (let field = 0; field < FIELDS; field++) this.entry[field] = heap[field];
    const last = --this.size;
    let place = 0;
    for (let child = 1; child < last; place = child, child = 2 * child + 1) {
      child += +(child + 1 < last) & +(heap[(child + 1) * FIELDS] < heap[child * FIELDS]);
      if (heap[child * FIELDS] >= heap[last * FIELDS]) break;
      this.move(child, place);
    }
    this.move(last, place);
  }

  private move(from: number, to: number): void {
    const { heap } = this;
    heap[to * FIELDS] = heap[from * FIELDS];
    heap[to * FIELDS + 1] = heap[from * FIELDS + 1];
    heap[to * FIELDS + 2] = heap[from * FIELDS + 2];
    heap[to * FIELDS + 3] = heap[from * FIELDS + 3];
  }
}
