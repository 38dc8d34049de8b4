// The part of the menu that shows what the player has gathered. It is fetched after the games' links are on show.
import { say } from '../../core/language/phrase';
import { Button } from '../../ui/buttons';
import { loadAnswers, openAnswers } from '../answers/all-answers';
import { NewLook, NextLook } from '../looks/next-look';
import { loadWardrobe } from '../looks/wardrobe';

export async function loadRewards() {
  const [answers] = await Promise.all([loadAnswers(), loadWardrobe()]);
  return {
    Looks: () => (
      <>
        <NewLook />
        <NextLook />
      </>
    ),
    Answers: () =>
      answers.value.length > 0 ? (
        <Button label={say('challenge.answers')} icon="cup" onClick={() => void openAnswers()} />
      ) : null,
  };
}
