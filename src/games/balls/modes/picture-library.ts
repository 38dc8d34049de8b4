import { say } from '../../../core/language/phrase';
import { MEGABYTE } from '../../../core/limits';
import { excerpt, Refusal } from '../../../core/refusal';
import type { OpenedFile } from '../../../session/files';
import type { Host } from '../../../session/host';
import { picturesFormat } from '../rules/pictures/formats';
import { BUNDLED_PICTURES, MOST_PICTURES, type BallPicture } from '../rules/pictures/pictures';

export const LARGEST_PICTURE = 20 * MEGABYTE;

/** Pictures are stored at this many pixels a side, because no ball is drawn larger. */
const STORED_SIDE = 192;

/** The pictures that balls can show: the bundled ones and the player's own. */
export class PictureLibrary {
  readonly own = this.host.stored(picturesFormat, () => []);

  constructor(private readonly host: Host) {}

  get all(): BallPicture[] {
    return [
      ...BUNDLED_PICTURES.map((picture) => ({ picture, aspect: 1 })),
      ...this.own.value.map(({ id, aspect }) => ({ picture: id, aspect })),
    ];
  }

  async add(file: OpenedFile): Promise<BallPicture> {
    const { aspect, url } = await this.host.readPicture(file, STORED_SIDE);
    if (this.own.value.length >= MOST_PICTURES)
      throw new Refusal(say('balls.tooManyPictures', { limit: MOST_PICTURES }));
    const id = `own-${this.host.freshSeed()}`;
    this.own.value = [...this.own.value, { id, name: excerpt(file.name, 40), aspect, url }];
    return { picture: id, aspect };
  }

  async remove({ id, name }: { id: string; name: string }): Promise<void> {
    const question = {
      text: say('balls.confirmRemovePicture', { name }),
      agree: say('common.remove', { name }),
    };
    if (!(await this.host.ask(question))) return;
    this.own.value = this.own.value.filter((picture) => picture.id !== id);
  }
}
